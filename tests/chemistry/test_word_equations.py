import pytest

from chemforest import ChemforestError
from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.equations.completing import complete
from chemforest.chemistry.equations.words import read_equation


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("magnesium + oxygen -> magnesium oxide", "Mg + O2 -> MgO"),
        ("酸化銀 → 銀 + 酸素", "Ag2O -> Ag + O2"),
        ("水素と酸素から水ができる。", "H2 + O2 -> H2O"),
        ("なとりうむとみず→すいさんかなとりうむとすいそ", "Na + H2O -> NaOH + H2"),
        ("Sodium and water gives sodium hydroxide and hydrogen.", "Na + H2O -> NaOH + H2"),
        ("calcium carbonate + 2HCl -> calcium chloride + water + CO2", "CaCO3 + 2HCl -> CaCl2 + H2O + CO2"),
        ("glucose + oxygen → carbon dioxide + water + energy", "C6H12O6 + O2 -> CO2 + H2O"),
        ("limestone ->[heat] quicklime + carbon dioxide", "CaCO3 ->[heat] CaO + CO2"),
        ("2 potassium iodide + bromine = potassium bromide + iodine", "2KI + Br2 -> KBr + I2"),
        ("zinc + copper(II) sulphate solution -> zinc sulfate(aq) + copper", "Zn + CuSO4 -> ZnSO4(aq) + Cu"),
        ("silver ion + Cl- -> silver chloride", "Ag+ + Cl- -> AgCl"),
    ],
)
def test_names_stand_for_formulas(text, read):
    assert str(read_equation(text)) == read


@pytest.mark.parametrize(
    ("text", "code", "position", "suggestions"),
    [
        ("oxygen + magnisium -> magnesium oxide", "unknown-name", 9, ("magnesium",)),
        ("sodium + cl2 -> NaCl", "wrong-case", 9, ("Cl2",)),
        ("magnesium + -> water", "missing-species", 10, ()),
        ("magnesium + oxygen ->", "no-products", 19, ()),
        ("magnesium + oxygen", "no-arrow", 18, ()),
    ],
)
def test_a_fault_among_words_is_placed(text, code, position, suggestions):
    with pytest.raises(ChemforestError) as raised:
        read_equation(text)
    assert (raised.value.code, raised.value.position, raised.value.suggestions) == (code, position, suggestions)


@pytest.mark.parametrize(
    ("text", "medium", "completed"),
    [
        ("O2- -> O2", None, "2O^2- -> O2 + 4e-"),
        ("O2 -> O2-", "base", "O2 + 4e- -> 2O^2-"),
        ("Al3+ -> Al", None, "Al3+ + 3e- -> Al"),
        ("MnO4- -> Mn2+", None, "MnO4- + 8H+ + 5e- -> Mn2+ + 4H2O"),
        ("MnO4- + H2O -> Mn2+", None, "MnO4- + 8H+ + 5e- -> Mn2+ + 4H2O"),
        ("Cr2O7^2- + Fe2+ -> Cr3+ + Fe3+", None, "Cr2O7^2- + 6Fe2+ + 14H+ -> 2Cr3+ + 6Fe3+ + 7H2O"),
        ("MnO4- + I- -> MnO2 + I2", "base", "2MnO4- + 6I- + 4H2O -> 2MnO2 + 3I2 + 8OH-"),
        ("Cl2 -> Cl- + ClO3-", "base", "3Cl2 + 6OH- -> 5Cl- + ClO3- + 3H2O"),
        ("H2O2 -> O2", None, "H2O2 -> O2 + 2H+ + 2e-"),
        ("MnO4- + H2O2 -> Mn2+ + O2", None, "2MnO4- + 5H2O2 + 6H+ -> 2Mn2+ + 5O2 + 8H2O"),
        ("H2O2 -> H2O + O2", None, "2H2O2 -> 2H2O + O2"),
        ("OH- -> O2", None, "4OH- -> O2 + 2H2O + 4e-"),
        ("H2O -> H2", None, "2H2O + 2e- -> H2 + 2OH-"),
        ("O2(g) -> H2O(l)", None, "O2(g) + 4H+(aq) + 4e- -> 2H2O(l)"),
        ("Fe2+ + Cu -> Fe3+ + Cu2+", None, None),
        ("Zn + HCl -> ZnCl2", None, None),
        ("Fe -> Cu2+", None, None),
    ],
)
def test_completing(text, medium, completed):
    assert complete(parse_equation(text), medium) == (completed and parse_equation(completed))
