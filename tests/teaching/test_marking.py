import contextlib
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemforest.chemistry.formulas.formula import FormulaError
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.compounds import compounds
from chemforest.chemistry.substances.entries import substances
from chemforest.chemistry.substances.salts import school_salts
from chemforest.core.language import LANGUAGES
from chemforest.core.text import fold_name
from chemforest.teaching.marking import (
    MISTAKES,
    mark_amount,
    mark_equation,
    mark_formula,
    mark_name,
    mark_number,
    mark_substance,
    mistake_title,
)
from chemforest.teaching.marking.distractors import distractors
from chemforest.teaching.marking.forms.kana import is_partly_in_kana
from chemforest.teaching.marking.forms.skeletons import skeleton


def cases(table):
    """From lines of `expected | answer; answer`."""
    lines = (line.strip().split(" | ") for line in table.strip().splitlines())
    return [(expected, answer) for expected, answers in lines for answer in answers.split("; ")]


def outcome(mark):
    assert all(mark.feedback.render(lang) for lang in LANGUAGES)
    return mark.verdict, mark.mistake


TRUE_SPELLINGS = """
    H2O | Ｈ２Ｏ; H₂O\u3000; HOH; H-O-H; H2O(l); H2O.; H_{2}O
    NaCl | Na\u200bCl; NaCl(aq); Na Cl
    Mg(OH)2 | Mg（OH）2; Mg(OH)₂
    CH3COOH | CH3CO2H; C2H4O2; HOOCCH3; CH3-COOH; CH3C(=O)OH
    C2H5OH | CH3CH2OH; HOCH2CH3; C2H6O
    CH3CH2CH2OH | CH3(CH2)2OH; C3H7OH
    Ca(CH3COO)2 | (CH3COO)2Ca; Ca(C2H3O2)2
    KClO | KOCl
    K4[Fe(CN)6] | K4Fe(CN)6
    CuSO4·5H2O | CuSO4.5H2O; CuSO4・5H2O
    CO2 | O=C=O
    S | S8
    N2H4 | H2NNH2
    H3BO3 | B(OH)3
    H2O2 | H-O-O-H; 「H2O2」; H2O2です
    CaSO4·½H2O | 2CaSO4·H2O
    CuCO3·Cu(OH)2 | Cu2(OH)2CO3
    C6H5OH | HOC6H5
    C6H5NO2 | O2NC6H5
    CHCl3 | Cl3CH
    CH3CHO | OHCCH3; CH3CH=O
    CH3CN | NCCH3
    CH3COOC2H5 | C2H5OCOCH3; CH3CH2OOCCH3; CH3CO2CH2CH3
    (CH3CO)2O | CH3COOCOCH3
    H2NCH2COOH | HOOCCH2NH2; HO2CCH2NH2
    CH3CH2CH(CH3)CH2CH3 | (C2H5)2CHCH3; CH3CH(C2H5)2
    CH3COCH2COOH | HOOCCH2C(=O)CH3
    CH3OOH | HOOCH3
    C2H5COONa | CH3CH2CO2Na
    Cl- | Clー; Cl⁻
    SO4^2- | SO42-; SO4--; SO4 2-; SO₄²⁻
"""
MISTAKEN = {
    "missing-brackets": """
        Mg(OH)2 | MgOH2; Mg(OH2); mgoh2
        Al2(SO4)3 | Al2SO43
        (NH4)2SO4 | NH42SO4; NH4₂SO4
        Ca3(PO4)2 | Ca3PO42
        Cu(NO3)2·3H2O | CuNO32·3H2O""",
    "needless-brackets": """
        NaOH | Na(OH); Na[OH]
        CH3COONa | (CH3COO)Na
        C2H5OH | C2H5(OH)
        [Cu(NH3)4]SO4 | [Cu(NH3)4](SO4)
        CaCl2 | Ca(Cl)2; Ca(Cl2)
        (NH4)2SO4 | (NH4)2(SO4)
        NH4Cl | (NH4)Cl""",
    "unbalanced-charge": """
        MgCl2 | MgCl; Mg2Cl; MgCl3
        Na2SO4 | NaSO4
        Al2(SO4)3 | AlSO4; Al3(SO4)2
        Ca(OH)2 | CaOH
        H2SO4 | HSO4
        MgO | MgO2
        Na2S | Na2S2
        NaOH | NaOH2
        FeCl2 | FeCl""",
    "unreduced-ratio": """
        MgO | Mg2O2
        CaSO4 | Ca2(SO4)2
        PbO2 | Pb2O4
        AlN | Al3N3""",
    "charges-left-in": """
        NaCl | Na+Cl-; Na⁺Cl⁻; Na+Cl; Ｎａ＋Ｃｌー
        AlCl3 | Al3+Cl-3
        CaO | Ca2+O2-; Ca+2O-2
        Ca(OH)2 | Ca2+(OH-)2""",
    "wrong-order": """
        NaCl | ClNa
        Ca(OH)2 | (OH)2Ca
        NaOH | NaHO
        K2SO4 | SO4K2
        CH4 | H4C
        H2O | OH2""",
    "wrong-anion": """
        Na2SO4 | Na2S; NaSO3
        K2SO4 | K2SO3
        Mg(NO3)2 | Mg3N2; Mg(NO2)2
        KCl | KClO3
        NaClO | NaClO2
        CaCO3 | CaC2
        Ca3(PO4)2 | Ca3(PO3)2
        Na2SiO3 | Na2Si
        SO4^2- | SO3^2-""",
    "wrong-oxidation-state": """
        FeCl2 | FeCl3
        CuO | Cu2O
        Fe2(SO4)3 | FeSO4
        SnCl4 | SnCl2
        HgCl2 | Hg2Cl2
        Hg2Cl2 | HgCl2
        Fe^2+ | Fe3+""",
    "missing-diatomic": "O2 | O\nBr2 | Br",
    "coefficient-for-subscript": """
        H2 | 2H
        P4 | 4P
        H2O | 2HO
        CaCl2 | 2CaCl
        Mg(OH)2 | 2MgOH
        Na2SO4 | 2NaSO4
        (NH4)2SO4 | 2NH4SO4""",
    "superscript-count": "H2O | H²O; H^2O\nCO2 | CO²\nC2H4 | C²H4\nCa(OH)2 | Ca(OH)²\nNO3- | NO³⁻",
    "wrong-case": """
        NaCl | NACL; nacl; NaCL
        CO | Co; co
        Co | CO
        CO2 | Co2
        H2O | h2o; h20
        Ca2+ | CA²⁺
        LiCl·H2O | licl.h2o""",
    "split-ion": "Mg(OH)2 | MgO2H2\nAl2(SO4)3 | Al2S3O12",
    "salt-as-molecule": "NaCl | Na-Cl",
    "needless-coefficient": "H2O | 2H2O",
    "wrong-charge": "SO4^2- | SO4; SO4-\nNa | Na+",
    "wrong-state": "NaCl(aq) | NaCl(s)",
    "isomer": """
        CH3COOH | HCOOCH3
        C2H5OH | CH3OCH3; C2H5HO
        CH3CHO | CH3COH; CH2=CHOH
        CH3COOC2H5 | C2H5COOCH3; CH3OCOC2H5
        CH3CH2CH2OH | CH3CH(OH)CH3
        C2H6 | CH3=CH3
        CH3CH(CHO)CH3 | CH3CH=CHOCH3
        C4H10 | CH(CH3)3""",
    None: "NaCl | KCl; NaBr; SoCl; banana\nH2O | H2O2\nCO2 | CO\nO2 | O3\nN2O | N-O-N\nCuSO4·5H2O | CuSO4",
}
LOOK_ALIKES = """
    H2O | H20; H₂0; Ｈ２０; H2〇
    CO2 | C02
    NaCl | NaCI
    KCl | KC1
    KI | Kl
    AlCl3 | A1Cl3; AICI3
    Fe2O3 | Fe203
    C10H22 | C1OH22
    CaCl2 | CaCI
"""


@pytest.mark.parametrize(("expected", "answer"), cases(TRUE_SPELLINGS))
def test_a_true_spelling_is_right(expected, answer):
    assert outcome(mark_formula(parse(expected), answer)) == ("right", None)


@pytest.mark.parametrize(
    ("mistake", "expected", "answer"), [(code, *case) for code, table in MISTAKEN.items() for case in cases(table)]
)
def test_a_mistake_is_named(mistake, expected, answer):
    assert outcome(mark_formula(parse(expected), answer)) == ("wrong", mistake)
    assert outcome(mark_substance(parse(expected), answer)) == ("wrong", mistake)


@pytest.mark.parametrize(("expected", "answer"), cases(LOOK_ALIKES))
def test_a_look_alike_is_asked_again_without_the_answer(expected, answer):
    mark = mark_substance(parse(expected), answer)
    assert outcome(mark) == ("retype", "look-alike")
    assert parse(expected).unicode() not in mark.feedback.render("en")


@pytest.mark.parametrize("answer", ["Mg(OH2", "Mg(OH)2)", "", "12", "magnesium hydroxide", "Mg" * 5000])
def test_what_is_no_formula_yet_is_asked_again(answer):
    mark = mark_formula(parse("Mg(OH)2"), answer)
    assert mark.verdict == "retype"
    assert "Mg(OH)" not in mark.feedback.render("en")


def test_feedback_is_about_this_compound():
    assert "OH is one ion, and Mg²⁺ needs 2 of it: Mg(OH)₂" in str(mark_formula(parse("Mg(OH)2"), "MgOH2").feedback)
    assert "It has 1 O, and needs 2." in str(mark_formula(parse("CO2"), "CO").feedback)
    assert "Cl is missing. Br doesn't belong" in str(mark_formula(parse("NaCl"), "NaBr").feedback)


@pytest.mark.parametrize(
    ("expected", "answer", "words"),
    [
        ("Al2O3", "AlO", "In AlO, the charges come to +3 and -2."),
        ("H2O2", "H2O", "H₂O is water."),
        ("H2O2", "HO", "HO has the right ratio"),
        ("CO", "Co", "Co is cobalt."),
        ("Cr2O3", "CrO3", "CrO₃ would be chromium(VI)."),
        ("NaOH", "NaHO", "they are written in this order"),
        ("H2O", "D2O", "²H doesn't belong"),
    ],
)
def test_feedback_says_what_was_written(expected, answer, words):
    assert words in str(mark_formula(parse(expected), answer).feedback)


def test_a_name_may_have_any_of_its_kanji_in_kana():
    for substance in substances():
        assert is_partly_in_kana(fold_name(substance.reading), substance.name.ja) or "(" in substance.name.ja, (
            substance.name
        )


def test_the_mistakes_are_recognised_in_every_school_salt():
    simple = [salt for salt in school_salts() if "[" not in salt.text and salt.text.lstrip("(")[:2] not in ("CH", "HC")]
    assert len(simple) > 150
    for salt in simple:
        formula, text = salt.formula, salt.text
        assert mark_formula(formula, formula.unicode()).right
        assert mark_formula(formula, f"{salt.cation.formula}{salt.anion.formula}").mistake == "charges-left-in", text
        if "(" in text:
            assert mark_formula(formula, text.replace("(", "").replace(")", "")).mistake == "missing-brackets", text
        if salt.cations != salt.anions and salt.anion.text != "O2":
            one_each = mark_formula(formula, salt.cation.text + salt.anion.text)
            assert one_each.mistake in ("unbalanced-charge", "wrong-oxidation-state"), text


def test_no_written_substance_is_taken_for_another():
    formulas = [parse(substance.formula) for substance in substances()]
    for substance, formula in zip(substances(), formulas, strict=True):
        assert all(mark_name(formula, name).right for name in substance.names)
        assert all(mark_formula(formula, spelling).right for spelling in substance.spellings)
        assert not {each.text for each in distractors(formula)} & {
            parse(text).unicode() for text in substance.spellings
        }
        for other, other_formula in zip(substances(), formulas, strict=True):
            if other is not substance and other_formula.atoms.keys() == formula.atoms.keys():
                assert mark_substance(formula, other.formula).verdict == "wrong", other.formula
                assert mark_substance(formula, other.name.en).verdict == "wrong", other.name.en
                assert mark_substance(formula, other.name.ja).verdict == "wrong", other.name.ja


RIGHT_NAMES = """
    CuO | 酸化銅; 酸化銅(Ⅱ); 酸化銅(II); さんかどう; サンカドウ; ｻﾝｶﾄﾞｳ; 酸化銅（２）; Copper (II) Oxide; copper 2 oxide
    Na2SO4 | sodium sulphate; ＳＯＤＩＵＭ　ＳＵＬＦＡＴＥ; 硫酸ナトリウムです
    HCl | 塩酸; 塩化水素; hydrochloric acid
    ZnO | zinc(II) oxide; 酸化あえん; さん化亜鉛
    SO2 | 二酸化いおう; 2酸化硫黄; 「二酸化硫黄」
    Ca3(PO4)2 | 燐酸カルシウム
    H2SO4 | dilute sulphuric acid; 希硫酸
    CO | carbon monooxide
    Sr(NO3)2 | strontium nitrate; 硝酸ストロンチウム
"""


@pytest.mark.parametrize(("expected", "answer"), cases(RIGHT_NAMES))
def test_a_true_name_is_right(expected, answer):
    assert mark_name(parse(expected), answer).right
    assert mark_substance(parse(expected), answer).right


@pytest.mark.parametrize(
    ("expected", "answer", "verdict", "mistake"),
    [
        ("Na2SO4", "sodium sulfide", "wrong", "wrong-anion"),
        ("Na2SO4", "亜硫酸ナトリウム", "wrong", "wrong-anion"),
        ("Na2SO3", "sodium sulfate", "wrong", "wrong-anion"),
        ("NaCl", "sodium chlorine", "wrong", "wrong-anion"),
        ("FeCl2", "iron(III) chloride", "wrong", "wrong-oxidation-state"),
        ("CuO", "酸化銅(I)", "wrong", "wrong-oxidation-state"),
        ("CO2", "carbon monoxide", "wrong", "wrong-prefix"),
        ("CO2", "carbon oxide", "wrong", "wrong-prefix"),
        ("CH3COOH", "methyl formate", "wrong", "isomer"),
        ("C2H5OH", "ethanal", "wrong", None),
        ("CuO", "硫化銅", "wrong", None),
        ("CuO", "硫化どう", "wrong", None),
        ("NH4Cl", "ammonia chloride", "wrong", None),
        ("NaCl", "塩化ナトリウム水溶液", "retype", "wrong-form"),
        ("NaCl", "?", "wrong", None),
        ("NaCl", "sodium cloride", "retype", "misspelt"),
        ("NaCl", "塩化ナトリュウム", "retype", "misspelt"),
        ("NaCl", "NaCl", "retype", "wrong-form"),
        ("NaCl", "salt", "retype", "wrong-form"),
        ("FeCl3", "塩化鉄", "retype", "wrong-form"),
        ("Fe2O3", "iron oxide", "retype", "wrong-form"),
    ],
)
def test_other_names(expected, answer, verdict, mistake):
    assert outcome(mark_name(parse(expected), answer)) == (verdict, mistake)


def test_a_teachers_name_is_right_but_never_excuses_the_case_of_a_formula():
    assert mark_substance(parse("CO2"), "fizz gas", ["Fizz gas"]).right
    assert mark_substance(parse("CO"), "Co", ["CO"]).mistake == "wrong-case"


@pytest.mark.parametrize("answer", ["H2O (water)", "water, H2O", "水（H2O）"])
def test_a_formula_with_its_name(answer):
    assert mark_substance(parse("H2O"), answer).right
    assert not mark_substance(parse("H2O"), answer.replace("H2O", "H2O2")).right


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        *(
            (text, "right")
            for text in ("58.5", "５８．５", "58,5", "58.5 g/mol", "58.5g", "0.0585 kg/mol", "23+35.5=58.5")
        ),
        *((text, "wrong") for text in ("58", "58.44", "585", "58.5 kg/mol", "58.5 L", "-58.5", "?")),
        *((text, "retype") for text in ("lots", "58.5 or 60", "58.5.1", "5O.5", "9**9**9")),
    ],
)
def test_a_molar_mass(answer, verdict):
    assert outcome(mark_number(58.5, answer, 0.05, ("g/mol", "g")))[0] == verdict


@pytest.mark.parametrize("answer", ["5", "５個", "five", "五つ", "5 atoms", "5.0"])
def test_a_count(answer):
    assert mark_number(5, answer, units=("atoms", "個", "つ")).right
    assert not mark_number(6, answer, units=("atoms", "個", "つ")).right


@pytest.mark.parametrize(
    ("expected", "answer", "verdict", "mistake"),
    [
        *(("0.5 mol", text, "right", None) for text in ("500 mmol", "０．５０モル", "1/2 mol", "0.5 mol of water")),
        *(("11.2 L", text, "right", None) for text in ("11200 mL", "11.2 dm³", "11.2l", "1.12×10^4 cm3")),
        ("0.33 mol", "0.333 mol", "right", None),
        ("0.5 mol", "0.5", "wrong", "missing-unit"),
        ("0.5 mol", "0.5 g", "wrong", "wrong-unit"),
        ("0.5 mol", "0.5 mmol", "wrong", "wrong-unit"),
        ("0.5 mol", "0.54 mol", "wrong", None),
        ("2 mol", "2.4 mol", "wrong", None),
        ("0.5 mol", "0.5 mo", "retype", "unreadable"),
        ("0.5 mol", "O.5 mol", "retype", "look-alike"),
    ],
)
def test_an_amount(expected, answer, verdict, mistake):
    assert outcome(mark_amount(expected, answer)) == (verdict, mistake)


@pytest.mark.parametrize(
    ("answer", "verdict", "mistake"),
    [
        *(
            (text, "right", None)
            for text in ("2 1 2", "２、１、２", "2H2+O2=2H2O", "O₂ + 2H₂ → 2H₂O(l)", "2H2 + 1O2 -> 2H2O")
        ),
        ("4 2 4", "wrong", "unreduced-coefficients"),
        ("H2 + 1/2O2 -> H2O", "wrong", "unreduced-coefficients"),
        ("1 1 2", "wrong", "unbalanced-equation"),
        ("H2 + O2 -> H2O2", "wrong", "changed-subscripts"),
        ("H2 + O -> H2O", "wrong", "changed-subscripts"),
        ("2h2 + o2 -> 2h2o", "wrong", "wrong-case"),
        ("2H2O -> 2H2 + O2", "wrong", None),
        ("2H2 + 02 -> 2H20", "retype", "look-alike"),
        ("2 2", "retype", "wrong-form"),
        ("2H2 + O2", "retype", "unreadable"),
    ],
)
def test_an_equation(answer, verdict, mistake):
    assert outcome(mark_equation("2H2 + O2 -> 2H2O", answer)) == (verdict, mistake)


@pytest.mark.parametrize(
    ("expected", "answer", "verdict", "mistake"),
    [
        ("2Na + S -> Na2S", "16Na + S8 -> 8Na2S", "right", None),
        ("2Na + S -> Na2S", "2Na + S8 -> Na2S", "wrong", "unbalanced-equation"),
        ("2Na + Cl2 -> 2NaCl", "2Na + Cl2 -> 2ClNa", "wrong", "wrong-order"),
        ("Mg + 2H2O -> Mg(OH)2 + H2", "Mg + 2H2O -> MgOH2 + H2", "wrong", "missing-brackets"),
    ],
)
def test_an_equation_with_a_formula_written_another_way(expected, answer, verdict, mistake):
    assert outcome(mark_equation(expected, answer)) == (verdict, mistake)


def test_a_symbol_after_a_count_is_no_unit():
    assert mark_number(3, "3 Mg", units=("atoms",)).right


def test_each_mistake_has_a_title_of_its_own():
    for lang in LANGUAGES:
        titles = [mistake_title(code).render(lang) for code in (*MISTAKES, "from-a-later-version")]
        assert len(set(titles)) == len(titles)


PIECES = [
    *"HOCNSIl0123()[]+-·^²₂⁻ /=,.?",
    "Na",
    "Cl",
    "Fe",
    "e-",
    "(aq)",
    "OH",
    "->",
    "mol",
    "g",
    "oxide",
    "酸",
    "(II)",
]
ANSWERS = st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join)
EXPECTED = ["Fe(OH)2", "CH3COOH", "CuSO4·5H2O", "SO4^2-", "O2", "Na", "2H2O", "e-", "Fe0.95O", "[13C]H4", "NaCl(aq)"]


def test_no_listed_compound_has_the_structure_of_an_isomer():
    listed = [each for each in (*substances(), *compounds()) if getattr(each, "standing", None) != "shared"]
    owners = {}
    for entry in listed:
        structures = {skeleton(parse(text)) for text in (entry.formula, *entry.spellings)} - {None}
        assert all(owners.setdefault(each, entry.formula) == entry.formula for each in structures), entry.formula
    assert len(owners) > 100


def test_a_chain_is_the_same_from_either_end():
    ends = {
        "CH3": "CH3",
        "C2H5": "C2H5",
        "HOOC": "COOH",
        "OHC": "CHO",
        "NC": "CN",
        "CH2=CH": "CH=CH2",
        "ClCH2": "CH2Cl",
    }
    links = {"": "", "CH2": "CH2", "CO": "CO", "CH(OH)": "CH(OH)", "CH(CHO)": "CH(CHO)", "CH2CONH": "NHCOCH2"}
    for left, link, right in product(ends, links, ends):
        forwards, backwards = left + link + ends[right], right + links[link] + ends[left]
        assert mark_formula(parse(forwards), backwards).right, (forwards, backwards)


@given(st.lists(st.sampled_from([*"CHON()23=-", "CH3", "CH2", "Cl", "C2H5"]), max_size=14).map("".join))
def test_any_chain_gets_a_verdict(answer):
    with contextlib.suppress(FormulaError):
        assert skeleton(parse(answer)) != ""
    assert outcome(mark_formula(parse("CH3COOC2H5"), answer))[0] in ("right", "wrong", "retype")


@given(st.sampled_from(EXPECTED), ANSWERS)
def test_any_text_gets_a_verdict(expected, answer):
    marks = [mark_substance(parse(expected), answer)]
    marks += [mark_number(2, answer, 0, ("g",)), mark_amount("2 mol", answer), mark_equation("2O3 -> 3O2", answer)]
    assert all(outcome(mark)[0] in ("right", "wrong", "retype") for mark in marks)
