"""Balances an equation exactly, or says why it can't be done in just one way."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from chemforest.chemistry.equations import Equation, EquationError, Term
from chemforest.chemistry.equations.equation import CHARGE, Tally
from chemforest.chemistry.formulas.rendering import number_text
from chemforest.chemistry.formulas.structure import Count
from chemforest.chemistry.notation import parse
from chemforest.core.messages import Message

Status = Literal["unique", "multiple", "impossible"]

MOST_COEFFICIENT_DIGITS = 100

# Each guess at what was meant solves the equation again, so only one of a size that people write gets them.
_MOST_SPECIES_FOR_HINTS = 12
_MOST_ELEMENTS_FOR_HINTS = 12


@dataclass(frozen=True, slots=True)
class Balance:
    typed: Equation
    status: Status
    coefficients: tuple[int, ...] = ()  # the smallest whole numbers, where the status is unique
    reactions: tuple[tuple[int, ...], ...] = ()  # independent, none with a negative entry, where it is multiple
    reasons: tuple[Message, ...] = ()  # why it is not unique, and what would mend it

    @property
    def balanced(self) -> Equation | None:
        return self.typed.with_coefficients(self.coefficients) if self.coefficients else None


def balance(equation: Equation) -> Balance:
    """Whatever coefficients the equation has are ignored."""
    cone = equation.cone()
    if unused := cone.always_zero():
        return Balance(equation, "impossible", reasons=(*_obstacles(equation, unused), *_hint(equation)))
    edges = sorted((tuple(edge) for edge in cone.independent_edges()), key=lambda edge: (sum(edge), edge))
    if max(map(max, edges)) >= 10**MOST_COEFFICIENT_DIGITS:
        raise EquationError("equation.coefficients-too-large", limit=MOST_COEFFICIENT_DIGITS)
    if len(edges) == 1:
        return Balance(equation, "unique", edges[0])
    return Balance(equation, "multiple", reactions=tuple(edges), reasons=tuple(_repeats(equation)))


def imbalances(equation: Equation) -> list[Message]:
    """Each element, and the charge, that the equation's own coefficients leave unequal."""
    return [_imbalance(tally) for tally in equation.tallies() if not tally.balanced]


def signed_text(charge: Count) -> str:
    return "+" * (charge > 0) + number_text(charge)


def _imbalance(tally: Tally) -> Message:
    if tally.key == CHARGE:
        return Message("balance.charge-is-off", left=signed_text(tally.left), right=signed_text(tally.right))
    return Message(
        "balance.element-is-off", element=tally.key, left=number_text(tally.left), right=number_text(tally.right)
    )


def _obstacles(equation: Equation, unused: list[int]) -> list[Message]:
    atoms = [tally for tally in equation.tallies() if tally.key != CHARGE]
    sides = {
        "left": [each.key for each in atoms if not each.right],
        "right": [each.key for each in atoms if not each.left],
    }
    if any(sides.values()):
        return [Message(f"balance.only-on-{side}", elements=keys) for side, keys in sides.items() if keys]
    keys = [tally.key for tally in atoms]
    if equation.cone(keys).is_positive():
        return [Message("balance.charge-not-conserved")]
    if len(unused) < len(equation.terms):
        return [Message("balance.cannot-take-part", species=[equation.terms[index].formula for index in unused])]
    return [Message("balance.ratios-conflict", elements=_conflicting(equation, keys))]


def _conflicting(equation: Equation, keys: list[str]) -> list[str]:
    """Elements that can't all balance together, though without any one of them the rest could."""
    if not _is_small(equation):
        return keys
    for key in reversed(keys):
        others = [other for other in keys if other != key]
        if not equation.cone(others).is_positive():
            keys = others
    return keys


def _hint(equation: Equation) -> list[Message]:
    for key, term, changed in _changes(equation) if _is_small(equation) else ():
        cone = changed.cone()
        if cone.dimension == 1 and cone.is_positive() and max(edge := cone.independent_edges()[0]) < 1000:
            return [Message(key, species=term.formula, equation=changed.with_coefficients(edge))]
    return []


def _changes(equation: Equation) -> Iterator[tuple[str, Term, Equation]]:
    """The equation with one species moved across the arrow, or with one added that is often forgotten."""
    left, right = equation.reactants, equation.products
    for index, term in enumerate(left):
        yield "balance.try-moving", term, Equation(left[:index] + left[index + 1 :], (*right, term))
    for index, term in enumerate(right):
        yield "balance.try-moving", term, Equation((*left, term), right[:index] + right[index + 1 :])
    ionic = CHARGE in equation.conserved
    for term in (Term(parse(text)) for text in ("e-", "H2O", "H+") if ionic or text == "H2O"):
        yield "balance.try-adding", term, Equation(left, (*right, term))
        yield "balance.try-adding", term, Equation((*left, term), right)


def _is_small(equation: Equation) -> bool:
    return len(equation.terms) <= _MOST_SPECIES_FOR_HINTS and len(equation.conserved) <= _MOST_ELEMENTS_FOR_HINTS


def _repeats(equation: Equation) -> Iterator[Message]:
    left, right = (Counter(term.formula for term in side) for side in (equation.reactants, equation.products))
    if both := list(left & right):
        yield Message("balance.on-both-sides", species=both)
    if twice := [formula for formula, times in (left | right).items() if times > 1]:
        yield Message("balance.written-twice", species=twice)
