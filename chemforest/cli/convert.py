import re

import click

from chemforest.chemistry.quantities.amounts import read_amount, read_unit
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.conversion import Solution, Working, figures_for
from chemforest.chemistry.quantities.figures import MOST_FIGURES
from chemforest.cli.base import Command, UsageError
from chemforest.cli.conventions import convention_options
from chemforest.cli.options import WholeNumber, json_option
from chemforest.core.text import narrow
from chemforest.teaching.measured import measured_substance, read_measure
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
@click.pass_obj
def cli(
    screen: Screen,
    words: tuple[str, ...],
    volume: str | None,
    concentration: str | None,
    figures: int | None,
    conventions: Conventions,
    as_json: bool,
) -> None:
    substance, amount_text, unit_text = _arguments(words)
    formula, notes = measured_substance(substance)
    amount, strength = read_measure(amount_text) if concentration is None else (read_amount(amount_text), None)
    unit = read_unit(unit_text)
    solution = Solution(
        None if volume is None else read_amount(volume),
        strength if concentration is None else read_amount(concentration),
    )
    working = Working(formula, conventions, figures or figures_for(amount, *solution, conventions=conventions))
    result = working.convert(amount, unit, solution)
    notes += working.notes
    if not as_json:
        show_conversion(screen, amount, result, working, notes)
        return
    screen.json(
        {
            "value": result.value,
            "unit": unit.symbol,
            "formula": str(formula),
            "molar_mass": conventions.molar_mass(formula),
            "steps": [step.to_json(screen.lang) for step in working.steps],
            "conventions": conventions.to_json(),
            "notes": [note.to_json(screen.lang) for note in notes],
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
