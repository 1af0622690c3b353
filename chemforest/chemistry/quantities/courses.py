"""The courses of lessons/courses.toml."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual
from chemforest.core.resources import resource_toml
from chemforest.core.text import fold_name, shorten

Weights = Literal["standard", "school"]

AVOGADRO = 6.02214076e23
MOLAR_VOLUME = 22.4


@dataclass(frozen=True)
class Course:
    """The defaults hold where no course is chosen."""

    id: str = ""
    title: Bilingual = field(default=Bilingual("", ""))
    language: Language = "en"
    weights: Weights = "standard"
    overrides: Mapping[str, float] = field(default_factory=dict, hash=False)
    molar_volume: float = MOLAR_VOLUME
    avogadro: float = AVOGADRO
    small_volume: str = "mL"
    large_volume: str = "L"
    significant_figures: bool = False
    water_product: bool = True
    spelling: Mapping[str, str] = field(default_factory=dict, hash=False)


@cache
def courses() -> Mapping[str, Course]:
    """By id, in the order of the file."""
    return {
        name: Course(name, **entry | {"title": Bilingual.of(entry["title"])})
        for name, entry in resource_toml("lessons", "courses.toml").items()
    }


def courses_for(lang: Language) -> list[Course]:
    """Those that are taught in the reader's language come first."""
    return sorted(courses().values(), key=lambda course: course.language != lang)


def course_named(name: str) -> Course:
    """By its id or its title, in any case or width."""
    for course in courses().values():
        if fold_name(name) in map(fold_name, (course.id, course.title.en, course.title.ja)):
            return course
    raise ChemforestError("conventions.unknown-course", name=shorten(name), courses=list(courses()))
