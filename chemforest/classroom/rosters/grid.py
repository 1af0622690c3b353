"""A sheet as columns under their headings, with a row for each record. Nothing is yet taken for a pupil."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from chemforest.classroom.rosters.headings import ID_FIELDS, NAME_FIELDS, Field, field_of
from chemforest.classroom.rosters.looks import is_id, is_kana, is_summary, mostly
from chemforest.classroom.rosters.typed_lists import in_columns
from chemforest.core.sheets import Row

_ROWS_ABOVE_HEADER = 30
_WIDEST = 200
_LONGEST_CELL = 1000
_KEY_FIELDS = {*ID_FIELDS, *NAME_FIELDS, "email"}


class Column(NamedTuple):
    number: int  # from 1, as messages and options count them
    heading: str
    field: Field | None
    values: tuple[str, ...]  # without the empty ones

    def of(self, row: Row) -> str:
        return row.cell(self.number - 1)

    @property
    def varies(self) -> bool:
        """As ids and names do, and a class or a status doesn't."""
        return 4 * len(set(self.values)) > 3 * len(self.values)


@dataclass(frozen=True)
class Grid:
    header: Row | None
    rows: tuple[Row, ...]  # those below the header

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "Grid":
        rows = [Row(row.number, tuple(cell[:_LONGEST_CELL] for cell in row.cells[:_WIDEST])) for row in rows]
        if mostly(rows, lambda row: len(row.cells) == 1):
            rows = in_columns(rows)
        if _runs_across(rows):
            turned = zip_longest(*(row.cells for row in rows), fillvalue="")
            rows = [Row(number, cells) for number, cells in enumerate(turned, 1) if any(cells)]
        top = max(range(len(rows[:_ROWS_ABOVE_HEADER])), key=lambda index: _evidence(rows[index], rows))
        if not _evidence(rows[top], rows)[0]:
            return cls(None, tuple(rows))
        header, below = rows[top], rows[top + 1 :]
        if below and _continues(header, below[0]):
            return _under_two_headers(header, below[0], below[1:])
        if top and _continues(rows[top - 1], header):
            return _under_two_headers(rows[top - 1], header, below)
        return cls(header, tuple(below))

    def columns(self) -> list[Column]:
        """Those that hold anything, leaving aside totals and headings that come again."""
        rows = [row for row in self.rows if not self.is_heading(row) and not is_summary(row.cells[0])]
        columns = []
        for index in range(max((len(row.cells) for row in rows), default=0)):
            heading = self.header.cell(index) if self.header else ""
            field = field_of(heading)
            if self.header and index and not heading and field_of(self.header.cell(index - 1)) == "reading":
                field = "reading"  # merged over both halves
            if values := tuple(row.cell(index) for row in rows if row.cell(index)):
                columns.append(Column(index + 1, heading, field, values))
        return columns

    def is_heading(self, row: Row) -> bool:
        if not self.header:
            return False
        filled = [cell for cell in row.cells if cell]
        fields = {field_of(cell) for cell in filled} & _KEY_FIELDS
        return set(filled) <= set(self.header.cells) or (len(fields) > 1 and not any(map(is_id, filled)))


def _evidence(row: Row, rows: Sequence[Row]) -> tuple[int, int]:
    """How many kinds of id and name the row would head, and then how many columns of any known kind."""
    fields = [field for field in map(field_of, row.cells) if field]
    keys = len(_KEY_FIELDS.intersection(fields))
    # "Students" above two columns is a title, and "7, No, Min-jun" is a pupil.
    is_title = len(row.cells) == 1 and mostly(rows, lambda other: len(other.cells) > 1)
    return (0, 0) if is_title or (keys == 1 and is_id(row.cells[0])) else (keys, len(fields))


def _continues(upper: Row, lower: Row) -> bool:
    """Whether both rows are headings, as 氏名 is above 姓 and 名."""
    filled = [[cell for cell in row.cells if cell] for row in (upper, lower)]
    if upper.cells == lower.cells or lower.number != upper.number + 1 or any(map(is_id, filled[1])):
        return False
    return all(any(field_of(cell) in {*_KEY_FIELDS, "reading"} for cell in cells) for cells in filled) and mostly(
        filled[1], field_of
    )


def _under_two_headers(upper: Row, lower: Row, rows: Sequence[Row]) -> Grid:
    pairs = zip_longest(upper.cells, lower.cells, fillvalue="")
    headings, group = [], ""
    for index, (above, below) in enumerate(pairs):
        group = above or group
        if {field_of(above), field_of(below)} == {"reading", "name"}:
            named = upper if field_of(above) == "name" else lower
            headings.append(named.cell(index))
            rows = _two_rows_each(rows, index, named.number, upper.number)
        elif below and field_of(group) in ("other", "reading"):
            headings.append(f"{group} ({below})")  # the first name under Parent is no pupil's
        else:
            headings.append(below if field_of(below) else above or below)
    return Grid(Row(lower.number, tuple(headings)), tuple(rows))


def _two_rows_each(rows: Sequence[Row], column: int, name_row: int, first_row: int) -> Sequence[Row]:
    """A printed register has each name's reading on a row of its own, in the order of its two headings."""
    readings = {(row.number - first_row) // 2: row for row in rows if (row.number - name_row) % 2}
    if not mostly(list(readings.values()), lambda row: is_kana(row.cell(column))):
        return rows
    joined = []
    for row in rows:
        if (row.number - name_row) % 2 == 0:
            other = readings.pop((row.number - first_row) // 2, row)
            joined.append(Row(row.number, tuple(a or b for a, b in zip_longest(row.cells, other.cells, fillvalue=""))))
    return sorted([*joined, *readings.values()])


def _runs_across(rows: Sequence[Row]) -> bool:
    """Whether the headings stand down the first column, with a column for each pupil."""
    fields = {field_of(row.cells[0]) for row in rows}
    headed_across = any(len(_KEY_FIELDS.intersection(map(field_of, row.cells[1:]))) for row in rows[:10])
    return len(rows) <= 10 and len(fields & _KEY_FIELDS) > 1 and not headed_across
