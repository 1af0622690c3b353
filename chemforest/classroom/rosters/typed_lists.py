"""A list that was typed or pasted, a pupil to a line, divided into columns."""

import re
from collections.abc import Sequence

from chemforest.classroom.rosters.looks import is_east_asian, is_gender, is_id, is_remark, mostly
from chemforest.core.sheets import Row

_BULLET_OR_ADDRESS = re.compile(r"^[•・●○◦]\s*|(?<=\w) ?<[^\s<>]+@[^\s<>]+>")
_NAME_AND_NOTE = re.compile(r"(.*?\w)\s*((?:[(（※]|\s[-–—]\s)(?!.*[)）]\s*\w).+)")
_NUMBERED_NAME = re.compile(r"([^\s.．)）、:：]*\d[A-Za-z]?)(?:番?[\s.．)）、:：]+|(?=[^\x00-\x7f\d年組]))(\D.*)")


def in_columns(rows: Sequence[Row]) -> list[Row]:
    if len(rows) == 1:
        rows = [
            Row(number, (name.strip(),)) for number, name in enumerate(rows[0].cells[0].split("、"), rows[0].number)
        ]
    rows = [Row(row.number, (_BULLET_OR_ADDRESS.sub("", row.cells[0]), *row.cells[1:])) for row in rows]
    return [Row(row.number, (*row.cells[:-1], *_name_and_note(row.cells[-1]))) for row in _split_lines(rows)]


def _name_and_note(text: str) -> Sequence[str]:
    """What follows a name in brackets or after a dash may be private, so it is a column of its own."""
    found = _NAME_AND_NOTE.fullmatch(text)
    return found.groups() if found and not is_remark(found[1]) else [text]


def _split_lines(rows: Sequence[Row]) -> list[Row]:
    """In whichever way most of its lines are divided."""
    for split in (_at_wide_gaps, _at_every_space, _after_the_number):
        parts = [split(row.cells[0]) if len(row.cells) == 1 else [] for row in rows]
        if mostly(parts, bool):
            return [Row(row.number, tuple(cells) or row.cells) for row, cells in zip(rows, parts, strict=True)]
    return list(rows)


def _at_wide_gaps(line: str) -> list[str]:
    parts = re.split(" {2,}", line)
    return parts if len(parts) > 2 or (len(parts) == 2 and is_id(parts[0])) else []


def _at_every_space(line: str) -> list[str]:
    """Where more than the name follows the number."""
    words = line.split()
    if len(words) < 3 or not is_id(words[0]):
        return []
    past_the_name = words[3:] if is_east_asian(line) else []
    return words if past_the_name or any(map(is_gender, words[2:])) or is_id(words[-1]) else []


def _after_the_number(line: str) -> list[str]:
    found = _NUMBERED_NAME.fullmatch(line)
    return list(found.groups()) if found else []
