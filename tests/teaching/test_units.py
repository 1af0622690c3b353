"""Every shipped unit, and through them every kind of question that one asks."""

import json
import random
import re
from functools import cache
from pathlib import Path

import pytest

from chemforest.chemistry.quantities.courses import courses
from chemforest.core.language import LANGUAGES
from chemforest.teaching.marking import MISTAKES
from chemforest.teaching.questions import KINDS, TOPICS, Question, deal_quiz
from chemforest.teaching.questions.dealing import draws_out
from chemforest.teaching.questions.ideas import mentions
from chemforest.teaching.shipped_units import unit_tables
from chemforest.teaching.units.as_table import suits_the_game, unit_ladder
from chemforest.teaching.units.library import all_units, built_in_unit, unit_ids
from chemforest.teaching.units.unit_file import unit_from_table

SEEDS = 4
# Written apart from lessons/ideas.toml, so that a gap there shows here.
NEVER = {
    "jp-1": r"[₀-₉→]|\b(?:Na|Fe|Cu|Al|Mg|Zn|Ag|Au|Pb)(?:[A-Z]|\b)|\bions?\b|イオン|\bmol|モル|\(I+\)",
    "jp-2": r"\bions?\b|イオン|[⁺⁻]|charge|電荷|\bmol(?:e|es|ar)?\b|モル|物質量|\(I+\)",
    "jp-3": r"\bmol(?:e|es|ar)?\b|モル|物質量|酸化数|\(I+\)",
    "us": r"(?i)oxidis|neutralis|ionis|litre|colour|aluminium",
    "ks3": r"\bions?\b|イオン|\bmol(?:e|es|ar)?\b|モル|物質量",
}


@cache
def dealt(unit_id):
    """The different questions of many short quizzes and one long one."""
    unit = built_in_unit(unit_id)
    quizzes = [deal_quiz(unit, len(unit.kinds), random.Random(seed)) for seed in range(SEEDS)]
    quizzes.append(deal_quiz(unit, 25, random.Random(0)))
    return quizzes[-1], list({question.id: question for quiz in quizzes for question in quiz}.values())


def all_it_can_say(question):
    feedback = [question.mark(typed).feedback for typed in wrong_answers(question)]
    texts = [question.prompt, *question.given, question.hint, question.solution, question.explanation]
    return [*texts, *(choice.text for choice in question.choices), *feedback]


def wrong_answers(question):
    labelled = zip(question.key.labels, question.choices, strict=True)
    labels = [label for label, choice in labelled if choice not in question.key.right_choices]
    return [*labels, *(choice.text.en for choice in question.key.foreseen)]


@pytest.mark.parametrize("unit_id", unit_ids())
def test_a_unit_has_25_different_questions_and_asks_each_of_its_kinds(unit_id):
    long_quiz, questions = dealt(unit_id)
    assert len({(each.text("en"), each.solution) for each in long_quiz}) == 25
    assert {question.kind for question in questions} == set(built_in_unit(unit_id).kinds)


@pytest.mark.parametrize("unit_id", unit_ids())
def test_its_own_answer_is_right_and_no_distractor_is(unit_id):
    for question in dealt(unit_id)[1]:
        for lang in LANGUAGES:
            assert question.mark(question.answer.render(lang)).right, question
        for typed in wrong_answers(question):
            assert question.mark(typed).verdict == "wrong", (typed, question)
        for choice in question.key.foreseen:
            assert question.mark(choice.text.en).mistake or not choice.mistake or question.untaught, question
        assert Question.from_json(json.loads(json.dumps(question.to_json()))) == question


def gives_away(question, lang):
    answers = {question.answer.render(lang), question.solution.render(lang)} - {"no", "yes"}
    found = (rf"(?<![A-Za-z\d.₀-₉]){re.escape(answer)}(?![A-Za-z\d₀-₉⁺⁻²³]|\.\d)" for answer in answers)
    return any(re.search(pattern, question.hint.render(lang)) for pattern in found)


@pytest.mark.parametrize("unit_id", unit_ids())
def test_a_hint_never_gives_the_answer(unit_id):
    for question in dealt(unit_id)[1]:
        assert question.hint.en != question.hint.ja
        assert not any(gives_away(question, lang) for lang in LANGUAGES), question


@pytest.mark.parametrize("unit_id", unit_ids())
def test_a_unit_keeps_to_its_substances_and_to_what_has_been_taught(unit_id):
    unit = built_in_unit(unit_id)
    for question in dealt(unit_id)[1]:
        assert set(question.substances) <= set(unit.spellings.values()), question
        for text in all_it_can_say(question):
            assert not mentions(text, question.untaught), (text, question)
            assert not any(re.search(NEVER.get(unit.course, "(?!)"), text.render(lang)) for lang in LANGUAGES), text


@pytest.mark.parametrize("unit_id", unit_ids())
def test_the_copy_that_an_assignment_keeps_is_the_same_unit(unit_id):
    unit = built_in_unit(unit_id)
    copy = unit_from_table(json.loads(json.dumps(unit.to_json())), Path("copy"))
    assert deal_quiz(copy, 8, random.Random(1)) == deal_quiz(unit, 8, random.Random(1))
    assert (copy.taught, copy.spellings) == (unit.taught, unit.spellings)


def test_every_kind_but_the_games_is_in_a_unit():
    assert {kind for unit in all_units() for kind in unit.kinds} == set(KINDS) - set(TOPICS["cards"])


@pytest.mark.parametrize(
    "code", [code for code, mistake in MISTAKES.items() if not set(mistake.kinds) <= set(KINDS[:16])]
)
def test_a_follow_up_on_a_unit_draws_out_the_mistake(code):
    units = (unit for unit in all_units() if set(unit.kinds) & set(MISTAKES[code].kinds))
    questions = (deal_quiz(unit, 1, random.Random(1), mistakes=[code])[0] for unit in units)
    assert any(question.kind in MISTAKES[code].kinds and draws_out(question, code) for question in questions)


def test_a_unit_that_suits_the_game_is_a_table_of_its_substances():
    playable = [unit for unit in all_units() if suits_the_game(unit)]
    assert built_in_unit("jp-2-formulas") in playable
    for unit in playable:
        ladder = unit_ladder(unit)
        assert {role.formula for role in ladder.roles} <= unit.spellings.keys()
        assert all(role.cards.count(card) <= ladder.deck[card] for role in ladder.roles for card in role.cards)


def test_every_course_has_units_in_one_order():
    places = [(table["course"], table["order"]) for table in unit_tables().values()]
    assert {course for course, _ in places} == set(courses())
    assert len(set(places)) == len(places)


@pytest.mark.parametrize("unit", ["gcse-equations", "us-reactions"])
def test_a_short_quiz_asks_about_no_reaction_twice(unit):
    for seed in range(6):
        dealt = deal_quiz(built_in_unit(unit), 6, random.Random(seed))
        reactions = [frozenset(question.substances) for question in dealt if len(question.substances) > 2]
        assert len(set(reactions)) == len(reactions) > 2


def test_a_question_that_prints_the_equation_that_another_asks_for_is_put_off():
    def clashes(seed):
        sheet = deal_quiz(built_in_unit("jp-2-equations"), 10, random.Random(seed))
        printed = {line.en for question in sheet for line in question.given}
        return any(question.solution.en in printed for question in sheet)

    # It is still asked where its kind has nothing else left.
    assert sum(map(clashes, range(12))) <= 1


def test_a_name_that_no_rule_gives_is_hinted_by_its_first_letter():
    hints = {
        each.subject: each.hint.en for each in deal_quiz(built_in_unit("ks3-elements"), 30, random.Random(1), ["name"])
    }
    assert ['starts with "' in hints[formula] for formula in ("Fe", "NH3", "MgO")] == [True, True, False]
