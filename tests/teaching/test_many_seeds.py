"""The kinds that test_calculation_kinds.py leaves, each over many seeds, and counted without chemforest's parser."""

import random
import re
import unicodedata
from collections import Counter

import pytest

from chemforest import load_ladder
from chemforest.core.language import LANGUAGES
from chemforest.teaching.questions import KINDS, deal_quiz
from chemforest.teaching.questions.kinds import calculations
from chemforest.teaching.units.library import all_units

SEEDS_FOR_EACH_KIND = 100
CALCULATIONS = {kind.name for topic in calculations.TOPICS for kind in topic.kinds}


def atoms(formula):
    dry, _, water = formula.partition("·")
    dry += "H2O" * int(water.removesuffix("H2O") or 1) if water else ""
    dry = re.sub(r"\((\w+)\)(\d?)", lambda found: found[1] * int(found[2] or 1), dry)
    return Counter(symbol for symbol, n in re.findall(r"([A-Z][a-z]?)(\d*)", dry) for _ in range(int(n or 1)))


def totals(side):
    """The atoms and the charge of "2Fe^3+ + 3e-"."""
    found, charge = Counter(), 0
    for term in side.split(" + "):
        count, formula, size, sign = re.fullmatch(r"(\d*)(.+?)(?:\^(\d))?([+-]?)", term).groups()
        found += Counter(list(atoms(formula).elements()) * int(count or 1))
        charge += int(count or 1) * int(f"{sign}{size or 1}" if sign else 0)
    return found, charge


def check_apart(question):
    text = unicodedata.normalize("NFKC", question.text("en"))
    if question.answer_type in ("equation", "written-equation"):
        for answer in question.key.answers:
            left, right = map(totals, re.split(" (?:->|<=>) ", answer))
            assert left == right, answer
    elif question.kind == "mass":
        weights = dict(re.findall(r"([A-Z][a-z]?) = ([\d.]+)", text))
        mass = sum(float(weights[symbol]) * count for symbol, count in atoms(question.subject).items())
        assert float(question.answer.en) == pytest.approx(mass, abs=0.051), text
    elif question.kind == "atoms":
        counts = atoms(question.subject)
        assert int(question.answer.en) in ([counts.total()] if "all together" in text else counts.values()), text


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in CALCULATIONS])
def test_its_own_answer_is_right_and_no_distractor_is(kind):
    sources = [unit for unit in all_units() if kind in unit.kinds] or [*map(load_ladder, ("beginner", "expert"))]
    seeds = range(SEEDS_FOR_EACH_KIND)
    dealt = {deal_quiz(sources[seed % len(sources)], 1, random.Random(seed), kinds=[kind])[0] for seed in seeds}
    for question in dealt:
        assert question.kind == kind
        assert all(question.mark(question.answer.render(lang)).right for lang in LANGUAGES), question
        wrong = [choice for choice in question.choices if choice not in question.key.right_choices]
        for choice in (*wrong, *question.key.foreseen):
            assert question.mark(choice.text.en).verdict == "wrong", (choice, question)
        check_apart(question)
