import random
import re
from pathlib import Path

import click

from chemforest.cli.base import UsageError, command, language_was_given, was_typed
from chemforest.cli.levels import open_level
from chemforest.cli.options import FILE
from chemforest.cli.quiz_options import Quiz, quiz_options
from chemforest.core.messages import Message
from chemforest.core.text import comma_separated, fold, narrow, shorten
from chemforest.teaching.questions.dealing import deal_rounds
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.quizzes.practice import run_practice
from chemforest.terminal.quizzes.teams import run_team_quiz

MOST_TEAMS = 12

_SET_BY_THE_TEACHER = ("level", "count", "topics", "seed", "weights", "weight", "molar_volume")


@command("quiz")
@quiz_options
@click.option("--teams", is_flag=False, flag_value="2", metavar="[N|NAMES]")
@click.option("--review", is_flag=True)
@click.option("--learner", metavar="NAME")
@click.option("--class", "folder", type=FILE, metavar="DIR")
@click.option("--student", metavar="ID")
@click.option("--assignment", metavar="NAME")
@click.pass_obj
def cli(
    screen: Screen,
    quiz: Quiz,
    teams: str | None,
    review: bool,
    learner: str | None,
    folder: Path | None,
    student: str | None,
    assignment: str | None,
) -> None:
    if folder is not None:
        _refuse("--class", *_SET_BY_THE_TEACHER, "teams", "review", "learner")
        from chemforest.terminal.quizzes.class_quiz import run_class_quiz

        run_class_quiz(screen, folder, student, assignment, keep_language=language_was_given())
        return
    if student is not None or assignment is not None:
        raise UsageError("quiz.needs-class", option="--student" if student is not None else "--assignment")
    rng = random.Random(quiz.seed)
    if teams is not None:
        _refuse("--teams", "review", "learner")
        names = _team_names(teams, screen)
        questions = deal_rounds(open_level(quiz.level), quiz.count, len(names), rng, quiz.topics, quiz.conventions)
        if len(questions) != quiz.count:
            screen.note(Message("quiz.evened-out", total=len(questions)))
        run_team_quiz(screen, questions, names)
    else:
        run_practice(screen, open_level(quiz.level), quiz.count, rng, quiz.topics, quiz.conventions, learner, review)


def _refuse(option: str, *others: str) -> None:
    for other in cli.params:
        if other.name in others and was_typed(other.name):
            raise UsageError("quiz.not-together", option=option, other=other.opts[0])


def _team_names(typed: str, screen: Screen) -> list[str]:
    """From a number of teams, or their names apart by commas or else by spaces."""
    number = narrow(typed).strip()
    if re.fullmatch("[0-9]{1,3}", number):
        names = [Message("quiz.team", number=seat + 1).render(screen.lang) for seat in range(int(number))]
    else:
        listed = comma_separated(typed) if re.search("[,，、]", typed) else typed.split()
        names = [shorten(name, 20) for name in listed]
    if not 2 <= len(names) <= MOST_TEAMS or len(set(map(fold, names))) < len(names):
        raise UsageError("quiz.bad-teams", most=MOST_TEAMS)
    return names
