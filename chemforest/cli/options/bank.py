"""`--bank`, a teacher's own questions."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from chemforest.cli.base import screen_of
from chemforest.cli.options import FILE
from chemforest.teaching.questions.bank import Bank
from chemforest.terminal.console.screen import Screen

_MOST_NOTES = 5


def bank_options(command: Callable[..., Any]) -> Callable[..., Any]:
    return click.option("--bank", type=FILE, metavar="FILE")(click.option("--shuffle", is_flag=True)(command))


def open_bank(path: Path) -> Bank:
    """What was left unread is said on standard error, since standard output may be JSON or a file."""
    from chemforest.teaching.banks.bank_file import read_bank

    report = read_bank(path)
    bank = report.bank()
    for note in report.notes_on_use[:_MOST_NOTES]:
        Screen(screen_of(click.get_current_context()).lang, sys.stderr).note(note)
    return bank
