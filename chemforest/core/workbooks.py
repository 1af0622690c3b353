"""Reading xlsx for core.sheets: each cell as the text that Excel shows."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import repeat
from pathlib import Path
from typing import Any

from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE

Cell = str | int | float | None
NumberedRows = list[tuple[int, list[str]]]

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MOST_UNPACKED = 5 * MEGABYTE
# Gaps cost nothing in the file, but are filled in on reading.
_MOST_CELLS = 3_000_000
_CALCULATION = re.compile(rb"<(?:\w+:)?f[ >]")
_PERCENTAGE = re.compile(r"[0#] ?%")
_FORMAT_PIECE = re.compile(r'"([^"]*)"|\\(.)|(0)|([- ])|_.|(.)')


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def workbook_rows(content: bytes, path: Path) -> list[tuple[str, NumberedRows]]:
    """Each sheet's name and rows, hidden sheets last."""
    if content.startswith(_OLD_OFFICE):
        encrypted = "EncryptedPackage".encode("utf-16-le") in content
        raise ChemforestError("sheets.password-protected" if encrypted else "sheets.old-workbook", path=path)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _read(content, path)
    except ChemforestError:
        raise
    except Exception as fault:  # openpyxl passes on whatever zipfile, zlib or the XML parser raises
        raise ChemforestError("sheets.damaged-workbook", path=path) from fault


def _read(content: bytes, path: Path) -> list[tuple[str, NumberedRows]]:
    calculates = _inspect(content, path)
    values = _cells(content, data_only=True)
    formulas = _cells(content, data_only=False) if calculates else None
    sheets: dict[str, NumberedRows] = {}
    budget = _MOST_CELLS
    for title, number, row in values:
        budget -= 1 + len(row)
        if budget < 0:
            raise ChemforestError("sheets.too-many-cells", path=path, limit=_MOST_CELLS)
        written = next(formulas)[2] if formulas else repeat(None)
        if row:
            sheets.setdefault(title, []).append((number, list(map(_shown, row, written))))
    return list(sheets.items())


def _inspect(content: bytes, path: Path) -> bool:
    """Refuses what isn't a workbook of a sane size, and tells whether any cell is calculated."""
    import zipfile

    from chemforest.core.archives import unzipped

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if not any(member.filename.startswith("xl/") and member.filename.endswith(".xml") for member in members):
            raise ChemforestError("sheets.not-a-workbook", path=path)
        if sum(member.file_size for member in members) > _MOST_UNPACKED:
            raise ChemforestError("sheets.workbook-too-large", path=path, megabytes=_MOST_UNPACKED // MEGABYTE)
        calculates = False
        for member in members:
            unpacked = unzipped(archive, member)
            calculates |= "sheet" in member.filename and bool(_CALCULATION.search(unpacked))
        return calculates


def _cells(content: bytes, *, data_only: bool) -> Iterator[tuple[str, int, Sequence[Any]]]:
    import openpyxl

    book: Any = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=data_only, keep_links=False)
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
        # Some programs state a wrong size, which would cut rows off.
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(), 1):
            yield sheet.title, number, row


def _shown(cell: Any, written: Any) -> str:
    value = cell.value
    if value is None:
        # A calculation that no program has worked out yet must not pass for an empty cell.
        return str(written.value) if written and written.data_type == "f" and cell.data_type == "n" else ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and _PERCENTAGE.search(cell.number_format or ""):
        return f"{value * 100:.12g}%"
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, int | float):
        return _formatted(int(value), cell.number_format) if value == int(value) else f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return str(value).replace("_x000D_", "").replace("\r\n", "\n")


def _formatted(number: int, number_format: str | None) -> str:
    """With the zeros and letters of a format such as 0000 or "A"00-00, which are part of an id."""
    pieces = _FORMAT_PIECE.findall((number_format or "").partition(";")[0])
    zeros = sum(bool(zero) for _, _, zero, _, _ in pieces)
    if number < 0 or zeros < 2 or any(other for *_, other in pieces):
        return str(number)
    digits = str(number).zfill(zeros)
    extra = len(digits) - zeros
    places = iter([digits[: extra + 1], *digits[extra + 1 :]])
    return "".join(next(places) if zero else quoted + escaped + plain for quoted, escaped, zero, plain, _ in pieces)
