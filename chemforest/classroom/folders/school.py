"""A folder of class folders. A class is called by its folder's name."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from chemforest.classroom.file_names import digest
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.scanning import ROSTER, SEVERAL, holds_several
from chemforest.classroom.pupils import Pupil, checked_name
from chemforest.core.errors import ChemforestError
from chemforest.core.files import file_error, make_folder
from chemforest.core.messages import Message
from chemforest.core.stored import write_stored
from chemforest.core.text import fold, narrow, printable

T = TypeVar("T")

_LONGEST_FOLDER = 60
_UNSAFE = re.compile(r'[<>:"/\\|?*\n]+')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class School:
    """The folder need not exist yet. A class's handle stands for it in an address, which must never name a path."""

    root: Path
    spares_in: Path | None = None

    def classes(self) -> dict[str, Path]:
        """By handle, with 2-9 before 2-10."""
        try:
            found = [path for path in self.root.iterdir() if is_class(path)] if self.root.exists() else []
        except OSError as fault:
            raise file_error(fault, self.root, writing=False) from fault
        found.sort(key=lambda path: re.sub(r"\d+", lambda number: number[0].zfill(9), fold(path.name)))
        return {handle_of(path): path for path in found}

    def open(self, handle: str) -> ClassFolder | None:
        path = self.classes().get(handle)
        return ClassFolder(path, self.spares_in) if path else None

    def create(self, classes: Sequence[tuple[str, Sequence[Pupil]]], now: datetime) -> list[ClassFolder]:
        """Each has a name and its pupils. If one name is taken, none is made."""
        if is_class(self.root) or self.root.is_file():
            raise ChemforestError("class.not-a-folder" if self.root.is_file() else "class.class-exists", path=self.root)
        paths = [self.root / folder_name(name) for name, _ in classes]
        # Windows and macOS don't tell 8b from 8B.
        taken = {fold(path.name) for path in self.classes().values()}
        for path in paths:
            if fold(path.name) in taken or path.is_file():
                raise ChemforestError("work.class-name-taken", name=path.name)
            taken.add(fold(path.name))
        make_folder(self.root)
        write_stored(self.root / SEVERAL, {"format": 1})
        return [ClassFolder.create(path, pupils, now) for path, (_, pupils) in zip(paths, classes, strict=True)]


def classes_in(paths: Sequence[Path]) -> list[Path]:
    """Each class once. A folder that was made for several stands for them all."""
    inner = ([*School(path).classes().values()] if holds_several(path) else [] for path in paths)
    found = [each for path, classes in zip(paths, inner, strict=True) for each in classes or [path]]
    return list({path.resolve(): path for path in found}.values())


def in_each_class(
    classes: Sequence[ClassFolder], job: Callable[[ClassFolder], T], passing_over: Sequence[str]
) -> tuple[list[tuple[ClassFolder, T]], list[Message]]:
    """A class with a fault of those codes has nothing to do, and gets a note. If all have one, the fault whose code
    is listed last is raised.
    """
    done, passed = [], []
    for folder in classes:
        try:
            done.append((folder, job(folder)))
        except ChemforestError as error:
            if error.code not in passing_over:
                raise
            passed.append((folder.root.name, error))
    if not done:
        raise max((error for _, error in passed), key=lambda error: passing_over.index(error.code))
    return done, [Message("class.passed-over", name=name, cause=error) for name, error in passed]


def is_class(path: Path) -> bool:
    try:
        return any((path / ROSTER).glob("*.json"))
    except OSError:
        return False


def handle_of(path: Path) -> str:
    return digest(path.name)


def folder_name(name: str) -> str:
    """As near to the name as every disk allows."""
    safe = _UNSAFE.sub("-", printable(narrow(checked_name(name))))[:_LONGEST_FOLDER].strip(". $~") or "-"
    return f"_{safe}" if _DEVICE.fullmatch(safe) else safe
