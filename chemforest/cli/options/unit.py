"""`--unit`, which takes the place of `--level`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from chemforest.cli.base import UsageError, was_typed

if TYPE_CHECKING:
    from chemforest.teaching.units.unit import Unit

unit_option = click.option("--unit", metavar="UNIT")


def open_unit(wanted: str) -> "Unit":
    """By its id or title, or from a teacher's file."""
    from chemforest.teaching.units.library import built_in_unit, unit_id
    from chemforest.teaching.units.unit_file import read_unit

    if was_typed("level"):
        raise UsageError("quiz.not-together", option="--unit", other="--level")
    path = Path(os.path.expanduser(wanted))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    is_a_file = "\0" not in wanted and (path.suffix or len(path.parts) > 1 or os.path.isfile(path))  # noqa: PTH113
    return read_unit(path) if is_a_file and not unit_id(wanted) else built_in_unit(wanted)
