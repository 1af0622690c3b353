"""What the makers of questions are given: what there is to ask about, the conventions, and the luck."""

import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Protocol, TypeVar

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.core.messages import Bilingual
from chemforest.teaching.glossary import Term
from chemforest.teaching.questions.ideas import all_ideas
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.species import Species, school_name, telling_name

T = TypeVar("T")


class Source(Protocol):
    """Anything that a quiz can be dealt from."""

    @property
    def name(self) -> Bilingual: ...

    def setting(self, rng: random.Random, conventions: Conventions | None) -> "Setting": ...


class Setting:
    kinds: Sequence[str] = ()  # all that it may ask unless a topic is chosen
    usual_kinds: Sequence[str] = ()  # those that it asks while they have questions
    kinds_on_a_subject: Sequence[str] = ()  # those that it asks when only the subject is chosen
    course: str | None = None
    untaught: tuple[str, ...] = ()
    ions: Sequence[Species] = ()
    elements: Sequence[Species] = ()
    mixtures: Sequence[Bilingual] = ()
    reactions: Sequence[Reaction] = ()
    terms: Sequence[Term] = ()

    def __init__(self, substances: Sequence[Species], rng: random.Random, conventions: Conventions) -> None:
        self.substances = substances
        self.rng = rng
        self.conventions = conventions
        self.aim: str | None = None  # the mistake that the next question should draw out

    @cached_property
    def by_formula(self) -> dict[str, Species]:
        return {species.formula: species for species in (*self.substances, *self.ions)}

    def knows(self, idea: str) -> bool:
        """Whether the class has met this one of lessons/ideas.toml."""
        if idea not in all_ideas():
            raise LookupError(f"No idea is called {idea!r}")
        return idea not in self.untaught

    def has(self, formula: str | Formula) -> bool:
        return _plain(formula) in self.by_formula

    def species(self, formula: str | Formula) -> Species:
        """With the name that the class uses, whether it is listed or not."""
        text = _plain(formula)
        return self.by_formula.get(text) or Species(text, school_name(text, self.knows("roman-numerals")))

    def name_of(self, formula: str | Formula) -> Bilingual | None:
        return telling_name(self.species(formula))

    def shown(self, formula: str | Formula) -> object:
        """Its formula, or its name for a class that hasn't met formulas."""
        return (None if self.knows("formulas") else self.name_of(formula)) or self.species(formula)

    def as_listed(self, formulas: Iterable[str]) -> tuple[str, ...]:
        """What a question says that it is about."""
        return tuple(dict.fromkeys(formulas))

    def reactions_with(self, formula: str) -> Sequence[Reaction]:
        return [reaction for reaction in self.reactions if formula in reaction.formulas]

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


def _plain(formula: str | Formula) -> str:
    return formula if isinstance(formula, str) else str(formula.species())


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
