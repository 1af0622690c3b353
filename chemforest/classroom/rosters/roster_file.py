"""From a roster's bytes to how it was read, and to its pupils."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from chemforest.classroom.pupils import LONGEST_NAME, MOST_PUPILS, Pupil, closest
from chemforest.classroom.rosters.choices import Choices, columns_called
from chemforest.classroom.rosters.grid import Column, Grid
from chemforest.classroom.rosters.known_columns import Listing, listings_in
from chemforest.classroom.rosters.looks import is_private
from chemforest.classroom.rosters.pupil_rows import Line, class_columns, lines_of
from chemforest.core.errors import ChemforestError
from chemforest.core.files import read_bytes
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.core.sheets import Sheet, sheets_of
from chemforest.core.text import fold, narrow, shorten

_MOST_NAMED = 10
_MOST_COLUMNS_SHOWN = 30
_MOST_ROWS = 10 * MOST_PUPILS
_SETTLED_BY = {"which-sheet": "sheet", "several-lists": "where", "no-class-column": "class"}
_SETTLED_BY |= dict.fromkeys(("odd-rows", "too-many-pupils", "missing-id", "missing-class"), "rows")


class Roster(NamedTuple):
    pupils: tuple[Pupil, ...]
    numbered: bool  # the file has no ids, so these are 1, 2, 3…
    notes: tuple[Message, ...]


@dataclass(frozen=True)
class RosterReading:
    """As far as the reading got. With a `doubt` nothing may be made, and the rest shows how to settle it."""

    source: Path
    sheet: str
    sheets: Sequence[str]
    columns: Sequence[Column]
    listings: Sequence[Listing] = ()
    lines: Sequence[Line] = ()  # the pupils have their final ids
    doubt: ChemforestError | None = None

    @property
    def class_columns(self) -> list[Column]:
        return class_columns(self.columns)

    @property
    def pupil_lines(self) -> list[Line]:
        return [line for line in self.lines if line.kind == "pupil"]

    def roster(self) -> Roster:
        if self.doubt:
            raise RosterError(self, self.doubt)
        pupils = tuple(line.pupil for line in self.pupil_lines)
        numbered = not any(listing.id for listing in self.listings)
        notes = [Message("roster.numbered")] if numbered else []
        if not any(pupil.name for pupil in pupils):
            notes.append(Message("roster.no-names"))
        if numbered and (again := [name for name, times in Counter(each.name for each in pupils).items() if times > 1]):
            notes.append(Message("roster.same-names", names=[*map(shorten, again)][:_MOST_NAMED]))
        if left_out := [line for line in self.lines if line.kind != "pupil"]:
            notes.append(Message("roster.rows-left-out", rows=_rows_named(left_out)))
        if len(classes := {line.class_name: None for line in self.pupil_lines if line.class_name}) > 1:
            notes.append(Message("roster.several-classes", classes=[*map(shorten, classes)][:_MOST_NAMED]))
        return Roster(pupils, numbered, tuple(notes))


class RosterError(ChemforestError):
    """A doubt, with the columns as they were found and the options that settle it."""

    def __init__(self, reading: RosterReading, doubt: ChemforestError) -> None:
        super().__init__(doubt.message.key, **doubt.message.arguments)
        self.reading = reading

    def render(self, lang: Language) -> str:
        lines = [Message("roster.not-made", path=self.reading.source, doubt=self.message)]
        for column in self.reading.columns[:_MOST_COLUMNS_SHOWN]:
            key = "roster.column" if column.heading else "roster.unheaded-column"
            lines.append(Message(key, **_described(column)))
        if self.reading.columns:
            lines.append(Message(f"roster.settle-{_SETTLED_BY.get(self.code, 'columns')}"))
        return "\n".join(line.render(lang) for line in lines)

    def to_json(self, lang: Language) -> dict[str, Any]:
        return super().to_json(lang) | {"columns": [_described(column) for column in self.reading.columns]}


def read_roster(path: Path, choices: Choices | None = None) -> Roster:
    reading = reading_of(read_bytes(path), path, choices)
    roster = reading.roster()
    if len(reading.sheets) > 1 and not (choices and choices.sheet):
        others = [name for name in reading.sheets if name != reading.sheet][:_MOST_NAMED]
        return roster._replace(notes=(Message("roster.sheet-used", sheet=reading.sheet, others=others), *roster.notes))
    return roster


def reading_of(content: bytes, source: Path, choices: Choices | None = None) -> RosterReading:
    """Raises only where there is no table to show. `source` is what messages call the file."""
    choices = choices or Choices()
    sheets = sheets_of(content, source)
    names = [sheet.name for sheet in sheets]
    if not sheets:
        raise ChemforestError("roster.no-pupils")
    if choices.sheet is not None and not (sheets := closest(sheets, choices.sheet, lambda sheet: sheet.name)[:1]):
        unknown = ChemforestError("roster.unknown-sheet", path=source, sheet=shorten(choices.sheet))
        raise unknown.suggesting([name for name in names if name][:_MOST_NAMED])
    headed = [sheet for sheet in sheets if Grid.of(sheet.rows[:100]).header]
    first, *others = (_read(sheet, choices, RosterReading(source, sheet.name, names, ())) for sheet in headed or sheets)
    known = {line.pupil.name for line in first.lines}
    rivals = [other.sheet for other in others if any(line.pupil.name not in known for line in other.pupil_lines)]
    if rivals:
        return replace(first, doubt=ChemforestError("roster.which-sheet", sheets=[first.sheet, *rivals][:_MOST_NAMED]))
    return first


def _read(sheet: Sheet, choices: Choices, reading: RosterReading) -> RosterReading:
    if len(sheet.rows) > _MOST_ROWS:
        raise ChemforestError("roster.too-many-pupils", path=reading.source, limit=MOST_PUPILS)
    grid = Grid.of(sheet.rows)
    reading = replace(reading, columns=grid.columns())
    try:
        grid = choices.narrowed(grid)
        listings = listings_in(grid, choices)
        classes = list(filter(None, columns_called(choices.classes, reading.columns)))
        lines = [
            line for listing in listings for line in lines_of(grid, listing, classes, names_chosen=bool(choices.names))
        ]
        reading = replace(reading, listings=listings, lines=_settled(lines, listings, choices))
        _check(reading, choices)
    except ChemforestError as doubt:
        return replace(reading, doubt=doubt)
    return reading


def _settled(lines: Sequence[Line], listings: Sequence[Listing], choices: Choices) -> list[Line]:
    """A row that was picked is a pupil, a pupil listed again is one pupil, and a list without ids is numbered."""
    numbered = not any(listing.id for listing in listings)
    lists: dict[str, set[Pupil]] = {}
    settled = []
    for line in lines:
        seen = lists.setdefault(fold(line.class_name) if choices.split else "", set())
        if line.kind == "odd" and choices.rows is not None:
            line = line._replace(kind="pupil")
        if line.kind == "pupil" and numbered:
            line = line._replace(pupil=line.pupil._replace(id=str(len(seen) + 1)))
        if line.kind == "pupil" and line.pupil.id and line.pupil in seen:
            line = line._replace(kind="other")
        if line.kind == "pupil":
            seen.add(line.pupil)
        settled.append(line)
    return settled


def _check(reading: RosterReading, choices: Choices) -> None:
    lines = reading.pupil_lines
    odd = [line for line in reading.lines if line.kind == "odd"]
    if len(lines) > MOST_PUPILS:
        raise ChemforestError("roster.too-many-pupils", path=reading.source, limit=MOST_PUPILS)
    if long := [line for line in lines if max(map(len, line.pupil)) > LONGEST_NAME]:
        raise ChemforestError("roster.cell-too-long", row=long[0].row, limit=LONGEST_NAME)
    if any(each.id for each in reading.listings) and (bare := [line for line in (*lines, *odd) if not line.pupil.id]):
        raise ChemforestError("roster.missing-id", rows=_rows_named(bare))
    if odd:
        raise ChemforestError("roster.odd-rows", rows=_rows_named(odd))
    if not lines:
        raise ChemforestError("roster.no-pupils")
    if not choices.split:
        _check_ids(lines, reading.class_columns)
    elif any(line.class_name for line in lines) and (bare := [line for line in lines if not line.class_name]):
        raise ChemforestError("roster.missing-class", rows=_rows_named(bare))
    else:
        for same in by_class(lines).values():
            _check_ids(same, ())
    names = [line.pupil.name for line in lines if line.pupil.name]
    if not choices.names and (private := [line for line in lines if is_private(line.pupil.name)]):
        raise ChemforestError("roster.private-text", rows=_rows_named(private))
    if len(names) > 3 and 4 * len(set(names)) < 3 * len(names) and not choices.names:
        raise ChemforestError("roster.repeated-names", name=shorten(Counter(names).most_common(1)[0][0]))


def by_class(lines: Sequence[Line]) -> dict[str, list[Line]]:
    """Under each class's first spelling."""
    names: dict[str, str] = {}
    classes: dict[str, list[Line]] = {}
    for line in lines:
        classes.setdefault(names.setdefault(fold(line.class_name), line.class_name), []).append(line)
    return classes


def _check_ids(lines: Sequence[Line], classes: Sequence[Column]) -> None:
    holders: dict[str, list[Line]] = {}
    for line in lines:
        holders.setdefault(narrow(line.pupil.id), []).append(line)
    if not (repeated := [same for same in holders.values() if len(same) > 1]):
        return
    if len(by_class(repeated[0])) > 1:
        found = [*dict.fromkeys(shorten(line.class_name) for line in lines)][:_MOST_NAMED]
        raise ChemforestError("roster.several-lists", classes=found, numbers=[each.number for each in classes])
    ids = [Message("roster.id-in-rows", id=same[0].pupil.id, rows=_rows_named(same)) for same in repeated]
    raise ChemforestError("roster.repeated-id", ids=ids[: 5 * _MOST_NAMED])


def _rows_named(lines: Sequence[Line]) -> list[object]:
    named = [Message("roster.row", row=line.row, text=shorten(line.pupil.name or line.pupil.id)) for line in lines]
    return [*named[:_MOST_NAMED], "…"] if len(named) > _MOST_NAMED else [*named]


def _described(column: Column) -> dict[str, Any]:
    examples = [shorten(" ".join(value.split()), 20) for value in dict.fromkeys(column.values)][:3]
    return {"number": column.number, "heading": shorten(" ".join(column.heading.split())), "examples": examples}
