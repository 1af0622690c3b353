import pytest

from chemforest import ChemforestError, parse
from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.equations.balancing import balance
from chemforest.chemistry.equations.words import read_equation

ARROWS = {
    " ->[heat] ": ["heat"],
    "->[MnO2]": ["MnO2"],
    " -> [MnO2] ": ["MnO2"],
    " ->[MnO2][400 °C] ": ["MnO2", "400 °C"],
    r" ->[][$\Delta$] ": ["Δ"],
    " --MnO2, heat--> ": ["MnO2, heat"],
    " -- heat --> ": ["heat"],
    "--heat-->": ["heat"],
    " -heat-> ": ["heat"],
    " --H+--> ": ["H+"],
    " —Δ→ ": ["Δ"],
    " -(heat)-> ": ["heat"],
    " →Δ ": ["Δ"],
    " Δ→ ": ["Δ"],
    "→（加熱）": ["加熱"],
    " -> (heat) ": ["heat"],
    " =Δ= ": ["Δ"],
    " <--Fe--> ": ["Fe"],
    r" \xrightarrow[\text{heat}]{\text{MnO}_2} ": ["heat", "MnO2"],
    r" \overset{\Delta}{\rightarrow} ": ["Δ"],
    r" \underset{hot}{\overset{Fe}{\rightleftharpoons}} ": ["hot", "Fe"],
    " →^{heat}_{MnO2} ": ["heat", "MnO2"],
    " →<sup>heat</sup> ": ["heat"],
}


@pytest.mark.parametrize(("arrow", "conditions"), ARROWS.items())
def test_conditions_are_kept_and_shown(arrow, conditions):
    balanced = balance(parse_equation(f"KClO3{arrow}KCl + O2")).balanced
    assert (balanced.coefficients, list(balanced.conditions)) == ((2, 2, 3), conditions)
    assert balanced.reversible == ("<-" in arrow or "harpoons" in arrow)
    for shown in (balanced.plain(), balanced.unicode()):
        assert parse_equation(shown).conditions == balanced.conditions


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Cu2+ + NH3 ->[Cu(NH3)4]2+", "Cu^2+ + NH3 -> [Cu(NH3)4]^2+"),
        ("Cu2+ + Cl- ->[CuCl4] 2-", "Cu^2+ + Cl- -> [CuCl4]^2-"),
        ("Ni + CO ->[heat][Ni(CO)4]", "Ni + CO ->[heat] [Ni(CO)4]"),
        ("NH3 + HCl -> (NH4)Cl", "NH3 + HCl -> (NH4)Cl"),
        ("H2O -> (1/2) O2 + H2", "H2O -> 1/2 O2 + H2"),
        ("Ag+(aq, 1 M) + Cl-(aq) -> AgCl(s)", "Ag+(aq, 1 M) + Cl-(aq) -> AgCl(s)"),
        ("P4(white) -> P(red)", "P4(s, white) -> P(s, red)"),
        ("H2O(liquid) -> H2O(gas)", "H2O(l) -> H2O(g)"),
        ("NaCl(cr) -> NaCl(aqueous)", "NaCl(s, cr) -> NaCl(aq)"),
        ("C(s, graphite) -> C(diamond)", "C(s, graphite) -> C(s, diamond)"),
        ("C(黒鉛) + O2(気) = CO2(気)", "C(s, 黒鉛) + O2(g) -> CO2(g)"),
        (r"\text{C}(s,\ \text{graphite}) + \text{O}_2\text{(}g\text{)} \to CO2", "C(s, graphite) + O2(g) -> CO2"),
        (r"\ce{Zn + AgCl v -> H2 ^ + Ag v}", "Zn + AgCl↓ -> H2↑ + Ag↓"),
        ("2H -> H2", "2H -> H2"),
    ],
)
def test_what_stands_beside_an_arrow_or_a_species(text, read):
    assert str(parse_equation(text)) == read


@pytest.mark.parametrize(
    "text",
    [
        "^{226}_{88}Ra -> ^{4}_{2}He + ^{222}_{86}Rn",
        "²³⁵₉₂U + ¹₀n → ¹⁴¹₅₆Ba + ⁹²₃₆Kr + 3¹₀n",
        "^{14}_{6}C -> ^{14}_{7}N + ^{0}_{-1}e",
        "¹¹₆C → ¹¹₅B + ⁰₊₁e",
        "U-238 -> Th-234 + α",
        "238U -> 234Th + 4He",
        "D + T -> 4He + n",
        "uranium-238 -> thorium-234 + helium-4",
        "Ra -> Rn + α",
        "Ra -> Rn + He",
        "D + T -> He + n",
        "^{99m}Tc -> ^{99}Tc + γ",
        "Tc-99m -> Tc-99 + γ",
    ],
)
def test_a_nuclear_equation_is_named(text):
    with pytest.raises(ChemforestError, match="nuclear"):
        parse_equation(text)


@pytest.mark.parametrize(
    ("text", "read", "noted"),
    [
        ("C6H4(CO2)22-", "C6H4(CO2)2^2-", True),
        ("TeCl42-", "TeCl4^2-", True),
        ("C10H14N2H22+", "C10H14N2H2^2+", True),
        ("N2H62+", "N2H6^2+", True),
        ("C20H14O42-", "C20H14O4^2-", True),
        ("Mo7O246-", "Mo7O24^6-", True),
        ("C602-", "C60^2-", True),
        ("Fe(SCN)2+", "Fe(SCN)^2+", True),
        ("C12H25-", "C12H25^-", False),
        ("Al(OH)4-", "Al(OH)4^-", False),
        (r"\text{Ca}_3\text{(PO}_4\text{)}_2", "Ca3(PO4)2", False),
    ],
)
def test_an_absurd_count_is_a_charge(text, read, noted):
    assert (str(parse(text)), bool(parse(text).notes)) == (read, noted)


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ("Cr2O7^2- + I- -> Cr^3+ + IO3-", "Cr2O7^2- + I- + 8H+ -> 2Cr^3+ + IO3^- + 4H2O"),
        ("CH4 + O2 -> CO2", "CH4 + 2O2 -> CO2 + 2H2O"),
        ("Fe3+ -> Fe2+ + e-", "Fe^3+ + e- -> Fe^2+"),
        ("Fe2+ + Cu -> Fe3+ + Cu2+", None),
        ("Ba2+ + SO4- -> BaSO4", None),
        ("Zn + HCl -> ZnCl2", None),
    ],
)
def test_a_mend_is_real_chemistry(text, mend):
    mends = [reason.arguments.get("equation") for reason in balance(parse_equation(text)).reasons]
    assert [str(each) for each in mends if each] == ([mend] if mend else [])


@pytest.mark.parametrize("remark", ["conc", "dil.", "濃", "希"])
def test_a_strength_is_a_solution_with_a_remark(remark):
    acid = parse_equation(f"Cu + 4HNO3({remark}) → Cu(NO3)2 + 2NO2 + 2H2O").reactants[1]
    assert (acid.state, acid.remark) == ("aq", remark)


def test_a_word_that_touches_the_arrow_is_a_condition():
    assert parse_equation("2H2O(l) →electrolysis 2H2(g) + O2(g)").conditions == ("electrolysis",)


@pytest.mark.parametrize(
    ("typed", "read", "notes"),
    [
        ("①2H2 + O2 → 2H2O", "2H2 + O2 -> 2H2O", ["number-left-out"]),
        ("(3) 2H2 + O2 → 2H2O.", "2H2 + O2 -> 2H2O", ["number-left-out"]),
        ("2H2 + O2 → 2H2O。", "2H2 + O2 -> 2H2O", []),
        ("2H2 + O2 → 2H2O ……(1)", "2H2 + O2 -> 2H2O", ["number-left-out"]),
        ("C + O2 → CO2, ΔH° = −393.5 kJ/mol …②", "C + O2 -> CO2", ["energy-left-out", "number-left-out"]),
        ("carbon + oxygen → carbon dioxide (ΔH < 0)", "C + O2 -> CO2", ["energy-left-out"]),
        ("Ag+ + Cl- → AgCl ①", "Ag+ + Cl- -> AgCl", ["number-left-out"]),
        ("NaOHaq + HClaq → NaClaq + H2O", "NaOH(aq) + HCl(aq) -> NaCl(aq) + H2O", []),
        ("Ag+aq+Cl-aq→AgCl", "Ag+(aq) + Cl-(aq) -> AgCl", []),
    ],
)
def test_what_a_book_prints_round_an_equation(typed, read, notes):
    equation = read_equation(typed)
    assert (equation.plain(), [note.code for note in equation.notes]) == (read, notes)


def test_a_fault_after_an_equations_number_is_shown_in_the_whole_text():
    with pytest.raises(ChemforestError) as refused:
        read_equation("① H2 + Xx → H2O.")
    assert (refused.value.text, refused.value.position) == ("① H2 + Xx → H2O.", 7)


@pytest.mark.parametrize(
    ("typed", "conditions", "product"),
    [
        ("C2H4 + H2 →Ni C2H6", ("Ni",), "C2H6"),
        ("2H2O2 → MnO2 2H2O + O2", ("MnO2",), "H2O"),
        ("N2 + H2 ⇌Fe NH3", ("Fe",), "NH3"),
        ("Fe + S →Fe S", (), "FeS"),
    ],
)
def test_a_catalyst_that_was_pasted_after_the_arrow(typed, conditions, product):
    equation = read_equation(typed)
    assert (equation.conditions, str(equation.products[0].formula)) == (conditions, product)
