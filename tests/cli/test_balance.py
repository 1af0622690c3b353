import pytest


def amounts(cli, equation, *givens):
    options = [word for given in givens for word in ("--given", given)]
    result = cli("balance", equation, *options, "--weights", "school", "--json").json
    return result.get("amounts") or result["error"]


def grams(portions):
    return {portion["formula"]: round(portion["g"], 9) for portion in portions}


@pytest.mark.parametrize(
    ("equation", "code", "status", "coefficients"),
    [
        ("4H2 + 2O2 -> 4H2O", 0, "unique", [2, 1, 2]),
        ("3H2 + O2 -> H2O", 0, "unique", [2, 1, 2]),
        ("Fe+2 -> Fe+3", 1, "impossible", None),
        ("C + O2 -> CO + CO2", 1, "multiple", None),
    ],
)
def test_status_and_exit_code(cli, equation, code, status, coefficients):
    result = cli("balance", equation, "--json")
    assert (result.code, result.json["status"], result.json.get("coefficients")) == (code, status, coefficients)
    plain = cli("balance", equation, "--lang", "ja", encoding="cp932")
    assert (plain.code, plain.out.count("?")) == (code, 0)


@pytest.mark.parametrize(
    ("equation", "shown"),
    [
        ("H2 + O2 -> H2O", "O 2 1 not equal How to balance it 1. Start with one H₂O"),
        ("H2 + O2 -> H2O", "Balanced: 2H₂ + O₂ → 2H₂O Atom Left Right H 4 4 equal O 2 2 equal"),
        ("2H2 + O2 -> 2H2O", "It is balanced as it stands."),
        ("H2 + 1/2O2 -> H2O", "not the smallest whole numbers"),
        ("H2 + O2 -> 2H2O", "H is off: 2 on the left, 4 on the right."),
        ("C + O2 -> CO + CO2", "(1) C + O₂ → CO₂ (2) 2C + O₂ → 2CO"),
        ("3C + 2O2 -> 2CO + CO2", "Your coefficients balance, and so do others."),
        ("H2O2 + MnO2 -> H2O + O2 + MnO2", "as it is written. 2H₂O₂ → 2H₂O + O₂ MnO₂ is on both sides"),
        ("Mg + Cl2 -> MgCl", "did you mean MgCl₂?"),
    ],
)
def test_what_a_pupil_reads(cli, equation, shown):
    assert shown in cli("balance", equation).words


def test_the_caret_is_under_the_fault(cli):
    assert cli("balance", "C + O2 -> C02").err.splitlines()[-2:] == ["  C + O2 -> C02", "             ^"]


def test_limiting_reactant_and_yields(cli):
    found = amounts(cli, "H2 + O2 -> H2O", "H2=4 g", "oxygen=11.2 L", "H2O=13.5g")
    assert found["limiting"] == ["O2"]
    assert [grams(found[key]) for key in ("used", "made", "left_over")] == [{"H2": 2, "O2": 16}, {"H2O": 18}, {"H2": 2}]
    assert found["percent_yield"] == {"H2O": pytest.approx(75)}


def test_the_limiting_reactant_is_not_just_the_fewest_moles(cli):
    assert amounts(cli, "N2 + H2 -> NH3", "N2=1 mol", "H2=2 mol")["limiting"] == ["H2"]


def test_reactants_that_run_out_together_leave_nothing(cli):
    found = amounts(cli, "N2 + H2 -> NH3", "N2=0.1 mol", "H2=0.3 mol")
    assert (found["limiting"], found["left_over"]) == (["N2", "H2"], [])


def test_works_back_from_a_product(cli):
    assert grams(amounts(cli, "Mg + O2 -> MgO", "MgO=10 g")["used"]) == {"Mg": 6, "O2": 4}


@pytest.mark.parametrize("given", ["HCl=50 mL of 2 M", "HCl=50 cm3, 2 mol/dm3", "塩酸＝2 mol/Lの50 mL", "HCl=3.65 g"])
def test_an_acid_that_reacts_has_no_gas_volume(cli, given):
    found = amounts(cli, "Zn + HCl -> ZnCl2 + H2", given)
    assert [portion["L"] for portion in found["used"] + found["made"]] == [None, None, None, pytest.approx(1.12)]


def test_own_coefficients_choose_among_several_reactions(cli):
    assert grams(amounts(cli, "3C + 2O2 -> 2CO + CO2", "C=36 g")["made"]) == {"CO": 56, "CO2": 44}
    refused = cli("balance", "C + O2 -> CO + CO2", "--given", "C=36 g")
    assert refused.code == 1
    assert "type coefficients that balance" in refused.words


@pytest.mark.parametrize(
    ("givens", "code"),
    [
        (["4 g"], "not-a-given"),
        (["CH4=1 M"], "not-a-given"),
        (["N2=4 g"], "not-in-equation"),
        (["CH4=4 g", "methane=1 mol"], "given-twice"),
        (["CO2=4 g", "H2O=1 g"], "several-products"),
        (["CH4=-4 g"], "negative-amount"),
        (["CH4=4"], "missing-unit"),
        (["H2O=1 L"], "not-a-gas"),
    ],
)
def test_faulty_amounts(cli, givens, code):
    assert amounts(cli, "CH4 + O2 -> CO2 + H2O", *givens)["code"] == code


def test_shows_the_working_and_doubts_a_yield_over_100(cli):
    words = cli("balance", "N2 + H2 <=> NH3", "--given=N2=1mol", "--given=H2=6mol", "--given=NH3=3mol").words
    for line in ["H₂: 6.000 mol ÷ 3 = 2.000 mol", "limiting reactant is N₂", "= 150%", "over 100%", "A reversible"]:
        assert line in words


@pytest.mark.parametrize("given", ["Fe 5.6 g", "Fe:5.6g", "5.6 g Fe", "5.6g of iron", "鉄５．６ｇ", "25 mL of 8 M HCl"])
def test_a_given_amount_needs_no_equals_sign(cli, given):
    assert grams(amounts(cli, "Fe + HCl -> FeCl2 + H2", given)["made"])["H2"] == 0.2


def test_a_given_formula_may_have_a_double_bond(cli):
    assert grams(amounts(cli, "CH2=CH2 + H2 -> C2H6", "CH2=CH2 28 g")["made"]) == {"C2H6": 30}


@pytest.mark.parametrize("equation", ["KClO3 ->[MnO2] KCl + O2", r"\ce{N2 + 3H2 <=>[Fe][450] 2NH3}"])
def test_a_catalyst_on_the_arrow_is_not_read_into_a_product(cli, equation):
    assert cli("balance", equation, "--json").json["products"] in (["KCl", "O2"], ["NH3"])


def test_a_complex_may_touch_the_arrow(cli):
    assert cli("balance", "CuSO4+NH3->[Cu(NH3)4]SO4", "--json").json["coefficients"] == [1, 4, 1]


def test_single_atoms_of_a_diatomic_element_get_a_note(cli):
    [note] = cli("balance", "Mg + O -> MgO", "--json").json["notes"]
    assert note["code"] == "single-atoms"
    assert "O₂" in note["message"]
