"""Finding the lesson that was asked for."""

from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from chemforest.core.errors import ChemforestError
from chemforest.core.files import typed_path
from chemforest.core.messages import Bilingual
from chemforest.core.resources import resource_path, resource_toml
from chemforest.core.text import fold, shorten


class Listing(NamedTuple):
    number: int
    name: str
    title: Bilingual
    path: Path


def built_in_lessons() -> list[Listing]:
    """In teaching order. 03-brackets.toml has the name brackets."""
    paths = sorted(resource_path("lessons", "guided").glob("*.toml"))
    return [Listing(number, path.stem.partition("-")[2], _title(path), path) for number, path in enumerate(paths, 1)]


def find_lesson(wanted: str) -> Path:
    """By number, name or title, or else by path."""
    listings = built_in_lessons()
    for each in listings:
        if fold(wanted).lstrip("0") in (str(each.number), each.name, fold(each.title.en), fold(each.title.ja)):
            return each.path
    if any(mark in wanted for mark in "./\\"):
        return typed_path(wanted)
    unknown = ChemforestError("lessons.unknown-lesson", name=shorten(wanted), last=len(listings))
    raise unknown.suggesting(get_close_matches(fold(wanted), [each.name for each in listings]))


def lesson_after(name: str) -> Listing | None:
    return next((later for each, later in pairwise(built_in_lessons()) if each.name == name), None)


def _title(path: Path) -> Bilingual:
    return Bilingual.of(resource_toml("lessons", "guided", path.name)["title"])
