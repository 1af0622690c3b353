"""`--bank`, a teacher's own questions."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from chemforest.cli.base import current_screen
from chemforest.cli.options import FILE
from chemforest.teaching.questions.bank import Bank

_MOST_NOTES = 5


def bank_options(command: Callable[..., Any]) -> Callable[..., Any]:
    return click.option("--bank", type=FILE, metavar="FILE")(click.option("--shuffle", is_flag=True)(command))


def open_bank(path: Path) -> Bank:
    from chemforest.teaching.banks.bank_file import read_bank

    report = read_bank(path)
    bank = report.bank()
    current_screen().standard_error().notes(report.notes_on_use[:_MOST_NOTES])
    return bank
