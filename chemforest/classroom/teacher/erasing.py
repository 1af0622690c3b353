"""Erasing a pupil for good. It is the one thing that rewrites a class's files."""

import json
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from chemforest.classroom.file_names import digest, unique_token
from chemforest.classroom.folders.answers import collect, file_prefix, prefix_of
from chemforest.classroom.folders.changes import Change
from chemforest.classroom.folders.decisions import Correction, Excuse, PaperScores
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.journal import journal_content
from chemforest.classroom.pupils import Pupil, find_pupil
from chemforest.classroom.teacher.erasing_games import erase_from_games
from chemforest.core.errors import ChemforestError
from chemforest.core.files import delete_file, write_file
from chemforest.core.stored import write_stored

IsTheirs = Callable[[str, str], bool]

_STAND_IN = "erased-"


def find_anyone(folder: ClassFolder, typed: str) -> Pupil:
    """Also a pupil who was removed, or of whom only answers are left."""
    known = {answer.student: Pupil(answer.student, answer.student_name) for answer in collect(folder).answers}
    known |= {pupil.id: pupil for pupil in (*folder.register.removed, *folder.pupils)}
    return find_pupil(list(known.values()), typed)


def is_stand_in(pupil: Pupil) -> bool:
    return pupil.id.startswith(_STAND_IN) and not pupil.name


def erase(folder: ClassFolder, pupil: Pupil, now: datetime) -> None:
    """From every copy inside the folder, and this computer's spares. The roster goes last, so it can be run again.

    A nameless stand-in keeps the pupil's place in the register, on which the others' questions depend.
    """

    def is_theirs(student: str, name: str) -> bool:
        return folder.register.owner(student, name) == pupil.id

    spares = folder.spares.of_every_copy() if folder.spares else []
    if pupil in folder.pupils:
        folder.remove(pupil, now)
        folder = ClassFolder(folder.root)
    own_files = {file_prefix(each, pupil.id) for each in (*folder.set_at, *folder.removed_assignments)}
    for path in (*spares, *folder.journals):
        _erase_answers(path, is_theirs, is_own=prefix_of(path) in own_files)
    _erase_decisions(folder, is_theirs)
    changes = sorted(folder.changes.items(), key=lambda pair: (bool(pair[1].pupils), pair[1].order))
    # Named after the pupil's place in the file that goes last, so that a second run takes the same stand-in.
    places = [(path.name, at) for path, change in changes for at, each in enumerate(change.pupils) if is_theirs(*each)]
    stand_in = Pupil(_STAND_IN + (digest(places[-1]) if places else unique_token()), "")
    erase_from_games(folder.root, pupil.id, stand_in.id)
    for path, change in changes:
        if (without := _without(change, pupil, stand_in, is_theirs)) != change:
            write_stored(path, without.to_json())


def _erase_answers(path: Path, is_theirs: IsTheirs, *, is_own: bool) -> None:
    """A damaged line goes too, where the file is the pupil's."""
    try:
        lines = [line for line in journal_content(path).split(b"\n") if line.strip()]
    except ChemforestError:
        if is_own:
            delete_file(path)
        return
    whose = [_is_whose(line, is_theirs) for line in lines]
    if True not in whose and (False in whose or not is_own):
        return
    if False in whose:
        kept = [line + b"\n" for line, theirs in zip(lines, whose, strict=True) if not theirs]
        write_file(path, b"".join(kept), overwrite=True)
    else:
        delete_file(path)


def _is_whose(line: bytes, is_theirs: IsTheirs) -> bool | None:
    try:
        stored = json.loads(line)
        return is_theirs(str(stored["student"]), str(stored["name"]))
    except (KeyError, TypeError, ValueError, RecursionError):
        return None


def _erase_decisions(folder: ClassFolder, is_theirs: IsTheirs) -> None:
    for path, entry in folder.entries.items():
        decision = entry.decision
        if isinstance(decision, Correction | Excuse) and is_theirs(decision.student, decision.name):
            delete_file(path)
        elif isinstance(decision, PaperScores):
            kept = tuple(each for each in decision.scores if not is_theirs(each.student, each.name))
            if kept != decision.scores:
                write_stored(path, entry._replace(decision=replace(decision, scores=kept)).to_json())


def _without(change: Change, pupil: Pupil, stand_in: Pupil, is_theirs: IsTheirs) -> Change:
    if not (assignment := change.assignment):
        return change._replace(pupils=tuple(stand_in if is_theirs(*each) else each for each in change.pupils))
    chosen = tuple(stand_in.id if each == pupil.id else each for each in assignment.terms.pupils)
    aims = {student: slots for student, slots in assignment.aims.items() if student != pupil.id}
    return change._replace(assignment=replace(assignment, terms=replace(assignment.terms, pupils=chosen), aims=aims))
