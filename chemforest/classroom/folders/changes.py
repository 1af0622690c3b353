"""What the teacher does to a class. Each change is a new file, so that copying folders together never undoes one."""

from pathlib import Path
from typing import Any, Literal, NamedTuple, TypedDict

from chemforest.classroom.file_names import hint, unique_token
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.scanning import ASSIGNMENTS, ROSTER
from chemforest.classroom.pupils import Pupil
from chemforest.core.errors import ChemforestError
from chemforest.core.files import make_folder
from chemforest.core.shapes import shaped
from chemforest.core.stored import read_stored, write_stored

FORMAT = 2

# `rename` says that the earlier names of these ids were the same pupils.
Action = Literal["add", "rename", "remove"]

_Heading = TypedDict("_Heading", {"class": str, "order": int, "action": Action})


class _StoredPupil(TypedDict):
    id: str
    name: str


class Change(NamedTuple):
    class_id: str
    order: int  # the time in milliseconds, or more than any change seen so far where the clock is behind
    pupils: tuple[Pupil, ...] = ()
    assignment: Assignment | None = None
    action: Action = "add"

    def to_json(self) -> dict[str, Any]:
        stored = {"format": 1, "class": self.class_id, "order": self.order, "action": self.action}
        if not self.assignment:
            return stored | {"pupils": [pupil._asdict() for pupil in self.pupils]}
        # A version that knows no terms must refuse the file, or it would show what is held back.
        needed = FORMAT if self.assignment.terms.to_json() else 1
        return stored | {"format": needed, "assignment": self.assignment.to_json()}


def save_change(root: Path, change: Change) -> None:
    if change.assignment:
        path = root / ASSIGNMENTS / f"assignment-{hint(change.assignment.name)}-{unique_token()}.json"
    else:
        path = root / ROSTER / f"roster-{unique_token()}.json"
    make_folder(path.parent)
    write_stored(path, change.to_json(), overwrite=False)


def read_change(path: Path) -> Change:
    stored = read_stored(path, FORMAT)
    try:
        heading = shaped(stored, _Heading)
        change = Change(heading["class"], heading["order"], action=heading["action"])
        if "assignment" in stored:
            return change._replace(assignment=Assignment.from_json(stored["assignment"]))
        return change._replace(pupils=tuple(Pupil(**each) for each in shaped(stored.get("pupils"), list[_StoredPupil])))
    except (ValueError, OverflowError, ChemforestError) as fault:
        raise ChemforestError("files.damaged-file", path=path) from fault
