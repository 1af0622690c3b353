import io
import random
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.homework import links
from chemforest.classroom.homework.collecting import Note, collect, report_on
from chemforest.classroom.homework.finding import LARGEST_TEXT, Found, codes_in_file
from chemforest.classroom.homework.homework import Homework
from chemforest.classroom.homework.into_class import assignment_in, take_into
from chemforest.classroom.report import make_report
from chemforest.classroom.report.as_json import report_to_json
from chemforest.classroom.report.gradebook import check_gradebook_name, write_gradebook
from chemforest.cli.base import Group, UsageError
from chemforest.cli.options import FILE, force_option, json_option, output_option
from chemforest.cli.options.quiz import QuizOptions, quiz_options
from chemforest.core.clock import now
from chemforest.core.errors import ChemforestError
from chemforest.core.files import check_ending, read_bytes, refuse_to_overwrite, typed_path, write_file
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.teachers.class_report import show_report

cli = Group("homework")


@cli.command("new")
@click.argument("name")
@quiz_options
@click.option("--site", metavar="URL")
@click.option("--qr", type=FILE, metavar="FILE")
@output_option
@force_option
@json_option
def new(
    screen: Screen,
    name: str,
    quiz: QuizOptions,
    site: str | None,
    qr: Path | None,
    output: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    if site is None and (output is None or qr):
        raise UsageError("homework.site-or-file")
    seed = random.getrandbits(32) if quiz.seed is None else quiz.seed
    homework = Homework.of(name, quiz.open_source(), quiz.count, seed, screen.lang, quiz.topics, quiz.conventions)
    link = None if site is None else links.link_to(homework, links.page_at(site))
    if not link and (output is None or qr):
        raise ChemforestError("homework.needs-a-file")
    files = {output: links.file_of(homework)} if output else {}
    if qr and link:
        files[qr] = _qr_picture(link, qr)
    for path in () if force else files:
        refuse_to_overwrite(path)
    for path, content in files.items():
        write_file(path, content, overwrite=force)
    if as_json:
        screen.json({"id": homework.id, "count": homework.count, "link": link, "files": list(map(str, files))})
        return
    screen.say(Message("homework.made", name=homework.name, count=homework.count))
    if link:
        screen.line(link)
    for path in files:
        screen.say(Message("paper.written", path=path))
    screen.say(Message("homework.for-practice"))


@cli.command("collect")
@click.argument("link", metavar="LINK")
@click.argument("files", metavar="FILE...", type=FILE, nargs=-1, required=True)
@click.option("--class", "folder", type=FILE, metavar="DIR")
@output_option
@force_option
@json_option
def collect_codes(
    screen: Screen,
    link: str,
    files: Sequence[Path],
    folder: Path | None,
    output: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    if output:
        check_gradebook_name(output)
    if output and not force:
        refuse_to_overwrite(output)
    is_link = "w=" in link or "://" in link
    homework = links.read_link(link) if is_link else links.read_file(read_bytes(typed_path(link)), Path(link))
    if not (found := [each for path in files for each in _codes_in(path)]):
        raise ChemforestError("homework.no-codes")
    work, notes = collect(homework, found)
    if folder and work:
        assignment = assignment_in(ClassFolder(folder), homework, now())
        taken, further = take_into(ClassFolder(folder), assignment, work)
        report = make_report(ClassFolder(folder), [assignment.name])
    else:
        taken, (report, further) = len(work), report_on(homework, work)
    remarks = write_gradebook(report, output, screen.lang, overwrite=force) if output else []
    if as_json:
        about_codes = [_fields(note, screen.lang) for note in (*notes, *further)]
        screen.json(report_to_json(report, screen.lang) | {"taken": taken, "codes": about_codes})
        return
    if work:
        show_report(screen, report)
        screen.line()
    screen.notes((*(note.told() for note in (*notes, *further)), *remarks))
    screen.say(Message("homework.taken", count=taken, total=len(work)))
    if output:
        screen.say(Message("gradebook.written", path=output))


def _codes_in(path: Path) -> list[Found]:
    if str(path) != "-":
        return codes_in_file(read_bytes(path), path)
    content = sys.stdin.buffer.read(LARGEST_TEXT + 1)
    if len(content) > LARGEST_TEXT:
        raise ChemforestError("files.file-too-large", path=path, megabytes=LARGEST_TEXT >> 20)
    return codes_in_file(content, path)


def _fields(note: Note, lang: Language) -> dict[str, object]:
    student, name = note.pupil or (None, None)
    return note.message.to_json(lang) | {"line": note.line, "student": student, "name": name}


def _qr_picture(link: str, path: Path) -> bytes:
    import segno

    check_ending(path, ".png", ".svg")
    picture = io.BytesIO()
    segno.make_qr(link, error="l").save(picture, kind=path.suffix.lower()[1:] or "png", scale=8, light="#fff")
    return picture.getvalue()
