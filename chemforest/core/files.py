"""Reading and writing users' files: nothing is half-written, and every failure names its cause."""

import contextlib
import errno
import math
import os
import re
import time
from collections.abc import Iterable
from pathlib import Path

import platformdirs

from chemforest.core.errors import ChemforestError

MEGABYTE = 1024 * 1024

_CAUSES = {
    errno.ENOENT: "files.not-found",
    errno.ENOTDIR: "files.not-found",
    errno.EISDIR: "files.is-a-folder",
    errno.ENOSPC: "files.disk-full",
    errno.EDQUOT: "files.disk-full",
    errno.EFBIG: "files.disk-full",
    errno.EROFS: "files.read-only",
}
_REPLACE_ATTEMPTS = 5
_DRAFT = re.compile(r"\.[0-9a-f]{16}\.tmp")
_LONGEST_WRITE_SECONDS = 60
# What Notepad and Excel save in. Almost any bytes fit UTF-16 without its mark, but only it is full of zeros.
_NARROW = ("utf_8", "utf_16", "cp932", "cp1252")
_WIDE = ("utf_16", "utf_16_le", "utf_16_be")


def data_folder() -> Path:
    """Where personal data lives. It may not exist yet."""
    home = os.environ.get("CHEMFOREST_HOME")
    return typed_path(home) if home else platformdirs.user_data_path("chemforest", appauthor=False)


def typed_path(text: str | os.PathLike[str]) -> Path:
    """With ~ as the home folder, which Windows' shells and quotation marks leave to the program."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path.expanduser raises on Excel's "~$name.xlsx"


def check_ending(path: Path, *endings: str) -> None:
    """Refuses a name that promises another format than will be written. One with no ending promises nothing."""
    ending = path.suffix.lower()
    if ending not in endings and re.fullmatch(r"\.\d?[a-z][a-z0-9]{0,6}", ending):
        raise ChemforestError("files.wrong-ending", path=path, endings=endings, name=path.stem + endings[0])


def file_error(fault: OSError, path: Path, *, writing: bool) -> ChemforestError:
    if isinstance(fault, PermissionError):
        return ChemforestError("files.read-only" if writing else "files.locked-file", path=path)
    if writing and fault.errno in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST):
        return ChemforestError("files.no-such-folder", path=path.parent)
    if fault.errno in _CAUSES:
        return ChemforestError(_CAUSES[fault.errno], path=path)
    key = "files.cannot-write" if writing else "files.cannot-read"
    return ChemforestError(key, path=path, detail=errno.errorcode.get(fault.errno or 0, "?"))


def read_bytes(path: Path, limit: int = 5 * MEGABYTE) -> bytes:
    try:
        # Windows reports opening a folder as a permission error.
        if path.is_dir():
            raise ChemforestError("files.is-a-folder", path=path)
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as fault:
        raise file_error(fault, path, writing=False) from fault
    if len(content) > limit:
        raise ChemforestError("files.file-too-large", path=path, megabytes=limit // MEGABYTE)
    return content


def read_text(path: Path, limit: int = 5 * MEGABYTE) -> str:
    return decode(read_bytes(path, limit), path)


def decode(content: bytes, path: Path) -> str:
    """Text as Notepad or Excel saves it, with line feeds for line ends."""
    text = text_of(content, _WIDE if content.count(0) > 1 else _NARROW)
    if text is None or "\0" in text:
        raise ChemforestError("files.not-text", path=path)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def text_of(content: bytes, encodings: Iterable[str]) -> str | None:
    """The likeliest reading of the bytes, or None if they fit none of the encodings."""
    from charset_normalizer import from_bytes

    # The library takes H₂O for noise, so no amount of that rules a reading out, or outweighs being valid UTF-8.
    readings = from_bytes(content, cp_isolation=list(encodings), threshold=math.inf, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    return None if best is None else str(best)


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as fault:
        raise file_error(fault, path, writing=True) from fault


def refuse_to_overwrite(path: Path) -> None:
    if os.path.lexists(path):
        raise ChemforestError("files.file-exists", path=path)


def write_file(path: Path, content: str | bytes, *, overwrite: bool) -> None:
    if not overwrite:
        refuse_to_overwrite(path)
    write_whole(path, content)
    tidy_folder(path.parent)


def write_whole(path: Path, content: str | bytes) -> None:
    """Atomic: after a kill or a full disk, the file is the old one or the new one, whole."""
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        if path.is_dir():
            raise ChemforestError("files.is-a-folder", path=path)
        with draft.open("xb") as file:
            file.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except OSError as fault:
        raise file_error(fault, path, writing=True) from fault
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def tidy_folder(folder: Path) -> None:
    """This lists the folder, so whoever writes many files does it once."""
    with contextlib.suppress(OSError):
        clear_stray_drafts(folder, os.listdir(folder))  # noqa: PTH208 - names alone are much quicker


def delete_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as fault:
        raise file_error(fault, path, writing=True) from fault


def newest_first(folder: Path, pattern: str) -> list[Path]:
    """By when each was changed. What can't be looked at is passed over."""
    times = {}
    with contextlib.suppress(OSError):
        for path in folder.glob(pattern):
            with contextlib.suppress(OSError):
                times[path] = path.stat().st_mtime_ns
    return sorted(times, key=lambda path: (times[path], path.name), reverse=True)


def clear_stray_drafts(folder: Path, names: Iterable[str]) -> None:
    """Removes what `write_file` left when it was killed. A new draft may be one that is still being written."""
    for name in filter(_DRAFT.fullmatch, names):
        with contextlib.suppress(OSError):
            if time.time() - (folder / name).stat().st_mtime > _LONGEST_WRITE_SECONDS:
                (folder / name).unlink()


def _replace(draft: Path, path: Path) -> None:
    # On Windows, a virus scanner or a reader can hold the target open for a moment.
    for attempt in range(1, _REPLACE_ATTEMPTS):
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05 * attempt)
    draft.replace(path)
