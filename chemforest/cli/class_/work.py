"""Setting work, and changing its terms."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from chemforest.classroom.folders.assignments import Assignment, open_slots
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import classes_in
from chemforest.classroom.folders.terms import MOST_ATTEMPTS, Terms, due_from
from chemforest.classroom.pupils import checked_name, find_pupil
from chemforest.classroom.teacher import marking
from chemforest.classroom.teacher.setting import FollowUp, planned, set_work
from chemforest.classroom.teacher.several_classes import decide_in_each
from chemforest.cli.base import UsageError, command, language_was_given, was_typed
from chemforest.cli.options import FILE, WholeNumber, json_option
from chemforest.cli.options.class_folder import assignment_option, folder_argument
from chemforest.cli.options.conventions import CONVENTION_PARAMETERS
from chemforest.cli.options.quiz import QuizOptions, quiz_options
from chemforest.core.clock import now
from chemforest.core.messages import Message
from chemforest.core.text import comma_separated, fold
from chemforest.teaching.sources import stored_source
from chemforest.terminal.console.command_line import show_command
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.teachers.class_marks import show_decided_in_each
from chemforest.terminal.teachers.class_setup import show_assigned


def _term_options(callback: Callable[..., None]) -> Callable[..., None]:
    """Passes `terms`, whose pupils are still as they were typed."""

    @click.option("--due", metavar="DATE")
    @click.option("--for", "chosen", multiple=True, metavar="ID,ID")
    @click.option("--same", is_flag=True)
    @click.option("--attempts", type=WholeNumber(1, MOST_ATTEMPTS), metavar="N")
    @click.option("--hold-feedback", "hold", is_flag=True)
    @click.option("--practice", is_flag=True)
    @wraps(callback)
    def with_terms(
        due: str | None,
        chosen: Sequence[str],
        same: bool,
        attempts: int | None,
        hold: bool,
        practice: bool,
        **others: Any,
    ) -> None:
        pupils = tuple(typed for listed in chosen for typed in comma_separated(listed) or [listed])
        terms = Terms("" if due is None else due_from(due), pupils, same, attempts or 0, hold, practice)
        callback(terms=terms, **others)

    return with_terms


@command("assign")
@folder_argument
@click.argument("name", metavar="[NAME]", required=False)
@quiz_options
@_term_options
@click.option("--also", type=FILE, multiple=True, metavar="DIR")
@click.option("--follow-up", is_flag=True)
@click.option("--assignment", "earlier", metavar="NAME")
@click.option("--mistake", "mistakes", multiple=True, metavar="CODE")
@click.option("--personal", is_flag=True)
@json_option
def assign(
    screen: Screen,
    folder: Path,
    name: str | None,
    quiz: QuizOptions,
    terms: Terms,
    also: Sequence[Path],
    follow_up: bool,
    earlier: str | None,
    mistakes: Sequence[str],
    personal: bool,
    as_json: bool,
) -> None:
    follow_up = follow_up or personal or bool(mistakes)
    if not follow_up and (name is None or earlier is not None):
        raise UsageError("class.name-needed" if name is None else "class.only-with-follow-up")
    if follow_up and quiz.topics:
        raise UsageError("quiz.not-together", option="--follow-up", other="--topic")
    if personal and terms.same:
        raise UsageError("quiz.not-together", option="--personal", other="--same")
    roots = classes_in([folder, *also])
    if terms.pupils and len(roots) > 1:
        raise UsageError("class.for-one-class")
    pupils = ClassFolder(roots[0]).pupils
    ids = dict.fromkeys(find_pupil(pupils, typed).id for typed in terms.pupils)
    draft = replace(_draft(screen, name, quiz), terms=replace(terms, pupils=tuple(ids)))
    codes = [code for listed in mistakes for code in comma_separated(listed)]
    aim = FollowUp(earlier, _typed_settings(), codes, personal) if follow_up else None
    plan = planned(roots, draft, aim)
    work = set_work(plan, now())
    show_assigned(screen, work, plan.notes, several=len(roots) > 1, as_json=as_json)
    if terms.hold and not as_json:
        screen.say(Message("class.how-to-release"))
        for path in (folder, *also):
            show_command(screen, "class", "release", path, "--assignment", work[0][1].name)


def _draft(screen: Screen, name: str | None, quiz: QuizOptions) -> Assignment:
    seed = random.getrandbits(48) if quiz.seed is None else quiz.seed
    title = "" if name is None else checked_name(name)
    level = stored_source(quiz.open_source())
    return Assignment(title, level, open_slots(quiz.count), seed, screen.lang, quiz.topics, quiz.conventions)


def _typed_settings() -> list[str]:
    typed = {
        "level": was_typed("level", "unit", "bank"),
        "lang": language_was_given(),
        "conventions": was_typed("unit", *CONVENTION_PARAMETERS),
    }
    return [setting for setting, given in typed.items() if given]


@command("due")
@folder_argument
@click.argument("date", metavar="DATE")
@assignment_option
@json_option
def due(screen: Screen, folder: Path, date: str, assignment: str | None, as_json: bool) -> None:
    moved = "" if fold(date) in ("none", "なし") else due_from(date)
    decided, notes = decide_in_each(folder, assignment, partial(marking.move_deadline, due=moved, now=now()))
    show_decided_in_each(screen, decided, notes, as_json=as_json)


@command("release")
@folder_argument
@assignment_option
@json_option
def release(screen: Screen, folder: Path, assignment: str | None, as_json: bool) -> None:
    decided, notes = decide_in_each(folder, assignment, partial(marking.release, now=now()), held_first=True)
    show_decided_in_each(screen, decided, notes, as_json=as_json)
