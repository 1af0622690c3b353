"""What a quiz is dealt from, as an assignment stores it: whole, so that no later edit of a file changes it."""

import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual
from chemforest.core.shapes import ShapeError, shaped
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.loading import stored_ladder, stored_level
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.units.unit import Unit
from chemforest.teaching.units.unit_file import unit_from_table

AnySource = Ladder | Unit | Bank


@dataclass(frozen=True)
class _StoredBank:
    title: Bilingual
    questions: list[Any]
    shuffled: bool = False
    mixed: Any = None


def mixed_with(bank: Bank) -> Ladder | Unit | None:
    return bank.mixed if isinstance(bank.mixed, Ladder | Unit) else None


def source_name(source: AnySource) -> str:
    """Empty for a teacher's table. A bank has that of what it is mixed with."""
    if isinstance(source, Bank):
        return source_name(mixed) if (mixed := mixed_with(source)) else ""
    return source.id if isinstance(source, Unit) else source.level or ""


def course_of(source: AnySource) -> str | None:
    """A unit's. A bank has that of what it is mixed with."""
    unit = mixed_with(source) if isinstance(source, Bank) else source
    return unit.course if isinstance(unit, Unit) else None


def stored_source(source: AnySource) -> str | dict[str, Any]:
    if isinstance(source, Bank):
        questions = [question.to_json() for question in source.questions]
        mixed = stored_source(other) if (other := mixed_with(source)) else None
        title = source.name.to_toml()
        return {"bank": {"title": title, "questions": questions, "shuffled": source.shuffled, "mixed": mixed}}
    return {"unit": source.to_json()} if isinstance(source, Unit) else stored_level(source)


def source_from_stored(stored: object) -> AnySource:
    if isinstance(stored, dict) and isinstance(stored.get("bank"), dict):
        return _bank(json.dumps(stored["bank"]))
    return _ladder_or_unit(stored)


def _ladder_or_unit(stored: object) -> Ladder | Unit:
    if isinstance(stored, dict) and isinstance(stored.get("unit"), dict):
        return _unit(json.dumps(stored["unit"]))
    if not (ladder := stored_ladder(stored)):
        raise ChemforestError("units.damaged-source")
    return ladder


@lru_cache(maxsize=32)
def _unit(table: str) -> Unit:
    """A server reads an assignment at every step."""
    return unit_from_table(json.loads(table), Path("unit"))


@lru_cache(maxsize=8)
def _bank(table: str) -> Bank:
    try:
        stored = shaped(json.loads(table), _StoredBank)
    except ShapeError as fault:
        raise ChemforestError("units.damaged-source") from fault
    if not stored.questions:
        raise ChemforestError("units.damaged-source")
    mixed = None if stored.mixed is None else _ladder_or_unit(stored.mixed)
    return Bank(stored.title, tuple(map(Question.from_json, stored.questions)), stored.shuffled, mixed)
