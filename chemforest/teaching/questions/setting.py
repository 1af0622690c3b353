"""What the makers of questions are given: what there is to ask about, the conventions, and the luck."""

import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.species import Species

T = TypeVar("T")


class Setting:
    def __init__(self, substances: Sequence[Species], rng: random.Random, conventions: Conventions) -> None:
        self.substances = substances
        self.rng = rng
        self.conventions = conventions
        self.aim: str | None = None  # the mistake that the next question should draw out

    @cached_property
    def by_formula(self) -> dict[str, Species]:
        return {species.formula: species for species in self.substances}

    def reactions_with(self, formula: str) -> Sequence[Reaction]:
        return ()

    def further_salts(self) -> Sequence[Species]:
        """Worth asking about beside its own, where the question is on ions."""
        return ()

    def wider(self) -> "Setting | None":
        """Where to look when none of its own substances draws out a mistake."""
        return None

    def shuffled(self, items: Iterable[T]) -> list[T]:
        listed = list(items)
        self.rng.shuffle(listed)
        return listed

    def drawn(self, items: Sequence[T]) -> Iterator[T]:
        """In random order, shuffling only as far as is asked for: a table may have thousands of roles."""
        left = list(items)
        while left:
            index = self.rng.randrange(len(left))
            left[index], left[-1] = left[-1], left[index]
            yield left.pop()


def interleaved(streams: Iterable[Iterator[T]]) -> Iterator[T]:
    """One from each in turn, until all have run out."""
    while True:
        unfinished = []
        for stream in streams:
            if item := next(stream, None):
                unfinished.append(stream)
                yield item
        if not unfinished:
            return
        streams = unfinished
