"""Files of JSON lines that only one process ever writes, and that are read whatever has happened to them."""

import contextlib
import glob
import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from chemforest.classroom.file_names import unique_token
from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE, decode, file_error, read_bytes
from chemforest.core.messages import Message
from chemforest.core.stored import check_format

T = TypeVar("T")

FORMAT = 1

_LARGEST = 20 * MEGABYTE


class Journal:
    """Lines go to `folder/prefix-WRITER-TOKEN.jsonl`. The folder is made if need be, but never the one above it.

    The token changes with each line, so a copy taken earlier has another name, and can never be pasted over this one.
    A `writer` that has been here before goes on in the same file.
    """

    def __init__(self, folder: Path, prefix: str, writer: str) -> None:
        self._folder, self._stem = folder, f"{prefix}-{writer}"
        self._path: Path | None = None
        self._saved = b""

    def append(self, entry: Mapping[str, Any]) -> bytes:
        """Gives the line, once it is on the disk. After a ChemforestError it can be tried again."""
        line = (json.dumps({"format": FORMAT, **entry}, ensure_ascii=False) + "\n").encode("utf-8", "replace")
        self._write(line)
        return line

    def close(self) -> None:
        """Writes the file again if it is no longer whole, as when an older folder has taken its folder's place."""
        if self._path:
            with contextlib.suppress(ChemforestError):
                self._write(b"")

    def _write(self, line: bytes) -> None:
        path = self._folder / f"{self._stem}-{unique_token()}.jsonl"
        try:
            if self._path is None:
                self._take_up()
            if not self._extend(line, path):
                self._begin(self._saved + line, path)
        except OSError as fault:
            raise file_error(fault, self._folder, writing=True) from fault
        _sync_folder(self._folder)
        self._path = path
        self._saved += line

    def _take_up(self) -> None:
        for path in _versions(self._folder, self._stem):
            content = read_bytes(path, _LARGEST)
            whole_lines = content[: content.rfind(b"\n") + 1]
            if len(whole_lines) > len(self._saved):
                self._path, self._saved = path, whole_lines

    def _extend(self, line: bytes, renamed: Path) -> bool:
        """False if the file is no longer as we left it. It is opened each time, since a handle would hide that."""
        if self._path is None:
            return False
        try:
            with self._path.open("r+b", buffering=0) as file:
                if file.seek(0, os.SEEK_END) != len(self._saved):
                    return False
                try:
                    _write_through(file.fileno(), line)
                except OSError:
                    with contextlib.suppress(OSError):
                        file.truncate(len(self._saved))
                    raise
            self._path.rename(renamed)
        except (FileNotFoundError, PermissionError):
            return False
        return True

    def _begin(self, lines: bytes, path: Path) -> None:
        self._folder.mkdir(exist_ok=True)
        try:
            with path.open("xb", buffering=0) as file:
                _write_through(file.fileno(), lines)
        except OSError:
            with contextlib.suppress(OSError):
                path.unlink()
            raise


class Lines(NamedTuple, Generic[T]):
    entries: list[T]
    problem: Message | None


def read_journal(path: Path, convert: Callable[[dict[str, Any], bytes], T]) -> Lines[T]:
    """`convert` takes a line's object and its bytes, and raises KeyError, TypeError or ValueError for a faulty one."""
    try:
        lines = journal_content(path).split(b"\n")
    except ChemforestError as error:
        return Lines([], error.message)
    entries, faulty, newer = [], [], None
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            entries.append(convert(check_format(json.loads(line), FORMAT, path), line))
        except (ChemforestError, KeyError, TypeError, ValueError, OverflowError, RecursionError) as fault:
            if isinstance(fault, ChemforestError) and fault.code == "newer-format":
                newer = fault.message
            faulty.append(number)
    if newer:
        return Lines(entries, newer)
    if not entries:
        return Lines([], Message("files.damaged-file", path=path))
    if faulty == [len(lines)]:
        return Lines(entries, Message("class.torn-line", path=path))
    return Lines(entries, Message("class.damaged-lines", path=path, lines=faulty[:10]) if faulty else None)


def journal_content(path: Path) -> bytes:
    try:
        content = read_bytes(path, _LARGEST)
    except ChemforestError as error:
        # Its writer may have renamed it since the folder was listed.
        later = _versions(path.parent, path.stem.rpartition("-")[0]) if error.code == "not-found" else []
        if not later:
            raise
        content = b"\n".join(read_bytes(each, _LARGEST) for each in later)
    # Saved again by Notepad.
    return decode(content, path).encode() if content.startswith((b"\xff\xfe", b"\xfe\xff")) else content


def _versions(folder: Path, stem: str) -> list[Path]:
    return list(folder.glob(f"{glob.escape(stem)}-*.jsonl"))


def _write_through(descriptor: int, content: bytes) -> None:
    while content:
        content = content[os.write(descriptor, content) :]
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    # Windows can't open a folder, and needs no such step.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
