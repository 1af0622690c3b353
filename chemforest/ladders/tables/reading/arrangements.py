"""Tables that don't run straight down the page, rearranged so that they do. Each row keeps its line in the file."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from chemforest.core.sheets import Row
from chemforest.ladders.tables.reading.role_lists import listed_roles
from chemforest.ladders.tables.reading.sheet_columns import ROWS_ABOVE_A_HEADER, header_in
from chemforest.ladders.tables.reading.wording import heading_of, looks_like_formula, read_rank

# Not the arrow of an equation, and not a tag such as <sub>.
_STRONGER = re.compile(r"(?<![-=<])[>＞]")
_WEAKER = re.compile(r"[<＜](?![-=>])")


def upright_blocks(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """One block for an ordinary sheet."""
    return _turned(rows) or _side_by_side(rows) or [rows]


def rungs_on_a_line(line: str) -> list[str]:
    """`NH3 > Cl2 = N2 > H2` is three rungs, and so is `H2 < Cl2 = N2 < NH3`. Strongest first."""
    for sign, other, step in ((_STRONGER, _WEAKER, 1), (_WEAKER, _STRONGER, -1)):
        rungs = [rung.strip() for rung in sign.split(line)]
        if len(rungs) > 1 and not other.search(line) and all(map(_is_a_rung, rungs)):
            return rungs[::step]
    return [line]


def _is_a_rung(text: str) -> bool:
    whole = sum(map(text.count, "(（")) == sum(map(text.count, ")）"))
    return whole and any(role.is_formula for role in listed_roles(text))


def _turned(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """Headings down the first column, with the rungs and the formulas in a row each."""
    top = rows[:ROWS_ABOVE_A_HEADER]
    column = next((_first_filled(row) for row in top if heading_of(row.cell(_first_filled(row))) == "rung"), 0)
    headed = [row for row in top if heading_of(row.cell(column)) not in (None, "title", "deck")]
    header = header_in(Row(0, tuple(row.cell(column) for row in headed)))
    if not header or not header.formulas or header.rank is None:
        return []
    ranks, formulas = headed[header.rank], headed[header.formulas[0]]
    if read_rank(ranks.cell(column + 1)) is None or not looks_like_formula(formulas.cell(column + 1).split("(")[0]):
        return []
    across = zip_longest(*(row.cells[column:] for row in headed), fillvalue="")
    turned = [Row(formulas.number, cells) for cells in across if any(cells)]
    above = [row for row in rows if row.number < headed[0].number]
    return [[*above, *turned, *(row for row in rows[len(above) :] if row not in headed)]]


def _side_by_side(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """A long table folded into columns, each with its own rungs."""
    for index, row in enumerate(rows[:ROWS_ABOVE_A_HEADER]):
        header = header_in(row)
        if header and header.formulas and header.rank is not None:
            first = min(header.rank, *header.formulas, *header.text_columns.values())
            starts = [column for column, cell in enumerate(row.cells) if cell == row.cells[first]]
            spans = [slice(*ends) for ends in pairwise([0, *starts[1:], None])]
            headers = (header_in(Row(0, row.cells[span])) for span in spans)
            if len(spans) == 1 or not all(each and each.formulas and each.rank is not None for each in headers):
                return []
            left, *others = (list(_cut(rows[index:], span)) for span in spans)
            return [[*rows[:index], *left], *others]
    return []


def _cut(rows: Sequence[Row], span: slice) -> Iterator[Row]:
    for row in rows:
        cells = list(row.cells[span])
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(row.number, tuple(cells))


def _first_filled(row: Row) -> int:
    return next((column for column, cell in enumerate(row.cells) if cell), 0)
