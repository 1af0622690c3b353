"""Puts handed-in work into a class folder, where it is an assignment like any other."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from chemforest.classroom.file_names import unique_token
from chemforest.classroom.folders.answers import collect_own
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.sittings import Sitting
from chemforest.classroom.homework.collecting import Note, PupilWork
from chemforest.classroom.homework.homework import Homework
from chemforest.classroom.pupils import Pupil, find_pupil
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold_name


def assignment_in(folder: ClassFolder, homework: Homework, now: datetime) -> Assignment:
    """It is set there if it is new. A link's name can't be changed, so one that other work has is given a number."""
    wanted = homework.assignment
    for each in folder.assignments:
        if each.seed == wanted.seed and each.id == replace(wanted, name=each.name).id:
            return each
    assignment = replace(wanted, name=folder.unused_name(wanted.name))
    folder.assign(assignment, now)
    return assignment


def take_into(folder: ClassFolder, assignment: Assignment, work: Sequence[PupilWork]) -> tuple[int, list[Note]]:
    """How many pieces were new to the folder. Taking the same codes again changes nothing."""
    typed = [each.hand_in.ticket.pupil for each in work]
    matches = [_on_the_roster(folder.pupils, pupil) for pupil in typed]
    certain = {pupil for pupil, doubt in matches if not doubt}
    taken, notes = 0, []
    for each, who, (pupil, doubt) in zip(work, typed, matches, strict=True):
        if pupil is None or (pupil in certain and not _is_called(pupil, who.name)):
            notes.append(Note(Message("homework.not-on-roster"), who))
        elif attempt := _save(folder, assignment, each, pupil):
            taken += 1
            notes += [Note(doubt, who)] if doubt else []
            notes += [Note(Message("homework.again"), who)] if attempt > 1 else []
    return taken, notes


def _on_the_roster(pupils: Sequence[Pupil], typed: Pupil) -> tuple[Pupil | None, Message | None]:
    """A number is more easily mistyped than a whole name, and a name may be a nickname or in kana."""
    numbered = None
    with contextlib.suppress(ChemforestError):
        numbered = find_pupil(pupils, typed.id)
    if numbered and (not numbered.name or _is_called(numbered, typed.name)):
        return numbered, None
    namesakes = [pupil for pupil in pupils if typed.name and fold_name(pupil.name) == fold_name(typed.name)]
    pupil = namesakes[0] if len(namesakes) == 1 else numbered
    return pupil, Message("homework.taken-for", pupil=pupil)


def _is_called(pupil: Pupil, name: str) -> bool:
    """A first name alone will do, and so will the names in the other order."""
    return not pupil.name or all(fold_name(word) in fold_name(pupil.name) for word in name.split())


def _save(folder: ClassFolder, assignment: Assignment, work: PupilWork, pupil: Pupil) -> int | None:
    """The attempt that it became, or None where it was there already. One that was only partly saved is finished."""
    own = collect_own(ClassFolder(folder.root), assignment.id, pupil.id)
    saved = [each for each in own if each.time == work.time]
    if len(saved) >= assignment.count:
        return None
    attempt = saved[0].attempt if saved else max((each.attempt for each in own), default=0) + 1
    sitting = Sitting(folder, assignment, pupil, lambda: work.time, unique_token(), attempt)
    for number, question, typed, mark in work.marked():
        sitting.save(number, question, typed, mark)
    return attempt
