"""The files of lessons/units/, unchecked, for what one unit needs to know of the others."""

from functools import cache
from typing import Any

from chemforest.core.resources import resource_path, resource_toml


@cache
def unit_tables() -> dict[str, dict[str, Any]]:
    """By id."""
    paths = sorted(resource_path("lessons", "units").glob("*.toml"))
    return {path.stem: resource_toml("lessons", "units", path.name) for path in paths}


def taught_by(course: str, order: int | None) -> set[str]:
    """The ideas of a course's units up to this one, or of all of them."""
    tables = (table for table in unit_tables().values() if table["course"] == course)
    return {idea for table in tables if order is None or table["order"] <= order for idea in table.get("teaches", ())}
