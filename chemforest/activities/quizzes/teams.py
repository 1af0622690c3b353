"""Teams take turns at one quiz."""

import re
from typing import NamedTuple

from chemforest.activities.quizzes.quiz import Quiz
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.core.text import comma_separated, fold, narrow, shorten

MOST_TEAMS = 12


class Score(NamedTuple):
    team: str
    right: int
    answered: int


def team_names(typed: str, lang: Language) -> tuple[str, ...] | None:
    """From a number of teams, or their names apart by commas or else by spaces. None unless they can play."""
    number = narrow(typed).strip()
    if re.fullmatch("[0-9]{1,3}", number):
        names = [Message("quiz.team", number=seat + 1).render(lang) for seat in range(int(number))]
    else:
        listed = comma_separated(typed) if re.search("[,，、]", typed) else typed.split()
        names = [shorten(name, 20) for name in listed]
    return tuple(names) if 2 <= len(names) <= MOST_TEAMS and len(set(map(fold, names))) == len(names) else None


def team_asked(quiz: Quiz, number: int) -> str:
    return quiz.plan.teams[(number - 1) % len(quiz.plan.teams)]


def scores(quiz: Quiz, up_to: int | None = None) -> list[Score]:
    teams, marks = quiz.plan.teams, [answer.right for answer in quiz.answers.values()][:up_to]
    turns = {team: marks[seat :: len(teams)] for seat, team in enumerate(teams)}
    return [Score(team, sum(own), len(own)) for team, own in turns.items()]


def outcome(quiz: Quiz) -> list[Message]:
    """The last says who won. Only whole rounds count, so that stopping early favours nobody."""
    beyond = len(quiz.answers) % len(quiz.plan.teams)
    if beyond == len(quiz.answers):
        return []
    counted = scores(quiz, len(quiz.answers) - beyond)
    best = max(score.right for score in counted)
    winners = [score.team for score in counted if score.right == best]
    result = Message("quiz.team-wins" if len(winners) == 1 else "quiz.teams-tie", teams=winners)
    return [Message("quiz.whole-rounds"), result] if beyond else [result]
