from typing import Any

import click

from chemforest.chemistry.equations import Equation
from chemforest.chemistry.equations.completing import MEDIA, Medium
from chemforest.chemistry.formulas.structure import json_number
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.yields import Portion, Yields, yields
from chemforest.cli.base import command
from chemforest.cli.options import json_option
from chemforest.cli.options.conventions import convention_options
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.teaching.balancing import WorkedEquation, work_out
from chemforest.teaching.measured import read_given
from chemforest.terminal.chemistry.balancing import show_balance, show_yields
from chemforest.terminal.console.screen import Screen


@command("balance")
@click.argument("words", metavar="EQUATION", nargs=-1, required=True)
@click.option("--given", multiple=True, metavar="H2=4g")
@click.option("--complete", "completing", is_flag=True)
@click.option("--medium", type=click.Choice(MEDIA, case_sensitive=False))
@convention_options("standard", avogadro=True)
@json_option
def cli(
    screen: Screen,
    words: tuple[str, ...],
    given: tuple[str, ...],
    completing: bool,
    medium: Medium | None,
    conventions: Conventions,
    as_json: bool,
) -> None:
    worked = work_out(" ".join(words), completing or medium is not None, medium)
    givens = [read_given(text) for text in given]
    result, notes = worked.result, list(worked.notes)
    amounts = yields(worked.reaction, givens, conventions) if worked.reaction and givens else None
    if givens and result.reactions and not worked.reaction:
        notes.append(Message("balance.needs-coefficients"))
    if as_json:
        fields = _fields(worked, screen.lang) | ({"amounts": _amounts(amounts, conventions)} if amounts else {})
        notes += amounts.notes if amounts else []
        screen.json(fields | {"notes": notes})
    else:
        show_balance(screen, worked, notes, with_method=not givens)
        if amounts:
            show_yields(screen, amounts, conventions)
    if result.status != "unique" and not amounts:
        raise click.exceptions.Exit(1)


def _fields(worked: WorkedEquation, lang: Language) -> dict[str, Any]:
    typed, result = worked.typed, worked.result
    fields: dict[str, Any] = {"status": result.status}
    if result.balanced:
        fields |= {
            "coefficients": result.coefficients,
            "equation": str(result.balanced),
            "atoms": _atoms(result.balanced),
            "method": [
                step.said.to_json(lang) | {"equation": step.equation and str(step.equation)} for step in worked.method()
            ],
        }
    else:
        fields["reasons"] = result.reasons
    if result.reactions:
        fields["reactions"] = [
            {"coefficients": each, "equation": str(typed.with_coefficients(each))} for each in result.reactions
        ]
    return fields | {
        "reactants": [str(term.formula) for term in result.typed.reactants],
        "products": [str(term.formula) for term in result.typed.products],
        "conditions": typed.conditions,
        "typed": {
            "coefficients": [json_number(number) for number in typed.coefficients],
            "balanced": typed.is_balanced,
            "off": [tally.key for tally in typed.tallies() if not tally.balanced],
            "atoms": _atoms(typed),
        },
    }


def _atoms(equation: Equation) -> dict[str, list[float]]:
    return {tally.key: [json_number(tally.left), json_number(tally.right)] for tally in equation.tallies()}


def _amounts(amounts: Yields, conventions: Conventions) -> dict[str, Any]:
    return {
        "limiting": [str(each.term.formula) for each in amounts.limiting],
        "used": [_portion(each) for each in amounts.used],
        "made": [_portion(each) for each in amounts.made],
        "left_over": [_portion(each) for each in amounts.left_over],
        "percent_yield": {str(each.term.formula): percent for each, _, percent in amounts.percent_yields},
        "conventions": conventions.to_json(),
    }


def _portion(portion: Portion) -> dict[str, Any]:
    return {"formula": str(portion.term.formula), "mol": portion.moles, "g": portion.grams, "L": portion.litres}
