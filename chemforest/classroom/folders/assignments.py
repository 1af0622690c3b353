"""What a teacher sets, and the questions that it gives each pupil."""

import math
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.classroom.file_names import digest
from chemforest.classroom.folders.long_paper import LongPaper
from chemforest.classroom.folders.terms import Terms
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.shapes import shaped
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.loading import LEVELS
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.questions.dealing import MOST_QUESTIONS, deal_one_by_one
from chemforest.teaching.questions.ladder_setting import LadderSource
from chemforest.teaching.questions.setting import Source
from chemforest.teaching.sources import source_from_stored, source_name

_SCHOOL = Conventions("school")
# Bounds on dealing again, so that a quiz starts at once even where neighbours can't be kept apart.
_MOST_DEALS = 25
_MOST_QUESTIONS_DEALT = 400


@dataclass(frozen=True)
class Slot:
    """What is the same for every pupil about one question. It has a mistake or a subject only if aimed at one."""

    kind: str
    mistake: str = ""
    subject: str = ""
    points: float = 1

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value != (1 if key == "points" else "")}


@dataclass(frozen=True)
class _Stored:
    name: str
    level: Any
    questions: tuple[Slot, ...]
    seed: int
    lang: Language
    topics: tuple[str, ...]
    conventions: Any
    follows: str | None = None
    own_reactions: bool = False
    terms: dict[str, Any] = field(default_factory=dict)
    aims: dict[str, tuple[Slot, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Assignment:
    name: str
    level: str | dict[str, Any]  # a built-in level, or the whole of a teacher's table or of a unit
    slots: tuple[Slot, ...]
    seed: int
    lang: Language
    topics: tuple[str, ...] = ()
    conventions: Conventions = _SCHOOL
    follows: str | None = None  # the name of the assignment that it follows up
    own_reactions: bool = True  # False in a file without it, whose reactions may have substances beyond its table
    terms: Terms = field(default_factory=Terms)
    aims: Mapping[str, tuple[Slot, ...]] = field(default_factory=dict)  # by pupil, in a follow-up of their own

    @cached_property
    def id(self) -> str:
        """From what was set, so that the same assignment made on two sticks is one."""
        if self.terms.live:  # its length changes as it is taken
            return digest(self.terms.live)
        return digest(self.name, self.level, self.count, sorted(self.topics), self.follows)

    @property
    def count(self) -> int:
        return len(self.slots)

    @property
    def source(self) -> Source | Bank:
        source = source_from_stored(self.level)
        return LadderSource(source, any_reaction=not self.own_reactions) if isinstance(source, Ladder) else source

    @property
    def source_name(self) -> str:
        return source_name(source_from_stored(self.level))

    @property
    def is_same_for_all(self) -> bool:
        return not self.aims and (self.terms.same or _is_fixed(self.source))

    def paper(self, seat: int, attempt: int, student: str = "") -> Sequence[Question]:
        """For a place in the register. The same on any computer, and different for each pupil and each attempt.

        Even seats keep their first deal. An odd seat deals again until no question is the same as one beside it,
        or else keeps the deal with the fewest such, so that no paper depends on more than its two neighbours.
        """
        source = self.source

        def dealing(seat: int, redeal: int = 0) -> Iterator[Question]:
            rng = random.Random(digest(self.seed, seat, attempt, redeal))
            return self._deal(source, rng, self.aims.get(student, self.slots))

        if student in self.aims or _is_fixed(source):
            return LongPaper(dealing(seat), self.count)
        if self.terms.same:
            # The first attempt is the worksheet and the export of the same seed.
            is_aimed = self.follows or (self.slots[0].subject and not self.terms.live)
            slots = self.slots if is_aimed else open_slots(self.count)
            first = self._deal(source, random.Random(self.seed), slots)
            return LongPaper(first if attempt == 1 else dealing(0), self.count)
        deals = min(_MOST_DEALS, _MOST_QUESTIONS_DEALT // self.count)
        if deals <= 1:
            return LongPaper(dealing(seat), self.count)
        if seat % 2 == 0:
            return list(dealing(seat))
        beside = _as_seen(dealing(seat - 1)) | _as_seen(dealing(seat + 1))
        candidates = []
        for redeal in range(deals):
            paper = list(dealing(seat, redeal))
            if beside.isdisjoint(_as_seen(paper)):
                return paper
            candidates.append(paper)
        return min(candidates, key=lambda paper: len(beside & _as_seen(paper)))

    def with_kinds_settled(self) -> "Assignment":
        """Deals once, which fixes each question's kind for the class and shows that the source has such questions."""
        if self.count > MOST_QUESTIONS:
            raise ChemforestError("quiz.too-many-questions", limit=MOST_QUESTIONS)
        dealt = zip(self.slots, self._deal(self.source, random.Random(self.seed), self.slots), strict=True)
        slots = tuple(replace(slot, kind=question.kind, points=question.points) for slot, question in dealt)
        return replace(self, slots=slots)

    def to_json(self) -> dict[str, Any]:
        aims = {student: [slot.to_json() for slot in slots] for student, slots in self.aims.items()}
        chosen = {"terms": self.terms.to_json(), "aims": aims}
        return {
            "name": self.name,
            "level": self.level,
            "questions": [slot.to_json() for slot in self.slots],
            "seed": self.seed,
            "lang": self.lang,
            "topics": list(self.topics),
            "conventions": self.conventions.to_json(),
            "follows": self.follows,
            "own_reactions": self.own_reactions,
            **{key: value for key, value in chosen.items() if value},
        }

    @classmethod
    def from_json(cls, stored: object) -> "Assignment":
        """Raises ValueError or ChemforestError for a faulty one. A table is checked only when it is used."""
        read = shaped(stored, _Stored)
        if not (isinstance(read.level, dict) or read.level in LEVELS) or not 0 < len(read.questions) <= MOST_QUESTIONS:
            raise ValueError(stored)
        if not all(0 <= slot.points < math.inf for slot in read.questions):
            raise ValueError(stored)
        conventions, follows = Conventions.from_json(read.conventions), read.follows or None
        return cls(
            read.name,
            read.level,
            read.questions,
            read.seed,
            read.lang,
            read.topics,
            conventions,
            follows,
            read.own_reactions,
            Terms.from_json(read.terms),
            read.aims,
        )

    def _deal(self, source: Source | Bank, rng: random.Random, slots: Sequence[Slot]) -> Iterator[Question]:
        wishes = zip(*((slot.kind, slot.mistake, slot.subject) for slot in slots), strict=True)
        kinds, mistakes, subjects = (column if any(column) else None for column in wishes)
        return deal_one_by_one(source, self.count, rng, self.topics, self.conventions, kinds, subjects, mistakes)


def open_slots(count: int) -> tuple[Slot, ...]:
    """For `with_kinds_settled` to fill."""
    return (Slot(""),) * count


def _as_seen(paper: Iterable[Question]) -> set[object]:
    """Each question with its place, as a glance at the next screen shows it: the order of cards is no difference."""
    return {
        (number, question.prompt, question.subject, tuple(sorted(question.cards + question.against)))
        for number, question in enumerate(paper)
    }


def _is_fixed(source: Source | Bank) -> bool:
    """Whether chance has no part in its questions."""
    return isinstance(source, Bank) and not source.mixed and not source.shuffled
