"""One decision on the same assignment in each class of a folder."""

from collections.abc import Callable
from pathlib import Path

from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.decisions import Entry
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import classes_in, in_each_class
from chemforest.core.messages import Message

_NOTHING_TO_DECIDE = ("no-assignments", "unknown-assignment", "not-held")


def decide_in_each(
    folder: Path, name: str | None, decide: Callable[[ClassFolder, Assignment], Entry], *, held_first: bool = False
) -> tuple[list[tuple[ClassFolder, Entry]], list[Message]]:
    """Without a name it is the newest of them all or, with `held_first`, the newest whose marks are held back."""
    classes = [ClassFolder(root) for root in classes_in([folder])]
    work = [
        (held_first and each.holds(assignment), each.set_at[assignment.id], assignment.name)
        for each in classes
        for assignment in each.assignments
    ]
    if name is None and work:
        name = max(work)[-1]
    return in_each_class(classes, lambda each: decide(each, each.assignment_named(name)), _NOTHING_TO_DECIDE)
