"""The numbers that differ from course to course: atomic weights, the molar volume and the Avogadro constant."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from chemforest.chemistry.elements import standard_weights
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.quantities.courses import AVOGADRO, MOLAR_VOLUME, Course, Weights, course_named, courses
from chemforest.chemistry.quantities.figures import constant_text, figures_in, rounded_text
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import shorten

__all__ = ["AVOGADRO", "MOLAR_VOLUME", "WEIGHTS", "Conventions", "Weights"]

WEIGHTS: tuple[Weights, ...] = ("standard", "school")

_CONDITIONS = {
    22.4: "conventions.at-one-atmosphere",
    22.7: "conventions.at-one-bar",
    24: "conventions.at-room-conditions",
}
# Outside these, a number is a slip such as 22400 for 22.4, not another course's convention.
_MOLAR_VOLUMES = (1, 1000)
_AVOGADROS = (5.9e23, 6.1e23)
_FURTHEST_FROM_STANDARD = 0.1


@dataclass(frozen=True)
class Conventions:
    weights: Weights = "standard"
    overrides: Mapping[str, float] = field(default_factory=dict, hash=False)
    molar_volume: float = MOLAR_VOLUME  # L/mol
    avogadro: float = AVOGADRO
    course: str | None = None  # whose units and way of rounding are used

    def __post_init__(self) -> None:
        for key, weight in self.overrides.items():
            if key not in standard_weights():
                raise ChemforestError("conventions.unknown-element", symbol=shorten(key))
            standard = standard_weights()[key]
            if not standard * (1 - _FURTHEST_FROM_STANDARD) <= weight <= standard * (1 + _FURTHEST_FROM_STANDARD):
                raise ChemforestError("conventions.unlikely-weight", symbol=key, standard=constant_text(standard))
        if not _MOLAR_VOLUMES[0] <= self.molar_volume <= _MOLAR_VOLUMES[1]:
            raise ChemforestError("conventions.unlikely-molar-volume")
        if not _AVOGADROS[0] <= self.avogadro <= _AVOGADROS[1]:
            raise ChemforestError("conventions.unlikely-avogadro")

    @classmethod
    def of_course(cls, name: str) -> "Conventions":
        course = course_named(name)
        return cls(course.weights, course.overrides, course.molar_volume, course.avogadro, course.id)

    @classmethod
    def for_class(cls, course: str | None) -> "Conventions":
        """A class that follows no course has the school's rounded weights."""
        return cls.of_course(course) if course else cls("school")

    @property
    def syllabus(self) -> Course:
        return course_named(self.course) if self.course else Course()

    @property
    def avogadro_figures(self) -> int:
        """Exams write 6.0×10²³, never 6×10²³."""
        return min(max(2, figures_in(self.avogadro)), 6)

    def weight(self, key: str) -> float:
        """In g/mol, for a key of `Formula.atoms`."""
        if key in self.overrides:
            return self.overrides[key]
        return _school_weight(key) if self.weights == "school" else standard_weights()[key]

    def molar_mass(self, formula: Formula) -> float:
        return round(sum((self.weight(key) * count for key, count in formula.atoms.items()), 0.0), 11)

    def weights_of(self, *formulas: Formula) -> list[str]:
        """As an exam prints them: ["H = 1.0", "O = 16"]."""
        keys = dict.fromkeys(key for formula in formulas for key in formula.atoms)
        return [f"{key} = {self.weight_text(key)}" for key in keys]

    def weight_text(self, key: str) -> str:
        weight = self.weight(key)
        return f"{weight:.1f}" if weight < 10 and weight == int(weight) else constant_text(weight)

    def weights_statement(self, *formulas: Formula) -> Message:
        """Which table is used, and its weights for the atoms of these formulas."""
        keys = dict.fromkeys(key for formula in formulas for key in formula.atoms)
        own = {key for key, _ in self.overrides.items() - self.syllabus.overrides.items()}
        table = "own" if own & set(keys) else self.weights
        lists: dict[str, list[str]] = {}
        for key in keys:
            source = table if key in own else _other_source(key) or table
            lists.setdefault(source, []).append(f"{key} = {self.weight_text(key)}")
        sources = [Message(f"conventions.weights-{source}", weights=weights) for source, weights in lists.items()]
        statement = sources[0] if sources else Message(f"conventions.weights-{table}", weights=[])
        for another in sources[1:]:
            statement = Message("conventions.weights-joined", first=statement, second=another)
        return statement

    def molar_volume_statement(self) -> Message:
        conditions = Message(_CONDITIONS.get(self.molar_volume, "conventions.as-given"))
        volume = f"{constant_text(self.molar_volume)} {self.syllabus.large_volume.replace('3', '³')}"
        return Message("conventions.molar-volume", volume=volume, conditions=conditions)

    def avogadro_statement(self) -> Message:
        return Message("conventions.avogadro", number=rounded_text(self.avogadro, self.avogadro_figures))

    def to_json(self) -> dict[str, Any]:
        return {
            "weights": self.weights,
            "overrides": dict(self.overrides),
            "molar_volume": self.molar_volume,
            "avogadro": self.avogadro,
        } | ({"course": self.course} if self.course else {})

    @classmethod
    def from_json(cls, stored: object) -> "Conventions":
        """Checks what `to_json` gave, since a file may have been edited."""
        if isinstance(stored, dict) and isinstance(overrides := stored.get("overrides", {}), dict):
            weights = stored.get("weights", "standard")
            constants = stored.get("molar_volume", MOLAR_VOLUME), stored.get("avogadro", AVOGADRO)
            course = stored.get("course")
            if weights in WEIGHTS and _are_numbers([*constants, *overrides.values()]) and course in (None, *courses()):
                return cls(weights, overrides, *constants, course)
        raise ChemforestError("conventions.damaged-conventions")


def _school_weight(key: str) -> float:
    """As Japanese exams give it: one decimal below 10, a whole number above, and chlorine apart."""
    standard = standard_weights()[key]
    if key == "Cl" or standard < 10:
        return round(standard, 1)
    return float(math.floor(standard + 0.5))


def _other_source(key: str) -> str | None:
    """Where the number comes from, if it is no atomic weight. An element with none is listed as a whole number."""
    if key[0].isdigit():
        return "of-isotopes"
    return "mass-numbers" if standard_weights()[key].is_integer() else None


def _are_numbers(values: Iterable[object]) -> bool:
    return all(isinstance(value, int | float) and not isinstance(value, bool) for value in values)
