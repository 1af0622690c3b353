"""What the teacher says of a roster, where the file alone doesn't settle it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from chemforest.classroom.pupils import closest
from chemforest.classroom.rosters.grid import Column, Grid
from chemforest.core.errors import ChemforestError
from chemforest.core.text import comma_separated, fold, narrow, shorten

_NONE = ("none", "なし", "0")
_ROW_RANGE = re.compile(r"(\d{1,7})|(\d{0,7})\s*[-ー−–~〜:]\s*(\d{0,7})")


@dataclass(frozen=True)
class Choices:
    """As typed. A column is given by its number, heading or letter, or as `none`."""

    sheet: str | None = None
    ids: Sequence[str] = ()  # more than one where lists stand side by side
    names: Sequence[str] = ()  # the parts of the name in their order, list by list
    rows: str | None = None  # such as 3-20,25
    where: Sequence[str] = ()  # such as 組=1
    classes: Sequence[str] = ()  # the columns that tell classes apart, where their headings don't say
    split: bool = False  # ids need only differ within a class

    def narrowed(self, grid: Grid) -> Grid:
        """With only the rows that were picked."""
        rows, columns = grid.rows, grid.columns()
        if self.rows is not None:
            ranges = [_row_range(item) for item in comma_separated(narrow(self.rows))]
            rows = tuple(row for row in rows if any(row.number in each for each in ranges))
        for condition in self.where:
            name, equals, value = narrow(condition).partition("=")
            if not equals:
                raise ChemforestError("roster.bad-where", text=shorten(condition))
            rows = tuple(closest(rows, value, _column_called(name, columns).of))
        return replace(grid, rows=rows)


def columns_called(names: Sequence[str], columns: Sequence[Column]) -> list[Column | None]:
    """Each name may be a list, unless it is a heading with a comma in it."""
    headings = {fold(column.heading) for column in columns}
    items = [item for name in names for item in ([name] if fold(name) in headings else comma_separated(name))]
    return [None if fold(item) in _NONE else _column_called(item, columns) for item in items]


def _column_called(name: str, columns: Sequence[Column]) -> Column:
    numbered = [column for column in columns if fold(name) == str(column.number)]
    headed = closest([column for column in columns if column.heading], name, lambda column: column.heading)
    found = numbered or headed or [column for column in columns if fold(name) == _letters(column.number)]
    if len(found) > 1:
        raise ChemforestError("roster.column-twice", name=shorten(name), numbers=[each.number for each in found])
    if not found:
        raise ChemforestError("roster.unknown-column", name=shorten(name))
    return found[0]


def _letters(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return (_letters(before) if before else "") + chr(ord("a") + last)


def _row_range(text: str) -> range:
    if not (found := _ROW_RANGE.fullmatch(text)):
        raise ChemforestError("roster.bad-rows", text=shorten(text))
    single, first, last = found.groups()
    return range(int(single or first or 1), int(single or last or 10**7) + 1)
