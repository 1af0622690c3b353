"""CSV, TSV and xlsx as numbered rows of text, for role tables and rosters; and sheets in which text stays text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from chemforest.core.errors import ChemforestError
from chemforest.core.files import decode
from chemforest.core.text import INVISIBLE
from chemforest.core.workbooks import Cell, is_workbook, workbook_rows

# Where two fit equally well, the earlier is the separator: commas also stand in names and notes.
_SEPARATORS = "\t;|,，"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_LINES_SNIFFED = 200
_EDGES = " \t\n\r\x0b\x0c\x1a\u3000\xa0" + INVISIBLE
_CALCULATED = re.compile(r"'*[=+\-@\t]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_DOCUMENTS = {
    "HTML": rb"<(?:!doctype html|!--|html|head|meta|style|body|div|table|tr)|mime-version:",
    "XML": rb"<\?xml|<[\w:]+(?: [^<>]*)?>\s*<",
    "RTF": rb"\{\\rtf",
    "PDF": rb"%PDF",
    "JSON": rb'(?:\[\s*)?\{\s*"',
    "vCard": rb"begin:vcard",
}


class Row(NamedTuple):
    number: int  # the line on which it starts, or its row in a workbook; from 1
    cells: tuple[str, ...]  # stripped, and without the empty ones at the end

    def cell(self, column: int | None) -> str:
        """Empty for a column that the row or the table doesn't have."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str  # empty for a text file
    rows: tuple[Row, ...]  # without the empty ones


def sheets_of(content: bytes, path: Path) -> list[Sheet]:
    """The sheets that hold anything, hidden ones last. The content tells the format, whatever the file's name."""
    if is_workbook(content):
        return workbook_sheets(content, path)
    if kind := document_kind(content):
        raise ChemforestError("sheets.no-table", path=path, kind=kind)
    rows = text_rows(decode(content, path), path)
    return [Sheet("", rows)] if rows else []


def document_kind(content: bytes) -> str | None:
    """The real format of what is no table, though its name may end in .xls or .csv."""
    start = content[:1000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return next((kind for kind, opening in _DOCUMENTS.items() if re.match(opening, start, re.IGNORECASE)), None)


def workbook_sheets(content: bytes, path: Path) -> list[Sheet]:
    sheets = (Sheet(name, _filled(iter(rows))) for name, rows in workbook_rows(content, path))
    return [sheet for sheet in sheets if sheet.rows]


def text_rows(text: str, path: Path, separator: str | None = None) -> tuple[Row, ...]:
    """The separator is found from the text, unless it is given."""
    lines = [line + "\n" for line in text.split("\n")]
    if declared := _DECLARED_SEPARATOR.fullmatch(lines[0]):
        separator, lines[0] = declared[1].replace('"', ",").replace("\n", ","), "\n"
    records = _records(lines, separator or separator_of(text), path)
    return _filled((number, [_unguarded(cell) for cell in cells]) for number, cells in records)


def separator_of(text: str) -> str:
    """The one that splits most lines, and most evenly."""
    lines = list(islice((line[:2000] for line in io.StringIO(text) if line.strip()), _LINES_SNIFFED))

    def fit(separator: str) -> tuple[int, int]:
        try:
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            return 0, 0
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return widths.total(), max(widths.values(), default=0)

    return max((separator for separator in _SEPARATORS if separator in text), key=fit, default=",")


def sheets_content(sheets: Mapping[str, Sequence[Sequence[Cell]]], file_format: str, heading_rows: int = 1) -> bytes:
    """A workbook for xlsx. Otherwise CSV or TSV, with the sheets one under another."""
    if file_format == "xlsx":
        from chemforest.core.workbook_writing import workbook_bytes

        return workbook_bytes(sheets, heading_rows)
    rows = [row for sheet in sheets.values() for row in ((), *sheet)][1:]
    # Without the byte-order mark, Excel garbles Japanese.
    return csv_text(rows, "\t" if file_format == "tsv" else ",").encode("utf-8-sig", "replace")


def csv_text(rows: Sequence[Sequence[Cell]], separator: str = ",") -> str:
    """Text that a spreadsheet would calculate gets an apostrophe, which reading takes off again."""
    text = io.StringIO()
    guarded = ([_guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=separator).writerows(guarded)
    return text.getvalue()


def _guarded(cell: str) -> str:
    text = _CONTROL.sub("", cell)
    return f"'{text}" if _CALCULATED.match(text) else text


def _records(lines: list[str], separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    remaining = iter(lines)
    reader = csv.reader(remaining, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            yield start + 1, next(reader)
        except csv.Error as fault:
            yield start + 1, _loose_record(lines[start : reader.line_num], separator, path, start + 1, fault)


def _loose_record(lines: list[str], separator: str, path: Path, number: int, fault: csv.Error) -> list[str]:
    """Text after a closing quote is harmless. A quote that never closes would swallow the rows below."""
    if len(lines[0]) > csv.field_size_limit():
        raise ChemforestError("sheets.line-too-long", path=path, line=number) from fault
    if len(lines) > 1 or lines[0].count('"') % 2:
        raise ChemforestError("sheets.unclosed-quote", path=path, line=number) from fault
    return next(csv.reader([lines[0].replace("\r", " ")], delimiter=separator, skipinitialspace=True))


def _unguarded(cell: str) -> str:
    if cell.startswith("'") and _CALCULATED.match(cell):
        return cell[1:]
    return kept[1] if (kept := _KEPT_AS_TEXT.fullmatch(cell)) else cell


def _filled(records: Iterator[tuple[int, list[str]]]) -> tuple[Row, ...]:
    rows = []
    for number, texts in records:
        cells = [text.strip(_EDGES) for text in texts]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, tuple(cells)))
    return tuple(rows)
