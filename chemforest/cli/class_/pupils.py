"""Who is in a class."""

from dataclasses import replace
from pathlib import Path

import click

from chemforest.activities.store import Store
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import School
from chemforest.classroom.pupils import Pupil, checked_name, find_pupil
from chemforest.classroom.rosters import Choices, read_classes, read_roster
from chemforest.classroom.teacher import erasing
from chemforest.cli.base import UsageError, command
from chemforest.cli.options import FILE, force_option, json_option
from chemforest.cli.options.class_folder import assignment_option, folder_argument
from chemforest.cli.options.roster import roster_choices
from chemforest.core.clock import now
from chemforest.core.errors import ChemforestError
from chemforest.core.files import read_bytes
from chemforest.core.messages import Message
from chemforest.terminal.console.command_line import show_command
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.teachers.class_setup import show_classes_made, show_enrolled


@command("new")
@folder_argument
@click.option("--roster", type=FILE, metavar="FILE", required=True)
@roster_choices
@click.option("--split", is_flag=True)
@click.option("--class-column", multiple=True, metavar="COLUMN")
@json_option
def new(
    screen: Screen,
    folder: Path,
    roster: Path,
    choices: Choices,
    split: bool,
    class_column: tuple[str, ...],
    as_json: bool,
) -> None:
    if split or class_column:
        classes, notes = read_classes(read_bytes(roster), roster, replace(choices, classes=class_column))
        show_classes_made(screen, School(folder).create(classes, now()), notes, as_json=as_json)
    else:
        pupils, _, said = read_roster(roster, choices)
        ClassFolder.create(folder, pupils, now())
        notes = (*said, *(Message("class.how-to-split") for note in said if note.code == "several-classes"))
        show_enrolled(screen, Message("class.made", path=folder, count=len(pupils)), pupils, notes, as_json=as_json)
    if not as_json:
        screen.line()
        screen.say(Message("class.now-assign"))
        show_command(screen, "class", "assign", folder, screen.text(Message("class.first-name-idea")))


@command("add")
@folder_argument
@click.argument("name", metavar="[NAME]", required=False)
@click.option("--student", metavar="ID")
@click.option("--roster", type=FILE, metavar="FILE")
@roster_choices
@force_option
@json_option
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
    pupils = the_class.enrol(pupils, now(), rename=force)
    heading = Message("class.added", count=len(pupils)) if pupils else Message("class.nobody-new")
    show_enrolled(screen, heading, pupils, [*notes, *the_class.problems], as_json=as_json)


@command("remove")
@folder_argument
@click.option("--student", metavar="ID")
@assignment_option
@json_option
def remove(screen: Screen, folder: Path, student: str | None, assignment: str | None, as_json: bool) -> None:
    if (student is None) == (assignment is None):
        raise UsageError("class.student-or-assignment")
    the_class = ClassFolder(folder)
    if student is not None:
        pupil = find_pupil(the_class.pupils, student)
        the_class.remove(pupil, now())
        fields, done = {"student": pupil.id, "name": pupil.name}, Message("class.pupil-removed", pupil=pupil)
    else:
        withdrawn = the_class.assignment_named(assignment)
        the_class.withdraw(withdrawn, now())
        fields, done = {"assignment": withdrawn.name}, Message("class.assignment-removed", name=withdrawn.name)
    if as_json:
        screen.json(fields)
    else:
        screen.say(done)


@command("erase")
@folder_argument
@click.option("--student", metavar="ID", required=True)
@force_option
@json_option
def erase(screen: Screen, folder: Path, student: str, force: bool, as_json: bool) -> None:
    the_class = ClassFolder(folder, Store.personal().spare_answers)
    pupil = erasing.find_anyone(the_class, student)
    can_ask = screen.interactive and not as_json
    if not force and not (can_ask and screen.confirm(Message("class.really-erase", pupil=pupil))):
        raise ChemforestError("class.not-erased", pupil=pupil)
    erasing.erase(the_class, pupil, now())
    notes = [Message("class.may-remain", problem=problem) for problem in ClassFolder(folder).problems]
    if as_json:
        screen.json({"student": pupil.id, "notes": notes})
        return
    screen.say(Message("class.erased", pupil=pupil))
    screen.notes(notes)
