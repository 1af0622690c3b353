"""When a missed question comes back, and how well a substance is known. The fsrs library models the forgetting."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import UTC, datetime, time
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from chemforest.classroom.profiles import Practice
from chemforest.teaching.questions import Question

if TYPE_CHECKING:
    import fsrs

Mastery = Literal["mastered", "learning", "missed", "new"]

MASTERIES: tuple[Mastery, ...] = ("mastered", "learning", "missed", "new")

# Mastered: it would last a week without practice, and is likely still remembered today.
_LASTING_DAYS = 7
_LIKELY = 0.8
# A clock that has lost its battery starts again from before this.
_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)


class Review(NamedTuple):
    """A point that the learner has missed at some time."""

    miss: Practice  # the latest that wasn't a stand-in
    put_right: bool
    due: datetime
    asked: tuple[str, ...]  # the ids of its questions so far


class Standing(NamedTuple):
    mastery: Mastery = "new"
    answered: int = 0
    right: int = 0


class Memory:
    def __init__(self, history: Sequence[Practice], now: datetime) -> None:
        self.now = now
        self.is_empty = not history
        self.history = list(_in_time(history, now))
        self._by_subject: dict[str, list[Practice]] = {}
        by_point: dict[str, list[Practice]] = {}
        for answer in self.history:
            self._by_subject.setdefault(answer.subject, []).append(answer)
            by_point.setdefault(answer.point, []).append(answer)
        reviews = [review for answers in by_point.values() if (review := _review(answers))]
        self.reviews = sorted(reviews, key=lambda review: (review.put_right, review.due))
        self._missed = {review.miss.line for review in reviews if not review.put_right}

    def due_reviews(self, kinds: Collection[str] | None = None) -> list[Review]:
        """What is still wrong comes at once, and then what is longest overdue."""
        reviews = [each for each in self.reviews if each.due <= self.now and (kinds is None or each.miss.kind in kinds)]
        return [review for review in reviews if review.miss.question]

    def due(self, kinds: Collection[str] | None = None) -> list[Question]:
        """As they were missed."""
        return [question for review in self.due_reviews(kinds) if (question := review.miss.question)]

    def next_due(self) -> datetime | None:
        return min((review.due for review in self.reviews if review.due > self.now), default=None)

    def standing(self, formula: str) -> Standing:
        return self.standing_in(self._by_subject.get(formula, ()))

    def standing_in(self, answers: Sequence[Practice]) -> Standing:
        """Over some of `history`."""
        if not answers:
            return Standing()
        mastery: Mastery = "missed" if any(answer.line in self._missed for answer in answers) else "learning"
        if mastery == "learning":
            card = _card(answers)
            lasts = (card.stability or 0) >= _LASTING_DAYS
            mastery = (
                "mastered"
                if lasts and _scheduler().get_card_retrievability(card, _day_of(self.now)) >= _LIKELY
                else mastery
            )
        return Standing(mastery, len(answers), sum(answer.right for answer in answers))


def _in_time(history: Sequence[Practice], now: datetime) -> Iterator[Practice]:
    """An answer dated before the one before it, or after now, had a wrong clock: it takes that one's time."""
    latest = next((answer.time for answer in history if _EARLIEST <= answer.time <= now), now)
    for answer in history:
        if latest < answer.time <= now:
            latest = answer.time
        yield answer._replace(time=latest)


def _review(answers: Sequence[Practice]) -> Review | None:
    misses = [answer for answer in answers if not answer.right]
    if not misses:
        return None
    miss = next((answer for answer in reversed(misses) if not answer.occasion.point), misses[-1])
    asked = tuple(answer.id for answer in answers)
    if not answers[-1].right:
        return Review(miss, False, misses[-1].time, asked)
    start_of_day = datetime.combine(_card(answers).due.date(), time.min).astimezone(UTC)
    return Review(miss, True, start_of_day, asked)


def _card(answers: Iterable[Practice]) -> "fsrs.Card":
    from fsrs import Card, Rating

    card = Card(card_id=1)
    for answer in answers:
        card, _ = _scheduler().review_card(card, Rating.Good if answer.right else Rating.Again, _day_of(answer.time))
    return card


def _day_of(moment: datetime) -> datetime:
    """fsrs counts whole spans of 24 hours, so it is told only the learner's calendar day."""
    return datetime.combine(moment.astimezone().date(), time.min, UTC)


@cache
def _scheduler() -> "fsrs.Scheduler":
    from fsrs import Scheduler

    return Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)
