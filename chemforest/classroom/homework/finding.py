"""Finds hand-in codes in whatever they were pasted into: a chat, a mail, or a form's exported sheet."""

import io
import re
import unicodedata
import zipfile
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from chemforest.classroom.homework.codes import MARK, VERSION, HandIn, read_code, whose_code
from chemforest.classroom.pupils import MOST_PUPILS, Pupil
from chemforest.core.archives import DAMAGED, unzipped
from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE, decode
from chemforest.core.messages import Message
from chemforest.core.sheets import Row, sheets_of
from chemforest.core.text import narrow, shorten
from chemforest.core.workbooks import is_workbook

MOST_CODES = MOST_PUPILS
LARGEST_TEXT = 5 * MEGABYTE

# What wrapping, quoting and marking up put inside a long word.
_PUT_IN = re.compile(r"</?(?:BR|WBR|P|DIV|SPAN)\b[^<>]{0,200}>|&NBSP;|\\[NR]|[\s>‐‑-]")
_START = re.compile(rf"{MARK}\d")
_HEADLESS = re.compile(r"(?=[A-Z]{0,39}[2-7])[A-Z2-7]{40}")


class Found(NamedTuple):
    """A code, or what is wrong where one was."""

    line: int
    pupil: Pupil | None
    hand_in: HandIn | None = None
    fault: Message | None = None


def codes_in_text(text: str) -> list[Found]:
    if len(text) > LARGEST_TEXT:
        raise ChemforestError("homework.too-many-codes", limit=MOST_CODES)
    return _codes_in([Row(number, (line,)) for number, line in enumerate(text.splitlines(), 1) if line.strip()])


def codes_in_file(content: bytes, name: Path) -> list[Found]:
    content = _out_of_zip(content, name)
    try:
        sheets = sheets_of(content, name)
    except ChemforestError:
        if is_workbook(content):
            raise
        return codes_in_text(decode(content, name))
    return [found for sheet in sheets for found in _codes_in(sheet.rows)]


def _out_of_zip(content: bytes, name: Path) -> bytes:
    """Google Forms hands its CSV over in a zip archive."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            if len(members) != 1 or not members[0].filename.lower().endswith(".csv"):
                return content
            if members[0].file_size > LARGEST_TEXT:
                raise ChemforestError("files.file-too-large", path=name, megabytes=LARGEST_TEXT // MEGABYTE)
            return unzipped(archive, members[0])
    except DAMAGED:
        return content


def _codes_in(rows: Sequence[Row]) -> list[Found]:
    """The rows are read as one text, since a code may have been broken over several."""
    pieces = [_PUT_IN.sub("", unicodedata.normalize("NFKC", narrow(",".join(row.cells))).upper()) for row in rows]
    text, starts = "".join(pieces), [0, *accumulate(map(len, pieces))]
    marks = [mark.start() for mark in _START.finditer(text)]
    if len(marks) > MOST_CODES:
        raise ChemforestError("homework.too-many-codes", limit=MOST_CODES)
    found: list[Found] = []
    used: set[int] = set()
    end = 0
    for start in marks:
        if start < end:
            continue
        first = bisect_right(starts, start) - 1
        found.append(_read(text, start, rows[first].number))
        end = start + len(hand_in.code) if (hand_in := found[-1].hand_in) else start + 1
        used.update(range(first, bisect_right(starts, end - 1)))
    return sorted([*found, *_without_a_code(rows, used)], key=lambda each: each.line)


def _read(text: str, start: int, line: int) -> Found:
    try:
        hand_in = read_code(text, start)
    except ChemforestError as error:
        is_ours = text.startswith(f"{MARK}{VERSION}", start)
        return Found(line, whose_code(text, start) if is_ours else None, fault=error.message)
    return Found(line, hand_in.ticket.pupil, hand_in)


def _without_a_code(rows: Sequence[Row], used: set[int]) -> Iterator[Found]:
    """In a form's sheet every row should have one. Elsewhere, only the rest of a code is worth a word."""
    is_a_form = bool(used) and all(len(rows[index].cells) > 1 for index in used) and 2 * len(used) >= len(rows) - 1
    for index, row in enumerate(rows):
        if index in used:
            continue
        if any(_HEADLESS.search(cell) for cell in row.cells):
            yield Found(row.number, None, fault=Message("homework.no-beginning"))
        elif is_a_form and index:
            yield Found(row.number, None, fault=Message("homework.no-code", text=shorten(", ".join(row.cells), 100)))
