"""The options that settle how a roster is read."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from chemforest.classroom.rosters import Choices


def roster_choices(callback: Callable[..., None]) -> Callable[..., None]:
    """Passes `choices`."""

    @click.option("--sheet", metavar="NAME")
    @click.option("--id-column", multiple=True, metavar="COLUMN")
    @click.option("--name-column", multiple=True, metavar="COLUMN")
    @click.option("--rows", metavar="ROWS")
    @click.option("--where", multiple=True, metavar="COLUMN=VALUE")
    @wraps(callback)
    def with_choices(
        sheet: str | None,
        id_column: Sequence[str],
        name_column: Sequence[str],
        rows: str | None,
        where: Sequence[str],
        **others: Any,
    ) -> None:
        callback(choices=Choices(sheet, id_column, name_column, rows, where), **others)

    return with_choices
