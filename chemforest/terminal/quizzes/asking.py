"""Asks questions at the terminal, and gives the score."""

import contextlib
from collections.abc import Callable
from functools import partial

from chemforest.activities.answering import Reply, Shown
from chemforest.activities.quizzes.advice import Advice, advice
from chemforest.activities.quizzes.quiz import Quiz
from chemforest.activities.quizzes.teams import outcome, scores, team_asked
from chemforest.core.messages import Message
from chemforest.teaching.questions import topic_title
from chemforest.teaching.questions.question import card_row
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen, Styled

_LONGEST_BAR = 12


def ask(screen: Screen, shown: Shown, heading: Message, submit: Callable[[str], Reply]) -> Reply:
    """Hands lines to `submit` until one is an answer. Raises EndOfInput where the input ends, or on quit."""
    screen.heading(heading)
    _show_question(screen, shown)
    while (reply := submit(screen.ask())).step != "answered":
        if reply.step == "quit":
            raise EndOfInput
        if reply.step == "retype":
            screen.say(Message("quiz.try-again", why=reply.mark.feedback), style="yellow")
        elif reply.step == "again":
            said = Message("common.sentences", sentences=[reply.mistake or "", reply.mark.feedback])
            if not reply.passed:
                screen.say(Styled(Message("quiz.not-right"), "bold red"), screen.text(said).strip())
            if reply.offered:
                screen.say(Message("album.one-of", names=list(reply.offered)))
            elif reply.explanation:
                screen.say(Message("practice.hint", hint=reply.explanation))
            screen.say(Message("practice.second-try"), style="yellow")
        else:
            screen.say(reply.mark.feedback)
    _show_feedback(screen, reply)
    return reply


def look_back(screen: Screen, quiz: Quiz) -> None:
    """Each question again, with the pupil's answer and its feedback."""
    for number in sorted(quiz.answers):
        if reply := quiz.feedback(number):
            screen.heading(Message("quiz.number-of", number=number, total=quiz.total))
            _show_question(screen, quiz.shown(number))
            screen.say(reply.typed, bullet="> ")
            _show_feedback(screen, reply)


def _show_question(screen: Screen, shown: Shown) -> None:
    screen.say(shown.prompt)
    columns = {"A: ": shown.cards, "B: ": shown.against} if shown.against else {"": shown.cards}
    for name, cards in columns.items():
        if cards:
            screen.say(name + card_row(cards, screen.lang), indent=2, style="bold cyan")
    for given in shown.given:
        screen.say(given, indent=2)
    for label, text in shown.choices:
        screen.say(text, indent=2, bullet=f"{label}) ")


def ask_all(screen: Screen, quiz: Quiz, submit: Callable[[Quiz, int, str], Reply] | None = None) -> None:
    """Until all are answered, or the pupil stops."""
    screen.say(Message("quiz.how-to-answer"))
    if quiz.has_hints and screen.interactive:
        screen.say(Message("practice.how-to-hint"))
    with contextlib.suppress(EndOfInput, KeyboardInterrupt):
        while number := quiz.number:
            heading = Message("quiz.number-of", number=number, total=quiz.total)
            if quiz.plan.teams:
                heading = Message("quiz.team-turn", team=team_asked(quiz, number), number=number, total=quiz.total)
            known_fault = quiz.profile_fault
            ask(screen, quiz.shown(number), heading, partial(submit or _answer, quiz, number))
            if quiz.profile_fault is not known_fault:
                screen.note(Message("practice.not-kept", cause=quiz.profile_fault))
            if quiz.plan.teams and quiz.number:
                screen.line()
                _show_teams(screen, quiz)


def _answer(quiz: Quiz, number: int, typed: str) -> Reply:
    return quiz.answer(number, typed, second=quiz.waits(number))


def run_quiz(screen: Screen, quiz: Quiz, closing_words: Callable[[], object] | None = None) -> None:
    """The score is the last line, also where the input ends early."""
    ask_all(screen, quiz)
    if quiz.number:
        screen.say(Message("quiz.stopped", answered=len(quiz.answers), total=quiz.total))
    show_advice(screen, advice(quiz))
    if closing_words:
        closing_words()
    show_score(screen, quiz)


def show_score(screen: Screen, quiz: Quiz) -> None:
    if quiz.held:
        screen.say(Message("work.marks-later"))
        return
    if not quiz.plan.teams:
        key = "banks.score" if quiz.points else "quiz.score"
        screen.heading(Message(key, right=quiz.right, total=quiz.total, points=quiz.points))
        return
    screen.heading(Message("quiz.final-scores"))
    _show_teams(screen, quiz)
    lines = outcome(quiz)
    for line in lines:
        screen.say(line, style="bold green" if line is lines[-1] else "")


def _show_teams(screen: Screen, quiz: Quiz) -> None:
    turns = quiz.total // len(quiz.plan.teams)
    width = min(2 * turns, _LONGEST_BAR)
    rows = [
        (Styled(team, "bold"), f"{right}/{answered}", Styled(screen.bar(right / turns, width), "green"))
        for team, right, answered in scores(quiz)
    ]
    screen.table(rows, align="<><", indent=2)


def show_advice(screen: Screen, advised: Advice) -> None:
    if any(advised):
        screen.heading(Message("quiz.look-again"))
    for mistake in advised.mistakes:
        screen.say(mistake, indent=2, bullet="- ")
    if advised.substances:
        screen.say(Message("quiz.read-about", formulas=advised.substances), indent=2, bullet="- ")
        screen.line("    ", f'chemforest explain "{advised.substances[0]}"')
    if topic := advised.topic:
        options = f"{topic} --unit {advised.unit}" if advised.unit else topic
        screen.say(Message("quiz.practise", topic=topic_title(topic), name=options), indent=2, bullet="- ")


def _show_feedback(screen: Screen, reply: Reply) -> None:
    if reply.mark.right:
        screen.say(reply.mark.feedback, style="bold green")
        if reply.first:
            screen.say(Message("practice.first-counts"))
    elif reply.passed or reply.withheld:
        screen.say(reply.mark.feedback)
    else:
        screen.say(Styled(Message("quiz.not-right"), "bold red"), reply.mark.feedback)
    if reply.explanation and reply.explanation.render(screen.lang):
        screen.say(reply.explanation)
