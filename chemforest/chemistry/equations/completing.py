"""Completes a half equation or a redox equation with electrons, H⁺ or OH⁻, and water."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from chemforest.chemistry.equations.cone import Cone
from chemforest.chemistry.equations.equation import Equation, Term
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.parser import parse
from chemforest.chemistry.formulas.structure import Part

Medium = Literal["acid", "base"]
MEDIA: tuple[Medium, ...] = ("acid", "base")

WATER = parse("H2O")
ELECTRON = Formula([Part(())], -1)
HYDROGEN_ION = Formula(parse("H").parts, 1)
OXONIUM = Formula(parse("H3O").parts, 1)
HYDROXIDE = Formula(parse("OH").parts, -1)
HELPERS = (HYDROGEN_ION, OXONIUM, HYDROXIDE, WATER, ELECTRON)

# Each of these gives one O2 for each molecule. Counting atoms can't tell that, as they also decompose by themselves.
_GIVE_ONE_OXYGEN = ("H2O2", "O3")


def complete(equation: Equation, medium: Medium | None = None) -> Equation | None:
    """Balanced, or None where no one way completes it. Electrons are added only where nothing else will do.

    With no medium it is done in acid, unless OH⁻ is written, or only base will do, as for H2O → H2.
    """
    written = {term.formula for term in equation.terms}
    line = equation.cone().line()
    if line and min(line) > 0 and not (len(line) == 2 and _oxygen_row(equation.terms, 1)):
        return equation.with_coefficients(line)
    likelier = MEDIA[::-1] if HYDROXIDE in written else MEDIA
    for each in [medium] if medium else likelier:
        ion = HYDROXIDE if each == "base" else OXONIUM if OXONIUM in written else HYDROGEN_ION
        for skeleton in (equation, _without_helpers(equation)):
            if completed := _with_helpers(skeleton, (ion, WATER)):
                return completed
            # O²⁻ → O₂ needs only electrons, and with water too it could be done in many ways.
            for helpers in ((ion, WATER, ELECTRON), (ELECTRON,)) if _could_be_a_half(skeleton) else ():
                if completed := _with_helpers(skeleton, helpers):
                    return completed
    return None


def _could_be_a_half(equation: Equation) -> bool:
    """Zn + HCl → ZnCl2 lacks a product, not electrons."""
    substances = [term for term in equation.reactants if term.formula not in HELPERS]
    return len(substances) < 2 or any(term.formula.charge for term in equation.terms)


def added_to(typed: Equation, completed: Equation) -> list[Formula]:
    """The species that completing put on a side that didn't have them."""
    sides = ((typed.reactants, completed.reactants), (typed.products, completed.products))
    return [term.formula for old, new in sides for term in new if term.formula not in [each.formula for each in old]]


def _without_helpers(equation: Equation) -> Equation:
    """They may be on the wrong side, or of the other medium. A side with nothing else keeps them."""
    left, right = (
        tuple(term for term in side if term.formula not in HELPERS) or side
        for side in (equation.reactants, equation.products)
    )
    return replace(equation, reactants=left, products=right)


def _with_helpers(equation: Equation, helpers: Sequence[Formula]) -> Equation | None:
    """They are tried as products, and one whose coefficient comes out negative is a reactant."""
    written = [term.formula for term in equation.terms]
    has_states = all(term.state for term in equation.terms if term.formula != ELECTRON)
    extra = [Term(each, 1, _state_of(each) if has_states else None) for each in helpers if each not in written]
    widened = replace(equation, products=(*equation.products, *extra))
    rows = widened.rows() + _oxygen_row(widened.terms, len(equation.reactants))
    line = Cone(rows, len(widened.terms)).line()
    if not line:
        return None
    numbers = line if line[0] > 0 else [-number for number in line]
    if min(numbers[: len(written)]) <= 0:
        return None
    balanced = equation.with_coefficients(numbers[: len(written)])
    added = list(zip(extra, numbers[len(written) :], strict=True))
    left = tuple(replace(term, coefficient=-number) for term, number in added if number < 0)
    right = tuple(replace(term, coefficient=number) for term, number in added if number > 0)
    return replace(balanced, reactants=balanced.reactants + left, products=balanced.products + right)


def _oxygen_row(terms: Sequence[Term], reactants: int) -> list[list[int]]:
    """The condition that there is as much O2 as there was of what gives it, where both are written."""
    texts = [str(term.formula) for term in terms]
    row = [int(text in _GIVE_ONE_OXYGEN) for text in texts[:reactants]] + [
        -(text == "O2") for text in texts[reactants:]
    ]
    return [row] if 1 in row and -1 in row else []


def _state_of(helper: Formula) -> str | None:
    return None if helper == ELECTRON else "l" if helper == WATER else "aq"
