"""Which rows are pupils: those that look like the other pupils' rows."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from chemforest.classroom.pupils import Pupil
from chemforest.classroom.rosters import looks
from chemforest.classroom.rosters.grid import Column, Grid
from chemforest.classroom.rosters.known_columns import Listing
from chemforest.core.sheets import Row
from chemforest.core.text import narrow

_LINE_BREAK = re.compile(r"\s*[\n\r\t]\s*")
# The apostrophe of '0012, and the point of 12.0, are a spreadsheet's. No pupil would type them.
_AROUND_A_NUMBER = re.compile(r"^['’](?=\d)|(?<=\d)\.0+$")
_READING_ABOVE = re.compile(r"\A[\u3041-\u30ff \u3000]+\n(?=.*[\u3400-\u9fff])")

Kind = Literal["pupil", "odd", "other"]


class Line(NamedTuple):
    """One row of one listing. An odd one may or may not be a pupil, and only the teacher can say."""

    row: int
    pupil: Pupil
    class_name: str
    kind: Kind


class _Usual(NamedTuple):
    """What most rows have."""

    digit_in_id: bool
    plain_name: bool
    whole_name: bool
    family_first: bool  # as in "Lee, Ann"
    named: bool
    width: int  # the header's, or 0 where there is none or the names run past it
    readings: Sequence[Column]


def class_columns(columns: Sequence[Column]) -> list[Column]:
    """The year and the class, as far as the roster has them."""
    found = [[column for column in columns if column.field == field] for field in ("year", "class")]
    return [same[0] for same in found if same]


def lines_of(grid: Grid, listing: Listing, classes: Sequence[Column] = (), *, names_chosen: bool) -> list[Line]:
    """Where the teacher chose the columns of names, whatever follows them is no part of a name."""
    columns = grid.columns()
    classes = classes or class_columns(columns)
    roles = [column for column in columns if column.field == "role"]
    usual = _usual(grid, columns, listing)
    lines: list[Line] = []
    at_top = True
    for row in grid.rows:
        pupil = Pupil(_id_in(row, listing), _name_in(row, listing, usual))
        if grid.is_heading(row) or not any(pupil):
            continue
        if _is_no_pupil(row, pupil) or any(looks.is_staff(column.of(row)) for column in roles):
            kind: Kind = "other"
        elif listing.id:
            kind = _by_its_id(row, pupil, usual, at_top)
        else:
            kind = _by_its_name([column.of(row) for column in listing.names], pupil.name, usual, at_top)
        spills = 0 < usual.width < len(row.cells) and not names_chosen
        if kind == "pupil" and spills and looks.is_half_a_name(pupil.name):
            kind = "odd"  # "7,Lee, Ann" has lost its quotes
        at_top = at_top and kind == "other"
        lines.append(Line(row.number, pupil, _class_in(row, classes), kind))
    return lines


def _class_in(row: Row, classes: Sequence[Column]) -> str:
    """Empty where a part is missing. Year 8 and class 8B make 8B, and 2 and 1 make 2-1."""
    parts = [_AROUND_A_NUMBER.sub("", narrow(column.of(row))) for column in classes]
    if len(parts) == 2 and (year := re.search(r"\d+", parts[0])) and re.match(rf"{year[0]}(?!組)\D", parts[1]):
        return parts[1]
    return "-".join(parts).replace("年-", "年") if all(parts) else ""


def _is_no_pupil(row: Row, pupil: Pupil) -> bool:
    is_vacant = bool(pupil.name) and looks.is_nobody(pupil.name)
    return is_vacant or any(map(looks.is_summary, (*pupil, "" if all(pupil) else row.cells[0])))


def _by_its_id(row: Row, pupil: Pupil, usual: _Usual, at_top: bool) -> Kind:
    is_remark = usual.plain_name and looks.is_remark(pupil.name)
    if pupil.id and (looks.is_id(pupil.id) or not usual.digit_in_id):
        if usual.named and not pupil.name:
            # A number that nobody has, unless only the reading of the name was filled in.
            return "odd" if any(looks.is_kana(column.of(row)) for column in usual.readings) else "other"
        return "odd" if at_top and is_remark and not usual.width else "pupil"
    if (
        looks.is_footnote(pupil.name or pupil.id)
        or (not pupil.name and looks.is_remark(pupil.id))
        or (at_top and is_remark)
    ):
        return "other"
    # At the top, a title or headings in words that we don't know; further down, perhaps a pupil who has no id yet.
    return "other" if at_top and pupil.id and not (usual.width and pupil.name) else "odd"


def _by_its_name(parts: Sequence[str], name: str, usual: _Usual, at_top: bool) -> Kind:
    if usual.plain_name and looks.is_remark(name):
        return "other" if at_top or looks.is_footnote(name) else "odd"
    lacks_a_part = len(parts) > 1 and not (parts[0] and parts[-1])
    lacks_a_word = usual.whole_name and len(name.split()) == 1 and (at_top or name.isascii())
    return "odd" if lacks_a_part or lacks_a_word else "pupil"


def _usual(grid: Grid, columns: Sequence[Column], listing: Listing) -> _Usual:
    names = listing.names[0].values if listing.names else ()
    width = len(grid.header.cells) if grid.header else 0
    is_alone = sum(column.field == "name" for column in columns) < 2
    return _Usual(
        digit_in_id=bool(listing.id and looks.mostly(listing.id.values, looks.is_id)),
        plain_name=not looks.mostly(names, looks.is_remark),
        whole_name=4 * sum(len(name.split()) > 1 for name in names) >= 3 * len(names),
        family_first=len(listing.names) == 1 and looks.mostly(names, lambda name: "," in name),
        named=bool(names),
        width=width if all(column.number <= width for column in listing.names) else 0,
        readings=[column for column in columns if column.field == "reading" and is_alone],
    )


def _id_in(row: Row, listing: Listing) -> str:
    return _LINE_BREAK.sub(" ", _AROUND_A_NUMBER.sub("", listing.id.of(row))) if listing.id else ""


def _name_in(row: Row, listing: Listing, usual: _Usual) -> str:
    """Given name first, but family name first in Japanese script. Columns that the teacher lists keep their order."""
    parts = [_READING_ABOVE.sub("", column.of(row)) for column in listing.names]
    given_first = [column.field for column in listing.names[:1]] == ["given"]
    if usual.family_first:
        parts, given_first = parts[0].rsplit(",", 1)[::-1], True
    if given_first and any(map(looks.is_east_asian, parts)):
        parts.reverse()
    return _LINE_BREAK.sub(" ", " ".join(part.strip() for part in parts if part.strip()))
