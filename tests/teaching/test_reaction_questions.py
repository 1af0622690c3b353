import random
from functools import cache

import pytest

from chemforest.chemistry.equations import parse_equation
from chemforest.teaching.questions.kinds import ALL_KINDS
from chemforest.teaching.units.library import built_in_unit


@cache
def questions(unit, kind, subject):
    setting = built_in_unit(unit).setting(random.Random(0), None)
    return list(ALL_KINDS[kind].questions(setting, subject))


ASKED = {
    "water": ("jp-2-equations", "equation", "H2", "hydrogen + oxygen → water"),
    "magnesia": ("jp-2-equations", "equation", "MgO", "magnesium + oxygen"),
    "soda": ("jp-2-equations", "products", "NaHCO3", "heated"),
    "CuCl2": ("jp-3-ionisation", "ionisation", "CuCl2", ""),
    "H2SO4": ("jp-3-ionisation", "ionisation", "H2SO4", ""),
    "NaCl": ("jp-3-ionisation", "ionisation", "NaCl", ""),
    "anode": ("jp-3-electrolysis", "half-equation", "CuCl2", "anode"),
    "oxygen": ("gcse-electrolysis", "half-equation", "CuSO4", "anode"),
    "brine": ("gcse-electrolysis", "products", "NaOH", "cathode"),
    "neutral": ("gcse-equations", "ionic-equation", "HCl", "sodium hydroxide"),
    "states": ("gcse-equations", "states", "MgCl2", ""),
    "flame": ("gcse-equations", "states", "CH4", ""),
    "zinc": ("ks3-acids-metals", "products", "ZnCl2", "zinc is added"),
    "iron": ("ks3-acids-metals", "products", "FeSO4", "sulfuric"),
    "copper": ("ks3-acids-metals", "products", "Cu", "copper is added"),
    "words": ("ks3-acids-metals", "word-equation", "ZnCl2", ""),
    "dichromate": ("jp-basic-redox", "oxidation-number", "Cr2O7^2-", "number of"),
}


@pytest.mark.parametrize(
    ("asked", "typed", "outcome"),
    [
        ("water", "O2+2H2=2H2O", "right"),
        ("water", "２Ｈ２＋Ｏ２→２Ｈ２Ｏ", "right"),
        ("water", "2H2(g) + O2(g) > 2H2O(g)", "right"),
        ("water", "4H2 + 2O2 --> 4H2O", "unreduced-coefficients"),
        ("water", "H2 + 1/2O2 -> H2O", "unreduced-coefficients"),
        ("water", "H2 + O -> H2O", "missing-diatomic"),
        ("water", "H2 + O2 -> H2O2", "wrong-formula"),
        ("water", "H2 + O2 -> H2O", "unbalanced-equation"),
        ("water", "2H2O -> 2H2 + O2", "wrong"),
        ("water", "2 1 2", "retype"),
        ("water", "2H2 + 02 -> 2H2O", "retype"),
        ("water", "hydrogen + oxygen -> water", "retype"),
        ("magnesia", "Mg + O2 -> MgO2", "wrong-formula"),
        ("soda", "水と二酸化炭素と炭酸ナトリウム", "right"),
        ("soda", "炭酸ナトリウム　水　二酸化炭素", "right"),
        ("soda", "Na2CO3 H2O CO2", "right"),
        ("soda", "water, carbon dioxide and Na2CO3", "right"),
        ("soda", "2NaHCO3 -> Na2CO3 + H2O + CO2", "right"),
        ("soda", "二酸化炭素、水", "missing-product"),
        ("soda", "二酸化炭素、水、炭酸ナトリウム、酸素", "wrong"),
        ("CuCl2", "CuCl2→2Cl-+Cu2+", "right"),
        ("CuCl2", "CuCl₂(aq) → Cu²⁺(aq) + 2Cl⁻(aq)", "right"),
        ("CuCl2", "CuCl2 -> Cu2+ + Cl2-", "count-inside-ion"),
        ("CuCl2", "CuCl2 -> Cu+ + 2Cl-", "wrong-charge"),
        ("CuCl2", "CuCl2 -> Cu2+ + Cl-", "unbalanced-equation"),
        ("H2SO4", "H2SO4 -> 2H+ + SO42-", "right"),
        ("H2SO4", "H2SO4 + 2H2O -> 2H3O+ + SO4^2-", "right"),
        ("H2SO4", "H2SO4 -> 2H+ + S2- + 4O2-", "split-ion"),
        ("NaCl", "NaCl -> Na+ Cl-", "retype"),
        ("anode", "2Cl- - 2e- -> Cl2", "right"),
        ("anode", "2Cl⁻ − 2e⁻ → Cl₂", "right"),
        ("anode", "2Cl-→Cl2+2e", "right"),
        ("anode", "2Cl- + 2e- -> Cl2", "electrons-wrong-side"),
        ("anode", "2Cl- -> Cl2 - 2e-", "electrons-wrong-side"),
        ("anode", "2Cl- -> Cl2 + e-", "unbalanced-equation"),
        ("oxygen", "4OH- -> O2 + 2H2O + 4e-", "right"),
        ("oxygen", "2H2O -> O2 + 4H+ + 4e-", "right"),
        ("brine", "hydrogen gas", "right"),
        ("brine", "sodium", "metal-from-solution"),
        ("brine", "Cl2", "electrodes-swapped"),
        ("neutral", "OH-(aq) + H+(aq) -> H2O(l)", "right"),
        ("neutral", "H3O+ + OH- -> 2H2O", "right"),
        ("neutral", "H+ + Na+ + OH- -> Na+ + H2O", "spectators-left-in"),
        ("neutral", "HCl + NaOH -> NaCl + H2O", "spectators-left-in"),
        ("states", "(s), (aq), (aq), (g)", "right"),
        ("states", "2HCl(aq) + Mg(s) -> H2(g) + MgCl2(aq)", "right"),
        ("states", "s l aq g", "liquid-for-dissolved"),
        ("states", "s aq s g", "wrong-state"),
        ("states", "s aq", "retype"),
        ("flame", "g g g g", "right"),
        ("flame", "g g g l", "right"),
        ("zinc", "Hydrogen and zinc chloride.", "right"),
        ("zinc", "zinc sulfate + hydrogen", "wrong-salt"),
        ("zinc", "zinc chloride + water", "hydrogen-for-water"),
        ("zinc", "no reaction", "reactivity-reversed"),
        ("iron", "iron sulphate + hydrogen", "right"),
        ("iron", "iron(II) sulfate + hydrogen", "right"),
        ("copper", "反応しない", "right"),
        ("copper", "Nothing happens", "right"),
        ("copper", "they don't react", "right"),
        ("words", "hydrochloric acid + zinc = hydrogen + zinc chloride", "right"),
        ("words", "亜鉛＋塩酸→塩化亜鉛＋水素", "right"),
        ("words", "zinc chloride + hydrogen -> zinc + hydrochloric acid", "sides-swapped"),
        ("words", "Zn + 2HCl -> ZnCl2 + H2", "retype"),
        ("dichromate", "＋６", "right"),
        ("dichromate", "VI", "right"),
        ("dichromate", "+7", "ion-charge-ignored"),
        ("dichromate", "+12", "not-for-each-atom"),
        ("dichromate", "−6", "oxidation-sign"),
    ],
)
def test_answers_as_pupils_type_them(asked, typed, outcome):
    *where, words = ASKED[asked]
    mark = next(each for each in questions(*where) if words in each.text("en")).mark(typed)
    assert (mark.verdict if mark.verdict != "wrong" else mark.mistake or "wrong") == outcome


@pytest.mark.parametrize(
    ("unit", "kind"),
    [
        ("jp-3-ionisation", "ionisation"),
        ("us-reactions", "ionic-equation"),
        ("gcse-electrolysis", "half-equation"),
        ("us-redox", "half-equation"),
    ],
)
def test_every_right_equation_conserves_atoms_and_charge(unit, kind):
    found = [each for species in built_in_unit(unit).substances for each in questions(unit, kind, species.formula)]
    assert len(found) > 10
    assert all(parse_equation(answer).is_balanced for question in found for answer in question.key.answers)
