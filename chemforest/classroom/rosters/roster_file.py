"""From a roster's file to its pupils."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from chemforest.classroom.pupils import LONGEST_NAME, MOST_PUPILS, Pupil, closest
from chemforest.classroom.rosters.layout import Layout, layouts_of
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.sheets import Row, Sheet, read_sheets
from chemforest.core.text import fold, narrow, shorten

_JAPANESE = re.compile("[\u3041-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]")
_TOTAL = re.compile(r"(?:total|count|合計|小計|計|人数|在籍数?|以上)[\s:]*(?:\d.*)?|\d+\s*(?:名|人|pupils|students)")
_LINE_BREAK = re.compile(r"\s*[\n\r\t]\s*")
# The apostrophe of '0012 is for the spreadsheet, and no pupil would type it.
_KEEPS_ZEROS = re.compile(r"^['’](?=\d)")
_MOST_NAMED = 10


class Roster(NamedTuple):
    pupils: tuple[Pupil, ...]
    numbered: bool  # the file has no ids, so these are 1, 2, 3…
    notes: tuple[Message, ...]


def read_roster(path: Path, sheet_name: str | None = None) -> Roster:
    sheets = read_sheets(path)
    if not sheets:
        raise ChemforestError("roster.no-pupils", path=path)
    sheet = _chosen(sheets, sheet_name, path)
    if len(sheet.rows) > 2 * MOST_PUPILS:
        raise ChemforestError("roster.too-many-pupils", path=path, limit=MOST_PUPILS)
    layouts = layouts_of(sheet.rows)
    numbered = all(layout.id is None for layout in layouts)
    entries = [(row.number, pupil) for layout in layouts for row in layout.rows if (pupil := _pupil_in(row, layout))]
    if numbered:
        entries = [(row, Pupil(str(number), pupil.name)) for number, (row, pupil) in enumerate(entries, 1)]
    _check(entries, path)
    notes = [Message("roster.numbered")] if numbered else []
    if not any(pupil.name for _, pupil in entries):
        notes.append(Message("roster.no-names"))
    if len(sheets) > 1 and sheet_name is None:
        others = [other.name for other in sheets if other is not sheet]
        notes.append(Message("roster.sheet-used", sheet=sheet.name, others=others[:_MOST_NAMED]))
    if left_out := _left_out(sheet.rows, layouts[0].header, {row for row, _ in entries}):
        notes.append(Message("roster.rows-left-out", rows=left_out))
    if spilt := _spilt_names(layouts[-1]):
        notes.append(Message("roster.names-spilt", rows=spilt))
    return Roster(tuple(pupil for _, pupil in entries), numbered, tuple(notes))


def _chosen(sheets: Sequence[Sheet], name: str | None, path: Path) -> Sheet:
    if name is None:
        return next((sheet for sheet in sheets if layouts_of(sheet.rows[:100])[0].header), sheets[0])
    if found := closest(sheets, name, lambda sheet: sheet.name):
        return found[0]
    names = [sheet.name for sheet in sheets if sheet.name]
    raise ChemforestError("roster.unknown-sheet", path=path, sheet=shorten(name)).suggesting(names[:_MOST_NAMED])


def _pupil_in(row: Row, layout: Layout) -> Pupil | None:
    """None for a total, a remark, or a number that no pupil has."""
    parts = [part for column in layout.names if (part := row.cell(column))]
    if layout.by_custom and any(_JAPANESE.search(part) for part in parts):
        parts.reverse()
    typed_id = _KEEPS_ZEROS.sub("", row.cell(layout.id)[:1000])
    pupil = Pupil(_LINE_BREAK.sub(" ", typed_id), _LINE_BREAK.sub(" ", " ".join(parts)[:1000]))
    if not (pupil.name if layout.names else pupil.id) or _TOTAL.fullmatch(fold(pupil.id or pupil.name)):
        return None
    return pupil


def _check(entries: Sequence[tuple[int, Pupil]], path: Path) -> None:
    if not entries:
        raise ChemforestError("roster.no-pupils", path=path)
    if len(entries) > MOST_PUPILS:
        raise ChemforestError("roster.too-many-pupils", path=path, limit=MOST_PUPILS)
    holders: dict[str, list[tuple[int, Pupil]]] = {}
    for row, pupil in entries:
        if max(map(len, pupil)) > LONGEST_NAME:
            raise ChemforestError("roster.cell-too-long", path=path, row=row, limit=LONGEST_NAME)
        holders.setdefault(narrow(pupil.id), []).append((row, pupil))
    if "" in holders:
        raise ChemforestError("roster.missing-id", path=path, rows=_rows_named(holders[""]))
    repeated = [
        Message("roster.id-in-rows", id=same[0][1].id, rows=_rows_named(same))
        for same in holders.values()
        if len(same) > 1
    ]
    if repeated:
        raise ChemforestError("roster.repeated-id", path=path, ids=repeated[: 5 * _MOST_NAMED])


def _rows_named(entries: Sequence[tuple[int, Pupil]]) -> list[Message]:
    return [
        Message("roster.row", row=row, text=shorten(pupil.name or pupil.id)) for row, pupil in entries[:_MOST_NAMED]
    ]


def _spilt_names(layout: Layout) -> list[Message]:
    """Rows that go on after the name where no heading does, as `7,Lee, Ann` without quotes."""
    if not layout.header or (last := len(layout.header.cells) - 1) not in layout.names:
        return []
    rows = [row for row in layout.rows if row.cell(last + 1)]
    return [
        Message("roster.row", row=row.number, text=shorten(", ".join(row.cells[last:]))) for row in rows[:_MOST_NAMED]
    ]


def _left_out(rows: Sequence[Row], header: Row | None, used: set[int]) -> list[object]:
    """Rows that might have been pupils. Whatever stands above a header is surely a title."""
    doubtful = [
        row
        for row in rows
        if row.number not in used and (not header or (row.number > header.number and row.cells != header.cells))
    ]
    named = [Message("roster.row", row=row.number, text=shorten(" ".join(row.cells).strip())) for row in doubtful]
    return [*named[:_MOST_NAMED], "…"] if len(named) > _MOST_NAMED else [*named]
