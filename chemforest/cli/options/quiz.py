"""The options of every command that deals a quiz."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.cli.base import UsageError, was_typed
from chemforest.cli.options import WholeNumber, level_option, seed_option
from chemforest.cli.options.bank import bank_options, open_bank
from chemforest.cli.options.conventions import convention_options
from chemforest.cli.options.levels import open_level
from chemforest.cli.options.unit import open_unit, unit_option
from chemforest.core.text import comma_separated, narrow
from chemforest.teaching.questions import Question, deal_quiz, topic_named
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.questions.dealing import MOST_QUESTIONS, USUAL_COUNT

if TYPE_CHECKING:
    from chemforest.teaching.sources import AnySource
    from chemforest.teaching.units.unit import Unit


@dataclass(frozen=True)
class QuizOptions:
    level: str
    count: int
    topics: tuple[str, ...]
    seed: int | None
    conventions: Conventions
    unit: "Unit | None"
    bank: Bank | None = None

    def open_source(self) -> "AnySource":
        return self.bank or self.unit or open_level(self.level)

    def deal(self, source: "AnySource") -> list[Question]:
        return deal_quiz(source, self.count, random.Random(self.seed), self.topics, self.conventions)


def _topics(_context: click.Context, _option: click.Parameter, values: Sequence[str]) -> tuple[str, ...]:
    names = (name for value in values for name in comma_separated(narrow(value)))
    return tuple(dict.fromkeys(map(topic_named, names)))


topic_option = click.option("--topic", "topics", multiple=True, metavar="TOPIC", callback=_topics)


def _with_the_units_course(callback: Callable[..., None]) -> Callable[..., None]:
    """Opens `--unit`, whose course sets the conventions unless another is chosen."""

    @wraps(callback)
    def with_unit(unit: str | None, course: str | None, **others: Any) -> None:
        opened = None if unit is None else open_unit(unit)
        callback(unit=opened, course=opened.course if opened and course is None else course, **others)

    return with_unit


def quiz_options(callback: Callable[..., None]) -> Callable[..., None]:
    """Passes `quiz`."""

    @level_option
    @unit_option
    @bank_options
    @click.option("--count", type=WholeNumber(1, MOST_QUESTIONS), default=USUAL_COUNT, metavar="N")
    @topic_option
    @seed_option
    @_with_the_units_course
    @convention_options("school")
    @wraps(callback)
    def with_quiz(
        level: str,
        count: int,
        topics: tuple[str, ...],
        seed: int | None,
        conventions: Conventions,
        unit: "Unit | None",
        bank: Path | None,
        shuffle: bool,
        **others: Any,
    ) -> None:
        own = None
        if bank is not None:
            mixed = unit or (open_level(level) if was_typed("level") else None)
            if topics and not mixed:
                raise UsageError("quiz.not-together", option="--bank", other="--topic")
            own = replace(open_bank(bank), shuffled=shuffle, mixed=mixed)
            count = own.length(count if was_typed("count") else None)
        elif shuffle:
            raise UsageError("banks.shuffle-needs-bank")
        callback(quiz=QuizOptions(level, count, topics, seed, conventions, unit, own and own.cut_to(count)), **others)

    return with_quiz
