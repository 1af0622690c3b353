"""What both games share: refused moves, faulty records and players' names."""

from typing import Any, TypeVar

from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.core.shapes import ShapeError, shaped
from chemforest.core.stored import check_format
from chemforest.core.text import printable, shorten

T = TypeVar("T")

RECORD_FORMAT = 1
_LONGEST_NAME = 20


class MoveError(ChemforestError, ValueError):
    """A refused move."""


class InvalidMoveError(MoveError):
    """The text is not a move."""


class IllegalMoveError(MoveError):
    """The rules don't allow the move now."""


class RecordError(ChemforestError, ValueError):
    """A faulty record."""


class IllegalRecordError(RecordError):
    """A move of the record is refused. `number` counts from 1."""

    def __init__(self, number: int, text: str, reason: ChemforestError) -> None:
        super().__init__("games.illegal-move", number=number, move=shorten(text), reason=reason)
        self.number, self.reason = number, reason

    def to_json(self, lang: Language) -> dict[str, Any]:
        return super().to_json(lang) | {"move": self.number, "reason": self.reason.code}


def record_fields(stored: object) -> dict[str, Any]:
    return check_format(stored, RECORD_FORMAT, Message("games.the-record"))


def checked(value: object, shape: type[T], fault: str) -> T:
    """A part of a record. `fault` is the key of the message for one of another shape."""
    try:
        return shaped(value, shape)
    except ShapeError as error:
        raise RecordError(fault) from error


def shaped_or(default: T, value: object, shape: type[T]) -> T:
    """For a setting that doesn't bear on the position, so that a faulty one needn't keep the game from opening."""
    try:
        return shaped(value, shape)
    except ShapeError:
        return default


def tidy_name(name: str) -> str:
    return shorten(" ".join(name.split()), _LONGEST_NAME)


def typed_name(typed: str) -> str:
    """From a form, which can send any character."""
    return tidy_name(printable(typed))
