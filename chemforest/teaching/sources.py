"""What a quiz is dealt from, as an assignment stores it: whole, so that no later edit of a file changes it."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from chemforest.core.errors import ChemforestError
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.loading import stored_ladder, stored_level
from chemforest.teaching.units.unit import Unit
from chemforest.teaching.units.unit_file import unit_from_table


def source_name(source: Ladder | Unit) -> str:
    """Empty for a teacher's table."""
    return source.id if isinstance(source, Unit) else source.level or ""


def stored_source(source: Ladder | Unit) -> str | dict[str, Any]:
    return {"unit": source.to_json()} if isinstance(source, Unit) else stored_level(source)


def source_from_stored(stored: object) -> Ladder | Unit:
    if isinstance(stored, dict) and isinstance(stored.get("unit"), dict):
        return _unit(json.dumps(stored["unit"]))
    if not (ladder := stored_ladder(stored)):
        raise ChemforestError("units.damaged-source")
    return ladder


@lru_cache(maxsize=32)
def _unit(table: str) -> Unit:
    """A server reads an assignment at every step."""
    return unit_from_table(json.loads(table), Path("unit"))
