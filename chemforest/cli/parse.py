from collections.abc import Iterator
from typing import Any

import click

from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.formulas.rendering import charge_text, number_text
from chemforest.chemistry.formulas.structure import json_number
from chemforest.chemistry.notation import parse
from chemforest.cli.base import command
from chemforest.cli.options import json_option
from chemforest.core.messages import Message
from chemforest.terminal.console.keyboard import piped_lines
from chemforest.terminal.console.screen import Screen


@command("parse")
@click.argument("texts", metavar="FORMULA...", nargs=-1, required=True)
@json_option
def cli(screen: Screen, texts: tuple[str, ...], as_json: bool) -> None:
    faulty = False
    for text in _inputs(texts):
        try:
            formula = parse(text)
        except FormulaError as error:
            faulty = True
            if as_json:
                screen.json({"input": text, "error": error.to_json(screen.lang)})
            else:
                screen.complain(error)
        else:
            if as_json:
                screen.json({"input": text, **_fields(formula)})
            else:
                _show(screen, formula)
        # A program that sends a line may be waiting for the answer.
        screen.stream.flush()
    if faulty:
        raise click.exceptions.Exit(1)


def _inputs(texts: tuple[str, ...]) -> Iterator[str]:
    for text in texts:
        yield from piped_lines() if text == "-" else [text]


def _fields(formula: Formula) -> dict[str, Any]:
    return {
        "formula": str(formula),
        "atoms": {key: json_number(count) for key, count in formula.atoms.items()},
        "charge": json_number(formula.charge),
        "state": formula.state,
        "molar_mass": formula.grams_per_mole,
        "notes": formula.notes,
    }


def _show(screen: Screen, formula: Formula) -> None:
    atoms = [f"{key} {number_text(count)}" for key, count in formula.atoms.items()] or Message("formula.no-atoms")
    key = "formula.summary-of-ion" if formula.charge else "formula.summary"
    charge = charge_text(formula.charge).rjust(2, "1")
    screen.line(Message(key, formula=formula, atoms=atoms, charge=charge, mass=formula.grams_per_mole))
    screen.notes(formula.notes)
