"""A hand-in code: who answered which paper, and what they typed.

It is capital letters and digits only, so that no form, chat app or spreadsheet reads anything into it. It states its
own length, so that it needs no end mark.
"""

import base64
import re
import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chemforest.classroom.homework.packing import packed, unpacked
from chemforest.classroom.pupils import Pupil
from chemforest.core.errors import ChemforestError
from chemforest.core.text import fold, narrow, printable, shorten

MARK = "CFHW"
VERSION = 1
LARGEST_UNPACKED = 128 * 1024
LONGEST_NUMBER, LONGEST_NAME = 40, 60

_LONGEST_ANSWER = 300
_BETWEEN = "\x1f"
_ID = re.compile("[0-9a-f]{8}")
_LETTERS = re.compile("[A-Z2-7]*")
_LENGTH_BYTES, _CHECK_BYTES = 3, 4
# The homework's id, the paper's fingerprint, the time, and the sizes of the pupil's number and name.
_HEAD = struct.Struct(">4s4sIBB")
_WHO = _LENGTH_BYTES + _HEAD.size


@dataclass(frozen=True)
class Ticket:
    """What a pupil's browser keeps with the quiz, to make its code."""

    homework: str
    paper: str
    begun: int  # seconds since 1970, by the pupil's clock
    student: str
    name: str

    def __post_init__(self) -> None:
        """One that is read from a file must fit a code."""
        sizes = [len(text.encode()) for text in self.pupil]
        if not _ID.fullmatch(self.homework) or not _ID.fullmatch(self.paper) or max(sizes) > 255:
            raise ValueError(self)

    @property
    def pupil(self) -> Pupil:
        return Pupil(self.student, self.name)


class HandIn(NamedTuple):
    ticket: Ticket
    answers: tuple[str, ...]
    code: str


def typed_pupil(number: str, name: str) -> Pupil:
    """As it goes into a code. Not every school gives numbers, and then the name stands for one."""
    pupil = _tidied(number, name)
    if not fold(pupil.name):
        raise ChemforestError("homework.who-are-you")
    for text, limit in zip(pupil, (LONGEST_NUMBER, LONGEST_NAME), strict=True):
        if len(text) > limit:
            raise ChemforestError("class.name-too-long", name=shorten(text), limit=limit)
    return pupil if fold(pupil.id) else _tidied(pupil.name, "")


def _tidied(number: str, name: str) -> Pupil:
    return Pupil(*(" ".join(printable(text).split()) for text in (narrow(number), name)))


def code_of(ticket: Ticket, answers: Sequence[str]) -> str:
    student, name = ticket.student.encode(), ticket.name.encode()
    ids = bytes.fromhex(ticket.homework), bytes.fromhex(ticket.paper)
    typed = _BETWEEN.join(answer[:_LONGEST_ANSWER].replace(_BETWEEN, " ") for answer in answers)
    body = _HEAD.pack(*ids, ticket.begun % 2**32, len(student), len(name)) + student + name
    body += packed(typed.encode("utf-8", "replace"))
    content = (_LENGTH_BYTES + len(body) + _CHECK_BYTES).to_bytes(_LENGTH_BYTES) + body
    return f"{MARK}{VERSION}{_written(content + zlib.crc32(content).to_bytes(_CHECK_BYTES))}"


def read_code(text: str, start: int = 0) -> HandIn:
    """The code whose mark is at `start`, in capitals without spaces. Any text may follow it."""
    after = start + len(MARK) + 1
    if text[after - 1 : after] != str(VERSION):
        raise ChemforestError("homework.newer-code")
    length = int.from_bytes(_bytes_at(text, after, _LENGTH_BYTES))
    content = _bytes_at(text, after, min(length, 2 * LARGEST_UNPACKED))
    body, check = content[:-_CHECK_BYTES], content[-_CHECK_BYTES:]
    try:
        if len(content) != length or zlib.crc32(body).to_bytes(_CHECK_BYTES) != check:
            raise ValueError(length)
        ticket, end = _ticket_in(body)
        answers = unpacked(body[end:], LARGEST_UNPACKED).decode().split(_BETWEEN)
    except OverflowError as fault:
        raise ChemforestError("homework.code-too-large") from fault
    except (ValueError, struct.error, ChemforestError) as fault:
        raise ChemforestError("homework.cut-short") from fault
    return HandIn(ticket, tuple(answers), f"{MARK}{VERSION}{_written(content)}")


def whose_code(text: str, start: int) -> Pupil | None:
    """For one that can't be read whole. The pupil comes early in it."""
    try:
        return _ticket_in(_bytes_at(text, start + len(MARK) + 1, _WHO + 2 * 255))[0].pupil
    except (ValueError, struct.error, ChemforestError):
        return None


def _ticket_in(content: bytes) -> tuple[Ticket, int]:
    homework, paper, begun, student_size, name_size = _HEAD.unpack_from(content, _LENGTH_BYTES)
    middle, end = _WHO + student_size, _WHO + student_size + name_size
    if end > len(content):
        raise ValueError(end)
    pupil = _tidied(content[_WHO:middle].decode(), content[middle:end].decode())
    pupil = typed_pupil(*(pupil if pupil.name else ("", pupil.id)))
    return Ticket(homework.hex(), paper.hex(), begun, *pupil), end


def _written(content: bytes) -> str:
    return base64.b32encode(content).decode().rstrip("=")


def _bytes_at(text: str, start: int, most: int) -> bytes:
    found = _LETTERS.match(text, start, start + (most * 8 + 4) // 5)
    letters = found[0] if found else ""
    return base64.b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
