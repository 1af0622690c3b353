"""The forest album: what a learner has made and named, what is left to find, and whom they have beaten."""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from chemforest.activities.kagaku.climb import beaten_opponents
from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.store import Store
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.naming import name_of, substance_of
from chemforest.classroom.albums import Finds, finds_of, usual_formula
from chemforest.classroom.profiles import Profile
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual, Message
from chemforest.kagaku.bots import BOT_NAMES
from chemforest.ladders.levels import LEVELS, built_in_ladder
from chemforest.teaching.questions import deal_quiz

_NAMED_AT_ONCE = 5


class Entry(NamedTuple):
    """Only one that is collected has its name and fact: they would answer the question."""

    formula: Formula
    state: Literal["collected", "made", "missing"]
    name: Bilingual | None = None
    reading: str | None = None
    fact: Bilingual | None = None

    def to_json(self, lang: Language) -> dict[str, Any]:
        words = {key: text and text.render(lang) for key, text in (("name", self.name), ("fact", self.fact))}
        return {"formula": str(self.formula), "state": self.state, **words}


class Forest(NamedTuple):
    """The substances that first appear on a level. Without one, those of teachers' tables and units."""

    level: str | None
    title: object
    entries: list[Entry]

    def that_are(self, state: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.state == state]


class Album(NamedTuple):
    learner: str | None
    forests: list[Forest]
    beaten: dict[str, bool]  # each opponent, weakest first
    problems: list[Message]

    @property
    def title(self) -> Message:
        return Message("album.whose", name=self.learner) if self.learner else Message("album.title")

    @property
    def total(self) -> int:
        return sum(len(forest.entries) for forest in self.forests)

    def count_of(self, state: str) -> int:
        return sum(len(forest.that_are(state)) for forest in self.forests)


def album_of(store: Store, learner: str | None) -> Album:
    profile = Profile(learner, store.learners)
    finds, placed, forests = finds_of(profile), set[str](), []
    for level in LEVELS:
        ladder = built_in_ladder(level)
        easiest_first = (usual_formula(role.formula) for role in reversed(ladder.roles))
        formulas = [formula for formula in easiest_first if formula not in placed]
        placed.update(formulas)
        forests.append(Forest(level, ladder.name, [_entry(formula, finds) for formula in formulas]))
    if others := [formula for formula in (*finds.collected, *finds.unnamed) if formula not in placed]:
        forests.append(Forest(None, Message("album.elsewhere"), [_entry(formula, finds) for formula in others]))
    beaten = beaten_opponents(store, profile.name)
    return Album(profile.name, forests, {bot: bot in beaten for bot in BOT_NAMES}, finds.problems)


def naming_quiz(store: Store, learner: str | None, rng: Random, first: str = "") -> Quiz:
    """On a few of the substances that are made and not yet named: `first`, if it is one, and others by chance."""
    unnamed = [formula for formula in finds_of(Profile(learner, store.learners)).unnamed if name_of(parse(formula))]
    rng.shuffle(unnamed)
    if not (chosen := sorted(unnamed, key=lambda formula: formula != first)[:_NAMED_AT_ONCE]):
        raise ChemforestError("album.nothing-to-name")
    questions = deal_quiz(built_in_ladder(LEVELS[-1]), len(chosen), rng, kinds=["name"], subjects=chosen)
    return Quiz(store, Plan("album", learner, second_tries=True), questions)


def newly_collected(quiz: Quiz) -> Sequence[Formula]:
    """The substances that this quiz has put in the album."""
    if not quiz.profile:
        return []
    by_others = finds_of(quiz.profile, without=quiz.plan.id).collected
    return [parse(formula) for formula in finds_of(quiz.profile).collected if formula not in by_others]


def _entry(text: str, finds: Finds) -> Entry:
    formula = parse(text)
    if text not in finds.collected:
        return Entry(formula, "made" if text in finds.unnamed else "missing")
    name, substance = name_of(formula), substance_of(formula)
    fact = next(iter(substance.facts), substance.found) if substance else None
    return Entry(formula, "collected", name.text if name else None, name.reading if name else None, fact)
