"""Keeps on disk the indexes that take every substance to build."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from chemforest.core.cache import cached
from chemforest.core.resources import resource_path

T = TypeVar("T")


def kept(name: str, build: Callable[[], T]) -> T:
    """Built again when the tables of substances change, or the code that reads them."""
    return cached(name, _sources(), build)


@cache
def _sources() -> bytes:
    lessons, code = resource_path("lessons"), Path(__file__).parent
    files = [*lessons.glob("*.toml"), *lessons.glob("substances/*.toml")]
    files += [*code.rglob("*.py"), *code.parent.glob("formulas/*.py")]
    return b"".join(file.read_bytes() for file in sorted(files))
