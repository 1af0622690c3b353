import re

import click

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.figures import MOST_FIGURES
from chemforest.cli.base import Command, UsageError
from chemforest.cli.options import WholeNumber, json_option
from chemforest.cli.options.conventions import convention_options
from chemforest.core.text import narrow
from chemforest.teaching.converting import convert
from chemforest.terminal.chemistry.calculating import show_conversion
from chemforest.terminal.console.screen import Screen


# "-5 g" is an amount to refuse with its reason, not an unknown option.
@click.command("convert", cls=Command, context_settings={"ignore_unknown_options": True})
@click.argument("words", metavar="FORMULA AMOUNT UNIT", nargs=-1)
@click.option("--volume", metavar="250mL")
@click.option("--concentration", metavar="0.1M")
@click.option("--figures", type=WholeNumber(1, MOST_FIGURES), metavar="N")
@convention_options("standard", avogadro=True)
@json_option
def cli(
    screen: Screen,
    words: tuple[str, ...],
    volume: str | None,
    concentration: str | None,
    figures: int | None,
    conventions: Conventions,
    as_json: bool,
) -> None:
    done = convert(*_arguments(words), conventions, volume=volume, concentration=concentration, figures=figures)
    if not as_json:
        show_conversion(screen, done)
        return
    screen.json(
        {
            "value": done.result.value,
            "unit": done.result.required_unit().symbol,
            "formula": str(done.working.formula),
            "molar_mass": conventions.molar_mass(done.working.formula),
            "steps": [step.to_json(screen.lang) for step in done.working.steps],
            "conventions": conventions.to_json(),
            "notes": done.notes,
        }
    )


def _arguments(words: tuple[str, ...]) -> tuple[str, str, str]:
    """Also without quotes: sodium chloride 36 g to mol."""
    for word in words:
        if re.match("--|-[a-z](?!nf)", word):
            options = [name for option in cli.params for name in option.opts if name.startswith("--")]
            from difflib import get_close_matches

            raise click.NoSuchOption(word, None, get_close_matches(word, options), click.get_current_context())
    if len(words) > 3 and words[-2].lower() in ("to", "in", "into"):
        words = (*words[:-2], words[-1])
    if len(words) < 3:
        raise UsageError("convert.three-arguments")
    start = next((index for index in range(1, len(words) - 1) if re.match(r"[-+.]*\d", narrow(words[index]))), 1)
    return " ".join(words[:start]), " ".join(words[start:-1]), words[-1]
