import json
import pickle
from fractions import Fraction
from pathlib import Path

import pytest

from chemforest import FormulaError, parse
from chemforest.chemistry.formulas.structure import Atom, Group

# Model-labelled inputs with their right values.
CASES = [json.loads(line) for line in (Path(__file__).parent / "formula-cases.jsonl").read_text("utf-8").splitlines()]


def refusal(text):
    with pytest.raises(FormulaError) as raised:
        parse(text)
    return raised.value


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["input"]))
def test_labelled_cases(case):
    if case.get("refused"):
        assert refusal(case["input"]).position is not None
    else:
        formula = parse(case["input"])
        assert (dict(formula.atoms), formula.charge) == (case["atoms"], case["charge"])


@pytest.mark.parametrize(
    ("plain", "spellings"),
    {
        "Fe^3+": ["Fe3+", "Fe+3", "Fe+++", "Fe 3 +", "Fe(3+)", "Fe[+3]", "Fe{3+}", "Fe^(3+)", "Fe⁺³", "Fe³+", "Fe3⁺"],
        "SO4^2-": [
            "SO 4 2-",
            "SO42⁻",
            "SO₄2-",
            "SO^{2-}_4",
            "SO²⁻₄",
            "SO<sup>2−</sup><sub>4</sub>",
            "SO<sub>4</sub><sup>2</sup><sup>-</sup>",
            r"SO\textsubscript{4}\textsuperscript{2-}",
            "SO4^-2",
            "SO4 -2",
            "SO4^{2−}",
            "ＳＯ４２ー",
            "SO$_4^{2-}$",
            r"\mathrm{SO}_4^{2-}",
            "SO<sub>4</sub><sup>2&minus;</sup>",
            "SO<SUB>4</SUB><SUP>2−</SUP>",
        ],
        "Hg2^2+": ["Hg22+"],
        "Mn^7+": ["Mn7+"],
        "Se^2-": ["Se2-"],
        "Cl-": ["Cl 1-", "Cl1-", "Clー", "Cl⁻"],
        "NH4^+": ["NH4+", "NH4 +", "NH₄+"],
        "I3^-": ["I3-"],
        "C12H21O11^-": ["C12H21O11-"],
        "Cu(NH3)4^2+": ["Cu(NH3)42+"],
        "S2O3^2-": ["S2O32-"],
        "e-": ["e⁻", "e^-", "ｅ－", "e^{-}"],
        "CuSO4·5H2O": [
            "CuSO4.5H2O",
            "CuSO4 . 5 H2O",
            "CuSO₄.5H₂O",
            "ＣｕＳＯ４．５Ｈ２Ｏ",
            "ＣｕＳＯ４・５Ｈ２Ｏ",
            r"CuSO_4 \cdot 5H_2O",
            r"CuSO_4{\cdot}5H_2O",
            r"$\ce{CuSO4.5H2O}$",
            "CuSO<sub>4</sub>&middot;5H<sub>2</sub>O",
        ],
        "CaSO4·0.5H2O": ["CaSO4·½H2O", "CaSO4.½H2O", "CaSO4.0.5H2O", "CaSO4.1/2H2O", r"CaSO_4\cdot\frac{1}{2}H_2O"],
        "K2CO3·1.5H2O": ["K2CO3·1½H2O", "K2CO3.1.5H2O"],
        "K2O·Al2O3·6SiO2·2H2O": ["K2O.Al2O3.6SiO2.2H2O"],
        "CaSO4·0.5H2O(s)": ["CaSO4·(1/2)H2O(s)", r"CaSO4·½H2O_{\mathrm{(s)}}", "<b>CaSO4·½H2O</b>(<i>s</i>)"],
        "Na+(aq)": [r"Na^+(\text{aq})", "Na+(<i>aq</i>)"],
        "[13C]O2": ["$^{13}$CO$_2$"],
        "CuO4.5=(H2O)": ["CuO4.5=(H2O)"],
        "Xe·6H2O": ["Xe.6H2O"],
        "NH3·BF3": ["NH3.BF3"],
        "Fe0.95O": ["Fe₀.₉₅O", "Fe_{0.95}O"],
        "La1.85Sr0.15CuO4": ["La1.85Sr0.15CuO4"],
        "LiNi1/3Mn1/3Co1/3O2": ["LiNi⅓Mn⅓Co⅓O2"],
        "H2O": [r"\mathrm{H}_2\mathrm{O}", "H$_2$O", r"{\displaystyle {\ce {H2O}}}", r"\(H_2O\)", "H 2 O", "\ufeffH2O"],
        "Ca(OH)2": [r"Ca\left(OH\right)_2", "C\u200ba(OH)2"],
        "C12H26": ["C1\u200b2H26"],
        "NaCl(aq)": ["NaCl_{(aq)}", r"\text{NaCl}\,\text{(aq)}", "NaCl（ａｑ）"],
        "[14C]": ["¹⁴₆C", "^{14}_{6}C", "^14C", "<sup>14</sup>C"],
        "CH3-NH3^+": ["CH3–NH3+"],
        "HC≡CH": ["HC#CH"],
    }.items(),
)
def test_spellings_of_one_formula_need_no_note(plain, spellings):
    assert [(str(parse(text)), parse(text).notes) for text in spellings] == [(plain, ())] * len(spellings)


@pytest.mark.parametrize(
    ("text", "plain", "code", "other_reading"),
    [
        ("O2-", "O^2-", "read-as-charge", "O2^-"),
        ("N3-", "N^3-", "read-as-charge", "N3^-"),
        ("XeO64-", "XeO6^4-", "read-as-charge", "XeO64^-"),
        ("Fe(H2O)62+", "Fe(H2O)6^2+", "read-as-charge", "Fe(H2O)62^+"),
        ("HgI42-", "HgI4^2-", "read-as-charge", "HgI42^-"),
        ("HAsO42-", "HAsO4^2-", "read-as-charge", "HAsO42^-"),
        ("Ni(CN)42-", "Ni(CN)4^2-", "read-as-charge", "Ni(CN)42^-"),
        ("P3O105-", "P3O10^5-", "read-as-charge", "P3O105^-"),
        ("Sb3+", "Sb^3+", "read-as-charge", "Sb3^+"),
        ("HgI49-", "HgI4^9-", "read-as-charge", "HgI49^-"),
        ("TiO2+", "TiO2^+", "read-as-count", "TiO^2+"),
        ("SO2−4", "SO2^4-", "read-as-charge", "SO4^2-"),
        ("NH+4", "NH^4+", "read-as-charge", "NH4^+"),
        ("Fe.95O", "Fe0.95O", "read-as-decimal", "·95"),
        ("H2O(I)", "H2O(I)", "read-as-iodine", "(l)"),
        ("Cs2", "Cs2", "likely-slip", "CS2"),
        ("NH 4+", "NH4^+", "read-as-count", "NH^4+"),
        ("CaCl2.2C3H7OH", "CaCl2.2C3H7OH", "read-as-decimal", "2·2"),
        ("Na0.33V2O5.5H2O", "Na0.33V2O5·5H2O", "read-as-dot", "decimal"),
        ("3CaO·Al2O3", "3CaO·Al2O3", "coefficient-on-first-part", "3CaO"),
        ("13CO2", "13CO2", "read-as-coefficient", "[13C]"),
        ("C²H4", "C[2H]4", "read-as-isotope", "²H"),
        ("NaCl(S)", "NaCl(S)", "read-as-sulfur", "(s)"),
        ("H20", "H20", "likely-slip", "H2O"),
        ("2H20", "2H20", "likely-slip", "H2O"),
        ("NaCI", "NaCI", "likely-slip", "NaCl"),
        ("SrC12", "SrC12", "likely-slip", "SrCl2"),
        ("HC1(aq)", "HC(aq)", "likely-slip", "HCl"),
        ("Ca(C1O)2", "Ca(CO)2", "likely-slip", "Ca(ClO)2"),
        ("Co2", "Co2", "likely-slip", "CO2"),
        ("CuSO45H2O", "CuSO45H2O", "likely-slip", "CuSO4·5H2O"),
    ],
)
def test_a_doubtful_reading_names_the_other(text, plain, code, other_reading):
    formula = parse(text)
    [note] = formula.notes
    assert (str(formula), note.code) == (plain, code)
    assert other_reading in str(note)


@pytest.mark.parametrize("text", ["CO", "Co", "HF", "Hf", "NO", "COCl2", "CoCl2", "C60", "12CO2", "Cu1.8S"])
def test_real_formulas_are_not_called_slips(text):
    assert parse(text).notes == ()


@pytest.mark.parametrize(
    ("text", "code", "position", "suggestions"),
    [
        ("NACL", "wrong-case", 1, ["NaCl"]),
        ("ＮＡＣＬ", "wrong-case", 1, ["NaCl"]),
        ("  Ch3OH", "wrong-case", 3, ["CH3OH"]),
        ("co", "wrong-case", 0, ["CO", "Co"]),
        ("ch3ch2ch2cl", "wrong-case", 0, ["CH3CH2CH2Cl"]),
        ("NaCl(AQ)", "wrong-case", 5, ["NaCl(aq)"]),
        ("C02", "zero-for-o", 1, ["CO2"]),
        ("02", "zero-for-o", 0, ["O2"]),
        ("Na0H", "zero-for-o", 2, ["NaOH"]),
        ("A1C13", "unknown-element", 0, ["AlCl3"]),
        ("H2Xx", "unknown-element", 2, []),
        ("H_{0}", "zero-count", 1, []),
        ("Fe+0", "zero-charge", 2, []),
        ("Mg(OH2", "unclosed-bracket", 2, ["Mg(OH)2"]),
        ("MgOH)2", "unopened-bracket", 4, ["Mg(OH)2"]),
        ("Mg(OH]2", "mismatched-bracket", 5, ["Mg(OH)2"]),
        ("Ca{}2", "empty-brackets", 2, []),
        ("H²O", "superscript-count", 1, ["H2O"]),
        ("H<sup>2</sup>O", "superscript-count", 1, ["H2O"]),
        ("Fe^0", "zero-charge", 2, ["Fe"]),
        ("Ca(aq)2+", "charge-after-state", 6, ["Ca^2+(aq)"]),
        ("SO4^{2-}_4", "charge-inside", 3, []),
        ("xef4", "wrong-case", 0, ["XeF4"]),
        ("la2o3", "wrong-case", 0, ["La2O3"]),
        ("CO^2", "superscript-count", 2, ["CO2"]),
        ("Fe^3", "superscript-count", 2, ["Fe^3+"]),
        ("[99C]", "unknown-isotope", 0, []),
        ("¹⁴₇C", "wrong-atomic-number", 0, []),
        ("U-235", "mass-number-after-dash", 1, ["[235U]"]),
        ("Fe(III)", "roman-numeral", 2, ["Fe^3+"]),
        ("Fe(III)Cl3", "roman-numeral", 2, ["FeCl3"]),
        ("Na+Cl-", "charge-inside", 2, ["NaCl"]),
        ("CH3COO-Na+", "charge-inside", 6, ["CH3COONa"]),
        ("Na+-", "mixed-signs", 3, ["Na+"]),
        ("e+", "electron-charge", 1, ["e-"]),
        ("CuSO4 5H2O", "missing-dot", 6, ["CuSO4·5H2O"]),
        ("NaCl 2H2O", "missing-dot", 5, ["NaCl·2H2O"]),
        ("CuSO4-5H2O", "missing-dot", 5, ["CuSO4·5H2O"]),
        ("CaSO4½H2O", "missing-dot", 5, ["CaSO4·0.5H2O"]),
        ("(CuSO4.5H2O)2", "dot-in-brackets", 5, []),
        ("Fe2O3·nH2O", "variable-count", 6, []),
        ("H2 + O2", "several-formulas", 3, []),
        ("water", "name-not-formula", 0, ["H2O"]),
        ("水", "name-not-formula", 0, ["H2O"]),
        ("'H2O'", "stray-character", 0, ["H2O"]),
        ("\u0421\u041e2", "stray-character", 0, ["CO2"]),
        ("H2O$", "stray-character", 3, ["H2O"]),
        ("-OH", "misplaced-character", 0, ["OH-"]),
        ("CuSO4·", "unfinished", 5, ["CuSO4"]),
        ("\u3000", "empty", 0, []),
    ],
)
def test_a_refusal_gives_cause_place_and_fix(text, code, position, suggestions):
    error = refusal(text)
    assert (error.code, error.position, list(error.suggestions), error.text) == (code, position, suggestions, text)


@pytest.mark.parametrize(
    ("within", "beyond", "code"),
    [
        ("CH" * 5000, "CH" * 5000 + "C", "too-long"),
        ("(" * 100 + "H" + ")" * 100, "(" * 101 + "H" + ")" * 101, "too-deep"),
        ("H1000000000000", "H1000000000000O", "too-many-atoms"),
        ("(H1000000)1000000", "(H1000000)1000001", "too-many-atoms"),
        ("H0." + "1" * 20, "H" + "9" * 5000, "too-many-digits"),
    ],
    ids=["characters", "nesting", "atoms", "multiplied atoms", "digits"],
)
def test_limits(within, beyond, code):
    assert parse(str(parse(within))).atoms == parse(within).atoms
    assert refusal(beyond).code == code


def test_the_search_for_suggestions_is_bounded():
    assert len(refusal("co" * 30).suggestions) in (1, 2, 3)
    assert refusal("co" * 5000).suggestions == ()


def test_counts_are_exact():
    assert parse("Fe0.95O").atoms["Fe"] == Fraction(19, 20)
    assert type(parse("CaSO4·½H2O").atoms["H"]) is int


def test_a_coefficient_multiplies_the_charge_as_it_does_the_atoms():
    assert (dict(parse("2Na+").atoms), parse("2Na+").charge) == ({"Na": 2}, 2)


def test_heavy_hydrogen():
    assert dict(parse("D2O").atoms) == {"2H": 2, "O": 1}
    assert parse("T2O").grams_per_mole == pytest.approx(22.031, abs=0.001)


def test_the_structure_is_kept():
    formula = parse("Mg(OH)2(s)")
    assert formula.parts[0].units == (Atom("Mg"), Group((Atom("O"), Atom("H")), 2))
    assert formula.state == "s"
    assert parse("MgO2H2(s)") != formula


def test_each_way_of_printing():
    formula = parse("[Fe(CN)6]4-")
    assert formula.plain() == "[Fe(CN)6]^4-"
    assert formula.unicode() == "[Fe(CN)₆]⁴⁻"
    assert formula.html() == "[Fe(CN)<sub>6</sub>]<sup>4−</sup>"
    assert formula.latex() == r"\mathrm{[Fe(CN)_{6}]^{4-}}"


@pytest.mark.parametrize("text", ["H2O", "Mg(OH)2"])
def test_a_formula_is_an_immutable_value(text):
    formula = parse(text)
    with pytest.raises(TypeError):
        formula.atoms["H"] = 5
    with pytest.raises(AttributeError):
        formula.charge = 1
    assert {formula, parse(f" {text}"), pickle.loads(pickle.dumps(formula))} == {formula}


def test_the_molar_mass_mixes_with_the_callers_quantities():
    import pint

    amount = pint.Quantity(58.319, "g") / parse("Mg(OH)2").molar_mass
    assert amount.to("mol").magnitude == pytest.approx(1)


@pytest.mark.parametrize(("typed", "meant"), [("NaCl(ag)", "NaCl(aq)"), ("H2O(1)", "H2O(l)"), ("CO2（９）", "CO2(g)")])
def test_a_mistyped_state_is_named(typed, meant):
    with pytest.raises(FormulaError) as caught:
        parse(typed)
    assert (caught.value.code, caught.value.suggestions) == ("unknown-state", (meant,))
