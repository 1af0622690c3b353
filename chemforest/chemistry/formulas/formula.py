"""The value that the parser gives, and the error that it raises."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from chemforest.chemistry.elements import standard_weights
from chemforest.chemistry.formulas.plain import plain_units
from chemforest.chemistry.formulas.rendering import HTML, LATEX, PLAIN, UNICODE, Notation
from chemforest.chemistry.formulas.structure import Count, Part, count_atoms, exact
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message

if TYPE_CHECKING:
    import pint


class FormulaError(ChemforestError, ValueError):
    """Has `code`, `text`, `position` (counted from 0 in the text as typed) and `suggestions`."""


class Written(NamedTuple):
    parts: tuple[Part, ...]
    charge: int
    state: str | None
    notes: tuple[Message, ...]
    remark: str = ""


class Formula:
    """Immutable. Two formulas are equal when they are written alike; compare `atoms` for composition."""

    __slots__ = ("_atoms", "_written")

    _atoms: dict[str, Count]
    # The text of a plain formula stands in for its structure until that is asked for.
    _written: Written | str

    def __init__(
        self,
        parts: Sequence[Part],
        charge: int = 0,
        state: str | None = None,
        notes: Sequence[Message] = (),
        remark: str = "",
    ) -> None:
        """`charge` is the charge as written, before any coefficient."""
        self._written = Written(tuple(parts), charge, state, tuple(notes), remark)
        self._atoms = {}
        for part in parts:
            count_atoms(part.units, part.coefficient, self._atoms)

    @property
    def atoms(self) -> Mapping[str, Count]:
        """Exact counts, with coefficients multiplied in. An isotope's key is like 13C."""
        return MappingProxyType(self._atoms)

    @property
    def composition(self) -> frozenset[tuple[str, Count]]:
        """The atoms, as a key for a dict or a set."""
        return frozenset(self._atoms.items())

    @property
    def parts(self) -> tuple[Part, ...]:
        return self._structure().parts

    @property
    def coefficient(self) -> Count:
        """The number written in front."""
        return self.parts[0].coefficient

    @property
    def charge(self) -> Count:
        """In all, as `atoms` is: 2Na+ has 2."""
        if isinstance(self._written, str):
            return 0
        parts, charge, *_ = self._written
        return exact(charge * parts[0].coefficient) if len(parts) == 1 else charge

    @property
    def state(self) -> str | None:
        """s, l, g, aq or None."""
        return None if isinstance(self._written, str) else self._written.state

    @property
    def remark(self) -> str:
        """What follows the state, as in (s, graphite)."""
        return "" if isinstance(self._written, str) else self._written.remark

    @property
    def notes(self) -> tuple[Message, ...]:
        """Other readings of the text. What `chemforest.parse` returns adds likely slips."""
        return () if isinstance(self._written, str) else self._written.notes

    @property
    def grams_per_mole(self) -> float:
        """The molar mass by the standard weights, without the cost of importing pint."""
        weights = standard_weights()
        return round(sum((weights[key] * count for key, count in self._atoms.items()), 0.0), 11)

    @property
    def molar_mass(self) -> "pint.Quantity[Any]":
        import pint

        mass: pint.Quantity[Any] = pint.get_application_registry().Quantity(self.grams_per_mole, "g/mol")  # type: ignore[no-untyped-call]
        return mass

    def species(self) -> "Formula":
        """Without the number in front and the state."""
        (first, *others), charge, *_ = self._structure()
        return Formula((Part(first.units), *others), charge)

    def plain(self) -> str:
        return self._in(PLAIN)

    def unicode(self) -> str:
        return self._in(UNICODE)

    def html(self) -> str:
        return self._in(HTML)

    def latex(self) -> str:
        """For maths mode."""
        return r"\mathrm{" + self._in(LATEX) + "}"

    def render(self, lang: Language) -> str:
        """How a message or a screen shows it."""
        return self.unicode()

    def _in(self, notation: Notation) -> str:
        return notation.formula(*self._structure()[:3])

    def _structure(self) -> Written:
        if isinstance(self._written, str):
            return Written((Part(plain_units(self._written)),), 0, None, ())
        return self._written

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Formula) and self._structure()[:3] == other._structure()[:3]

    def __hash__(self) -> int:
        return hash(self.composition)

    def __str__(self) -> str:
        return self.plain()

    def __repr__(self) -> str:
        return f"Formula({self.plain()!r})"
