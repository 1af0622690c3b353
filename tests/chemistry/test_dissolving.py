import pytest

from chemforest import parse
from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.equations.balancing import imbalances
from chemforest.chemistry.substances.dissolving import in_water
from chemforest.chemistry.substances.identity import identify, listed_formulas


@pytest.mark.parametrize(
    ("text", "solubility", "equation"),
    [
        ("Fe2(SO4)3", "soluble", "Fe2(SO4)3 -> 2Fe^3+ + 3SO4^2-"),
        ("MgSO4·7H2O", "soluble", "MgSO4·7H2O -> Mg^2+ + SO4^2- + 7H2O"),
        ("KAl(SO4)2", "soluble", "AlK(SO4)2 -> Al^3+ + K^+ + 2SO4^2-"),
        ("PbCl2", "slightly-soluble", "PbCl2 <=> Pb^2+ + 2Cl^-"),
        ("BaCO3", "insoluble", None),
        ("K2O", "reacts", "K2O + H2O -> 2KOH"),
        ("Mg3N2", "reacts", "Mg3N2 + 6H2O -> 3Mg(OH)2 + 2NH3"),
        ("HClO4", None, "HClO4 -> H^+ + ClO4^-"),
        ("HNO2", None, "HNO2 <=> H^+ + NO2^-"),
        ("SnCl4", None, None),
        ("ZnC2O4", None, None),
        ("FeI3", None, None),
        ("NaCl2", None, None),
    ],
)
def test_what_the_rules_say_of_water(text, solubility, equation):
    water = in_water(identify(parse(text)))
    assert (water.solubility, water.equation and water.equation.text) == (solubility, equation)


def test_every_written_and_derived_equation_balances():
    equations = [equation for text in listed_formulas() if (equation := in_water(identify(parse(text))).equation)]
    assert len(equations) > 400
    assert [equation.text for equation in equations if imbalances(parse_equation(equation.text))] == []


def test_each_equation_is_shown_as_the_parser_would_show_it():
    equations = [equation for text in listed_formulas() if (equation := in_water(identify(parse(text))).equation)]
    for equation in equations:
        assert all(parse(term).unicode() in equation.render("en").split() for term in equation.terms)
