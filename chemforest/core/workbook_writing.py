"""An xlsx workbook in which text stays text."""

import io
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

import xlsxwriter

from chemforest.core.workbooks import Cell

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_A_TITLE = re.compile(r"[\\/*?:\[\]\s]")
_LONGEST_TITLE = 31
_LONGEST_TEXT = 32_767
_ROWS_MEASURED = 500


def workbook_bytes(sheets: Mapping[str, Sequence[Sequence[Cell]]], heading_rows: int = 1) -> bytes:
    """The heading rows of each sheet are bold, and stay in view."""
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        # The format Text lets 0012 survive an edit.
        plain, bold = (book.add_format({"num_format": "@", "bold": is_bold}) for is_bold in (False, True))
        for title, rows in zip(_allowed_titles(sheets), sheets.values(), strict=True):
            sheet = book.add_worksheet(title)
            sheet.freeze_panes(heading_rows, 0)
            for column, values in enumerate(zip_longest(*rows[:_ROWS_MEASURED], fillvalue="")):
                sheet.set_column(column, column, max(10, *map(_width, values)) + 2)
            for number, row in enumerate(rows):
                _write_row(sheet, number, row, bold if number < heading_rows else plain)
    return content.getvalue()


def _write_row(sheet: Any, number: int, row: Sequence[Cell], text_format: Any) -> None:
    for column, value in enumerate(row):
        if isinstance(value, int | float) and math.isfinite(value):
            sheet.write_number(number, column, value)
        elif value:
            text = _cut(_NOT_IN_XML.sub("", str(value)), _LONGEST_TEXT)
            if text.startswith("<r>") and text.endswith("</r>"):
                # XlsxWriter would take this for its own rich-text XML, and copy it into the file unescaped.
                sheet.write_rich_string(number, column, text[0], text[1], text[2:], text_format)
            else:
                sheet.write_string(number, column, text, text_format)


def _allowed_titles(titles: Iterable[str]) -> Iterator[str]:
    taken = {"", "history"}  # Excel keeps that name for itself
    for number, title in enumerate(titles, 1):
        allowed = _cut(_NOT_IN_A_TITLE.sub(" ", _NOT_IN_XML.sub("", title)), _LONGEST_TITLE).strip("' ")
        while allowed.casefold() in taken:
            allowed = _cut(f"{number} {allowed}", _LONGEST_TITLE).strip("' ")
        taken.add(allowed.casefold())
        yield allowed


def _width(value: Cell) -> int:
    return min(58, sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in str(value)[:58]))


def _cut(text: str, longest: int) -> str:
    """Excel counts in UTF-16, where 𠮷 is two."""
    if 2 * len(text) <= longest:
        return text
    return text.encode("utf-16-le", "ignore")[: 2 * longest].decode("utf-16-le", "ignore")
