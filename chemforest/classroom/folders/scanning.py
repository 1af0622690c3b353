"""Finds a class's files wherever they have been copied to inside its folder, and whatever copying has named them."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from chemforest.core.errors import ChemforestError
from chemforest.core.files import clear_stray_drafts, file_error
from chemforest.core.messages import Message

ROSTER, ASSIGNMENTS, ANSWERS, MARKS = "roster", "assignments", "answers", "marks"
# Says that the folders beside it are several classes, and not copies of one.
SEVERAL = "several-classes.json"

# A roster that lies deeper than this doesn't make a folder a class, so a wrong path never searches a whole disk.
_DEEPEST_ROSTER = 3
_DEEPEST = 12
_OUR_NAME = re.compile(r"(roster|assignment|answers|marks)-(?:.*-)?[0-9a-f]{12}.*\.json")
_NOT_CONTENT = re.compile(r"[.$]|~\$|__macosx$|system volume information$|.*zone\.identifier$")


class ClassFiles(NamedTuple):
    records: list[Path]  # rosters and assignments, the shallowest first
    journals: list[Path]
    decisions: list[Path]
    problems: list[Message]


def holds_several(root: Path) -> bool:
    return os.path.lexists(root / SEVERAL) and not os.path.lexists(root / ROSTER)


def scan(root: Path) -> ClassFiles:
    found = ClassFiles([], [], [], [])
    folders = [root]
    for depth in range(_DEEPEST):
        if depth == _DEEPEST_ROSTER and not found.records:
            break
        folders = [inner for folder in folders for inner in _sort_out(folder, found, is_root=not depth)]
    return found


def _sort_out(folder: Path, found: ClassFiles, *, is_root: bool) -> list[Path]:
    """Adds the folder's own files, and gives the folders in it."""
    try:
        with os.scandir(folder) as listing:
            entries = sorted((entry.name, entry.is_dir(follow_symlinks=False)) for entry in listing)
    except OSError as fault:
        if not is_root:
            found.problems.append(file_error(fault, folder, writing=False).message)
            return []
        if isinstance(fault, FileNotFoundError | NotADirectoryError):
            raise ChemforestError("class.no-such-class", path=folder) from fault
        raise file_error(fault, folder, writing=False) from fault
    clear_stray_drafts(folder, (name for name, _ in entries))
    inner = []
    for name, is_folder in entries:
        lowered = name.lower()
        if _NOT_CONTENT.match(lowered):
            continue
        if is_folder:
            inner.append(folder / name)
        elif ours := _OUR_NAME.search(lowered):
            {ANSWERS: found.journals, MARKS: found.decisions}.get(ours[1], found.records).append(folder / name)
        elif lowered.endswith((".json", ".jsonl")):
            _sort_renamed(folder / name, found)
    return inner


def _sort_renamed(path: Path, found: ClassFiles) -> None:
    """Elsewhere a JSON file is the teacher's own, such as a saved report."""
    if path.suffix.lower() == ".jsonl" or ANSWERS in (path.parent.name, path.parent.parent.name):
        found.journals.append(path)
    elif path.parent.name in (ROSTER, ASSIGNMENTS):
        found.records.append(path)
    elif path.parent.name == MARKS:
        found.decisions.append(path)
