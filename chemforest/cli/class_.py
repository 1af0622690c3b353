import gc
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import click

from chemforest.classroom.assignments import Assignment, open_slots
from chemforest.classroom.folder import ClassFolder
from chemforest.classroom.pupils import Pupil, checked_name, find_pupil
from chemforest.classroom.report import COUNTINGS, Counting, make_report
from chemforest.classroom.report.as_json import report_to_json
from chemforest.classroom.report.gradebook import check_gradebook_name, write_gradebook
from chemforest.classroom.rosters import Choices, read_roster
from chemforest.classroom.teacher.follow_up import following_up
from chemforest.cli.base import UsageError, group, language_was_given, was_typed
from chemforest.cli.conventions import CONVENTION_PARAMETERS
from chemforest.cli.options import FILE, force_option, json_option, output_option
from chemforest.cli.quiz_options import Quiz, quiz_options
from chemforest.cli.roster_options import roster_choices
from chemforest.core.files import refuse_to_overwrite
from chemforest.core.messages import Message
from chemforest.teaching.sources import stored_source
from chemforest.terminal.console.command_line import command_line
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.teachers.class_report import show_report
from chemforest.terminal.teachers.class_setup import show_assigned, show_enrolled

folder_argument = click.argument("folder", metavar="DIR", type=FILE)


@group("class")
def cli() -> None:
    pass


@cli.command("new")
@folder_argument
@click.option("--roster", type=FILE, metavar="FILE", required=True)
@roster_choices
@json_option
@click.pass_obj
def new(screen: Screen, folder: Path, roster: Path, choices: Choices, as_json: bool) -> None:
    pupils, _, notes = read_roster(roster, choices)
    ClassFolder.create(folder, pupils, _now())
    show_enrolled(screen, Message("class.made", path=folder, count=len(pupils)), pupils, notes, as_json=as_json)
    if not as_json:
        screen.line()
        screen.say(Message("class.now-assign"))
        screen.line("  ", command_line("class", "assign", folder, screen.text(Message("class.first-name-idea"))))


@cli.command("add")
@folder_argument
@click.argument("name", metavar="[NAME]", required=False)
@click.option("--student", metavar="ID")
@click.option("--roster", type=FILE, metavar="FILE")
@roster_choices
@force_option
@json_option
@click.pass_obj
def add(
    screen: Screen,
    folder: Path,
    name: str | None,
    student: str | None,
    roster: Path | None,
    choices: Choices,
    force: bool,
    as_json: bool,
) -> None:
    if (roster is None) == (name is None) or (roster is not None and student is not None):
        raise UsageError("class.name-or-roster")
    the_class = ClassFolder(folder)
    if roster is None:
        pupil = Pupil(the_class.register.id_for(student), checked_name(name or ""))
        pupils, notes = [pupil], []
    else:
        read = read_roster(roster, choices)
        pupils, notes = the_class.register.newcomers(read), list(read.notes)
    pupils = the_class.enrol(pupils, _now(), rename=force)
    heading = Message("class.added", count=len(pupils)) if pupils else Message("class.nobody-new")
    show_enrolled(screen, heading, pupils, [*notes, *the_class.problems], as_json=as_json)


@cli.command("remove")
@folder_argument
@click.option("--student", metavar="ID")
@click.option("--assignment", metavar="NAME")
@json_option
@click.pass_obj
def remove(screen: Screen, folder: Path, student: str | None, assignment: str | None, as_json: bool) -> None:
    if (student is None) == (assignment is None):
        raise UsageError("class.student-or-assignment")
    the_class = ClassFolder(folder)
    if student is not None:
        pupil = find_pupil(the_class.pupils, student)
        the_class.remove(pupil, _now())
        fields, done = {"student": pupil.id, "name": pupil.name}, Message("class.pupil-removed", pupil=pupil)
    else:
        withdrawn = the_class.assignment_named(assignment)
        the_class.withdraw(withdrawn, _now())
        fields, done = {"assignment": withdrawn.name}, Message("class.assignment-removed", name=withdrawn.name)
    if as_json:
        screen.json(fields)
    else:
        screen.say(done)


@cli.command("assign")
@folder_argument
@click.argument("name", metavar="[NAME]", required=False)
@quiz_options
@click.option("--follow-up", is_flag=True)
@click.option("--assignment", "earlier", metavar="NAME")
@json_option
@click.pass_obj
def assign(
    screen: Screen, folder: Path, name: str | None, quiz: Quiz, follow_up: bool, earlier: str | None, as_json: bool
) -> None:
    if not follow_up and (name is None or earlier is not None):
        raise UsageError("class.name-needed" if name is None else "class.only-with-follow-up")
    if follow_up and quiz.topics:
        raise UsageError("quiz.not-together", option="--follow-up", other="--topic")
    the_class = ClassFolder(folder)
    seed = random.getrandbits(48) if quiz.seed is None else quiz.seed
    title = "" if name is None else checked_name(name)
    level = stored_source(quiz.open_source())
    draft = Assignment(title, level, open_slots(quiz.count), seed, screen.lang, quiz.topics, quiz.conventions)
    if follow_up:
        typed = {
            "level": was_typed("level", "unit"),
            "lang": language_was_given(),
            "conventions": was_typed("unit", *CONVENTION_PARAMETERS),
        }
        draft = following_up(the_class, draft, earlier, [setting for setting, given in typed.items() if given])
    assignment = draft.with_kinds_settled()
    the_class.assign(assignment, _now())
    show_assigned(screen, the_class, assignment, as_json=as_json)


@cli.command("report")
@folder_argument
@click.option("--assignment", "assignments", metavar="NAME", multiple=True)
@click.option("--student", metavar="ID")
@click.option("--attempt", type=click.Choice(COUNTINGS, False), default="first")
@click.option("--mark-again", is_flag=True)
@output_option
@force_option
@json_option
@click.pass_obj
def report(
    screen: Screen,
    folder: Path,
    assignments: Sequence[str],
    student: str | None,
    attempt: Counting,
    mark_again: bool,
    output: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    if output is not None:
        check_gradebook_name(output)
        if not force:
            refuse_to_overwrite(output)
    with _without_collecting_garbage():
        made = make_report(ClassFolder(folder), assignments, student, attempt, mark_again=mark_again)
        notes = [] if output is None else write_gradebook(made, output, screen.lang, overwrite=force)
    made = replace(made, problems=[*made.problems, *notes])
    if as_json:
        screen.json(report_to_json(made, screen.lang))
        return
    show_report(screen, made, with_answers=student is not None)
    if output is not None:
        screen.line()
        screen.say(Message("gradebook.written", path=output))
    elif student is None and not all(answer.right for answer in made.answers):
        screen.line()
        screen.say(Message("class.now-follow-up"))
        only = ["--assignment", assignments[0]] if len(assignments) == 1 else []
        screen.line("  ", command_line("class", "assign", folder, "--follow-up", *only))


@contextmanager
def _without_collecting_garbage() -> Iterator[None]:
    """A year's answers are all kept, so searching them for cycles again and again frees nothing."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _now() -> datetime:
    return datetime.now(UTC)
