"""Answers as pupils really type them."""

import json
import random
import re

import pytest

from chemforest import load_ladder, parse
from chemforest.ladders.loading import ladder_from_table
from chemforest.teaching.marking.distractors import distractors
from chemforest.teaching.questions import deal_quiz, written_question
from chemforest.teaching.questions.written import answer_type_of
from chemforest.teaching.units.library import built_in_unit

RIGHT = {
    "H2O": "its water|it is H2O|It's H2O!|I think it’s water|um, water?|the answer is H2O|Answer: H2O|water I think|"
    "the formula of water is H2O|water because it has two H|is it water?|水だと思う|たぶん水|答えは水です|水かな|"
    "水の化学式はH2Oです|水（H2O）|H2O or water|it makes water|water (i think)|水ができる|水ですか？",
    "CO2": "I think carbon dioxide|carbon dioxide?|the gas is carbon dioxide|発生する気体は二酸化炭素です|"
    "CO2 (dry ice)",
    "O2": "酸素だと思う|酸素だと思います。|さんそかな",
    "NaCl": "sodium chloride (salt)|salt (NaCl)|塩化ナトリウム（食塩）|sodium chloride, aka table salt",
    "FeCl3": "I think iron(III) chloride|塩化鉄(III)だと思う",
    "3": "there are 3|there are three atoms|3個あります|みっつ|全部で3個|I got 3|3 (three)|3 (2 + 1)|3 I think",
    "18": "eighteen|十八|the mass is 18|it's eighteen",
    "144": "one hundred and forty-four|百四十四",
    "C4H10": "isobutane|butane",
    "C6H12O6": "glucose|fructose",
    "C": "graphite|diamond",
    "glucose": "ブドウ糖|dextrose|C6H12O6",
    "graphite": "黒鉛|C",
    "OH^-": "HO-",
    "P4O6": "phosphorus(III) oxide|tetraphosphorus hexaoxide|酸化リン(III)|P2O3",
    "Sb2S5": "antimony(V) sulfide|antimony (V) sulphide|diantimony pentasulfide",
    "AsF5": "arsenic(V) fluoride",
    "N2O4": "nitrogen(IV) oxide",
    "O2S(OH)2": "sulfuric acid",
    "C2H5OH": "エタノ－ル|エタノ−ル",
    "0.5 mol/L": "0.5*mol/L|it is 0.5 mol/L|0.5 moles per dm cubed",
    "0.5 mol": "half a mole|one half mole|1/2 of a mole|nought point five mol|2分の1 mol|0.5 mol (2 s.f.)|0.5〔mol〕",
    "1.5 mol": "one and a half moles|one point five moles|1.5mol to 1dp",
    "0.75 mol": "three quarters of a mole",
    "2Cl- -> Cl2 + 2e-": "2Cl- - 2e- -> Cl2",
    "3.0e23 particles": "3.0 times 10 to the 23|3 x 10 to the power of 23",
    "106": "Mr 106|式量106",
    "Na+": "Naイオン|Na ion",
    "Fe^3+": "Fe(III)イオン",
    "67.2 L": "67 L|about 67 litres|67000 mL|67 Lだと思う",
    "123.2 g": "120 g|123 g",
    "0.125 mol": "0.13 mol",
    "6.0221409e+23": "6.022e+23|6.02×10^23",
    "2H2 + O2 -> 2H2O": "I think 2H2 + O2 -> 2H2O|the equation is 2H2 + O2 = 2H2O|2 1 2|2H2 + O2 - > 2H2O|"
    "① 2H2 + O2 → 2H2O|2H2 + O2 → 2H2O ΔH = -572 kJ|2H2 + O2 → 2H2O + heat|2H2 plus O2 makes 2H2O|2・1・2",
}
RETYPE = {
    "CH4": "methain|meethayn",
    "O2": "oksijen|I think oxigen",
    "NaCl": "sodiam cloryde|NaCl or KCl|LiCl or KCl|NaClかKCl|NaCl (sugar)",
    "H2O": "water (H2O2)|H2O2 is water|水か酸素",
    "20%": "20% or more|20 ppm",
    "20 g": "20 g or less",
    "3": "3 maybe four|3 or 4|3 or four|3ではない|3 is wrong|3 (4)",
    "Na": "natrium|ナトリューム",
    "NaOH": "水酸化Na|水産化ナトリウム",
    "Fe3O4": "酸化鉄|iron oxide",
    "Fe^2+": "鉄イオン|iron ion",
}
WRONG = {
    "H2O": "I think it's oxygen|酸素だと思う|potassium chloride (KCl)",
    "Mg(OH)2": "I think it is MgOH2",
    "glucose": "fructose|果糖|I think fructose",
    "graphite": "diamond|ダイヤモンド",
    "butane": "isobutane",
    "red phosphorus": "white phosphorus",
    "CH4": "methene|ethane",
    "Na2SO4": "sodium sulfite",
    "BaO2": "barium(IV) oxide",
    "Sb2S5": "antimony(III) sulfide",
    "NaOH": "NaHO",
    "67.2 L": "70 L|67.0 L|68 L|67 g",
    "58.5 g/mol": "59 g/mol",
    "58.44": "58",
    "1234": "1230",
    "0.5 mol": "half a gram|a quarter of a mole|one and a half moles",
    "Na+": "Kイオン",
}
CASES = [
    (expected, answer, verdict)
    for verdict, table in (("right", RIGHT), ("retype", RETYPE), ("wrong", WRONG))
    for expected, answers in table.items()
    for answer in answers.split("|")
]


def mark(expected, answer, prompt=""):
    return written_question(prompt, answer_type_of(expected), expected).mark(answer)


@pytest.mark.parametrize(("expected", "answer", "verdict"), CASES)
def test_verdict(expected, answer, verdict):
    assert mark(expected, answer).verdict == verdict


@pytest.mark.parametrize("answer", ["it is not water", "anything but water", "it isn't H2O", "水ではない", "水以外"])
def test_a_denial_is_never_right(answer):
    assert not mark("H2O", answer).right


def test_a_mistake_inside_a_sentence_keeps_its_name():
    assert mark("Mg(OH)2", "I think it is MgOH2").mistake == "missing-brackets"


@pytest.mark.parametrize(
    ("expected", "answer"), [("FeO", "Fe3O4"), ("BaO", "BaO2"), ("FeS", "FeS2"), ("MnS", "MnS2"), ("K2O", "KO2")]
)
def test_a_real_compound_is_not_told_that_its_charges_fail(expected, answer):
    found = mark(expected, answer)
    assert (found.verdict, "charges come to" in found.feedback.render("en")) == ("wrong", False)


def test_a_name_that_fits_several_is_not_said_to_be_one_of_them():
    assert "FeO" not in mark("H2O", "酸化鉄").feedback.render("en")


def test_the_prompt_decides_what_is_fair():
    assert not mark("67.2 L", "67 L", "Give three significant figures.").right
    assert not mark("158.5", "159", "Add these up: K = 39, Cl = 35.5").right
    assert mark("0.5 mol", "0.5", "How many moles are in 9 g of water?").right
    assert mark("18 g", "18", "水 1 mol は何 g ですか。").right
    assert mark("0.5 mol", "0.5", "How much water is 9 g?").mistake == "missing-unit"
    assert mark("glucose", "fructose", "Name a sugar with the formula C₆H₁₂O₆.").right


def test_coefficients_answer_only_a_question_that_shows_the_formulas():
    equation = "2NaHCO3 -> Na2CO3 + H2O + CO2"
    assert mark(equation, "2 1 1 1", "Balance: NaHCO₃ → Na₂CO₃ + H₂O + CO₂").right
    in_words = written_question("Write the equation for heating baking soda.", "equation", equation)
    assert (in_words.mark("2 1 1 1").verdict, in_words.mark(equation).verdict) == ("retype", "right")
    assert "2 1 1 1" not in in_words.accepted()


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        *((each, "right") for each in ("b", "B", "イ", "2番目", "the second one", "option 2", "ions", "it's ionic")),
        *((each, "right") for each in ("2) positive and negative ions", "I think 2")),
        *((each, "wrong") for each in ("a", "molecular", "ウ")),
        *((each, "retype") for each in ("1) ions", "not ions", "no ions", "d", "a or b")),
    ],
)
def test_a_choice_by_its_letter_or_its_words(answer, verdict):
    choices = ["separate molecules", "positive and negative ions", "metal atoms"]
    assert written_question("", "choice", choices[1], choices=choices).mark(answer).verdict == verdict


# A unit, a topic, the end of a prompt with its answer, what is right, and what must not be.
IN_A_UNIT = [
    (
        "gcse-quantitative limiting reactant? Al",
        "Al is limiting|aluminium is the limiting reagent|Al runs out first|Alが先になくなる|limiting reactant = Al",
        "O2 is limiting|Al is in excess|Al is not limiting|Alが余る|Alは先になくならない|Al O2",
    ),
    (
        "gcse-reactivity oxygen-transfer oxidised in this reaction? carbon",
        "carbon is oxidized|carbon gets oxidised|炭素が酸化された",
        "carbon is reduced|炭素が還元された|carbon dioxide is oxidised",
    ),
    (
        "gcse-electrolysis products cathode (−)? hydrogen",
        "H2 gas|hydrogen forms|hydrogen is produced at the cathode|水素が発生|陰極に水素",
        "hydrogen at the anode|hydrogen is not formed|hydrogen chloride|水素が発生しない",
    ),
    (
        "gcse-electrolysis half-equation cathode (−)? Cu^2+ + 2e- -> Cu",
        "cathode: Cu2+ + 2e- -> Cu|陰極：Cu2+ + 2e- → Cu|Cu2+ + 2 electrons -> Cu|Cu2+aq + 2e- -> Cu",
        "anode: Cu2+ + 2e- -> Cu|cathode: Cu2+ + e- -> Cu",
    ),
    (
        "gcse-reactivity products everything. potassium hydroxide and hydrogen",
        "hydrogen and potassium hydroxide are made|aqueous potassium hydroxide and hydrogen|水酸化カリウムおよび水素",
        "water KOH H2|potassium hydroxide with water|KOH is made|no reaction",
    ),
    (
        'gcse-reactivity products "no reaction". no reaction',
        "no reaction occurs|nothing will happen|they wont react|no visible change|反応は起こりません|何も起こりません",
        "they react|a reaction takes place|反応する|no hydrogen|nitrogen",
    ),
    (
        "gcse-equations states magnesium and oxygen. … s g s",
        "Mg(s) O2(g) MgO(s)|O2 = gas, Mg = solid, MgO = solid|固 気 固",
        "Mg(g) O2(s) MgO(s)|Mg(s) O2(g)",
    ),
    ("gcse-atoms symbol Na? sodium", "sodium metal|sodium (Na)|Na is sodium", "sodium (K)|sodium chloride"),
    ("gcse-atoms symbol chlorine? Cl", "Cl (chlorine)|chlorine = Cl", "Cl (carbon)|chlorine = C"),
    ("gcse-formulas ion-names called? sodium ion", "Naイオン", "Kイオン|Na"),
    ("gcse-formulas ion-names called? chloride ion", "chloride", "Clイオン"),
    ("gcse-formulas split of? Na+ and Cl-", "Cl- and Na+|Na+とCl-|sodium ions and chloride ions", "Cl+ and Na-|Na+"),
    ("gcse-formulas bonding of? molecules", "covalent|simple molecules", "giant ionic|giant covalent"),
    ("jp-basic-redox oxidation-number KMnO₄? +7", "Mn is +7|Mnは+7|plus seven", "Mn is -7|Cl is +7"),
]


@pytest.mark.parametrize(("which", "right", "others"), IN_A_UNIT)
def test_an_answer_in_the_words_of_its_question(which, right, others):
    unit, topic, ending = which.split(maxsplit=2)
    pattern = re.compile(re.escape(ending).replace("…", ".*") + "$")
    dealt = deal_quiz(built_in_unit(unit), 90, random.Random(1), [topic])
    question = next(each for each in dealt if pattern.search(f"{each.prompt.en} {each.answer.en}"))
    assert [typed for typed in f"{right}|{others}".split("|") if question.mark(typed).right] == right.split("|")


def test_no_wrong_choice_is_a_true_ionic_formula():
    offered = {each.text for role in load_ladder("expert").roles for each in distractors(parse(role.formula))}
    assert offered & {"Na⁺OH⁻", "Na⁺Cl⁻", "Mg²⁺O²⁻", "Cu²⁺SO₄²⁻"} == set()
    assert "Na⁺Cl" in offered


def test_multiple_choice_uses_the_teachers_name_unless_it_fits_a_wrong_choice():
    roles = {"Mg(OH)2": {"name": "milk of magnesia"}, "FeCl2": {"name": "iron chloride"}}
    ladder = ladder_from_table({"name": "Mine", "rungs": [["Mg(OH)2"], ["FeCl2"]], "roles": roles})
    dealt = [each for seed in range(12) for each in deal_quiz(ladder, 4, random.Random(seed), ["choose-formula"])]
    assert all("milk of magnesia" in each.prompt.en for each in dealt if each.subject == "Mg(OH)2")
    beside_its_namesake = [each for each in dealt if any(choice.text.en == "FeCl₃" for choice in each.choices)]
    assert beside_its_namesake
    assert all("iron(II) chloride" in each.prompt.en for each in beside_its_namesake)


def test_an_export_lists_every_right_answer(cli):
    options = ("--level", "expert", "--count", 30, "--seed", 2)
    exported = json.loads(cli("export", "json", *options).out)
    assert all(each["answer"] in each["answers"] for each in exported)
    typed = "".join(each["answers"][-1] + "\n" for each in exported)
    assert cli("quiz", *options, stdin=typed).out.endswith("30/30\n")


@pytest.mark.parametrize(
    "sentence",
    [
        "not sure but {}",
        "I’m not really sure, but I think it's {}",
        "I don't know, maybe {}",
        "{}, isn't it?",
        "isn't it {}?",
        "{} but I'm not sure",
        "{} (not sure)",
        "{}じゃないかな",
        "{}ではないでしょうか。",
        "{}じゃないですか？",
        "{}ではないかと思います",
        "自信ないけど、{}",
    ],
)
def test_a_doubt_is_no_denial(sentence):
    for right, wrong in (("H2O", "CO2"), ("3", "4")):
        assert [mark(right, sentence.format(each)).verdict for each in (right, wrong)] == ["right", "wrong"]


@pytest.mark.parametrize(
    "sentence",
    ["I'm not sure it's water", "not sure but not water", "it isn't water", "水じゃない", "水ではないと思う"],
)
def test_a_denial_is_no_doubt(sentence):
    assert not mark("H2O", sentence).right
