"""The value that the equation parser gives, and the error that it raises."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import lcm
from typing import NamedTuple

from chemforest.chemistry.equations.cone import Cone
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import number_text, signed_text
from chemforest.chemistry.formulas.structure import Count, exact
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message

MOST_SPECIES = 50
CHARGE = "charge"


class EquationError(ChemforestError, ValueError):
    """A fault in how the species are joined. One inside a species is a FormulaError."""


@dataclass(frozen=True, slots=True)
class Term:
    formula: Formula  # without coefficient and state
    coefficient: Count = 1
    state: str | None = None
    leaves: str = ""  # ↑ or ↓
    remark: str = field(default="", compare=False)  # the graphite of (s, graphite)
    name: str = field(default="", compare=False)  # as typed, in a word equation

    @property
    def species(self) -> Formula:
        """The formula with its state, which ↑ and ↓ give too."""
        state = self.state or {"↑": "g", "↓": "s"}.get(self.leaves)
        return Formula(self.formula.parts, int(self.formula.charge), state)

    def count_of(self, key: str) -> Count:
        """In one unit of it: the atoms with this key, or the CHARGE."""
        return self.formula.charge if key == CHARGE else self.formula.atoms.get(key, 0)

    def written(self, notation: Callable[[Formula], str]) -> str:
        number = "" if self.coefficient == 1 else f"{self.coefficient}" + " " * (self.coefficient.denominator != 1)
        state = f"({self.state}, {self.remark})" if self.remark else f"({self.state})" if self.state else ""
        return number + notation(self.formula) + state + self.leaves


class Tally(NamedTuple):
    """A row of the atom table."""

    key: str  # of `Formula.atoms`, or CHARGE
    left: Count
    right: Count

    @property
    def balanced(self) -> bool:
        return self.left == self.right

    @property
    def texts(self) -> tuple[str, str]:
        """Each side's count as it is written. A charge has its sign."""
        text = signed_text if self.key == CHARGE else number_text
        return text(self.left), text(self.right)


@dataclass(frozen=True, slots=True)
class Equation:
    reactants: tuple[Term, ...]
    products: tuple[Term, ...]
    reversible: bool = False
    notes: tuple[Message, ...] = field(default=(), compare=False)
    conditions: tuple[str, ...] = field(default=(), compare=False)  # written on the arrow

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.reactants + self.products

    @property
    def coefficients(self) -> tuple[Count, ...]:
        return tuple(term.coefficient for term in self.terms)

    @property
    def conserved(self) -> list[str]:
        """Each kind of atom in order of appearance, then CHARGE if any species has one."""
        atoms = dict.fromkeys(key for term in self.terms for key in term.formula.atoms)
        return [*atoms, *([CHARGE] if any(term.formula.charge for term in self.terms) else [])]

    @property
    def is_balanced(self) -> bool:
        """With the coefficients that it has."""
        return all(tally.balanced for tally in self.tallies())

    def tallies(self) -> list[Tally]:
        return [Tally(key, _total(self.reactants, key), _total(self.products, key)) for key in self.conserved]

    def cone(self, keys: Iterable[str] | None = None) -> Cone:
        """The coefficients that conserve these atoms, or by default every atom and the charge."""
        return Cone([self._row(key) for key in (self.conserved if keys is None else keys)], len(self.terms))

    def rows(self) -> list[list[int]]:
        """For each thing conserved, how much of it each species has; a product's counts as negative."""
        return [self._row(key) for key in self.conserved]

    def _row(self, key: str) -> list[int]:
        row = [term.count_of(key) for term in self.reactants] + [0 - term.count_of(key) for term in self.products]
        scale = lcm(*(count.denominator for count in row))
        return [int(count * scale) for count in row]

    def with_coefficients(self, coefficients: Sequence[Count]) -> "Equation":
        """A species whose coefficient is zero is left out."""
        terms = [replace(term, coefficient=number) for term, number in zip(self.terms, coefficients, strict=True)]
        left, right = terms[: len(self.reactants)], terms[len(self.reactants) :]
        return Equation(_present(left), _present(right), self.reversible, conditions=self.conditions)

    def plain(self) -> str:
        return self._written(Formula.plain, "<=>" if self.reversible else "->")

    def unicode(self) -> str:
        return self._written(Formula.unicode, "⇌" if self.reversible else "→")

    def render(self, lang: Language) -> str:
        # Japanese school books write an equilibrium with whole arrowheads.
        return self.unicode().replace("⇌", "⇄") if lang == "ja" else self.unicode()

    def _written(self, notation: Callable[[Formula], str], arrow: str) -> str:
        sides = (" + ".join(term.written(notation) for term in side) for side in (self.reactants, self.products))
        conditions = "".join(f"[{condition}]" for condition in self.conditions)
        return f" {arrow}{conditions} ".join(sides)

    def __str__(self) -> str:
        return self.plain()


def _total(terms: Iterable[Term], key: str) -> Count:
    return exact(sum(term.coefficient * term.count_of(key) for term in terms))


def _present(terms: Iterable[Term]) -> tuple[Term, ...]:
    return tuple(term for term in terms if term.coefficient)
