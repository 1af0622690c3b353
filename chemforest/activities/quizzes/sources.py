"""What a quiz can be dealt from, each known by a name that is never a path."""

from typing import NamedTuple

from chemforest.activities.store import Store
from chemforest.core.errors import ChemforestError
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.levels import LEVELS, built_in_ladder


class Sources(NamedTuple):
    """Titles by name."""

    levels: dict[str, object]
    tables: dict[str, object]
    courses: list[tuple[object, dict[str, object]]]  # each course's title, and its units


def sources_in(store: Store) -> Sources:
    return Sources({level: built_in_ladder(level).name for level in LEVELS}, {}, [])


def source_named(store: Store, name: str) -> Ladder:
    """A level, a built-in unit or a table in the store."""
    if name in LEVELS:
        return built_in_ladder(name)
    raise ChemforestError("practice.no-such-quiz")
