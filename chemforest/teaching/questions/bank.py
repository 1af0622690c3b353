"""A teacher's own questions as a source, alone or mixed with another."""

import random
from dataclasses import dataclass, replace

from chemforest.core.messages import Bilingual
from chemforest.ladders.ladder import Ladder
from chemforest.teaching.questions.question import Question
from chemforest.teaching.questions.setting import Source

_MOST_MIXED_IN = 10


@dataclass(frozen=True)
class Bank:
    name: Bilingual
    questions: tuple[Question, ...]
    shuffled: bool = False
    mixed: Ladder | Source | None = None  # where the rest of a quiz comes from

    def length(self, wanted: int | None = None) -> int:
        """How long its quiz is. By default it has all of the bank, and up to ten of what it is mixed with."""
        size = len(self.questions)
        if self.mixed:
            return wanted or size + min(size, _MOST_MIXED_IN)
        return min(wanted or size, size)

    def own_places(self, count: int) -> list[int]:
        """Where its questions stand, evenly spread. A mixed quiz that can't hold more than them is half and half."""
        size = len(self.questions)
        own = count if not self.mixed else size if count > size else (count + 1) // 2
        return [number * count // own for number in range(own)]

    def drawn(self, count: int, rng: random.Random) -> list[Question]:
        order = rng.sample(self.questions, len(self.questions)) if self.shuffled else self.questions
        return [order[number % len(order)] for number in range(count)]

    def cut_to(self, count: int) -> "Bank":
        """Without what a quiz of that length never asks."""
        return self if self.shuffled else replace(self, questions=self.questions[: len(self.own_places(count))])
