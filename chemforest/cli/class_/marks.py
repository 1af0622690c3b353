"""The teacher's last word on marks."""

from pathlib import Path

import click

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.pupils import find_pupil
from chemforest.classroom.rosters import Choices
from chemforest.classroom.teacher import marking
from chemforest.classroom.teacher.paper_scores import ScoredWork, read_scores, take_scores, total_from
from chemforest.cli.base import command
from chemforest.cli.options import FILE, WholeNumber, json_option
from chemforest.cli.options.class_folder import assignment_option, folder_argument
from chemforest.cli.options.roster import roster_choices
from chemforest.core.clock import now
from chemforest.core.files import read_bytes
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.teachers.class_marks import show_answer, show_changes, show_decided, show_scores, show_undone

_student_option = click.option("--student", metavar="ID", required=True)


@command("mark")
@folder_argument
@_student_option
@assignment_option
@click.option("--question", "number", type=WholeNumber(1, 10**6), metavar="N", required=True)
@click.option("--verdict", type=click.Choice(("right", "wrong"), False), required=True)
@click.option("--attempt", type=WholeNumber(1, 10**6), default=1, metavar="N")
@click.option("--everyone", is_flag=True)
@json_option
def mark(
    screen: Screen,
    folder: Path,
    student: str,
    assignment: str | None,
    number: int,
    verdict: str,
    attempt: int,
    everyone: bool,
    as_json: bool,
) -> None:
    the_class = ClassFolder(folder)
    pupil = find_pupil(the_class.pupils, student)
    chosen = marking.last_answered(the_class, pupil) if assignment is None else the_class.assignment_named(assignment)
    answer = marking.answer_given(the_class, chosen, pupil, number, attempt)
    decide = marking.mark_for_everyone if everyone else marking.correct
    entry = decide(the_class, answer, now(), right=verdict == "right")
    if not as_json:
        show_answer(screen, answer)
    show_decided(screen, the_class, entry, as_json=as_json)


@command("excuse")
@folder_argument
@_student_option
@assignment_option
@json_option
def excuse(screen: Screen, folder: Path, student: str, assignment: str | None, as_json: bool) -> None:
    the_class = ClassFolder(folder)
    work = ScoredWork.named(the_class, assignment) if assignment else None
    key = work.id if work and work.id in the_class.ledger.papers else the_class.assignment_named(assignment).id
    entry = marking.excuse(the_class, key, find_pupil(the_class.pupils, student), now())
    show_decided(screen, the_class, entry, as_json=as_json)


@command("scores")
@folder_argument
@click.argument("name", metavar="NAME")
@click.argument("file", metavar="FILE", type=FILE)
@click.option("--out-of", metavar="N")
@click.option("--score-column", metavar="COLUMN")
@roster_choices
@json_option
def scores(
    screen: Screen,
    folder: Path,
    name: str,
    file: Path,
    out_of: str | None,
    score_column: str | None,
    choices: Choices,
    as_json: bool,
) -> None:
    the_class = ClassFolder(folder)
    work, total = ScoredWork.named(the_class, name), None if out_of is None else total_from(out_of)
    sheet = read_scores(the_class, work, read_bytes(file), file, choices, score_column, total)
    entry = take_scores(the_class, work, sheet, now())
    if not as_json:
        show_scores(screen, sheet)
    show_decided(screen, the_class, entry, as_json=as_json)


@command("changes")
@folder_argument
@json_option
def changes(screen: Screen, folder: Path, as_json: bool) -> None:
    show_changes(screen, ClassFolder(folder), as_json=as_json)


@command("undo")
@folder_argument
@click.argument("change", metavar="[ID]", required=False)
@json_option
def undo(screen: Screen, folder: Path, change: str | None, as_json: bool) -> None:
    the_class = ClassFolder(folder)
    show_undone(screen, the_class, marking.undo(the_class, change, now()), as_json=as_json)
