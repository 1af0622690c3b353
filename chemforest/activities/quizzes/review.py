"""A review asks a fresh question on each point that is due, so that a remembered answer isn't enough."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.quizzes.sources import source_named
from chemforest.activities.store import Store
from chemforest.classroom.scheduling import Review
from chemforest.core.errors import ChemforestError
from chemforest.ladders.levels import LEVELS
from chemforest.teaching.marking.mistakes import MISTAKES
from chemforest.teaching.questions import KINDS, Question, deal_quiz
from chemforest.teaching.questions.dealing import draws_out

_CANDIDATES = 4


def review_quiz(store: Store, plan: Plan, due: Sequence[Review], rng: random.Random) -> Quiz:
    questions: list[Question] = []
    points = []
    for review in rng.sample(due, len(due)):
        if missed := review.miss.question:
            asked = {missed.id, *review.asked, *(question.id for question in questions)}
            fresh = (each for each in _on_the_same_point(store, review, missed, rng) if each.id not in asked)
            questions.append(next(fresh, missed))
            points.append(review.miss.point)
    return Quiz(store, replace(plan, source="", points=tuple(points)), questions)


def _on_the_same_point(store: Store, review: Review, missed: Question, rng: random.Random) -> Iterator[Question]:
    """The same substance; else the same mistake; else the same sum. A plain fact has no other question."""
    kind, subject, mistake = missed.kind, missed.subject, review.miss.mistake
    if kind not in KINDS:
        return
    try:
        # Cards mean something only on their own ladder.
        source = source_named(store, review.miss.occasion.source or ("" if missed.cards else LEVELS[0]))
        if subject:
            about_it = deal_quiz(source, _CANDIDATES, rng, kinds=[kind], subjects=[subject])
            yield from (each for each in about_it if (each.kind, each.subject) == (kind, subject))
        if mistake in MISTAKES:
            aimed = deal_quiz(source, _CANDIDATES, rng, kinds=[kind], mistakes=[mistake])
            yield from (each for each in aimed if each.kind == kind and draws_out(each, mistake))
        if missed.type.keyboard in ("number", "equation"):
            yield from deal_quiz(source, _CANDIDATES, rng, [kind], kinds=[kind])
    except ChemforestError:
        return
