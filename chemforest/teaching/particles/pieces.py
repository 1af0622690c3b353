"""A formula cut into the pieces that can be touched, and which of them each atom comes from."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from chemforest.chemistry.elements import element_of
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import UNICODE, charge_text, number_text
from chemforest.chemistry.formulas.structure import CLOSERS, Atom, Count, Part, Unit, count_atoms
from chemforest.core.messages import Message
from chemforest.teaching.explanation.isotopes import symbol_text


class Piece(NamedTuple):
    """`text` stands on the line, and `low` and `raised` after it. A bracket or a dot has no `meaning`."""

    text: str = ""
    low: str = ""
    raised: str = ""
    meaning: Message | None = None


class WrittenSymbol(NamedTuple):
    """One symbol of the formula, with the atoms that it stands for in all."""

    key: str
    label: str
    atoms: Count
    pieces: tuple[int, ...]  # its own, and each number that multiplies it


class Cut:
    def __init__(self, formula: Formula) -> None:
        self.pieces: list[Piece] = []
        self.sources: list[WrittenSymbol] = []
        for index, part in enumerate(formula.parts):
            if index:
                self.pieces.append(Piece("·"))
            self._part(part)
        if formula.charge:
            self._charge(formula.charge)

    def by_element(self) -> dict[str, list[WrittenSymbol]]:
        """A source for each atom, in the order written. Only for whole counts that are small enough to draw."""
        found: dict[str, list[WrittenSymbol]] = defaultdict(list)
        for source in self.sources:
            found[element_of(source.key).symbol] += [source] * int(source.atoms)
        return found

    def _part(self, part: Part) -> None:
        first = len(self.sources)
        front = len(self.pieces)
        if part.coefficient != 1:
            count = number_text(part.coefficient)
            meaning = Message("pictures.piece-front", count=count, what=UNICODE.units(part.units))
            self.pieces.append(Piece(count, meaning=meaning))
        self._units(part.units, part.coefficient)
        if part.coefficient != 1:
            self._claim(first, front)

    def _units(self, units: Sequence[Unit], times: Count) -> None:
        for unit in units:
            if unit.bond:
                self.pieces.append(Piece(unit.bond))
            if isinstance(unit, Atom):
                self._atom(unit, times)
                continue
            first = len(self.sources)
            self.pieces.append(Piece(unit.bracket))
            self._units(unit.units, times * unit.count)
            self.pieces.append(Piece(CLOSERS[unit.bracket]))
            if unit.count != 1:
                count, totals = number_text(unit.count), _tally(count_atoms([unit]))
                meaning = Message("pictures.piece-group", count=count, what=UNICODE.units(unit.units), totals=totals)
                self._claim(first, len(self.pieces))
                self.pieces.append(Piece(low=count, meaning=meaning))

    def _atom(self, unit: Atom, times: Count) -> None:
        label = UNICODE.units([Atom(unit.symbol, mass_number=unit.mass_number)])
        total = unit.count * times
        meaning = Message(
            "pictures.piece-atom" if times == 1 else "pictures.piece-multiplied",
            written=UNICODE.units([Atom(unit.symbol, unit.count, mass_number=unit.mass_number)]),
            name=element_of(unit.key).name,
            count=number_text(unit.count),
            times=number_text(times),
            total=number_text(total),
            plural=total,
        )
        self.sources.append(WrittenSymbol(unit.key, label, total, (len(self.pieces),)))
        self.pieces.append(Piece(label, number_text(unit.count) if unit.count != 1 else "", meaning=meaning))

    def _charge(self, charge: Count) -> None:
        key = "explain.read-positive" if charge > 0 else "explain.read-negative"
        sign = charge_text(charge).replace("-", "−")
        self._claim(0, len(self.pieces))
        self.pieces.append(Piece(raised=sign, meaning=Message(key, sign=sign, count=abs(charge))))

    def _claim(self, first: int, piece: int) -> None:
        self.sources[first:] = [source._replace(pieces=(*source.pieces, piece)) for source in self.sources[first:]]


def _tally(atoms: dict[str, Count]) -> list[Message]:
    return [Message("explain.so-many", count=number_text(count), what=symbol_text(key)) for key, count in atoms.items()]
