"""A disk cache for what is slow to build at start-up. Losing it costs only time.

Reading an entry unpickles it, which can run code. So nothing is read that another user could have written.
"""

import contextlib
import os
import pickle
import stat
import sys
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import platformdirs

T = TypeVar("T")


@cache
def cache_folder() -> Path:
    """One for each installation, so that two of them don't keep replacing each other's entries."""
    installation = zlib.crc32(os.fsencode(__file__ + sys.prefix))
    return platformdirs.user_cache_path("chemforest", appauthor=False) / f"private-{installation:08x}"


def private_file(name: str) -> Path | None:
    """A file of the cache, made empty if it is new. None where it can't be had, or isn't this user's alone."""
    folder = cache_folder()
    try:
        for each in (folder.parent, folder):
            if not each.exists():
                each.mkdir(0o700, parents=True, exist_ok=True)
        # Whoever can write beside the folder can swap it for another.
        if not _is_private(folder.parent):
            folder.parent.chmod(0o700)
        if not (_is_private(folder.parent) and _is_private(folder)):
            return None
        if not os.path.lexists(folder / name):
            (folder / name).touch(0o600)
        return folder / name if _is_private(folder / name) else None
    except OSError:
        return None


def _is_private(path: Path) -> bool:
    # Windows has no such bits. There, the cache is in the user's own profile.
    if not hasattr(os, "getuid"):
        return True
    status = path.stat()
    return status.st_uid == os.getuid() and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)


def cached(name: str, source: bytes, build: Callable[[], T]) -> T:
    """The result of `build`, which is called again only when `source` has changed."""
    path = private_file(f"{name}.pickle")
    if path is None:
        return build()
    source_sum = zlib.crc32(source)
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        if stored[:4] == _checksum(stored[4:], source_sum):
            return cast(T, pickle.loads(stored[4:]))
    value = build()
    payload = pickle.dumps(value)
    with contextlib.suppress(OSError):
        path.write_bytes(_checksum(payload, source_sum) + payload)
    return value


def cached_toml(name: str, path: Path) -> dict[str, Any]:
    """Raises ValueError for a file that isn't TOML."""
    source = path.read_bytes()

    def read() -> dict[str, Any]:
        import tomllib

        return tomllib.loads(source.decode("utf-8-sig"))

    return cached(name, source, read)


def _checksum(payload: bytes, source_sum: int) -> bytes:
    """Covers the payload too, so that a half-written entry is rebuilt."""
    return zlib.crc32(payload, source_sum).to_bytes(4)


def library_stamp(name: str) -> bytes:
    """The library's __init__.py, which holds its version, without importing it."""
    from importlib.util import find_spec

    spec = find_spec(name)
    return Path(spec.origin).read_bytes() if spec and spec.origin else b""
