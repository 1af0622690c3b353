"""The kinds that test_calculation_kinds.py leaves, each over many seeds."""

import random

import pytest

from chemforest import load_ladder
from chemforest.core.language import LANGUAGES
from chemforest.teaching.questions import KINDS, deal_quiz
from chemforest.teaching.questions.kinds import calculations
from chemforest.teaching.units.library import all_units

CALCULATIONS = {kind.name for topic in calculations.TOPICS for kind in topic.kinds}


@pytest.mark.parametrize("count", [100, pytest.param(2000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in CALCULATIONS])
def test_its_own_answer_is_right_and_no_distractor_is(kind, count):
    sources = [unit for unit in all_units() if kind in unit.kinds] or [*map(load_ladder, ("beginner", "expert"))]
    seeds = range(count)
    dealt = {deal_quiz(sources[seed % len(sources)], 1, random.Random(seed), kinds=[kind])[0] for seed in seeds}
    for question in dealt:
        assert question.kind == kind
        assert all(question.mark(question.answer.render(lang)).right for lang in LANGUAGES), question
        wrong = [choice for choice in question.choices if choice not in question.key.right_choices]
        for choice in (*wrong, *question.key.foreseen):
            assert question.mark(choice.text.en).verdict == "wrong", (choice, question)
