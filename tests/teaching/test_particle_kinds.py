"""The kinds symbol, ion, particles, classify and term."""

import random
import re
from functools import cache
from pathlib import Path

import periodictable
import pytest

from chemforest.core.language import LANGUAGES
from chemforest.core.resources import resource_toml
from chemforest.teaching.glossary import glossary, terms_named
from chemforest.teaching.questions import deal_quiz, written_question
from chemforest.teaching.questions.kinds import ALL_KINDS
from chemforest.teaching.units.library import built_in_unit
from chemforest.teaching.units.unit_file import unit_from_table


def every_question(unit, kind):
    setting, kind = unit.setting(random.Random(0), None), ALL_KINDS[kind]
    return [question for subject in kind.about.subjects(setting) for question in kind.questions(setting, subject)]


@cache
def asking(unit_id, kind, words):
    return next(each for each in every_question(built_in_unit(unit_id), kind) if words in each.text("en"))


CASES = {
    (
        "jp-2-symbols",
        "symbol",
        "of sodium",
    ): "Na=right|Ｎａ=right|So=guessed-symbol|NA=wrong-case|K=wrong|sodium=wrong-form",
    ("jp-2-symbols", "symbol", "of oxygen"): "O2=molecule-for-symbol|O₂=molecule-for-symbol|0=look-alike",
    ("jp-2-symbols", "symbol", "symbol Cl"): "Chlorine=right|えんそ=right|clorine=misspelt|chloride=wrong|炭素=wrong",
    ("jp-2-symbols", "symbol", "symbol S?"): "sulphur=right|いおう=right|イオウ=right|S=wrong-form",
    ("jp-3-ions", "ion", "the magnesium ion"): "Mg2+=right|Mg²⁺=right|Mg2-=wrong-sign|Mg+=wrong-charge",
    ("jp-3-ions", "ion", "the sulfate ion"): "SO42-=right|SO4 2-=right|SO4^2+=wrong-sign",
    (
        "jp-3-ions",
        "ion",
        "ion Cl⁻",
    ): "chloride=right|塩素イオン=element-for-anion|chlorine=element-for-anion|Cl-=wrong-form",
    ("jp-3-ions", "ion", "ion Na⁺"): "sodium=right|sodium cation=right|ナトリウム=wrong-form|potassium=wrong",
    ("jp-3-ions", "ion", "ion Cu²⁺"): "銅イオン=right|copper(II) ion=right",
    ("gcse-formulas", "ion", "ion Fe³⁺"): "iron(III)=right|iron ion=wrong-form|鉄イオン=wrong-form",
    ("us-nomenclature", "ion", "ion SO₄²⁻"): "sulphate=right|sulfite=wrong-anion",
    ("gcse-atoms", "particles", "does Mg²⁺ have"): "10=right|10個=right|14=charge-wrong-way|12=charge-left-out",
    ("gcse-atoms", "particles", "mass number 23"): "12=right|23=mass-number-for-neutrons",
    ("gcse-atoms", "particles", "sodium is 11. How are"): "2,8,1=right|2.8.1=right|2, 9=overfilled-shell",
    ("jp-2-formulas", "classify", "matter is O₂"): "単体=right|ア=right|element=right|化合物=element-as-compound",
    ("jp-2-formulas", "classify", "salt water"): "3=right|ｳ=right|compound=compound-or-mixture",
    ("jp-2-formulas", "classify", "Is NaCl"): "no=right|はい=molecules-where-none",
    (
        "jp-3-ions",
        "term",
        "by losing",
    ): "a cation=right|positive ions=right|陽いおん=right|陰イオン=confused-term|ion=wrong",
    ("jp-3-ions", "term", "has no charge"): "nutron=misspelt|It is a neutron.=right|neutron or proton=wrong-form",
    ("jp-2-formulas", "formula", "copper oxide"): "CuO=right|CuO2=wrong",
}


@pytest.mark.parametrize(
    ("question", "typed", "outcome"), [(key, *case.split("=")) for key in CASES for case in CASES[key].split("|")]
)
def test_a_mark(question, typed, outcome):
    mark = asking(*question).mark(typed)
    assert (mark.mistake or mark.verdict) == outcome


def test_feedback_keeps_to_what_has_been_taught():
    assert "charges" in asking("gcse-formulas", "formula", "magnesium oxide").mark("MgO2").feedback.render("en")
    assert (
        asking("jp-2-formulas", "formula", "magnesium oxide").mark("MgO2").feedback.render("ja") == "正解は MgO です。"
    )


def test_the_atoms_agree_with_the_periodic_table():
    for symbol, atom in resource_toml("lessons", "atoms.toml").items():
        element = periodictable.elements.symbol(symbol)
        abundances = [element[number].abundance for number in atom["mass_numbers"]]
        assert min(abundances) > 0
        assert abundances[0] == max(isotope.abundance for isotope in element)
        left, shells = element.number, []
        for room in (2, 8, 8, 2):
            shells.append(min(room, left))
            left -= shells[-1]
        assert atom.get("shells") == (None if left else [count for count in shells if count])


def test_each_count_follows_from_the_periodic_table():
    for question in every_question(built_in_unit("gcse-atoms"), "particles"):
        protons, text = periodictable.elements.symbol(question.subject).number, question.prompt.en
        numbers = [int(number) for number in re.findall(r"(?<= )[0-9]+", text)]
        if ion := re.search(r"([²³]?)([⁺⁻])", text):
            electrons = protons - {"": 1, "²": 2, "³": 3}[ion[1]] * (1 if ion[2] == "⁺" else -1)
            assert (*numbers, int(question.answer.en)) == (
                (electrons, protons) if "many protons" in text else (protons, electrons)
            )
        elif "many neutrons" in text:
            assert (numbers[0], int(question.answer.en)) == (protons, numbers[1] - protons)
        elif "its mass number" in text:
            assert (numbers[0], int(question.answer.en)) == (protons, protons + numbers[1])
        elif "outer shell" in text:
            assert int(question.answer.en) == (protons - 3) % 8 + 1
        else:
            assert sum(map(int, question.answer.en.split(", "))) == protons


def test_every_term_can_be_asked():
    unit = unit_from_table({"terms": list(glossary())}, Path("all"))
    for term, question in zip(glossary().values(), every_question(unit, "term"), strict=True):
        assert all(question.mark(word).right for word in term.words), term
        assert not any(question.mark(each.text.en).right for each in question.key.foreseen), term
        assert not re.search(rf"\b{term.name.en}\b", term.means.en, re.IGNORECASE), term
        assert all(term in terms_named(term.name.render(lang)) for lang in LANGUAGES)


@pytest.mark.parametrize(("word", "found"), [("Moles", ["mole"]), ("ｐＨ", ["ph"]), ("順位", ["rung"]), ("zzz", [])])
def test_looking_a_word_up(word, found):
    assert [term.id for term in terms_named(word)] == found


def test_a_written_term():
    question = written_question("?", "term", "endothermic", also=["吸熱"])
    verdicts = [question.mark(typed).verdict for typed in ("Endothermic", "吸熱", "exothermic", "endothermc")]
    assert verdicts == ["right", "right", "wrong", "retype"]
    assert written_question("?", "term", "酸化").mark("reduction").mistake == "confused-term"


def test_amounts_follow_the_course():
    def text(course):
        unit = unit_from_table({"course": course, "kinds": ["amount"], "substances": ["HCl"]}, Path("gas"))
        return " ".join(question.text("en") for question in deal_quiz(unit, 9, random.Random(1)))

    assert all(words in text("gcse") for words in ("24 dm³/mol", "6.02×10²³"))
    assert all(words in text("jp-basic") for words in ("22.4 L/mol", "6.0×10²³"))


@pytest.mark.parametrize("kind", ["symbol", "ion", "classify"])
def test_every_question_of_a_kind_is_fair(kind):
    for question in every_question(built_in_unit("jp-basic-formulas" if kind == "ion" else "ks3-elements"), kind):
        assert all(question.mark(spelling).right for spelling in question.accepted()), question
        assert all(question.mark(each.text.en).mistake == each.mistake for each in question.key.foreseen), question
