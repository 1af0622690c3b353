"""One screen for the room: teams take turns, with a running score."""

from collections.abc import Sequence

from chemforest.core.messages import Message
from chemforest.teaching.marking import Mark
from chemforest.teaching.questions import Question
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen, Styled
from chemforest.terminal.quizzes.asking import Answered, ask_question, show_advice

_LONGEST_BAR = 12


def run_team_quiz(screen: Screen, questions: Sequence[Question], teams: Sequence[str]) -> None:
    answered: list[Answered] = []

    def record(answer: str, mark: Mark) -> None:
        answered.append(Answered(questions[len(answered)], answer, mark))

    screen.say(Message("quiz.teams-start", teams=teams, each=len(questions) // len(teams)))
    screen.say(Message("quiz.how-to-answer"))
    try:
        for number, question in enumerate(questions, 1):
            team = teams[(number - 1) % len(teams)]
            heading = Message("quiz.team-turn", team=team, number=number, total=len(questions))
            ask_question(screen, question, heading, record)
            if number < len(questions):
                screen.line()
                _show_scores(screen, teams, answered, len(questions))
    except (EndOfInput, KeyboardInterrupt):
        screen.say(Message("quiz.stopped", answered=len(answered), total=len(questions)))
    show_advice(screen, answered)
    screen.heading(Message("quiz.final-scores"))
    _show_scores(screen, teams, answered, len(questions))
    _show_winners(screen, teams, answered)


def _points(teams: Sequence[str], answered: Sequence[Answered]) -> list[int]:
    return [sum(each.mark.right for each in answered[seat :: len(teams)]) for seat in range(len(teams))]


def _show_scores(screen: Screen, teams: Sequence[str], answered: Sequence[Answered], total: int) -> None:
    turns = total // len(teams)
    rows = [
        (
            Styled(team, "bold"),
            f"{points}/{len(answered[seat :: len(teams)])}",
            Styled(screen.bar(points / turns, min(2 * turns, _LONGEST_BAR)), "green"),
        )
        for seat, (team, points) in enumerate(zip(teams, _points(teams, answered), strict=True))
    ]
    screen.table(rows, align="<><", indent=2)


def _show_winners(screen: Screen, teams: Sequence[str], answered: Sequence[Answered]) -> None:
    """Only whole rounds count, so that stopping early favours nobody."""
    counted = answered[: len(answered) - len(answered) % len(teams)]
    if not counted:
        return
    if len(counted) < len(answered):
        screen.say(Message("quiz.whole-rounds"))
    points = _points(teams, counted)
    winners = [team for team, score in zip(teams, points, strict=True) if score == max(points)]
    screen.say(Message("quiz.team-wins" if len(winners) == 1 else "quiz.teams-tie", teams=winners), style="bold green")
