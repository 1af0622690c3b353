import pytest

from chemforest import parse
from chemforest.chemistry.substances.identity import listed_formulas
from chemforest.chemistry.substances.ions import ion_keyed
from chemforest.chemistry.substances.lookup.naming import implausible
from chemforest.chemistry.substances.lookup.real_compounds import compounds_with
from chemforest.chemistry.substances.lookup.slips import slip_in
from chemforest.chemistry.substances.salts import ion_pairs, pair, salt_of, school_salts


def ions_in(salt):
    return f"{salt.cations} {salt.cation.key} {salt.anions} {salt.anion.key}"


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "Fe2(SO4)3": "2 Fe^3+ 3 SO4^2-",
        "NH4NO3": "1 NH4^+ 1 NO3^-",
        "(CH3COO)2Ca": "1 Ca^2+ 2 CH3COO^-",
        "Ca(C2H3O2)2": "1 Ca^2+ 2 CH3COO^-",
        "NaH2PO4": "1 Na^+ 1 H2PO4^-",
        "H2SO4": "2 H^+ 1 SO4^2-",
        "CuSO4·5H2O": "1 Cu^2+ 1 SO4^2-",
        "BaO2": "1 Ba^2+ 1 O2^2-",
        "KO2": "1 K^+ 1 O2^-",
        "MnO2": "1 Mn^4+ 2 O^2-",
        "PbO2": "1 Pb^4+ 2 O^2-",
        "SnO2": "1 Sn^4+ 2 O^2-",
        "TiO2": "1 Ti^4+ 2 O^2-",
        "CrO2": "1 Cr^4+ 2 O^2-",
        "K3Fe(CN)6": "3 K^+ 1 [Fe(CN)6]^3-",
        "FeS2": "1 Fe^2+ 1 S2^2-",
        "CaC2": "1 Ca^2+ 1 C2^2-",
        "Hg2Cl2": "1 Hg2^2+ 2 Cl^-",
        "NaH": "1 Na^+ 1 H^-",
        "K3[Fe(CN)6]": "3 K^+ 1 [Fe(CN)6]^3-",
    }.items(),
)
def test_a_salt_splits_into_its_ions(text, expected):
    assert ions_in(salt_of(parse(text))) == expected


@pytest.mark.parametrize(
    "text",
    [
        "NaCl2",
        "ClNa",
        "Mg2O2",
        "H2O",
        "H2O2",
        "NH3",
        "SnCl4",
        "TiCl4",
        "CrO3",
        "Mn2O7",
        "FeI3",
        "AgOH",
        "(NH4)2O",
        "Na+",
    ],
)
def test_what_is_not_a_real_compound_of_ions_is_no_salt(text):
    assert salt_of(parse(text)) is None


def test_only_metals_with_one_state_are_read_as_peroxides():
    salts = [salt for text in listed_formulas() if (salt := salt_of(parse(text))) and salt.anion.text == "O2"]
    assert len(salts) > 10
    assert [salt.text for salt in salts if len(salt.cation.metal.states + salt.cation.metal.rare_states) > 1] == []


def test_an_unbalanced_formula_still_splits():
    assert [(ions_in(salt), salt.net_charge) for salt in ion_pairs(parse("NaCl2"))] == [("1 Na^+ 2 Cl^-", -1)]
    assert [salt.net_charge for salt in ion_pairs(parse("FeCl")) if salt.cation.school] == [1, 2]


@pytest.mark.parametrize(
    ("cation", "anion", "expected"),
    [("Al^3+", "SO4^2-", "Al2(SO4)3"), ("Mg^2+", "O^2-", "MgO"), ("Na^+", "CH3COO^-", "CH3COONa")],
)
def test_charges_give_the_formula(cation, anion, expected):
    assert pair(ion_keyed(cation), ion_keyed(anion)).text == expected


def test_each_school_salt_reads_back_as_its_own_ions():
    assert len(school_salts()) > 400
    assert [salt.text for salt in school_salts() if salt_of(salt.formula) != salt] == []


@pytest.mark.parametrize(
    ("text", "reason", "likely"),
    [
        ("NaCl2", "unbalanced", "NaCl"),
        ("MgCl", "unbalanced", "MgCl2"),
        ("NaSO4", "unbalanced", "Na2SO4"),
        ("AlO", "unbalanced", "Al2O3"),
        ("CuO2", "unbalanced", "CuO"),
        ("H2NO3", "unbalanced", "HNO3"),
        ("CuCl3·2H2O", "unbalanced", "CuCl2·2H2O"),
        ("Mg2O2", "unreduced", "MgO"),
        ("MgOH2", "missing-brackets", "Mg(OH)2"),
        ("NH42SO4", "missing-brackets", "(NH4)2SO4"),
        ("ClNa", "same-atoms", "NaCl"),
        ("NO3K", "same-atoms", "KNO3"),
        ("H4C", "same-atoms", "CH4"),
        ("SO4", "missing-charge", "SO4^2-"),
        ("H3O", "missing-charge", "H3O+"),
        ("Na^2+", "wrong-charge", "Na+"),
        ("Cl3", "wrong-count", "Cl2"),
    ],
)
def test_a_slip_is_named_with_the_likely_formula(text, reason, likely):
    slip = slip_in(parse(text))
    assert (slip.reason, slip.likely) == (reason, parse(likely))


@pytest.mark.parametrize(
    "text",
    ["H2O2", "Na2O2", "Fe3O4", "CO", "KO2", "FeS2", "Pb3O4", "NaN3", "Fe0.95O", "Fe4N", "C2H6O", "NaBiO3", "S8", "O"],
)
def test_real_oddities_are_not_called_slips(text):
    assert implausible(parse(text)) is None


def test_real_compounds_are_found_by_their_atoms():
    def found(text):
        return [str(formula) for formula in compounds_with(parse(text).atoms)]

    assert found("O2NNa") == ["NaNO2"]
    assert found("C2H6O") == ["C2H5OH", "CH3OCH3"]
    assert found("NaCl2") == found("AgOH") == found("H") == []
