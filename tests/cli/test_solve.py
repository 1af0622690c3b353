import json
import shlex
from pathlib import Path

import pytest

from chemforest import parse
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.courses import courses
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import catalogue
from chemforest.teaching.problems import PROBLEMS

CASES = [json.loads(line) for line in (Path(__file__).parent / "solve-cases.jsonl").read_text("utf-8").splitlines()]
NEUTRALISATION = '"NaOH + H2SO4 -> Na2SO4 + H2O"'


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["args"]))
def test_the_model_labelled_cases(cli, case):
    result = cli(*case["args"], "--json")
    assert result.code == case.get("refused", 0)
    for field in case.keys() - {"args", "refused"}:
        expected = case[field]
        assert result.json[field] == (expected if isinstance(expected, str) else pytest.approx(expected, rel=1e-3))


@pytest.mark.parametrize(
    ("line", "value", "unit"),
    [
        ("density --mass 0.54kg --density 2.7", 200, "cm3"),
        ("density --volume 2L --density 790kg/m3", 1580, "g"),
        ("solution --solution 200g --percent １５％", 30, "g"),
        ("solution --water 90mL --percent 10", 10, "g"),
        ("solution --solute 30g --percent 15", 170, "g"),
        ("solution --solution 250g --water 200g", 20, "%"),
        ("solution --solute 20g --water 80g --solution 100g", 20, "%"),
        ("conservation --before 50g --before 2.5g --after 51.4g", 1.1, "g"),
        ("conservation --before 2.4g --after 4000mg", 1.6, "g"),
        ("conservation --before 2.4g --before 1.6g", 4, "g"),
        ("ratio --ratio 4対1 --first 2.0g", 0.5, "g"),
        ("ratio --ratio 3:2 --second 0.6g", 0.9, "g"),
        ("ratio --ratio 4:1 --product 2.5g", 2, "g"),
        ("ratio --ratio 3:2 --first 1.2g --second 2g", 2, "g"),
        ("ratio --first 1.2g --product 2.0g", 1.5, ""),
        ("isotopes 35=3 37=1 --relative", 35.5, ""),
        ("isotopes Cl-35=0.75 37Cl=0.25", 35.5, ""),
        ("isotopes 24=79% 25=10% 26=11%", 24.32, ""),
        ("share water oxygen --weights school", 800 / 9, "%"),
        ("share 2CaSO4·H2O H2O --weights school", 1800 / 290, "%"),
        ('reacting "magnesium + oxygen -> magnesium oxide" --given Mg=6g --find MgO --course gcse', 10, "g"),
        ('reacting "Zn + HCl -> ZnCl2 + H2" --given Zn=6.5g --given HCl=0.1mol --find H2 --unit L', 1.12, "L"),
        ('reacting "N2 + H2 -> NH3" --given H2=6L --find NH3 --actual 1L', 25, "%"),
        ("yield --theoretical 5.6g --percent 75", 4.2, "g"),
        ("yield --actual 4200mg --theoretical 5.6g", 75, "%"),
        ("yield --actual 4.2g --percent 75", 5.6, "g"),
        ("concentration --solute 5g --volume 250cm3 --course gcse", 20, "g/dm3"),
        ("concentration --solute 0.1mol --volume 250mL", 0.4, "mol/L"),
        ("concentration NaOH --solute 4g --volume 250mL --weights school", 0.4, "mol/L"),
        ("concentration NaOH --concentration 0.1M --volume 500mL --weights school", 2, "g"),
        ("concentration --concentration 0.1M --volume 500mL", 0.05, "mol"),
        ("concentration --concentration 20g/L --solute 5g", 250, "mL"),
        ("dilution --concentration 2M --volume 25mL --final-volume 0.5L", 0.1, "mol/L"),
        ("dilution --concentration 2M --final-concentration 0.1M --final-volume 500mL", 25, "mL"),
        ("dilution --concentration 2M --volume 25mL --final-concentration 100mM", 500, "mL"),
        ("dilution --volume 25mL --final-concentration 0.1M --final-volume 500mL", 2, "mol/L"),
        (f"titration {NEUTRALISATION} --given NaOH=25mL --given NaOH=0.1M --given H2SO4=20mL", 0.0625, "mol/L"),
        (f'titration {NEUTRALISATION} --given "H2SO4=10 mL of 0.1 M" --given NaOH=0.25M --course gcse', 8, "cm3"),
        ("ph H2SO4 0.005M", 2, ""),
        ("ph Ba(OH)2 0.05M", 13, ""),
        ("ph 塩酸 1mol/L", 0, ""),
        ("ph H+ 1e-3M", 3, ""),
        ("ph HCl 1e-8M", 6.97829, ""),
        ("ph NaOH 1e-9M", 7.00217, ""),
        ("ph NH3 0.1M --ionisation 0.01", 11, ""),
    ],
)
def test_an_answer_with_its_working(cli, line, value, unit):
    answer = cli("solve", *shlex.split(line), "--json").json
    assert (answer["value"], answer["unit"]) == (pytest.approx(value, rel=1e-5), unit)
    assert answer["steps"]
    assert cli("solve", *shlex.split(line), "--lang", "ja", encoding="cp932").code == 0


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("density --mass 27g", "too-few-given"),
        ("density --mass 27g --volume 10mL --density 2", "too-many-given"),
        ("density --mass 27g --mass 28g --volume 10mL", "too-many-entries"),
        ("density --mass 27g --volume 0mL", "not-above-zero"),
        ("density --mass 27mL --volume 10mL", "wrong-kind"),
        ("solution --solute 20g --water 80g --percent 25", "contradiction"),
        ("solution --solute 120g --solution 100g", "part-exceeds-solution"),
        ("solution --water 20g --percent 100", "no-water"),
        ("solution --water 20g --percent 120", "over-100"),
        ("ratio --first 3g --product 2g", "part-exceeds-product"),
        ("ratio --ratio 4:0 --first 3g", "not-a-ratio"),
        ("isotopes 63=69 65=21", "abundances-not-100"),
        ("isotopes 75=35 25=37", "unlikely-isotopes"),
        ("share NaCl H2O", "not-a-part"),
        ("share NaCl O", "not-a-part"),
        ("empirical C=40 H=6.7", "percentages-not-100"),
        ("empirical C=40 H=6.7g", "percentages-mixed"),
        ("empirical C=50 C=50", "parts-repeated"),
        ("empirical CO2=4.4g H2O=1.8g", "not-an-element"),
        ("empirical C=40 H=6.7 O=53.3 --molar-mass 100", "molar-mass-misfit"),
        ("empirical Fe=5.6g O=1.78g", "no-whole-ratio"),
        ('economy "H2 + O2 -> H2O" H2', "not-a-product"),
        ('economy "H2 -> H2O" H2O', "equation-impossible"),
        (f"titration {NEUTRALISATION} --given NaOH=25mL --given H2SO4=20mL", "both-unknown"),
        (f"titration {NEUTRALISATION} --given NaOH=1g --given H2SO4=1g", "both-known"),
        (f"titration {NEUTRALISATION} --given NaOH=1g --given H2O=1mL", "two-reactants"),
        (f"reacting {NEUTRALISATION} --given NaOH=1M --find H2O", "concentration-alone"),
        ("concentration --solute 5g --volume 250mL --unit mol/L", "needs-substance"),
        ("dilution --concentration 1M --volume 25mL --final-concentration 2M", "dilution-strengthens"),
        ("dilution --concentration 1M --volume 25mL --final-volume 5mL", "dilution-shrinks"),
        ("ph NH3 0.1M", "weak"),
        ("ph HF 0.1M", "weak"),
        ("ph NaCl 0.1M", "no-ph-rule"),
        ("ph Ca(OH)2 0.5M", "cannot-dissolve"),
        ("ph HCl 0.1M --course igcse", "unknown-course"),
    ],
)
def test_impossible_data_are_refused_with_the_reason(cli, line, code):
    result = cli("solve", *shlex.split(line), "--json")
    assert (result.code, result.json["error"]["code"]) == (1, code)


@pytest.mark.parametrize("weights", ["standard", "school"])
@pytest.mark.parametrize(
    "text", ["Fe3O4", "P2O5", "Cl2O7", "K2Cr2O7", "Na2S2O3", "C3H8", "C4H9", "C5H11", "C9H8O4", "C12H22O11", "C7H5N3O6"]
)
def test_a_formula_comes_back_from_its_percentages_whichever_weights_made_them(text, weights):
    formula, table = parse(text), Conventions(weights)
    parts = [
        f"{key}={100 * count * table.weight(key) / table.molar_mass(formula):.2f}"
        for key, count in formula.atoms.items()
    ]
    assert PROBLEMS["empirical"].solve({"parts": parts}, Conventions()).results[0].value == formula


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_a_blank_form_says_what_it_needs(problem):
    assert all(f"field-{field.name}" in catalogue("solve") for field in problem.fields)
    with pytest.raises(ChemforestError) as refusal:
        problem.solve({field.name: " " for field in problem.fields}, Conventions())
    assert refusal.value.code in ("missing-field", "too-few-given")


@pytest.mark.parametrize(
    "line",
    [
        "convert NaCl 5g g/dm3 --volume 250cm3",
        "convert NaCl 20g/L g --volume 0.25L",
        "convert NaCl 5g mL --concentration 20g/L",
    ],
)
def test_grams_and_grams_per_litre_do_not_go_through_moles(cli, line):
    result = cli(*line.split())
    assert result.code == 0
    assert "mol" not in result.out.lower()


def test_a_divisor_with_a_power_of_ten_is_in_brackets(cli):
    assert "÷ (6.0×10²³ /mol) = 0.25" in cli("convert", "H2O", "1.5e23", "mol", "--course", "jp-basic").out


@pytest.mark.parametrize(
    ("equation", "givens", "asks"),
    [
        ("NaOH + HCl -> NaCl + H2O", ["NaOH=25 mL of 0.1 M", "HCl=20 mL"], True),
        ("Zn + HCl -> ZnCl2 + H2", ["HCl=20 mL"], True),
        ("NH3 + H2SO4 -> (NH4)2SO4", ["NH3=20 mL"], True),
        ("NaOH + HCl -> NaCl + H2O", ["HCl(g)=20 mL"], False),
        ("NH3 + O2 -> NO + H2O", ["NH3=4 L"], False),
        ("H2 + Cl2 -> HCl", ["HCl=4 L"], False),
    ],
)
def test_balance_asks_before_it_takes_a_solution_for_a_gas(cli, equation, givens, asks):
    answer = cli("balance", equation, *(f"--given={each}" for each in givens), "--json").json
    assert answer.get("error", {}).get("code") == ("gas-or-solution" if asks else None)


def test_an_option_changes_one_value_of_a_course(cli):
    def copper(*options):
        return cli("convert", "Cu", "1 mol", "g", "--course", "gcse", *options, "--json").json["value"]

    assert (copper(), copper("--weight", "Cu=64"), copper("--weights", "standard")) == (63.5, 64, 63.546)


@pytest.mark.parametrize("name", courses())
def test_a_course_s_conventions_are_stored_whole(name):
    conventions = Conventions.of_course(name)
    assert Conventions.from_json(json.loads(json.dumps(conventions.to_json()))) == conventions


def test_what_has_no_atomic_weight_is_not_said_to_have_one():
    statement = str(Conventions().weights_statement(parse("PuO2"), parse("D2")))
    assert "Standard atomic weights: O = 15.999. Isotope masses: 2H" in statement
    assert statement.startswith("Mass number")


@pytest.mark.parametrize(("parts", "notes"), [("C=50 H=50", ["too-much-hydrogen"]), ("C=75 H=25", [])])
def test_a_formula_that_cannot_exist_gets_a_note(cli, parts, notes):
    assert [note["code"] for note in cli("solve", "empirical", *parts.split(), "--json").json["notes"]] == notes
