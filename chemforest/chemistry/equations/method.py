"""How a pupil would find the coefficients: element by element, or with letters where counting gets stuck."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from string import ascii_lowercase
from typing import NamedTuple

from chemforest.chemistry.equations.equation import CHARGE, Equation
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import number_text, signed_text
from chemforest.chemistry.formulas.structure import Count, exact
from chemforest.core.messages import Message

MOST_SPECIES_FOR_A_METHOD = 12
# They are in so many substances that they are best left for last.
_LAST = ("H", "O", CHARGE)


class BalancingStep(NamedTuple):
    said: Message
    equation: Equation | None = None  # as it stands after the step


def method_for(balanced: Equation, added: Collection[Formula] = ()) -> list[BalancingStep]:
    """For an equation that has just one set of coefficients. An `added` species appears only at its step."""
    if len(balanced.terms) > MOST_SPECIES_FOR_A_METHOD:
        return []
    return by_counting(balanced, added) or list(_by_algebra(balanced))


def by_counting(balanced: Equation, added: Collection[Formula] = ()) -> list[BalancingStep] | None:
    """Starts from the biggest formula from which counting gets to the end. None where there is none."""
    starts = [place for place, term in enumerate(balanced.terms) if term.formula not in added]
    starts.sort(key=lambda place: _size(balanced.terms[place].formula), reverse=True)
    return next(filter(None, (_Counting(balanced, added).steps_from(start) for start in starts)), None)


def _size(formula: Formula) -> tuple[int, Count]:
    return len(formula.atoms), sum(formula.atoms.values())


class _Counting:
    def __init__(self, equation: Equation, added: Collection[Formula]) -> None:
        self.equation, self.terms, self.added = equation, equation.terms, added
        self.keys = sorted(equation.conserved, key=lambda key: _LAST.index(key) if key in _LAST else -1)
        self.settled: dict[int, Count] = {}

    def steps_from(self, start: int) -> list[BalancingStep] | None:
        self.settled = {start: 1}
        steps = [BalancingStep(Message("method.start", species=self.terms[start].formula))]
        while len(self.settled) < len(self.terms):
            # An element can be counted once it is in only one species that has no number yet.
            key = next((key for key in self.keys if len(self._open(key)) == 1), None)
            if key is None:
                return None
            steps += self._count(key, *self._open(key))
        return steps

    def _open(self, key: str) -> list[int]:
        return [place for place, term in enumerate(self.terms) if term.count_of(key) and place not in self.settled]

    def _count(self, key: str, place: int) -> Iterator[BalancingStep]:
        term, on_left = self.terms[place], self._is_left(place)
        own, other, each = self._total(key, on_left), self._total(key, not on_left), term.count_of(key)
        number = self.settled[place] = exact(Fraction(other - own) / each)
        text = signed_text if key == CHARGE else number_text
        here, there = (Message(f"method.{side}") for side in (("left", "right") if on_left else ("right", "left")))
        code = "charge" if key == CHARGE else "count-more" if own else "count"
        count = Message(
            f"method.{code}", element=key, here=here, there=there, own=text(own), other=text(other),
            missing=number_text(other - own), species=term.formula, each=text(each),
        )  # fmt: skip
        doing = "add" if term.formula in self.added else "keep" if number == 1 else "write"
        action = Message(f"method.{doing}", number=str(number), species=term.formula, here=here)
        yield BalancingStep(
            Message("method.step", count=count, action=action), self._so_far() if doing != "keep" else None
        )
        if number.denominator != 1:
            self.settled = {place: exact(each * number.denominator) for place, each in self.settled.items()}
            species = [self.terms[place].formula for place in sorted(self.settled)]
            yield BalancingStep(Message("method.multiply", times=number.denominator, species=species), self._so_far())

    def _is_left(self, place: int) -> bool:
        return place < len(self.equation.reactants)

    def _total(self, key: str, left: bool) -> Count:
        side = [place for place in self.settled if self._is_left(place) == left]
        return exact(sum(self.settled[place] * self.terms[place].count_of(key) for place in side))

    def _so_far(self) -> Equation:
        unsettled = [0 if term.formula in self.added else 1 for term in self.terms]
        return self.equation.with_coefficients([self.settled.get(place, each) for place, each in enumerate(unsettled)])


def _by_algebra(balanced: Equation) -> Iterator[BalancingStep]:
    lettered = list(zip(ascii_lowercase, balanced.terms, strict=False))
    sides = lettered[: len(balanced.reactants)], lettered[len(balanced.reactants) :]
    written = " → ".join(" + ".join(f"{letter} {term.formula.unicode()}" for letter, term in side) for side in sides)
    yield BalancingStep(Message("method.letters", equation=written))
    for key in balanced.conserved:
        left, right = (_sum_text([(letter, term.count_of(key)) for letter, term in side]) for side in sides)
        yield BalancingStep(
            Message("method.sum-of-charge" if key == CHARGE else "method.sum", element=key, left=left, right=right)
        )
    values = [f"{letter} = {term.coefficient}" for letter, term in lettered]
    yield BalancingStep(Message("method.solved", first=values[0], values=values[1:]), balanced)


def _sum_text(counts: Sequence[tuple[str, Count]]) -> str:
    """2a + b − 3c"""
    text = ""
    for letter, count in counts:
        if count:
            size = number_text(count).removeprefix("-")
            text += (" + " if count > 0 else " − ") + ("" if size == "1" else size) + letter
    return text.removeprefix(" + ").strip() or "0"
