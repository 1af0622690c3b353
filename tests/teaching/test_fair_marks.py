"""Answers as pupils type them, each with the verdict that a teacher would give. Model-labelled."""

import random
from pathlib import Path

import pytest

from chemforest.core.messages import Bilingual
from chemforest.core.text import fold_name
from chemforest.teaching.banks.typed_answers import typed_question
from chemforest.teaching.glossary import glossary
from chemforest.teaching.marking.forms.kana import is_partly_in_kana
from chemforest.teaching.questions import Question, deal_quiz
from chemforest.teaching.questions.keys import NOTHING, Key
from chemforest.teaching.units.library import built_in_unit
from chemforest.teaching.units.unit_file import unit_from_table

METHANE = "CH4 + 2O2 -> CO2 + 2H2O"
SODA = "Na2CO3 + H2O + CO2"


def asked(kind, containing="", count=8, **lists):
    unit = unit_from_table({"kinds": [kind], **lists}, Path("mine"))
    return next(each for each in deal_quiz(unit, count, random.Random(1)) if containing in each.text("en"))


@pytest.mark.parametrize("answer_type", ["equation", "written-equation"])
@pytest.mark.parametrize(
    ("typed", "verdict", "mistake"),
    [
        ("2CH4+4O2→2CO2+4H2O", "wrong", "unreduced-coefficients"),
        ("1/2CH4 + O2 -> 1/2CO2 + H2O", "wrong", "unreduced-coefficients"),
        ("CH4+O2→CO2+H2O", "wrong", "unbalanced-equation"),
        ("CH4+202→CO2+2H2O", "retype", "look-alike"),
        ("2O2+CH4>2H2O+CO2", "right", None),
    ],
)
def test_an_equation_is_marked_alike_whether_its_formulas_were_given_or_not(answer_type, typed, verdict, mistake):
    mark = Question("balance", NOTHING, NOTHING, Key(answer_type, (METHANE,))).mark(typed)
    assert (mark.verdict, mark.mistake) == (verdict, mistake)


@pytest.mark.parametrize(
    ("answer_type", "expected", "typed", "verdict"),
    [
        ("written-equation", "2Br^- -> Br2 + 2e^-", "Br- -> 1/2Br2 + e-", "right"),
        ("equation", METHANE, "1と2と1と2", "right"),
        ("equation", METHANE, "1, 2, 1 and 2", "right"),
        ("products", SODA, "炭酸ナトリウム・水・CO2", "right"),
        ("products", SODA, "炭酸ナトリウムと水蒸気と二酸化炭素ができる", "right"),
        ("products", SODA, "炭酸ナトリウム（固体）、水（液体）、二酸化炭素（気体）", "right"),
        ("products", "CO2 + H2O", "steam and carbon dioxide (gas)", "right"),
        ("products", "MgCl2 + H2", "magnesium chloride and steam", "wrong"),
        ("products", "none", "とけない", "right"),
        ("oxidation-number", "+5", "プラス5", "right"),
        ("oxidation-number", "+5", "N=+5", "right"),
        ("oxidation-number", "+5", "minus 5", "wrong"),
        ("number", "9", "ｐＨ ９", "right"),
        ("number", "9", "pH5", "wrong"),
        ("name", "FeCl3", "Iron (lll) chloride", "right"),
        ("name", "FeCl2", "Iron (lll) chloride", "wrong"),
        ("name", "H2O", "oxidane", "right"),
        ("formula", "NaCl", "The answer’s NaCl", "right"),
        ("term", "zinc", "zink", "retype"),
        ("term", "cerium", "cesium", "wrong"),
        ("term", "Avogadro's number", "Avogadro’s number", "right"),
        ("term", "飽和水溶液", "ほうわ水溶液", "right"),
        ("term", "溶質", "溶ばい", "wrong"),
    ],
)
def test_the_verdict_is_a_teachers(answer_type, expected, typed, verdict):
    assert Question("term", NOTHING, NOTHING, Key(answer_type, (expected,))).mark(typed).verdict == verdict


def test_any_kanji_of_a_term_may_be_written_in_kana():
    for term in glossary().values():
        if not term.game and any("一" <= char <= "龥" for char in term.name.ja):
            readings = (word for word in term.also if not any("一" <= char <= "龥" for char in word))
            assert any(is_partly_in_kana(fold_name(word), term.name.ja) for word in readings), term.id


def test_a_choice_may_be_said_in_other_words():
    sort, molecules = (asked("classify", words, substances=["Mg"]) for words in ("What sort", "molecules"))
    assert [sort.mark(typed).verdict for typed in ("たんたい", "1の単体", "かごうぶつ")] == ["right", "right", "wrong"]
    assert [molecules.mark(typed).verdict for typed in ("No, it isn’t", "つくる")] == ["right", "wrong"]
    limiting = asked("limiting", "Which", reactions=["4Al + 3O2 -> 2Al2O3"])
    verdicts = {"Al": limiting.mark("aluminum").verdict, "O2": limiting.mark("酸素").verdict}
    assert verdicts == {"Al": "wrong", "O2": "wrong", limiting.answer.en: "right"}


def test_an_exact_answer_may_be_given_to_three_figures():
    questions = deal_quiz(built_in_unit("jp-1-density"), 25, random.Random(7))
    iron = next(each for each in questions if each.answer.en == "236.1 g")
    assert [iron.mark(typed).verdict for typed in ("236 g", "237 g", "240 g")] == ["right", "wrong", "wrong"]


def test_the_answer_key_is_written_as_the_question_asks():
    assert asked("mass", course="us", substances=["N2O4"]).solution.en == "92.0"
    assert asked("density", "What is the volume", course="jp-1", substances=["Ag"]).solution.en.endswith(" cm³")


@pytest.mark.parametrize("kind", ["products", "half-equation"])
def test_a_short_quiz_asks_about_both_electrodes(kind):
    questions = deal_quiz(built_in_unit("gcse-electrolysis"), 8, random.Random(1), [kind])
    assert {"cathode" in each.prompt.en for each in questions} == {True, False}


def test_water_is_not_dissolved_in_water():
    questions = deal_quiz(built_in_unit("jp-3-neutralisation"), 25, random.Random(1), ["ionisation"])
    assert "H2O" not in {each.subject for each in questions}
    assert not any("(H₂O)" in each.prompt.en for each in questions)


@pytest.mark.parametrize(
    ("prompt", "answer", "right", "not_right"),
    [
        ("What is copper oxide, which neutralises acids?", "base", "塩基", "alkali|soluble base|アルカリ"),
        ("Which kind of base dissolves?", "alkali", "アルカリ", "base|塩基"),
        ("Which gas in the air forms dew?", "water vapour", "水蒸気|water vapor", "steam"),
        ("What does hot magnesium react with?", "steam", "water vapour|水蒸気", "ice"),
        ("湯気のもとになる気体は何ですか。", "水蒸気", "steam|water vapour", "湯気"),
        ("Where does chlorine form?", "anode", "positive electrode|陽極", "negative electrode|正極"),
        ("Where does copper form in the electrolysis cell?", "negative electrode", "cathode|陰極", "anode|負極"),
        ("Which electrode is zinc in a Daniell cell?", "negative electrode", "anode|負極", "cathode|陰極"),
        ("Where is oxidation in a voltaic cell?", "anode", "negative electrode", "positive electrode"),
        ("ダニエル電池で、銅板は何極ですか。", "正極", "+極|positive electrode", "陽極|負極"),
        ("What is the positive electrode called?", "anode", "the anode", "positive electrode"),
        ("What kind of agent is carbon?", "reducing", "reducing agent", "reduced|reduction"),
        ("What happens to the carbon?", "oxidised", "oxidation|酸化", "oxidising"),
        ("What do two joined cells make?", "battery", "a battery", "cell"),
        ("What is measured in g/dm3?", "concentration", "Concentration", "molarity|モル濃度"),
        ("What is the mass of product?", "yield", "the yield", "percentage yield"),
        ("What does (aq) mean?", "aqueous", "Aqueous", "aq|(aq)"),
        ("What is the scientific word for burning?", "combustion", "燃焼", "burning"),
        ("Which reaction needs a fuel?", "combustion", "burning", "melting"),
    ],
)
def test_a_teachers_term_is_right_only_in_words_that_are_the_same_there(prompt, answer, right, not_right):
    question = typed_question(Bilingual.of(prompt), answer, [], "", None).question
    assert [typed for typed in f"{right}|{not_right}".split("|") if question.mark(typed).right] == right.split("|")
    assert set(question.accepted()).isdisjoint(not_right.split("|"))


@pytest.mark.parametrize(
    ("term", "right", "wrong"),
    [
        ("cation", "positive|positive ions", "negative|ion"),
        ("anode", "positive electrode|アノード", "negative|正極"),
        ("alkali", "base|塩基", "alkaline"),
        ("atomic-mass", "Ar|RAM", "Mr|mass number"),
        ("formula-mass", "Mr|molecular mass", "Ar"),
        ("ionic-bond", "electrostatic attraction", "covalent"),
        ("reactivity-series", "reactivity series of metals", "periodic table"),
        ("reactant", "反応物質", "生成物質"),
        ("amount", "number of moles|モル数", "mole|mass"),
        ("mass-percent", "% by mass|パーセント濃度", "mass|モル濃度"),
    ],
)
def test_any_word_that_fits_a_definition_is_right(term, right, wrong):
    question = asked("term", count=1, terms=[term])
    assert {question.mark(typed).verdict for typed in right.split("|")} == {"right"}
    assert {question.mark(typed).verdict for typed in wrong.split("|")} == {"wrong"}
