"""One roster of several classes: by its class columns, or else by its sheets."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from chemforest.classroom.pupils import Pupil
from chemforest.classroom.rosters.choices import Choices
from chemforest.classroom.rosters.roster_file import RosterError, by_class, reading_of
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message

_MOST_CLASSES = 60


class Split(NamedTuple):
    classes: list[tuple[str, tuple[Pupil, ...]]]
    notes: tuple[Message, ...]


def read_classes(content: bytes, source: Path, choices: Choices) -> Split:
    choices = replace(choices, split=True)
    readings = [first := reading_of(content, source, choices)]
    if first.doubt and first.doubt.code == "which-sheet" and len(first.sheets) <= _MOST_CLASSES:
        readings = [reading_of(content, source, replace(choices, sheet=sheet)) for sheet in first.sheets]
    classes, notes = [], []
    for reading in readings:
        notes += [note for note in reading.roster().notes if note.code != "several-classes"]
        for name, lines in by_class(reading.pupil_lines).items():
            if not name and len(readings) == 1:
                raise RosterError(reading, ChemforestError("roster.no-class-column"))
            classes.append((name or reading.sheet, tuple(line.pupil for line in lines)))
    if len(classes) > _MOST_CLASSES:
        raise ChemforestError("roster.too-many-classes", count=len(classes), limit=_MOST_CLASSES)
    return Split(classes, tuple(note for place, note in enumerate(notes) if note not in notes[:place]))
