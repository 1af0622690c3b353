"""What a quiz can be dealt from, each known by a name that is never a path."""

from chemforest.activities.store import Store
from chemforest.core.errors import ChemforestError
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.levels import LEVELS, built_in_ladder


def source_named(store: Store, name: str) -> Ladder:
    """A level, a built-in unit or a table in the store."""
    if name in LEVELS:
        return built_in_ladder(name)
    raise ChemforestError("practice.no-such-quiz")
