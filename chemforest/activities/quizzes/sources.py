"""What a quiz can be dealt from, each known by a name that is never a path."""

from typing import NamedTuple

from chemforest.activities.store import Store
from chemforest.chemistry.quantities.courses import courses
from chemforest.core.errors import ChemforestError
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.levels import LEVELS, built_in_ladder
from chemforest.teaching.units.library import all_units, built_in_unit, unit_ids
from chemforest.teaching.units.unit import Unit


class Sources(NamedTuple):
    """Titles by name."""

    levels: dict[str, object]
    tables: dict[str, object]
    courses: list[tuple[object, dict[str, object]]]  # each course's title, and its units


def sources_in(store: Store) -> Sources:
    titles: dict[str, dict[str, object]] = {}
    for unit in all_units():
        titles.setdefault(unit.course or "", {})[unit.id] = unit.name
    by_course: list[tuple[object, dict[str, object]]] = [
        (courses()[name].title, units) for name, units in titles.items()
    ]
    return Sources({level: built_in_ladder(level).name for level in LEVELS}, {}, by_course)


def source_named(store: Store, name: str) -> Ladder | Unit:
    """A built-in unit, or else a ladder."""
    return built_in_unit(name) if name in unit_ids() else ladder_named(store, name)


def ladder_named(store: Store, name: str) -> Ladder:
    """A level, or a table in the store."""
    if name in LEVELS:
        return built_in_ladder(name)
    raise ChemforestError("practice.no-such-quiz")
