"""Ladders from a level's name, a stored table or a file.

Only `load_ladder` and `table_path` take a word that may be either a name or a path, so they are for the command line
and the public API alone. The table readers are imported late, since a built-in level needs none.
"""

import json
import os
from functools import lru_cache
from pathlib import Path
from typing import Any

from chemforest.core.errors import ChemforestError
from chemforest.core.files import typed_path
from chemforest.core.messages import Message
from chemforest.core.text import shorten
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.levels import LEVELS, built_in_ladder, level_named, level_path

__all__ = [
    "LEVELS",
    "built_in_ladder",
    "ladder_from_table",
    "level_named",
    "load_ladder",
    "read_ladder",
    "stored_ladder",
    "stored_level",
    "table_path",
]


def load_ladder(level: str | os.PathLike[str] = "beginner") -> Ladder:
    """A built-in level by its English or Japanese name, or a teacher's table by its path.

    A table with errors raises TableError, which has them as `diagnostics`.
    """
    if isinstance(level, str) and (built_in := level_named(level)):
        return built_in_ladder(built_in)
    return read_ladder(table_path(level))[0]


def read_ladder(path: Path) -> tuple[Ladder, list[Message]]:
    """The notes say which deck was chosen for a table that has none, and what of the file was not read."""
    from chemforest.ladders.tables.checking import check
    from chemforest.ladders.tables.reading.from_file import read_draft

    report = check(read_draft(path), advise=False)
    return report.ladder(), report.notes_on_use


def stored_level(ladder: Ladder) -> str | dict[str, Any]:
    """For a record or an assignment, which must stand alone: a built-in level's name, or a teacher's whole table."""
    return ladder.level or ladder.to_table()


def stored_ladder(level: object) -> Ladder | None:
    """What `stored_level` stored, and never a file. None for what is neither a level's name nor a table."""
    if isinstance(level, dict):
        return _checked_once(json.dumps(level, default=repr))
    name = level_named(level) if isinstance(level, str) else None
    return built_in_ladder(name) if name else None


@lru_cache(maxsize=32)
def _checked_once(table: str) -> Ladder:
    """A server reads a game's record at every step."""
    return ladder_from_table(json.loads(table))


def ladder_from_table(table: object) -> Ladder:
    """Checks and builds the table that a record or an assignment carries, as `Ladder.to_table` made it."""
    from chemforest.ladders.tables.checking import check
    from chemforest.ladders.tables.draft import Draft
    from chemforest.ladders.tables.reading.from_toml import read_mapping

    draft = Draft(Message("tables.stored-table"))
    read_mapping(table, draft)
    return check(draft, advise=False).ladder()


def table_path(level: str | os.PathLike[str]) -> Path:
    """The file of a level or of a table. A bare word that is neither gets the names of the levels."""
    if isinstance(level, str) and (built_in := level_named(level)):
        return level_path(built_in)
    path = typed_path(level)
    bare_word = isinstance(level, str) and not path.suffix and len(path.parts) <= 1
    if "\0" in str(path) or not os.fspath(level) or (bare_word and not os.path.lexists(path)):
        from difflib import get_close_matches

        unknown = ChemforestError("ladders.unknown-level", level=shorten(os.fspath(level)), levels=LEVELS)
        raise unknown.suggesting(get_close_matches(path.name.lower()[:40], LEVELS, 1))
    return path
