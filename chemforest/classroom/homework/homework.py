"""A piece of homework, and the paper that it deals to each pupil."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache
from typing import Any

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.classroom.file_names import digest
from chemforest.classroom.folders.assignments import Assignment, open_slots
from chemforest.classroom.pupils import checked_name, loosely
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.shapes import shaped
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.sources import AnySource, course_of, stored_source
from chemforest.teaching.units.library import built_in_unit, unit_ids
from chemforest.teaching.units.unit import Unit

MOST_QUESTIONS = 100


@dataclass(frozen=True)
class Homework:
    """Its fields are as a link stores them, so that its id is the same in every version."""

    name: str
    source: Any  # as an assignment has it, but a built-in unit is only its id
    count: int
    seed: int
    lang: Language
    topics: tuple[str, ...]
    conventions: Any

    @classmethod
    def of(
        cls,
        name: str,
        source: AnySource,
        count: int,
        seed: int,
        lang: Language,
        topics: Sequence[str] = (),
        conventions: Conventions | None = None,
    ) -> "Homework":
        if count > MOST_QUESTIONS:
            raise ChemforestError("homework.too-many-questions", limit=MOST_QUESTIONS)
        conventions = conventions or Conventions.for_class(course_of(source))
        stored = stored_source(source.cut_to(count) if isinstance(source, Bank) else source)
        if isinstance(source, Unit) and source.id in unit_ids() and stored == stored_source(built_in_unit(source.id)):
            stored = source.id
        return cls.from_json(asdict(cls(name, stored, count, seed, lang, tuple(topics), conventions.to_json())))

    @classmethod
    def from_json(cls, stored: object) -> "Homework":
        """Raises ValueError or ChemforestError for one that can't be dealt."""
        homework = shaped(stored, cls)
        if not 1 <= homework.count <= MOST_QUESTIONS or not homework.assignment:
            raise ValueError(homework.count)
        return homework

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @cached_property
    def id(self) -> str:
        return digest(self.name, self.source, self.count, self.seed, self.topics, self.conventions)[:8]

    @cached_property
    def assignment(self) -> Assignment:
        return _assignment(json.dumps(self.to_json()))

    def paper(self, student: str) -> list[Question]:
        """By the pupil's number alone, since there is no register. An even seat doesn't depend on its neighbours."""
        return list(self.assignment.paper(2 * int(digest(loosely(student)), 16), 1))


@lru_cache(maxsize=16)
def _assignment(text: str) -> Assignment:
    stored = json.loads(text)
    source = stored["source"]
    level = stored_source(built_in_unit(source)) if source in unit_ids() else source
    conventions, slots = Conventions.from_json(stored["conventions"]), open_slots(stored["count"])
    name, topics = checked_name(stored["name"]), tuple(stored["topics"])
    return Assignment(name, level, slots, stored["seed"], stored["lang"], topics, conventions).with_kinds_settled()


def fingerprint(paper: Sequence[Question]) -> str:
    """Of all that the pupil saw. The keys are left out, so that a corrected one marks old answers again."""
    return digest(*([question.text("en"), *question.choice_lines("en")] for question in paper))[:8]
