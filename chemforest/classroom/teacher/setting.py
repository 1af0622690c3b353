"""Setting one piece of work in one class or several: in all that it applies to, or else in none."""

from collections.abc import Collection, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import in_each_class
from chemforest.classroom.teacher.follow_up import following_up
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message

_NOTHING_TO_FOLLOW = (
    *("no-assignments", "unknown-assignment", "no-answers-yet"),
    *("nothing-to-follow-up", "mistake-not-made", "none-of-them"),
)


class FollowUp(NamedTuple):
    """The arguments of `following_up`."""

    earlier: str | None
    chosen: Collection[str] = ()
    mistakes: Collection[str] = ()
    personal: bool = False


class Planned(NamedTuple):
    work: dict[Path, Assignment]  # by class
    notes: list[Message]


def planned(roots: Sequence[Path], draft: Assignment, follow_up: FollowUp | None = None) -> Planned:
    """What each class would get. Nothing is stored."""
    if draft.terms.pupils and len(roots) > 1:
        raise ChemforestError("class.for-one-class")

    def plan(folder: ClassFolder) -> Assignment:
        folder.require_roster()
        if not follow_up:
            return draft.with_kinds_settled()
        earlier, chosen, mistakes, personal = follow_up
        return following_up(folder, draft, earlier, chosen, mistakes=mistakes, personal=personal).with_kinds_settled()

    work, notes = in_each_class([ClassFolder(root) for root in roots], plan, _NOTHING_TO_FOLLOW)
    held = {
        earlier.name: Message("work.follows-held", name=earlier.name)
        for folder, assignment in work
        for earlier in filter(folder.holds, folder.assignments)
        if earlier.name == assignment.follows and not assignment.terms.hold
    }
    return Planned({folder.root: assignment for folder, assignment in work}, [*notes, *held.values()])


def set_work(plan: Planned, now: datetime) -> list[tuple[ClassFolder, Assignment]]:
    work = [(ClassFolder(root), assignment) for root, assignment in plan.work.items()]
    for folder, assignment in work:
        folder.require_unused(assignment.name)
    for folder, assignment in work:
        folder.assign(assignment, now)
    return work
