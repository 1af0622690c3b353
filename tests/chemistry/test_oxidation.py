import pytest

from chemforest import parse
from chemforest.chemistry.substances.identity import identify, listed_formulas
from chemforest.chemistry.substances.oxidation import oxidation_numbers


def numbers_in(text):
    formula = parse(text)
    return [number for each in oxidation_numbers(formula, identify(formula)) for number in each.numbers]


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "KMnO4": "K 1, Mn 7, O -2",
        "H2O2": "H 1, O -1",
        "OF2": "O 2, F -1",
        "KO2": "K 1, O -1/2",
        "NaH": "Na 1, H -1",
        "SiH4": "Si 4, H -1",
        "NH4NO3": "N -3, H 1, N 5, O -2",
        "Fe3O4": "Fe 2, Fe 3, O -2",
        "FeS2": "Fe 2, S -1",
        "MnS2": "Mn 2, S -1",
        "HClO": "H 1, Cl 1, O -2",
        "Cr2O7^2-": "Cr 6, O -2",
        "K2S2O8": "K 1, S 6, O -7/4",
        "K4[Fe(CN)6]": "K 1, Fe 2, C 2, N -3",
        "TiCl4": "Ti 4, Cl -1",
        "CO(NH2)2": "",
        "NaBiO3": "Na 1, Bi 5, O -2",
        "CO5": "",
        "HeO": "",
    }.items(),
)
def test_oxidation_numbers(text, expected):
    assert ", ".join(f"{number.symbol} {number.value}" for number in numbers_in(text)) == expected


def test_a_mean_over_unlike_atoms_is_marked():
    assert [number.symbol for number in numbers_in("Na2S2O3") if number.average] == ["S"]


def test_no_listed_substance_gets_an_impossible_number():
    limits = {"H": (-1, 1), "O": (-2, 2), "F": (-1, 0), "C": (-4, 4), "N": (-3, 5), "S": (-2, 6), "P": (-3, 5)}
    for text in listed_formulas():
        for number in numbers_in(text):
            lowest, highest = limits.get(number.symbol, (-4, 8))
            assert lowest <= number.value <= highest, text
