"""Balances an equation exactly, or says why it can't be done in just one way."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from chemforest.chemistry.elements import DIATOMIC
from chemforest.chemistry.equations import Equation, EquationError, Term
from chemforest.chemistry.equations.completing import WATER, added_to, complete
from chemforest.chemistry.equations.equation import CHARGE, Tally
from chemforest.chemistry.formulas.rendering import number_text, signed_text
from chemforest.chemistry.substances.lookup.naming import implausible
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
    """Only water, its ions and electrons are ever added or moved: any other mend would be a guess at the chemistry."""
    completed = complete(equation) if _is_small(equation) and all(map(_is_real, equation.terms)) else None
    if not completed or max(completed.coefficients) >= 1000:
        return []
    added = added_to(equation, completed)
    if not added or (CHARGE not in equation.conserved and added != [WATER]):
        return []
    moved = len(added) == 1 and added[0] in [term.formula for term in equation.terms]
    return [Message("balance.try-moving" if moved else "balance.try-adding", species=added, equation=completed)]


def _is_real(term: Term) -> bool:
    """Electrons would balance Ba2+ + SO4- -> BaSO4 too, where the fault is in a formula."""
    return str(term.formula) not in DIATOMIC and not implausible(term.formula)


def _is_small(equation: Equation) -> bool:
    return len(equation.terms) <= _MOST_SPECIES_FOR_HINTS and len(equation.conserved) <= _MOST_ELEMENTS_FOR_HINTS


def _repeats(equation: Equation) -> Iterator[Message]:
    left, right = (Counter(term.formula for term in side) for side in (equation.reactants, equation.products))
    if both := list(left & right):
        yield Message("balance.on-both-sides", species=both)
    if twice := [formula for formula, times in (left | right).items() if times > 1]:
        yield Message("balance.written-twice", species=twice)
