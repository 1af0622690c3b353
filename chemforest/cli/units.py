from pathlib import Path

import click

from chemforest.chemistry.quantities.courses import course_named
from chemforest.cli.base import UsageError, command
from chemforest.cli.options import force_option, json_option, output_option
from chemforest.cli.options.unit import open_unit
from chemforest.core.files import write_file
from chemforest.core.messages import Message
from chemforest.teaching.units.library import all_units, unit_text
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.teachers.units import list_units, show_unit


@command("units")
@click.argument("wanted", metavar="[UNIT]", required=False)
@click.option("--course", metavar="gcse")
@output_option
@force_option
@json_option
def cli(
    screen: Screen, wanted: str | None, course: str | None, output: Path | None, force: bool, as_json: bool
) -> None:
    if output is not None:
        if wanted is None:
            raise UsageError("units.which-to-copy")
        write_file(output, unit_text(wanted).encode(), overwrite=force)
        if as_json:
            screen.json({"path": str(output)})
        else:
            screen.line(Message("paper.written", path=output))
    elif wanted is not None:
        show_unit(screen, open_unit(wanted), wanted, as_json=as_json)
    else:
        only = None if course is None else course_named(course).id
        list_units(screen, [unit for unit in all_units() if only in (None, unit.course)], as_json=as_json)
