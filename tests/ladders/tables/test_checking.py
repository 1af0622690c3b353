from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemforest.core.errors import ChemforestError
from chemforest.core.messages import catalogue
from chemforest.ladders.loading import LEVELS, ladder_from_table, load_ladder, table_path
from chemforest.ladders.names import role_name
from chemforest.ladders.tables.checking import check
from chemforest.ladders.tables.diagnostics import ERRORS, WARNINGS
from chemforest.ladders.tables.reading.from_file import read_draft

FAULTY = (
    "CH3COOH(酢酸)\nHCOOCH3\nNa2SO4(硫酸ナトリウム)\nNH3(メタン)\nNACL\nCl2(塩素)N2(窒素)\nOH-\nNaCl2\nH2\nH2O\nH2\n"
)
FAULTY_TOML = """\
# "H2" and "NACL" in a comment
nmae = "H2"
rungs = [
  ["H2", "CO2"],
  ["NACL",
   "Fe0.95O"],
  [],
  ["H2", 7],
]
[deck]
H = 4
C = 0
O = 2.5
Xx = 1
ca = 2
[roles.CO2]
note = "H2"
name = "methane"
[roles.O3]
name = "ozone"
"""


def faults(report):
    return [(each.place.line, each.code) for each in report.diagnostics]


def codes(report):
    return [each.code for each in report.diagnostics if each.code != "unused-card"]


def test_every_fault_is_found_in_one_run(checked):
    report = checked(FAULTY)
    assert [(each.place.line, each.code, each.severity) for each in report.diagnostics] == [
        (2, "same-cards", "error"),
        (3, "needs-wildcard", "warning"),
        (4, "name-mismatch", "warning"),
        (5, "bad-formula", "error"),
        (6, "missing-separator", "warning"),
        (7, "charged-role", "error"),
        (8, "implausible-formula", "warning"),
        (8, "weaker-than-its-part", "warning"),
        (10, "weaker-than-its-part", "warning"),
        (11, "duplicate-role", "error"),
    ]
    assert report.diagnostics[3].suggestions == ("NaCl",)


def test_faults_of_toml_have_their_own_lines(checked):
    assert faults(checked(FAULTY_TOML, "a.toml")) == [
        (2, "unknown-key"),
        (5, "bad-formula"),
        (6, "fractional-role"),
        (7, "empty-rung"),
        (8, "wrong-type"),
        (8, "duplicate-role"),
        (12, "bad-count"),
        (13, "bad-count"),
        (14, "unknown-card"),
        (15, "unknown-card"),
        (15, "unused-card"),
        (18, "name-mismatch"),
        (19, "unknown-role"),
    ]


@pytest.mark.parametrize(
    ("text", "line", "hint"),
    [
        ('name = "a"\nrungs = [[“H2”]]', 2, "half-width"),
        ('rungs = [\n["H2"]\n["C"]]', 3, "missing comma"),
        ('rungs = [["H2"]]\n[deck]\nH = 5\nH = 2\n', 4, "only once"),
        ('rungs = [["H2"]]\n[roles.Mg(OH)2]\n', 2, "in quotes"),
        ("rungs = [[H2]]", 1, "straight quotes"),
    ],
)
def test_bad_toml_names_the_line_and_the_likely_cause(checked, text, line, hint):
    (fault,) = checked(text, "a.toml").diagnostics
    assert (fault.code, fault.place.line) == ("bad-toml", line)
    assert hint in str(fault.fix)


@pytest.mark.parametrize("level", LEVELS)
def test_built_in_ladders_have_no_fault_at_all(level):
    report = check(read_draft(table_path(level)))
    assert report.diagnostics == []
    assert report.ladder().to_table() == load_ladder(level).to_table()


def test_the_published_expert_list_gives_its_two_slips(checked):
    def published(role):
        return "塩酸" if role.formula == "HCl" else role_name(role).ja.replace("(II)", "")

    lines = ["・".join(f"{role.formula}({published(role)})" for role in rung) for rung in load_ladder("expert").rungs]
    lines.insert(17, "Na2S(硫化ナトリウム)")
    report = checked("\n".join(lines).replace("FeO(酸化鉄)・", "FeO(酸化鉄)"))
    assert faults(report) == [(18, "duplicate-role"), (27, "missing-separator")]
    assert report.deck_choice.source == "expert"


@pytest.mark.parametrize(
    "formula", ["H2O2", "Na2O2", "Fe3O4", "CO", "NO2", "O3", "CaC2", "FeS2", "KO2", "C2H6O", "Cu2O", "S8"]
)
def test_real_compounds_are_not_called_implausible(checked, formula):
    assert codes(checked(formula, deck=dict.fromkeys(["H", "O", "Na", "Fe", "C", "N", "Ca", "S", "K", "Cu"], 9))) == []


@pytest.mark.parametrize(
    ("formula", "likely"), [("MgCl", "MgCl2"), ("NaSO4", "Na2SO4"), ("CaOH2", "Ca(OH)2"), ("ClNa", "NaCl")]
)
def test_implausible_formulas_get_the_likely_one(checked, formula, likely):
    assert [each.suggestions for each in checked(formula).diagnostics if each.code == "implausible-formula"] == [
        (likely,)
    ]


@pytest.mark.parametrize(
    ("line", "mismatch"),
    [
        *[(line, False) for line in ("Fe2O3(酸化鉄)", "Cu2O(酸化銅)", "H2O(our favourite)", "O(oxygen)", "C(diamond)")],
        *[(line, False) for line in ("CuSO4・5H2O(硫酸銅)", "C2H6O(ethanol)", "H2SO4(Sulphuric Acid)", "H2O(ice)")],
        *[(line, True) for line in ("FeCl3(iron(II) chloride)", "CH3OCH3(ethanol)", "O2(ozone)", "CO(二酸化炭素)")],
    ],
)
def test_only_another_substance_s_name_is_a_mismatch(checked, line, mismatch):
    assert ("name-mismatch" in codes(checked(line))) == mismatch


@pytest.mark.parametrize(
    ("formula", "expected"),
    [("NaCl", []), ("Na2O", ["needs-wildcard"]), ("CaO", ["needs-wildcard"]), ("Na2S2O3", ["not-in-deck"])],
)
def test_the_wild_ant_makes_up_for_one_card(checked, formula, expected):
    assert codes(checked(formula, deck=load_ladder("beginner").deck)) == expected


@pytest.mark.parametrize(
    ("text", "source"), [("H2O", "beginner"), ("AgCl", "middle"), ("ZnO", "expert"), ("Ca(OH)2\nKBr", "proposed")]
)
def test_a_table_without_a_deck_gets_one_and_is_told(checked, text, source):
    report = checked(text)
    assert (report.deck_choice.source, codes(report)) == (source, [])
    assert sum(report.deck.values()) >= 21
    assert report.notes[-1].code.startswith("deck-")


@pytest.mark.parametrize(
    ("formula", "flagged"), [("FeOCuO", True), ("H2OCO2", True), ("NaHSO3", False), ("SO2Cl2", False)]
)
def test_two_compounds_with_no_separator_are_not_taken_for_one(checked, formula, flagged):
    assert ("implausible-formula" in codes(checked(formula))) == flagged


def test_weaker_parts_agree_with_comparing_every_pair(checked):
    rng = Random(1)
    counts = rng.sample([Counter(C=c, H=h, O=o) for c in range(1, 5) for h in range(5) for o in range(4)], 40)
    formulas = ["".join(f"{card}{number}" for card, number in count.items() if number) for count in counts]
    report = checked("\n".join(" ".join(formulas[index : index + 2]) for index in range(0, 40, 2)))
    expected = [i // 2 + 1 for i, count in enumerate(counts) if any(part <= count for part in counts[: i // 2 * 2])]
    assert [line for line, code in faults(report) if code == "weaker-than-its-part"] == expected


def test_limits_just_under_and_just_over(checked):
    formulas = [f"C{c}H{h}O{o}" for c in range(1, 19) for h in range(1, 19) for o in range(1, 19)]
    table = {"rungs": [[formula] for formula in formulas[:5000]], "deck": {"C": 200, "H": 200, "O": 100}}
    assert len(ladder_from_table(table).roles) == 5000
    with pytest.raises(ChemforestError, match="5,000 roles"):
        checked("\n".join(formulas[:5001]))
    for name, text in (("a.csv", "1,H2\n" * 900_000), ("a.toml", "rungs = [" + '"H2",' * 900_000 + "]")):
        with pytest.raises(ChemforestError, match="5,000 roles"):
            checked(text, name)
    assert codes(checked("C20H40\ndeck: C 250, H 250")) == []
    assert codes(checked("C20H41\ndeck: C 250, H 251")) == ["role-too-large", "deck-too-large"]


JSON = st.recursive(
    st.sampled_from([None, True, 0, 7, 2.5, 10**30, "H2", "H", "", "x"]),
    lambda each: (
        st.lists(each, max_size=3)
        | st.dictionaries(st.sampled_from(["H", "H2", "name", "en", "note", "rungs"]), each, max_size=3)
    ),
    max_leaves=6,
)


@given(
    JSON | st.dictionaries(st.sampled_from(["name", "rungs", "deck", "roles", "format", "x"]), JSON | st.just([["H2"]]))
)
def test_any_stored_table_gives_a_ladder_or_our_error(table):
    try:
        ladder = ladder_from_table(table)
    except ChemforestError as error:
        assert error.to_json("ja")["message"]
    else:
        assert ladder_from_table(ladder.to_table()).to_table() == ladder.to_table()


def test_the_catalogue_has_exactly_the_codes():
    for prefix in ("why-", "fix-"):
        assert {key[4:] for key in catalogue("tables") if key.startswith(prefix)} == {*ERRORS, *WARNINGS}
