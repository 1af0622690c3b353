"""A list that has no header, but says what each line is worth: `3点 H2O`, `H2O (3 points)`."""

import re
from collections.abc import Sequence

from chemforest.core.sheets import Row
from chemforest.ladders.tables.reading.sheet_columns import ROWS_ABOVE_A_HEADER, header_in

_WORTH = r"[(（]?(\d[\d,.]{0,11} ?(?:points?|pts?|点|ポイント))[)）]?"
_GAP = r"[\s:：=＝…–-]"
_FIRST_OR_LAST = re.compile(rf"^{_WORTH}(?:{_GAP}{{1,5}}|$|(?=[A-Z]))|(?:{_GAP}{{1,5}}|(?=[(（])){_WORTH}$")


def with_points_headed(rows: Sequence[Row]) -> Sequence[Row]:
    """The points in a column of their own, under the header that they would have had."""
    moved = {place: found for place, row in enumerate(rows) if (found := _points_first(row))}
    if len(moved) < 2 or any(header.formulas for header in filter(None, map(header_in, rows[:ROWS_ABOVE_A_HEADER]))):
        return rows
    top = min(moved)
    below = [moved.get(place, row) for place, row in enumerate(rows[top:], top)]
    return [*rows[:top], Row(rows[top].number, ("points", "formula")), *below]


def _points_first(row: Row) -> Row | None:
    for place, cell in enumerate(row.cells):
        if found := _FIRST_OR_LAST.search(cell):
            others = (*row.cells[:place], _FIRST_OR_LAST.sub("", cell), *row.cells[place + 1 :])
            return Row(row.number, (found[1] or found[2], *filter(None, others)))
    return None
