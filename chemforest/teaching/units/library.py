"""The units that ship with chemforest, by id."""

from difflib import get_close_matches
from functools import cache

from chemforest.chemistry.quantities.courses import courses
from chemforest.core.errors import ChemforestError
from chemforest.core.resources import resource_path
from chemforest.core.text import fold, fold_name, shorten
from chemforest.teaching.shipped_units import unit_tables
from chemforest.teaching.units.unit import Unit
from chemforest.teaching.units.unit_file import unit_from_table


def unit_ids() -> list[str]:
    """In the order of the courses, and of their teaching."""
    tables, course_ids = unit_tables(), list(courses())
    return sorted(tables, key=lambda name: (course_ids.index(tables[name]["course"]), tables[name]["order"]))


def all_units() -> list[Unit]:
    return [_built_in(name) for name in unit_ids()]


def unit_id(name: str) -> str | None:
    """From an id, or a title that only one unit has."""
    if fold(name) in unit_tables():
        return fold(name)
    titled = [key for key, table in unit_tables().items() if fold_name(name) in map(fold_name, table["title"].values())]
    return titled[0] if len(titled) == 1 else None


def built_in_unit(name: str) -> Unit:
    if not (found := unit_id(name)):
        close = get_close_matches(fold(shorten(name)), unit_ids(), 3)
        raise ChemforestError("units.unknown-unit", name=shorten(name)).suggesting(close)
    return _built_in(found)


def unit_text(name: str) -> str:
    """Its file, for a teacher to edit."""
    return resource_path("lessons", "units", f"{built_in_unit(name).id}.toml").read_text("utf-8")


@cache
def _built_in(name: str) -> Unit:
    return unit_from_table(unit_tables()[name], resource_path("lessons", "units", f"{name}.toml"))
