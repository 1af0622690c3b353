import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemforest import ChemforestError, FormulaError, parse
from chemforest.chemistry.equations import parse_equation


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Fe+2HCl->FeCl2+H2", "Fe + 2HCl → FeCl₂ + H₂"),
        ("Ag++Cl-→AgCl", "Ag⁺ + Cl⁻ → AgCl"),
        ("Cu2++2e-=Cu", "Cu²⁺ + 2e⁻ → Cu"),
        ("Fe3++e-→Fe2+", "Fe³⁺ + e⁻ → Fe²⁺"),
        ("Fe++++e->Fe++", "Fe³⁺ + e⁻ → Fe²⁺"),
        ("Cu+2Ag+→Cu2++2Ag", "Cu + 2Ag⁺ → Cu²⁺ + 2Ag"),
        ("Fe+2+2OH-=Fe(OH)2", "Fe²⁺ + 2OH⁻ → Fe(OH)₂"),
        ("Cu + Ag+ -> Cu+2 + Ag", "Cu + Ag⁺ → Cu²⁺ + Ag"),
        ("Na+ + Cl- = NaCl", "Na⁺ + Cl⁻ → NaCl"),
        ("H2 +O2 ->H2O", "H₂ + O₂ → H₂O"),
        ("H2+ O2-> H2O", "H₂ + O₂ → H₂O"),
        ("Na+(aq)+Cl-(aq)->NaCl(s)", "Na⁺(aq) + Cl⁻(aq) → NaCl(s)"),
        ("CaO+(NH4)2SO4->CaSO4", "CaO + (NH₄)₂SO₄ → CaSO₄"),
        ("Cu2++4NH3->[Cu(NH3)4]2+", "Cu²⁺ + 4NH₃ → [Cu(NH₃)₄]²⁺"),
        ("Ba²⁺+SO₄²⁻→BaSO₄↓", "Ba²⁺ + SO₄²⁻ → BaSO₄↓"),
        ("Zn+2HCl=ZnCl2+H2↑", "Zn + 2HCl → ZnCl₂ + H₂↑"),
        ("CH2=CH2 + H2 -> C2H6", "CH₂=CH₂ + H₂ → C₂H₆"),
        ("CH2=CH2 + H2 = C2H6", "CH₂=CH₂ + H₂ → C₂H₆"),
        ("CH2=CH2+H2=C2H6", "CH₂=CH₂ + H₂ → C₂H₆"),
        ("C2H5OH=CH2=CH2+H2O", "C₂H₅OH → CH₂=CH₂ + H₂O"),
        ("2Cl-->Cl2+2e-", "2Cl⁻ → Cl₂ + 2e⁻"),
        ("H2+O2-->H2O", "H₂ + O₂ → H₂O"),
        ("Ag++Cl-->AgCl", "Ag⁺ + Cl⁻ → AgCl"),
        ("Ba2++SO4--->BaSO4", "Ba²⁺ + SO₄²⁻ → BaSO₄"),
        ("H2+½O2->H2O", "H₂ + 1/2 O₂ → H₂O"),
        ("H2 + 0.5 O2 -> H2O", "H₂ + 1/2 O₂ → H₂O"),
        ("H2+(1/2)O2->H2O", "H₂ + 1/2 O₂ → H₂O"),
        ("Ｎ２＋３Ｈ２⇄２ＮＨ３", "N₂ + 3H₂ ⇌ 2NH₃"),
        ("Ａｇ＋＋Ｃｌーー＞ＡｇＣｌ", "Ag⁺ + Cl⁻ → AgCl"),
        (r"\ce{Ag+ + Cl- -> AgCl}", "Ag⁺ + Cl⁻ → AgCl"),
        (r"$H_2 + \frac{1}{2}O_2 \rightarrow H_2O$", "H₂ + 1/2 O₂ → H₂O"),
        ("Na<sup>+</sup>+Cl<sup>-</sup> &rarr; NaCl", "Na⁺ + Cl⁻ → NaCl"),
    ],
)
def test_reads_as_meant_and_reads_its_own_writing_back(text, read):
    equation = parse_equation(text)
    assert equation.unicode() == read
    assert parse_equation(equation.plain()) == parse_equation(equation.render("ja")) == equation


@pytest.mark.parametrize("arrow", ["->", "-->", "=>", "=", "==", "→", "⟶", "⇒", "ー＞", "－＞", "＝", "＝＞", "−>"])
def test_one_way_arrows(arrow):
    assert {str(parse_equation(f"C + O2{gap}{arrow}{gap}CO2")) for gap in ("", " ", "　")} == {"C + O2 -> CO2"}


@pytest.mark.parametrize("arrow", ["<=>", "<->", "⇄", "⇌", "↔", "＜＝＞", "＜ー＞", r"\rightleftharpoons "])
def test_reversible_arrows(arrow):
    assert str(parse_equation(f"H++OH-{arrow}H2O")) == "H+ + OH- <=> H2O"


def test_every_formula_means_the_same_inside_an_equation():
    lines = Path(__file__).with_name("formula-cases.jsonl").read_text("utf-8").splitlines()
    compared = 0
    for text in (json.loads(line)["input"] for line in lines):
        try:
            formula = parse(text)
        except FormulaError:
            continue
        equation = parse_equation(f"{text} + He -> Ne + {text}")
        assert equation.terms[0].formula == equation.terms[3].formula == formula.species(), text
        compared += 1
    assert compared > 50


def test_a_coefficient_multiplies_a_whole_hydrate():
    equation = parse_equation("2CuSO4·5H2O -> 2CuSO4 + 10H2O")
    assert equation.is_balanced
    assert equation.notes == ()


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("2C4H10 + 13O2 -> 8CO2 + 10H2O", []),
        ("H2 + O2 -> H20", ["likely-slip"]),
        ("Cu2+2e- -> Cu", ["plus-read-as-separator"]),
        ("Ag+Cl- -> AgCl", ["plus-read-as-separator"]),
        ("H2 O2 -> H2O", ["space-inside-species"]),
        ("3CaO·Al2O3 -> CaO + Al2O3", ["coefficient-on-whole"]),
    ],
)
def test_notes_name_the_other_reading(text, codes):
    assert [note.code for note in parse_equation(text).notes] == codes


@pytest.mark.parametrize(
    ("text", "code", "position", "suggestions"),
    [
        (" ", "empty", 0, ()),
        ("H2 + O2", "no-arrow", 7, ()),
        ("H2 + O2 > H2O", "no-arrow", 8, ()),
        ("C -> CO -> CO2", "several-arrows", 8, ()),
        ("H2O <- H2 + O2", "backward-arrow", 4, ()),
        ("-> H2O", "no-reactants", 0, ()),
        ("H2 + O2 ->", "no-products", 8, ()),
        ("H2 + -> H2O", "missing-species", 3, ()),
        ("Zn + HCl -> ZnCl2 + H2 +", "missing-species", 23, ()),
        ("CaCO3 -> CaO + CO2 Δ", "condition-on-arrow", 19, ()),
        ("H2 + O2 -> H2O  ΔH", "energy-term", 16, ()),
        ("Fe2+ - e- -> Fe3+", "subtracted-electrons", 5, ()),
        ("H2 + + O2 -> H2O", "missing-species", 5, ()),
        ("H2 + O2 -> H2O + heat", "energy-term", 17, ()),
        ("Na + Cl2 --> NACL", "wrong-case", 14, ("NaCl",)),
        ("Ｃ＋Ｏ２→Ｃ０２", "zero-for-o", 6, ("CO2",)),
        ("H2+02=H2O", "zero-for-o", 3, ("O2",)),
        ("HCl + Mg(OH2 -> MgCl2", "unclosed-bracket", 8, ("Mg(OH)2",)),
        ("H2↑ + Xx -> H2O", "unknown-element", 6, ()),
        ("H2 + oxygen -> H2O", "name-not-formula", 5, ("O2",)),
        ("O2=O2=O2", "ambiguous-arrow", 2, ("O2 -> O2=O2", "O2=O2 -> O2")),
    ],
)
def test_a_fault_is_placed_in_the_whole_text(text, code, position, suggestions):
    with pytest.raises(ChemforestError) as refused:
        parse_equation(text)
    error = refused.value
    assert (error.code, error.text, error.position, error.suggestions) == (code, text, position, suggestions)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("H2 + " * 49 + "H2 -> H2", "too-many-species"),
        ("H" * 10_000 + "=H", "too-long"),
        ("C=" * 4000 + "C", "ambiguous-arrow"),
        ("(" * 101 + "H" + ")" * 101 + " -> H", "too-deep"),
    ],
    ids=lambda value: value[:20],
)
def test_limits(text, code):
    with pytest.raises(ChemforestError) as refused:
        parse_equation(text)
    assert refused.value.code == code


PIECES = ["H2", "O", "Fe", "Cl", "e", "2", "0", "1/2", "(1/2)", "(aq)", r"\ce{", "}", *"++--= ()·↑$^⊕→<>x"]
SIDES = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)


@given(st.tuples(SIDES, st.sampled_from(["->", "=", "-->", ""]), SIDES).map("".join) | st.text(max_size=12))
def test_any_text_is_an_equation_or_a_placed_refusal(text):
    try:
        equation = parse_equation(text)
    except ChemforestError as error:
        assert error.text == text
        assert 0 <= error.position <= len(text)
    else:
        assert parse_equation(equation.plain()) == equation
