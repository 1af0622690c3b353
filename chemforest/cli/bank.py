from pathlib import Path
from typing import Any

import click

from chemforest.cli.base import Group
from chemforest.cli.options import FILE, force_option, json_option
from chemforest.core.files import check_ending, write_file
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.teaching.banks.bank_file import read_bank
from chemforest.teaching.banks.rows import Reading
from chemforest.teaching.banks.template import FORMATS, template_content
from chemforest.terminal.console.command_line import show_command
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.teachers.banks import show_bank

cli = Group("bank")


@cli.command("new")
@click.argument("path", metavar="[FILE]", type=FILE, required=False)
@click.option("--output", "-o", type=FILE, hidden=True)
@force_option
@json_option
def new(screen: Screen, path: Path | None, output: Path | None, force: bool, as_json: bool) -> None:
    path = path or output or Path("questions.xlsx")
    check_ending(path, *(f".{each}" for each in FORMATS))
    write_file(path, template_content(path.suffix.lower()[1:] or FORMATS[0], screen.lang), overwrite=force)
    if as_json:
        screen.json({"path": str(path)})
        return
    screen.say(Message("banks.written", path=path))
    show_command(screen, "bank", "validate", path)


@cli.command("validate")
@click.argument("path", metavar="FILE", type=FILE)
@json_option
def validate(screen: Screen, path: Path, as_json: bool) -> None:
    report, lang = read_bank(path), screen.lang
    if as_json:
        questions = [_fields(reading, lang) for reading in report.readings]
        faults = [each.to_json(lang) for each in report.faults]
        screen.json({"title": report.title.render(lang), "questions": questions, "diagnostics": faults})
    else:
        show_bank(screen, report)
    if report.errors:
        raise click.exceptions.Exit(1)


def _fields(reading: Reading, lang: Language) -> dict[str, Any]:
    question = reading.question
    return {
        "id": question.id,
        "line": reading.line,
        "prompt": question.text(lang),
        "answer": question.answer.render(lang),
        "type": reading.type,
        "points": question.points,
        "also": reading.also,
        "choices": [choice.text.render(lang) for choice in question.choices],
        "explanation": question.explanation.render(lang),
    }
