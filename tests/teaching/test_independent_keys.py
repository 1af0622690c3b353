"""The keys of bonding, oxygen transfer and word equations, against tables that no code made. Model-labelled."""

import random
from functools import cache
from pathlib import Path

import pytest

from chemforest.teaching.questions import deal_quiz
from chemforest.teaching.units.library import all_units
from chemforest.teaching.units.unit_file import unit_from_table

IONS, MOLECULES, METAL = "positive and negative ions", "molecules", "metal atoms that share free electrons"
MADE_OF = {
    IONS: """NaCl NaOH Na2O Na2S Na2CO3 NaHCO3 Na2SO4 KBr KI KNO3 MgO MgCl2 Mg(OH)2 CaO CaCl2 CaCO3 Ca(OH)2 Ca3(PO4)2
        Al2O3 Al(OH)3 Al2(SO4)3 FeCl2 FeSO4 Fe2O3 CuO CuSO4 Cu(NO3)2 AgNO3 NH4Cl NH4NO3 (NH4)2SO4""",
    MOLECULES: "H2O NH3 CH4 CO2 HCl Cl2 N2 I2 H2SO4 C6H12O6",
    METAL: "Na Fe Cu Hg",
}
BONDING = {formula: made_of for made_of, formulas in MADE_OF.items() for formula in formulas.split()}

# What is oxidised, and what is reduced.
OXYGEN = {
    "2CuO + C -> 2Cu + CO2": ("C", "CuO"),
    "CuO + H2 -> Cu + H2O": ("H2", "CuO"),
    "2Mg + CO2 -> 2MgO + C": ("Mg", "CO2"),
    "Fe2O3 + 3CO -> 2Fe + 3CO2": ("CO", "Fe2O3"),
    "Fe2O3 + 2Al -> Al2O3 + 2Fe": ("Al", "Fe2O3"),
    "CO + CuO -> Cu + CO2": ("CO", "CuO"),
    "CO2 + C -> 2CO": ("C", "CO2"),
    "3CuO + 2NH3 -> 3Cu + N2 + 3H2O": ("NH3", "CuO"),
    "2NH3 + 3CuO -> 3Cu + N2 + 3H2O": ("NH3", "CuO"),
}

WORD_EQUATIONS = """
magnesium + oxygen → magnesium oxide | マグネシウム + 酸素 → 酸化マグネシウム
copper + oxygen → copper oxide | 銅 + 酸素 → 酸化銅
zinc + oxygen → zinc oxide | 亜鉛 + 酸素 → 酸化亜鉛
carbon + oxygen → carbon dioxide | 炭素 + 酸素 → 二酸化炭素
sulfur + oxygen → sulfur dioxide | 硫黄 + 酸素 → 二酸化硫黄
hydrogen + oxygen → water | 水素 + 酸素 → 水
methane + oxygen → carbon dioxide + water | メタン + 酸素 → 二酸化炭素 + 水
ethanol + oxygen → carbon dioxide + water | エタノール + 酸素 → 二酸化炭素 + 水
iron + sulfur → iron sulfide | 鉄 + 硫黄 → 硫化鉄
sodium + chlorine → sodium chloride | ナトリウム + 塩素 → 塩化ナトリウム
copper oxide + carbon → copper + carbon dioxide | 酸化銅 + 炭素 → 銅 + 二酸化炭素
calcium carbonate → calcium oxide + carbon dioxide | 炭酸カルシウム → 酸化カルシウム + 二酸化炭素
copper carbonate → copper oxide + carbon dioxide | 炭酸銅 → 酸化銅 + 二酸化炭素
zinc carbonate → zinc oxide + carbon dioxide | 炭酸亜鉛 → 酸化亜鉛 + 二酸化炭素
hydrogen peroxide → water + oxygen | 過酸化水素 → 水 + 酸素
sodium + water → sodium hydroxide + hydrogen | ナトリウム + 水 → 水酸化ナトリウム + 水素
calcium + water → calcium hydroxide + hydrogen | カルシウム + 水 → 水酸化カルシウム + 水素
magnesium + hydrochloric acid → magnesium chloride + hydrogen | マグネシウム + 塩酸 → 塩化マグネシウム + 水素
magnesium + sulfuric acid → magnesium sulfate + hydrogen | マグネシウム + 硫酸 → 硫酸マグネシウム + 水素
zinc + hydrochloric acid → zinc chloride + hydrogen | 亜鉛 + 塩酸 → 塩化亜鉛 + 水素
zinc + sulfuric acid → zinc sulfate + hydrogen | 亜鉛 + 硫酸 → 硫酸亜鉛 + 水素
iron + sulfuric acid → iron sulfate + hydrogen | 鉄 + 硫酸 → 硫酸鉄 + 水素
iron + copper sulfate → iron sulfate + copper | 鉄 + 硫酸銅 → 硫酸鉄 + 銅
magnesium + copper sulfate → magnesium sulfate + copper | マグネシウム + 硫酸銅 → 硫酸マグネシウム + 銅
magnesium + zinc sulfate → magnesium sulfate + zinc | マグネシウム + 硫酸亜鉛 → 硫酸マグネシウム + 亜鉛
hydrochloric acid + sodium hydroxide → sodium chloride + water | 塩酸 + 水酸化ナトリウム → 塩化ナトリウム + 水
sulfuric acid + sodium hydroxide → sodium sulfate + water | 硫酸 + 水酸化ナトリウム → 硫酸ナトリウム + 水
nitric acid + potassium hydroxide → potassium nitrate + water | 硝酸 + 水酸化カリウム → 硝酸カリウム + 水
copper oxide + sulfuric acid → copper sulfate + water | 酸化銅 + 硫酸 → 硫酸銅 + 水
magnesium oxide + nitric acid → magnesium nitrate + water | 酸化マグネシウム + 硝酸 → 硝酸マグネシウム + 水
calcium carbonate + hydrochloric acid → calcium chloride + water + carbon dioxide | \
炭酸カルシウム + 塩酸 → 塩化カルシウム + 水 + 二酸化炭素
"""


@cache
def built_in(kind):
    units = (unit for unit in all_units() if kind in unit.kinds)
    return [question for unit in units for question in deal_quiz(unit, 40, random.Random(1), [kind])]


def own(kind, count=1, **lists):
    return deal_quiz(unit_from_table({"kinds": [kind], **lists}, Path("mine")), count, random.Random(1))


def test_what_each_substance_is_made_of():
    questions = [*built_in("bonding"), *own("bonding", len(BONDING), substances=list(BONDING))]
    assert {(each.subject, each.answer.en) for each in questions} == set(BONDING.items())


@pytest.mark.parametrize(
    ("formula", "verdict", "answers"),
    [
        ("NaCl", "right", "ions|ionic|イオン|陰イオンと陽イオン"),
        ("NaCl", "wrong", "molecules|covalent bonds|metal|positive ions and delocalised electrons"),
        ("NaCl", "retype", "positive ions|陽イオン"),
        ("H2O", "right", "molecule|small molecules|covalent bonding|ぶんし"),
        ("H2O", "retype", "atoms|atoms that share electrons|原子"),
        ("Cu", "right", "metal|metallic|金属|自由電子|positive ions and delocalised electrons"),
        ("Cu", "retype", "positive ions|陽イオン"),
    ],
)
def test_words_that_fit_two_kinds_of_bonding_pick_neither(formula, verdict, answers):
    (question,) = own("bonding", substances=[formula])
    assert {question.mark(typed).verdict for typed in answers.split("|")} == {verdict}


def test_an_ammonium_salts_hint_does_not_send_a_pupil_to_look_for_a_metal():
    for question in built_in("bonding"):
        assert ("non-metals" in question.hint.en) == ("NH4" not in question.subject)


def test_what_is_oxidised_and_what_is_reduced():
    def found(questions):
        return {(frozenset(each.substances), "reduced" in each.prompt.en, right(each)) for each in questions}

    def right(question):
        (formula,) = (each for each in question.substances if question.mark(each).right)
        return formula

    known = set()
    for equation, (oxidised, reduced) in OXYGEN.items():
        keys = found(own("oxygen-transfer", 2, reactions=[equation]))
        assert {key[1:] for key in keys} == {(False, oxidised), (True, reduced)}, equation
        known |= keys
    assert found(built_in("oxygen-transfer")) <= known


def test_c_for_carbon_is_not_the_third_choice():
    for question in own("oxygen-transfer", 2, reactions=["Fe2O3 + 3CO -> 2Fe + 3CO2"]):
        assert question.mark("C").verdict == "retype"


def test_each_word_equation_in_both_languages():
    expected = {tuple(line.split(" | ")) for line in WORD_EQUATIONS.strip().splitlines()}
    assert {(each.answer.en, each.answer.ja) for each in built_in("word-equation")} == expected


@pytest.mark.parametrize(
    ("starts", "typed", "verdict"),
    [
        ("hydrogen peroxide", "過酸化水素水→水+酸素", "right"),
        ("hydrogen peroxide", "hydrogen peroxide -> hydrogen + oxygen", "wrong"),
        ("zinc carbonate", "zinc carbonate -heat-> zinc oxide + carbon dioxide", "right"),
        ("iron + sulfur →", "sulphur + iron = iron(II) sulphide", "right"),
        ("iron + sulfur →", "iron + sulfur -> iron sulfate", "wrong"),
        ("sodium + chlorine", "sodium + chloride -> sodium chloride", "wrong"),
    ],
)
def test_a_word_equation_as_typed(starts, typed, verdict):
    question = next(each for each in built_in("word-equation") if each.answer.en.startswith(starts))
    assert question.mark(typed).verdict == verdict
