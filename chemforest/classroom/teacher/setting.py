"""Setting one piece of work in one class or several: in all of them, or else in none."""

from collections.abc import Collection, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.teacher.follow_up import following_up
from chemforest.core.errors import ChemforestError


class FollowUp(NamedTuple):
    """The arguments of `following_up`."""

    earlier: str | None
    chosen: Collection[str] = ()
    mistakes: Collection[str] = ()
    personal: bool = False


def planned(roots: Sequence[Path], draft: Assignment, follow_up: FollowUp | None = None) -> list[Assignment]:
    """What each class would get. Nothing is stored."""
    if draft.terms.pupils and len(roots) > 1:
        raise ChemforestError("class.for-one-class")
    assignments = []
    for root in roots:
        folder, aimed = ClassFolder(root), draft
        folder.require_roster()
        if follow_up:
            earlier, chosen, mistakes, personal = follow_up
            aimed = following_up(folder, draft, earlier, chosen, mistakes=mistakes, personal=personal)
        assignments.append(aimed.with_kinds_settled())
    return assignments


def set_work(
    roots: Sequence[Path], assignments: Sequence[Assignment], now: datetime
) -> list[tuple[ClassFolder, Assignment]]:
    work = list(zip(map(ClassFolder, roots), assignments, strict=True))
    for folder, assignment in work:
        folder.require_unused(assignment.name)
    for folder, assignment in work:
        folder.assign(assignment, now)
    return work
