"""Reads what is typed into a problem's fields. Each reader takes the text and the sheet, for its notes."""

import re
from collections.abc import Callable
from dataclasses import replace

from chemforest.chemistry.equations import Equation
from chemforest.chemistry.equations.balancing import balance
from chemforest.chemistry.equations.words import read_equation
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.quantities.amounts import Amount, read_amount, read_percent
from chemforest.chemistry.quantities.units import Unit, read_unit
from chemforest.chemistry.quantities.yields import Given
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import narrow, shorten
from chemforest.teaching.measured import doubts_about, measured_substance, read_given, single_atoms_in
from chemforest.teaching.problems.problem import Calculation


def quantity(*symbols: str) -> Callable[[str, Calculation], Amount]:
    """A reader of an amount of the same kind as one of these units. A bare number is taken in the first."""
    units = [read_unit(symbol) for symbol in symbols]

    def read(text: str, sheet: Calculation) -> Amount:
        amount = above_zero(read_amount(text))
        if amount.unit is None:
            amount = replace(amount, unit=units[0])
            sheet.note(Message("solve.unit-assumed", number=amount.number, amount=amount))
        elif amount.unit.kind not in [each.kind for each in units]:
            raise amount.not_a(units[0])
        sheet.measured(amount)
        return amount

    return read


def percentage(text: str, sheet: Calculation) -> Amount:
    amount = above_zero(read_percent(text))
    if amount.value > 100:
        raise ChemforestError("solve.over-100", percent=amount)
    sheet.measured(amount)
    return amount


def substance(text: str, sheet: Calculation) -> Formula:
    formula, notes = measured_substance(text)
    sheet.note(*notes)
    return formula


def unit(text: str, _sheet: Calculation) -> Unit:
    return read_unit(text)


def switch(_text: str, _sheet: Calculation) -> bool:
    return True


def equation(text: str, sheet: Calculation) -> Equation:
    """Balanced. Where several sets of coefficients would do, the typed ones say which reaction is meant."""
    typed = read_equation(text)
    formulas = dict.fromkeys(term.formula for term in typed.terms if not term.formula.notes)
    sheet.note(*typed.notes, *(doubt for each in formulas for doubt in doubts_about(each)), *single_atoms_in(formulas))
    if typed.is_balanced:
        return typed
    found = balance(typed)
    if found.balanced is None:
        raise ChemforestError(f"solve.equation-{found.status}", reasons=list(found.reasons))
    if any(coefficient != 1 for coefficient in typed.coefficients):
        sheet.note(Message("solve.coefficients-mended", equation=found.balanced))
    return found.balanced


def given(text: str, sheet: Calculation) -> Given:
    """H2=4 g, HCl=25 mL of 0.1 M, or only a concentration: HCl=0.1 M."""
    read = read_given(text, concentration_alone=True)
    amounts = [above_zero(amount) for amount in (read.amount, read.solution.concentration) if amount]
    sheet.measured(*amounts)
    return read


def pair(text: str, example: str) -> tuple[str, str]:
    """The two sides of C=40."""
    sides = [side.strip() for side in re.split("[=:]", narrow(text))]
    if len(sides) != 2 or not all(sides):
        raise ChemforestError("solve.not-a-pair", text=shorten(text), example=example)
    return sides[0], sides[1]


def above_zero(amount: Amount) -> Amount:
    if amount.value <= 0:
        raise ChemforestError("solve.not-above-zero", amount=amount)
    return amount
