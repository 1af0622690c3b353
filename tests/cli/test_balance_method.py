import json
from pathlib import Path

import pytest

from chemforest.chemistry.equations import parse_equation
from chemforest.teaching.balancing import work_out

CASES = Path(__file__).parents[1] / "chemistry" / "equation-cases.jsonl"


def method(cli, *arguments):
    return [(step["code"], step["equation"]) for step in cli("balance", *arguments, "--json").json["method"]]


def test_the_method_goes_element_by_element(cli):
    assert method(cli, "C2H6 + O2 -> CO2 + H2O") == [
        ("start", None),
        ("step", "C2H6 + O2 -> 2CO2 + H2O"),
        ("step", "C2H6 + O2 -> 2CO2 + 3H2O"),
        ("step", "C2H6 + 7/2 O2 -> 2CO2 + 3H2O"),
        ("multiply", "2C2H6 + 7O2 -> 4CO2 + 6H2O"),
    ]


def test_every_method_ends_at_the_answer():
    cases = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
    worked = [work_out(case["equation"]) for case in cases if case["status"] == "unique"]
    assert len(worked) > 30
    for each in worked:
        shown = [step.equation for step in each.method() if step.equation]
        assert all(step.said.render("ja") != step.said.render("en") for step in each.method())
        assert shown[-1] == each.result.balanced if shown else set(each.result.coefficients) == {1}


def test_letters_take_over_where_counting_gets_stuck():
    steps = [str(step.said) for step in work_out("Cu + HNO3 -> Cu(NO3)2 + NO + H2O").method()]
    assert "O must be equal on both sides: 3b = 6c + d + e" in steps
    assert "a = 3, b = 8, c = 3, d = 2 and e = 4" in steps[-1]


def test_a_half_equation_gets_water_then_hydrogen_ions_then_electrons(cli):
    assert [equation for _, equation in method(cli, "MnO4- -> Mn2+", "--complete") if equation] == [
        "MnO4^- -> Mn^2+ + 4H2O",
        "MnO4^- + 8H+ -> Mn^2+ + 4H2O",
        "MnO4^- + 8H+ + 5e- -> Mn^2+ + 4H2O",
    ]
    assert method(cli, "MnO4- -> MnO2", "--medium", "base")[-1] == ("to-base", "MnO4^- + 2H2O + 3e- -> MnO2 + 4OH-")


def test_a_redox_equation_is_made_from_its_halves(cli):
    arguments = ("Cr2O7^2- + Fe2+ -> Cr3+ + Fe3+", "--complete")
    assert method(cli, *arguments)[:2] == [
        ("oxidation", "Fe^2+ -> Fe^3+ + e-"),
        ("reduction", "Cr2O7^2- + 14H+ + 6e- -> 2Cr^3+ + 7H2O"),
    ]
    found = cli("balance", *arguments, "--json").json
    assert (found["reactants"], found["coefficients"]) == (["Cr2O7^2-", "Fe^2+", "H+"], [1, 6, 14, 2, 6, 7])


def test_what_cannot_be_completed_says_why(cli):
    found = cli("balance", "Fe2+ + Cu -> Fe3+ + Cu2+", "--complete", "--json").json
    assert (found["status"], found["reasons"][-1]["code"]) == ("impossible", "cannot-complete")


@pytest.mark.parametrize(
    ("text", "balanced"),
    [
        ("iron + chlorine -> iron chloride", "2Fe + 3Cl2 -> 2FeCl3"),
        ("iron + hydrochloric acid -> iron chloride + hydrogen", "Fe + 2HCl -> FeCl2 + H2"),
        ("銅＋酸素→酸化銅", "2Cu + O2 -> 2CuO"),
    ],
)
def test_the_reaction_settles_a_name_without_its_numeral(text, balanced):
    worked = work_out(text)
    assert (worked.result.balanced, [note.code for note in worked.notes]) == (
        parse_equation(balanced),
        ["name-settled"],
    )


@pytest.mark.parametrize(("text", "noted"), [("Cu + ZnSO4 -> CuSO4 + Zn", True), ("Zn + CuSO4 -> ZnSO4 + Cu", False)])
def test_a_reaction_that_does_not_happen_is_noted(text, noted):
    assert [note.code for note in work_out(text).notes] == ["would-not-happen"] * noted
