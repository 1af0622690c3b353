"""Ways to reach a substance without typing: the periodic table, and the entries that hold an element."""

from typing import NamedTuple

from chemforest.chemistry.elements import DIATOMIC, Element, elements, symbols_in
from chemforest.chemistry.substances.entries import Substance, substances
from chemforest.teaching.explanation.kinds import element_kind

_PERIOD_ENDS = (2, 10, 18, 36, 54, 86, 118)
_GROUPS = 18
# The lanthanoids and the actinoids stand below the table, after an empty row.
_ROWS_BELOW = {range(57, 72): 9, range(89, 104): 10}


class Cell(NamedTuple):
    element: Element
    row: int
    column: int
    kind: str


def periodic_table() -> list[Cell]:
    return [Cell(element, *_place(element.number), element_kind(element)) for element in elements().values()]


def as_substance(symbol: str) -> str:
    """The formula of an element as it is met: O2, but Fe."""
    return f"{symbol}2" if symbol in DIATOMIC else symbol


def compounds_of(symbol: str) -> list[Substance]:
    """Those with a written entry, the simplest first."""
    holding = [entry for entry in substances() if {symbol} < set(symbols_in(entry.formula))]
    return sorted(holding, key=lambda entry: len(symbols_in(entry.formula)))


def _place(number: int) -> tuple[int, int]:
    for series, row in _ROWS_BELOW.items():
        if number in series:
            return row, number - series.start + 3
    period = next(index for index, last in enumerate(_PERIOD_ENDS) if number <= last)
    from_left = number - (_PERIOD_ENDS[period - 1] if period else 0)
    on_the_left = from_left <= 2 and number != 2
    return period + 1, from_left if on_the_left else _GROUPS - (_PERIOD_ENDS[period] - number)
