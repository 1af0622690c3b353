import random
from pathlib import Path

import click

from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.quizzes.teams import MOST_TEAMS, team_names
from chemforest.activities.store import Store
from chemforest.classroom.pupils import checked_name
from chemforest.cli.base import UsageError, command, language_was_given, was_typed
from chemforest.cli.options import FILE
from chemforest.cli.options.conventions import CONVENTION_PARAMETERS
from chemforest.cli.options.quiz import QuizOptions, quiz_options
from chemforest.core.messages import Message
from chemforest.teaching.questions.dealing import deal_rounds
from chemforest.teaching.sources import source_name
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.quizzes.asking import run_quiz
from chemforest.terminal.quizzes.practice import run_practice, run_review

_SET_BY_THE_TEACHER = ("level", "unit", "bank", "shuffle", "count", "topics", "seed", *CONVENTION_PARAMETERS)


@command("quiz")
@quiz_options
@click.option("--teams", is_flag=False, flag_value="2", metavar="[N|NAMES]")
@click.option("--review", is_flag=True)
@click.option("--learner", metavar="NAME")
@click.option("--class", "folder", type=FILE, metavar="DIR")
@click.option("--student", metavar="ID")
@click.option("--assignment", metavar="NAME")
def cli(
    screen: Screen,
    quiz: QuizOptions,
    teams: str | None,
    review: bool,
    learner: str | None,
    folder: Path | None,
    student: str | None,
    assignment: str | None,
) -> None:
    if folder is not None:
        _refuse("--class", *_SET_BY_THE_TEACHER, "teams", "review")
        from chemforest.terminal.quizzes.class_quiz import run_class_quiz

        run_class_quiz(screen, folder, student, assignment, learner, keep_language=language_was_given())
        return
    if student is not None or assignment is not None:
        raise UsageError("quiz.needs-class", option="--student" if student is not None else "--assignment")
    if review:
        _refuse("--review", "bank")
    if teams is not None:
        _refuse("--teams", "review", "learner")
        _run_teams(screen, quiz, teams)
        return
    source, store = quiz.open_source(), Store.personal()
    if learner is not None:
        screen.say(Message("practice.learner", name=checked_name(learner)))
    name = source_name(source)
    plan = Plan("review" if review else "practice", learner, source=name, second_tries=screen.interactive)
    if review:
        run_review(screen, store, plan, quiz.count, quiz.topics, random.Random(quiz.seed))
    else:
        run_practice(screen, Quiz(store, plan, quiz.deal(source)))


def _run_teams(screen: Screen, quiz: QuizOptions, typed: str) -> None:
    if not (names := team_names(typed, screen.lang)):
        raise UsageError("quiz.bad-teams", most=MOST_TEAMS)
    rng = random.Random(quiz.seed)
    questions = deal_rounds(quiz.open_source(), quiz.count, len(names), rng, quiz.topics, quiz.conventions)
    if len(questions) != quiz.count:
        screen.note(Message("quiz.evened-out", total=len(questions)))
    screen.say(Message("quiz.teams-start", teams=names, each=len(questions) // len(names)))
    run_quiz(screen, Quiz(Store.personal(), Plan("teams", teams=names), questions))


def _refuse(option: str, *others: str) -> None:
    for other in cli.params:
        if other.name in others and was_typed(other.name):
            raise UsageError("quiz.not-together", option=option, other=other.opts[0])
