"""What a class's answers come to, on the screen and on paper."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import click

from chemforest.activities.store import Store
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import classes_in
from chemforest.classroom.report import COUNTINGS, Counting, make_report
from chemforest.classroom.report.as_json import comparison_to_json, report_to_json
from chemforest.classroom.report.comparison import Comparison, compare
from chemforest.classroom.report.gradebook import check_gradebook_name, comparison_content, write_gradebook
from chemforest.classroom.report.slips import newest_answered, slips_pdf
from chemforest.cli.base import UsageError, command
from chemforest.cli.options import FILE, force_option, json_option, output_option
from chemforest.cli.options.class_folder import folder_argument
from chemforest.core.files import check_ending, refuse_to_overwrite, write_file
from chemforest.core.messages import Message
from chemforest.terminal.console.command_line import show_command
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.teachers.class_marks import show_worth_a_look
from chemforest.terminal.teachers.class_report import show_comparison, show_report

_assignments_option = click.option("--assignment", "assignments", metavar="NAME", multiple=True)
_attempt_option = click.option("--attempt", type=click.Choice(COUNTINGS, False), default="first")


@command("report")
@folder_argument
@click.argument("others", metavar="[DIR]...", type=FILE, nargs=-1)
@_assignments_option
@click.option("--student", metavar="ID")
@_attempt_option
@click.option("--mark-again", is_flag=True)
@output_option
@force_option
@json_option
def report(
    screen: Screen,
    folder: Path,
    others: Sequence[Path],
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
    folder, *others = classes_in([folder, *others])
    if others:
        if student is not None:
            raise UsageError("class.for-one-class")
        with _without_collecting_garbage():
            comparison = compare([folder, *others], assignments, attempt, mark_again=mark_again)
        _give_comparison(screen, comparison, output, force=force, as_json=as_json)
        return
    with _without_collecting_garbage():
        made = make_report(_with_spares(folder), assignments, student, attempt, mark_again=mark_again)
        notes = [] if output is None else write_gradebook(made, output, screen.lang, overwrite=force)
        made = replace(made, problems=[*made.problems, *notes])
        if as_json:
            screen.json(report_to_json(made, screen.lang))
            return
        show_report(screen, made, with_answers=student is not None)
        show_worth_a_look(screen, made, folder)
    if output is not None:
        screen.line()
        screen.say(Message("gradebook.written", path=output))
    elif student is None and not all(answer.right for answer in made.answers):
        screen.line()
        screen.say(Message("class.now-follow-up"))
        only = ["--assignment", assignments[0]] if len(assignments) == 1 else []
        show_command(screen, "class", "assign", folder, "--follow-up", *only)


def _give_comparison(
    screen: Screen, comparison: Comparison, output: Path | None, *, force: bool, as_json: bool
) -> None:
    if output is not None:
        write_file(output, comparison_content(comparison, output.suffix.lower()[1:], screen.lang), overwrite=force)
    if as_json:
        screen.json(comparison_to_json(comparison, screen.lang))
        return
    show_comparison(screen, comparison)
    if output is not None:
        screen.line()
        screen.say(Message("gradebook.written", path=output))


@command("slips")
@folder_argument
@_assignments_option
@click.option("--student", metavar="ID")
@_attempt_option
@click.option("--output", "-o", type=FILE, default="slips.pdf", metavar="FILE")
@click.option("--font", envvar="CHEMFOREST_FONT", metavar="FONT")
@force_option
@json_option
def slips(
    screen: Screen,
    folder: Path,
    assignments: Sequence[str],
    student: str | None,
    attempt: Counting,
    output: Path,
    font: str | None,
    force: bool,
    as_json: bool,
) -> None:
    check_ending(output, ".pdf")
    made = make_report(_with_spares(folder), assignments, student, attempt)
    pdf, count = slips_pdf(made, made.outcomes if assignments else newest_answered(made), screen.lang, font)
    write_file(output, pdf, overwrite=force)
    if as_json:
        screen.json({"path": str(output), "slips": count})
    else:
        screen.say(Message("report.slips-written", path=output, count=count))


@contextmanager
def _without_collecting_garbage() -> Iterator[None]:
    """A year's answers are all kept, so searching them for cycles again and again frees nothing."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _with_spares(folder: Path) -> ClassFolder:
    return ClassFolder(folder, Store.personal().spare_answers)
