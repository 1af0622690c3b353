"""The terms on which work is set: for whom, by when, how often, and when its marks are shown."""

import contextlib
import re
from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import Any

from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.shapes import shaped
from chemforest.core.text import narrow, shorten

MOST_ATTEMPTS = 100

# The year comes first, since 1/2/2027 is two different days.
_DATE = re.compile(r"(\d{4})[-/.年ー−] *(\d\d?)[-/.月ー−] *(\d\d?)日?(?:[T ]*(\d\d?)[:時](\d\d)分?)?")


@dataclass(frozen=True)
class Terms:
    due: str = ""  # an ISO time with its offset, so that it is the same moment on every computer
    pupils: tuple[str, ...] = ()  # ids; none means the whole class
    same: bool = False  # the same questions for everyone
    attempts: int = 0  # 0 is no limit
    hold: bool = False  # pupils see no marks until the teacher releases them
    practice: bool = False  # left out of the totals
    live: str = ""  # a token, for a quiz that is taken together in a lesson and not afterwards

    @property
    def deadline(self) -> datetime | None:
        return deadline_of(self.due)

    @property
    def due_text(self) -> str:
        return due_text(self.due)

    def is_for(self, student: str) -> bool:
        return not self.pupils or student in self.pupils

    def allows(self, attempt: int) -> bool:
        return not self.attempts or attempt <= self.attempts

    def described(self) -> list[Message]:
        """Those that were chosen, apart from the pupils."""
        lines = [
            (self.due, Message("work.due", due=due_text(self.due))),
            (self.same, Message("work.same")),
            (self.attempts, Message("work.attempts", count=self.attempts)),
            (self.hold, Message("work.hold")),
            (self.practice, Message("work.practice")),
        ]
        return [line for chosen, line in lines if chosen]

    def to_json(self) -> dict[str, Any]:
        """Only those that were chosen."""
        stored = asdict(self)
        return {field.name: stored[field.name] for field in fields(self) if stored[field.name]}

    @classmethod
    def from_json(cls, stored: object) -> "Terms":
        """Raises ValueError for faulty ones."""
        terms = shaped(stored, cls)
        deadline_of(terms.due)
        if terms.attempts < 0:
            raise ValueError(stored)
        return terms


def deadline_of(due: str) -> datetime | None:
    """Raises ValueError for what `due_from` could not have given."""
    deadline = datetime.fromisoformat(due) if due else None
    if deadline and not deadline.tzinfo:
        raise ValueError(due)
    return deadline


def due_from(typed: str) -> str:
    """A day lasts until its end, by this computer's time zone."""
    text = narrow(typed).strip()
    with contextlib.suppress(ValueError, OverflowError, OSError):
        if found := _DATE.fullmatch(text):
            year, month, day, hour, minute = found.groups()
            time = datetime(int(year), int(month), int(day), int(hour or 23), int(minute or 59), 0 if hour else 59)
            return time.astimezone().isoformat()
        if ":" in text:
            time = datetime.fromisoformat(text)
            return (time if time.tzinfo else time.astimezone()).isoformat()
    raise ChemforestError("work.bad-date", text=shorten(typed))


def due_text(due: str) -> str:
    """As the teacher set it, and as `due_from` reads it."""
    deadline = deadline_of(due)
    return deadline.isoformat(" ", "minutes")[:16].removesuffix(" 23:59") if deadline else ""
