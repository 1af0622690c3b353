"""A report's parts: each pupil's result at each assignment, and their totals."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from chemforest.classroom.folders.answers import Answer
from chemforest.classroom.folders.terms import Terms
from chemforest.classroom.pupils import Pupil
from chemforest.core.messages import Message

Counting = Literal["first", "best", "last"]
# Work is `not-set` for a pupil who wasn't chosen for it, or who joined after it and hasn't taken it.
Status = Literal["finished", "unfinished", "missing", "excused", "not-set"]

STATUSES: tuple[Status, ...] = ("finished", "unfinished", "missing", "excused", "not-set")


class Score(NamedTuple):
    """Work that was begun is out of all its questions, answered or not. Work that wasn't is out of nothing."""

    points: float = 0
    out_of: float = 0

    @property
    def share(self) -> float | None:
        return self.points / self.out_of if self.out_of else None

    @property
    def percent(self) -> str:
        """100% only for full marks."""
        if self.share is None:
            return "-"
        return f"{self.share if self.share == 1 else min(self.share, 0.99):.0%}"

    def __str__(self) -> str:
        return f"{round(self.points, 2):.10g}/{round(self.out_of, 2):.10g}" if self.out_of else "-"

    @classmethod
    def total(cls, scores: Iterable["Score"]) -> "Score":
        return cls(*(round(sum(column), 6) for column in zip(*scores, strict=True)))


class Result(NamedTuple):
    """The attempt that counts, of one pupil at one assignment."""

    answers: Sequence[Answer] = ()
    right: int = 0
    attempts: int = 0  # how many were made
    score: Score = Score()
    late: bool = False
    on_paper: bool = False  # the score is the teacher's, whatever the answers come to

    @property
    def attempt(self) -> int | None:
        return self.answers[0].attempt if self.answers else None


_NOTHING = Result()


@dataclass
class Outcome:
    """One assignment's results, by pupil's id. A test that was only on paper has no questions."""

    id: str
    name: str
    count: int
    points: Sequence[float] = ()  # what each question is worth
    terms: Terms = field(default_factory=Terms)
    held: bool = False
    in_totals: bool = True
    excused: Collection[str] = ()
    not_set: Collection[str] = ()
    results: dict[str, Result] = field(default_factory=dict)

    @property
    def out_of(self) -> float:
        return sum(self.points) or max((result.score.out_of for result in self.results.values()), default=self.count)

    def result(self, pupil: Pupil) -> Result:
        return self.results.get(pupil.id, _NOTHING)

    def counted(self, pupil: Pupil) -> Result:
        return _NOTHING if pupil.id in self.excused else self.result(pupil)

    def status(self, pupil: Pupil) -> Status:
        result = self.result(pupil)
        if pupil.id in self.excused:
            return "excused"
        if result.answers or result.on_paper:
            # A question that was missed in a live quiz can't be answered later.
            is_over = result.on_paper or self.terms.live or len(result.answers) >= self.count
            return "finished" if is_over else "unfinished"
        return "not-set" if pupil.id in self.not_set else "missing"

    def is_expected(self, pupil: Pupil) -> bool:
        return self.status(pupil) not in ("excused", "not-set")


@dataclass(frozen=True)
class Report:
    pupils: Sequence[Pupil]
    outcomes: Sequence[Outcome]  # oldest first
    counting: Counting
    problems: Sequence[Message]

    @cached_property
    def answers(self) -> list[Answer]:
        """Of the attempts that count. Practice is among them, since it too shows what a class finds hard."""
        return [each for outcome in self.outcomes for pupil in self.pupils for each in outcome.counted(pupil).answers]

    @cached_property
    def totalled(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.in_totals]

    @cached_property
    def has_points(self) -> bool:
        """Whether a score is ever anything but the number of right answers."""
        on_paper = any(result.on_paper for outcome in self.outcomes for result in outcome.results.values())
        return (
            on_paper
            or any(each.points != 1 for each in self.answers)
            or any(points != 1 for outcome in self.outcomes for points in outcome.points)
        )

    def totals(self, pupil: Pupil) -> tuple[int, int]:
        """Answered, and right."""
        return _totals([outcome.counted(pupil) for outcome in self.totalled])

    def totals_of(self, outcome: Outcome) -> tuple[int, int]:
        return _totals([outcome.counted(pupil) for pupil in self.pupils])

    def score(self, pupil: Pupil) -> Score:
        return Score.total(outcome.counted(pupil).score for outcome in self.totalled)

    def score_of(self, outcome: Outcome) -> Score:
        return Score.total(outcome.counted(pupil).score for pupil in self.pupils)

    @property
    def whole_score(self) -> Score:
        return Score.total(map(self.score_of, self.totalled))

    def with_status(self, outcome: Outcome, status: Status) -> list[Pupil]:
        return [pupil for pupil in self.pupils if outcome.status(pupil) == status]

    def late(self, outcome: Outcome) -> list[Pupil]:
        return [pupil for pupil in self.pupils if outcome.counted(pupil).late]

    def handed_in(self, outcomes: Sequence[Outcome], pupils: Sequence[Pupil]) -> tuple[int, int]:
        """How many pieces of work are finished, and how many are expected."""
        expected = [each.status(pupil) for each in outcomes for pupil in pupils if each.is_expected(pupil)]
        return expected.count("finished"), len(expected)


def _totals(results: Sequence[Result]) -> tuple[int, int]:
    return sum(len(result.answers) for result in results), sum(result.right for result in results)
