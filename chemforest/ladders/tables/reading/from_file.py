"""From a file of any kind to a draft. The content decides how it is read, since names often mislead."""

import re
from itertools import islice
from pathlib import Path

from chemforest.core.errors import ChemforestError
from chemforest.core.files import decode, read_bytes
from chemforest.core.sheets import Row, Sheet, document_kind, separator_of, text_rows, workbook_sheets
from chemforest.core.text import INVISIBLE
from chemforest.core.workbooks import is_workbook
from chemforest.ladders.tables.diagnostics import Place
from chemforest.ladders.tables.draft import MOST_ROLES, Draft
from chemforest.ladders.tables.reading.arrangements import rungs_on_a_line
from chemforest.ladders.tables.reading.from_rows import COMMENT, read_rows
from chemforest.ladders.tables.reading.from_toml import read_toml
from chemforest.ladders.tables.reading.sheet_columns import ROWS_ABOVE_A_HEADER, header_in
from chemforest.ladders.tables.reading.text_lines import add_texts, texts_apart
from chemforest.ladders.tables.reading.wording import heading_of, looks_like_formula

_TOML_KEY = re.compile(r"^[^\S\n]*rungs[^\S\n]*=", re.MULTILINE)
# Around a table that was copied from a chat or a wiki.
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_FILLED_LINE = re.compile(r"[^\s,;].*")
_TOML_ITEM = re.compile(r"""["'][],]|=""")
_MOST_ITEMS = 10 * MOST_ROLES
_LONGEST_LINE = 100_000


def read_draft(path: Path) -> Draft:
    return draft_of(read_bytes(path), path)


def draft_of(content: bytes, path: Path) -> Draft:
    draft = Draft(path)
    if is_workbook(content):
        _read_workbook(workbook_sheets(content, path), draft)
        return draft
    if document_kind(content):
        raise ChemforestError("tables.other-document", path=path)
    text = _CODE_FENCE.sub("", decode(content, path).lstrip("\ufeff"))
    is_toml = path.suffix.lower() == ".toml" or bool(_TOML_KEY.search(text))
    _refuse_if_far_too_long(text, path, is_toml)
    if is_toml:
        read_toml(text, draft)
        return draft
    text, texts = texts_apart(text)
    if path.suffix.lower() in (".csv", ".tsv") or _has_columns(text):
        read_rows(Sheet("", text_rows(text, path)), draft)
    else:
        read_rows(Sheet("", _lines(text)), draft, is_list=True)
    add_texts(draft, texts)
    return draft


def _refuse_if_far_too_long(text: str, path: Path, is_toml: bool) -> None:
    """A quick count, since reading megabytes of short rows up to the limit on roles would take seconds."""
    items = (_TOML_ITEM if is_toml else _FILLED_LINE).finditer(text)
    if next(islice(items, _MOST_ITEMS, None), None):
        raise ChemforestError("tables.far-too-long", path=path, items=_MOST_ITEMS, limit=MOST_ROLES)
    for number, line in enumerate(() if is_toml else text.split("\n"), 1):
        if len(line) > _LONGEST_LINE:
            raise ChemforestError("sheets.line-too-long", path=path, line=number)


def _has_columns(text: str) -> bool:
    """Whether a file that isn't called CSV is a sheet: one pasted from Excel or a web page, say."""
    top = [line.strip() for line in text[:20_000].split("\n") if line.strip()][:ROWS_ABOVE_A_HEADER]
    separator = separator_of("\n".join(top))
    rows = [Row(0, tuple(cell.strip('" ') for cell in line.split(separator))) for line in top]
    wide = [row for row in rows if len(row.cells) > 1]
    numbered = [row for row in wide if any(map(str.isdecimal, row.cells))]
    return any(map(header_in, wide)) or 2 * len(wide if separator in "\t|" else numbered) > len(rows)


def _lines(text: str) -> tuple[Row, ...]:
    lines = (line.strip().strip(INVISIBLE + "\x1a") for line in text.split("\n"))
    filled = ((number, line) for number, line in enumerate(lines, 1) if line)
    return tuple(
        Row(number, (rung,))
        for number, line in filled
        for rung in ([line] if COMMENT.match(line) else rungs_on_a_line(line))
    )


def _read_workbook(sheets: list[Sheet], draft: Draft) -> None:
    """Reads the sheet of roles, and the sheet of the deck if there is one."""
    roles = max(sheets, key=_likeness_to_roles, default=None)
    for sheet in sorted(sheets, key=lambda sheet: sheet is not roles):
        if sheet is roles or (draft.deck is None and _is_deck(sheet)):
            read_rows(sheet, draft)
        else:
            draft.report("tables.unread-sheet", Place(sheet=sheet.name), sheet=sheet.name)


def _likeness_to_roles(sheet: Sheet) -> int:
    top = sheet.rows[:ROWS_ABOVE_A_HEADER]
    if any(header and header.formulas for header in map(header_in, top)):
        return 2
    return not _is_deck(sheet) and any(looks_like_formula(cell.split("(")[0]) for row in top for cell in row.cells)


def _is_deck(sheet: Sheet) -> bool:
    headers = [header for header in map(header_in, sheet.rows[:ROWS_ABOVE_A_HEADER]) if header]
    return not any(header.formulas for header in headers) and (bool(headers) or heading_of(sheet.name) == "deck")
