"""What a teacher decides after work is set. Each decision is a new file, and another file undoes it."""

import math
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from chemforest.classroom.folders.scanning import MARKS
from chemforest.classroom.folders.terms import deadline_of
from chemforest.core.errors import ChemforestError
from chemforest.core.files import make_folder
from chemforest.core.shapes import shaped
from chemforest.core.stored import read_stored, write_stored

FORMAT = 1


@dataclass(frozen=True)
class Correction:
    """The mark of one answer."""

    assignment: str  # its id, here and below
    student: str
    name: str  # tells apart two pupils whom two sticks gave one id
    attempt: int
    number: int
    right: bool


@dataclass(frozen=True)
class Acceptance:
    """The mark of an answer to a question, whoever gave it or gives it later."""

    assignment: str
    question: str  # its id
    answer: str  # the words of the choice, where one was made
    is_choice: bool = False
    right: bool = True


@dataclass(frozen=True)
class Excuse:
    assignment: str
    student: str
    name: str


@dataclass(frozen=True)
class PaperScore:
    student: str
    name: str
    points: float


@dataclass(frozen=True)
class PaperScores:
    """For an assignment that was set, or for a test that was only ever on paper."""

    assignment: str
    title: str
    out_of: float
    scores: tuple[PaperScore, ...]


@dataclass(frozen=True)
class Release:
    """Of the feedback that was held back."""

    assignment: str


@dataclass(frozen=True)
class NewDeadline:
    assignment: str
    due: str  # empty for none


@dataclass(frozen=True)
class Undo:
    entry: str  # its id


Decision = Correction | Acceptance | Excuse | PaperScores | Release | NewDeadline | Undo

_KINDS: dict[str, Any] = {
    "correct": Correction,
    "accept": Acceptance,
    "excuse": Excuse,
    "paper": PaperScores,
    "release": Release,
    "due": NewDeadline,
    "undo": Undo,
}

_Heading = TypedDict("_Heading", {"class": str, "order": int, "id": str, "kind": str})


class Entry(NamedTuple):
    class_id: str
    order: int  # as a Change's
    id: str
    decision: Decision

    @property
    def kind(self) -> str:
        return next(kind for kind, shape in _KINDS.items() if isinstance(self.decision, shape))

    def to_json(self) -> dict[str, Any]:
        heading = {"format": FORMAT, "class": self.class_id, "order": self.order, "id": self.id, "kind": self.kind}
        return heading | asdict(self.decision)


def save_entry(root: Path, entry: Entry) -> None:
    make_folder(root / MARKS)
    write_stored(root / MARKS / f"marks-{entry.kind}-{entry.id}.json", entry.to_json(), overwrite=False)


def read_entry(path: Path) -> Entry:
    stored = read_stored(path, FORMAT)
    try:
        heading = shaped(stored, _Heading)
        decision = shaped(stored, _KINDS[heading["kind"]])
        _check(decision)
    except (KeyError, ValueError, OverflowError) as fault:
        raise ChemforestError("files.damaged-file", path=path) from fault
    return Entry(heading["class"], heading["order"], heading["id"], decision)


def _check(decision: Decision) -> None:
    if isinstance(decision, NewDeadline):
        deadline_of(decision.due)
    if isinstance(decision, PaperScores):
        in_range = all(0 <= each.points <= decision.out_of for each in decision.scores)
        if not (in_range and math.isfinite(decision.out_of) and decision.out_of > 0):
            raise ValueError(decision)
