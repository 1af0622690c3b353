"""A spare of each answer stays on the computer that saved it, in case an older copy takes the class folder's place.

The spares are a second chance and no more, so a failure to keep or to read one stops nothing.
"""

import contextlib
import json
import os
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from chemforest.classroom.file_names import digest, unique_token
from chemforest.classroom.folders.scanning import ANSWERS
from chemforest.classroom.journal import journal_content
from chemforest.core.errors import ChemforestError
from chemforest.core.files import write_file

_KEPT_SECONDS = 30 * 24 * 60 * 60


class Spares:
    """Those of one class at one path: a copy of the class elsewhere is merged only when the teacher merges it.

    Each is named after the very files that were there when it was saved. While those stay, nothing is put back, so
    an answer file that was deleted on purpose stays deleted.
    """

    def __init__(self, home: Path, root: Path, class_id: str, roster: Path) -> None:
        self._answers = root / ANSWERS
        self._home = home
        self._class = digest(class_id)
        self._place = f"{self._class}-{digest(os.path.realpath(root))}"
        marks = []
        with contextlib.suppress(OSError):
            marks += [(found := roster.stat()).st_ino, found.st_ctime_ns]
            # A new folder of answers may get the old one's inode, but it changes the folder above.
            marks += [root.stat().st_ctime_ns, self._answers.stat().st_ino]
        self._ending = f".{digest(marks)}.jsonl"

    def keep(self, prefix: str, line: bytes) -> None:
        with contextlib.suppress(OSError):
            (self._home / self._place).mkdir(parents=True, exist_ok=True)
            with (self._home / self._place / f"{prefix}{self._ending}").open("ab") as file:
                file.write(b"\n" + line)  # apart from a line that a kill cut short

    def of_every_copy(self) -> list[Path]:
        return list(self._home.glob(f"{self._class}-*/*.jsonl"))

    def put_back(self, journals: Sequence[Path], is_pupil: Callable[[str, str], bool]) -> list[Path]:
        """Gives the files that it wrote. `is_pupil` takes an id and a name, and keeps the erased from returning."""
        written = []
        with contextlib.suppress(OSError):
            for spare in list((self._home / self._place).glob("*.jsonl")):
                if spare.name.endswith(self._ending):
                    continue
                with contextlib.suppress(OSError, ChemforestError):
                    prefix = spare.name.partition(".")[0]
                    lines = spare.read_bytes().split(b"\n")
                    if not (theirs := [line for line in lines if _is_of(line, is_pupil)]):
                        continue
                    there = {line for path in journals if prefix in path.name for line in _lines(path)}
                    if lost := [line + b"\n" for line in theirs if line not in there]:
                        path = self._answers / f"{prefix}-{unique_token()}-{unique_token()}.jsonl"
                        self._answers.mkdir(exist_ok=True)
                        write_file(path, b"".join(lost), overwrite=False)
                        written.append(path)
                    spare.rename(spare.with_name(f"{prefix}.{unique_token()}{self._ending}"))
        return written

    def clear_old(self) -> None:
        """Of every class, since one that was deleted is never opened again."""
        with contextlib.suppress(OSError):
            for spare in list(self._home.glob("*/*.jsonl")):
                if time.time() - spare.stat().st_mtime > _KEPT_SECONDS:
                    spare.unlink()


def _lines(path: Path) -> list[bytes]:
    try:
        return journal_content(path).splitlines()
    except ChemforestError:
        return []


def _is_of(line: bytes, is_pupil: Callable[[str, str], bool]) -> bool:
    try:
        stored = json.loads(line)
        return is_pupil(str(stored["student"]), str(stored["name"]))
    except (KeyError, TypeError, ValueError, RecursionError):
        return False
