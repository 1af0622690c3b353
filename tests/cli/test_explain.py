import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemforest import ChemforestError, load_ladder
from chemforest.chemistry.substances.entries import substances
from chemforest.teaching.explanation.export import explanation_json
from chemforest.teaching.explanation.facts import facts_of
from chemforest.teaching.explanation.subject import find_subject
from chemforest.terminal.chemistry.explaining import explain_briefly
from chemforest.terminal.console.screen import Screen

ODD = ["H", "Ti", "Og", "Fe3+", "SO4^2-", "e-", "[14C]", "D2O", "[13C]O2", "2H2O(l)", "NaCl2", "C2H6O", "CH5", "FeI3"]
ODD += ["(NH4)2O", "SnCl4", "K4[Fe(CN)6]", "CaSO4·½H2O", "Fe0.95O", "CH3-C≡CH", "3CaO·Al2O3", "Pb(CN)2", "ドライアイス"]

TABLE = """name = "Year 8 gases"
rungs = [["CO2"], ["C2H6O"], ["H2"]]
[deck]
H = 7
C = 3
O = 5
[roles.CO2]
name = {en = "fizz gas", ja = "シュワシュワ"}
note = "We made this on Tuesday."
[roles.C2H6O]
name = "spirit"
"""


def test_a_role_is_explained_in_full(cli):
    words = cli("explain", "Mg(OH)2").words
    for expected in (
        "magnesium hydroxide",
        "水酸化マグネシウム（すいさんかマグネシウム）",
        "The 2 after the bracket doubles both O and H",
        "24.305 + 2 × 15.999 + 2 × 1.008 = 58.319 g/mol",
        "54.9% █",
        "(+2) + 2 × (−1) = 0",
        "white powder",
        "rung 12 of 36",
    ):
        assert expected in words


def test_the_molar_volume_gives_the_mass_of_a_litre_of_gas(cli):
    assert "44 ÷ 24 = 1.83 g" in cli("explain", "CO2", "--weights", "school", "--molar-volume", "24").words
    assert cli("explain", "H2O", "--json").json["gas_density"] is None


def test_json_has_the_computed_values(cli):
    found = cli("explain", "iron(III)", "sulfate", "--json", "--weights", "school").json
    assert (found["formula"], found["name"], found["molar_mass"]) == ("Fe2(SO4)3", "iron(III) sulfate", 400)
    assert [(ion["formula"], ion["count"]) for ion in found["ions"]] == [("Fe^3+", 2), ("SO4^2-", 3)]
    assert found["oxidation_numbers"] == {"Fe": [3], "S": [6], "O": [-2]}
    assert found["mass_shares"]["Fe"] == pytest.approx(0.28)
    assert found["solubility"] == "soluble"
    assert found["rungs"] == {"beginner": None, "middle": None, "expert": None}


@pytest.mark.parametrize(
    ("query", "formula"),
    {
        "water": "H2O",
        "水": "H2O",
        "CO": "CO",
        "Co": "Co",
        "iron": "Fe",
        "TIN": "Sn",
        "TiN": "TiN",
        "Ｈ２Ｏ": "H2O",
    }.items(),
)
def test_names_are_told_from_formulas(cli, query, formula):
    assert cli("explain", query, "--json").json["formula"] == formula


@pytest.mark.parametrize(
    ("query", "expected"),
    {
        "NaCl2": "the charges don't cancel: (+1) + 2 × (−1) = −1. Did you mean sodium chloride (NaCl)?",
        "ClNa": "Did you mean sodium chloride (NaCl)?",
        "C2H6O": "ethanol (C₂H₅OH) and dimethyl ether (CH₃OCH₃)",
        "C2H4O2": "methyl formate",
        "CO5": "carbon would need the oxidation number +10",
        "HeO": "form no stable compounds",
        "PCl4": "can't tell whether it exists",
        "CH5": "No ordinary molecule",
        "ammonium oxide": "There is no compound (NH₄)₂O",
    }.items(),
)
def test_what_is_not_one_substance_gets_no_name_and_says_why(cli, query, expected):
    found = cli("explain", query, "--json").json
    assert (found["name"], found["ions"], found["solubility"]) == (None, [], None)
    assert expected in cli("explain", query).words


@pytest.mark.parametrize(
    ("query", "expected"),
    {
        "Cl": "2 cards in the deck",
        "Na+": "11 protons and 10 electrons",
        "carbon-14": "8 neutrons",
        "CuSO4*5H2O": "5 H₂O for each CuSO₄",
        "2H2O(l)": "The 2 in front",
        "H20": "Did you mean H2O?",
        "iron oxide": "can also mean iron(III) oxide",
        "limestone": "Its main part is CaCO₃",
        "AgOH": "not a stable substance",
        "Na(OH)": "usually written NaOH",
        "CdCl2": "Treat it as poisonous",
        "phosgene": "It is very poisonous",
        "NCl3": "It can explode.",
        "fructose": "make glucose and galactose",
        "MgO2": "not the ordinary oxide, which is MgO",
        "P2O5": "The molecule is P₄O₁₀",
        "KMnO4": "The rules give O −2, which leaves Mn +7",
        "SO": "short-lived",
    }.items(),
)
def test_each_kind_of_subject_gets_its_own_sentence(cli, query, expected):
    assert expected in cli("explain", query).words


@pytest.mark.parametrize(
    ("query", "code", "suggestions"),
    [
        ("amonia", "unknown-name", ["ammonia"]),
        ("tin chloride", "ambiguous-name", ["tin(II) chloride", "tin(IV) chloride"]),
        ("nacl", "wrong-case", ["NaCl"]),
        ("C02", "zero-for-o", ["CO2"]),
    ],
)
def test_a_fault_comes_with_suggestions(cli, query, code, suggestions):
    result = cli("explain", query, "--json")
    assert (result.code, result.json["error"]["code"], result.json["error"]["suggestions"]) == (1, code, suggestions)


def test_a_teachers_table_adds_its_names_and_notes(cli, tmp_path):
    table = tmp_path / "gases.toml"
    table.write_text(TABLE, "utf-8")
    words = cli("explain", "シュワシュワ", "--level", table).words
    assert all(each in words for each in ("carbon dioxide", "fizz gas", "on Tuesday", "Year 8 gases: rung 1 of 3"))
    assert cli("explain", "C2H6O", "--level", table, "--json").json["name"] == "spirit"
    assert cli("explain", "O2", "--level", table, "--json").json["rungs"]["table"] is None


def test_every_entry_and_oddity_is_explained_in_japanese_without_english(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    for query in (*(entry.formula for entry in substances()), *ODD):
        result = cli("explain", query, "--lang", "ja", encoding="cp932")
        assert result.code == 0, query
        assert set(re.findall(r"[a-z]{3,}|\?", result.out)) <= {"mol", "chemforest"}, query


def test_the_brief_form_is_short_and_gives_the_rung_in_play(capsys):
    explain_briefly(Screen("en"), "NaOH", load_ladder("expert"))
    shown = capsys.readouterr().out
    assert "rung 23 of 36" in shown
    assert "Beginner" not in shown
    assert len(shown.splitlines()) <= 12


def test_an_entry_is_explained_without_the_slow_imports(cli):
    cli("explain", "Mg(OH)2")
    script = "import sys; from chemforest.cli.main import run; run(['explain', 'Mg(OH)2', '--json']); "
    script += "sys.exit(bool({'pint', 'lark', 'rich.console'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).returncode == 0


PIECES = [
    "Na",
    "Fe",
    "H",
    "C",
    "O",
    "Cl",
    "SO4",
    "(OH)",
    "NH4",
    "2",
    "3",
    "0.5",
    "·",
    "H2O",
    "+",
    "^2-",
    "D",
    "e",
    "(s)",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join) | st.text(max_size=8))
def test_any_text_gives_an_explanation_or_one_of_our_errors(text):
    try:
        facts = facts_of(find_subject(text))
    except ChemforestError as error:
        assert error.render("ja")
    else:
        shares = explanation_json(facts, "ja")["mass_shares"].values()
        assert not shares or sum(shares) == pytest.approx(1)


@pytest.mark.parametrize(
    ("name", "formula", "notes"),
    [
        ("燐酸カルシウム", "Ca3(PO4)2", []),
        ("塩化錫(Ⅱ)", "SnCl2", []),
        ("二酸化イオウ", "SO2", []),
        ("iron(3) chloride", "FeCl3", []),
        ("iron 3 oxide", "Fe2O3", []),
        ("trisodium phosphate", "Na3PO4", []),
        ("無水炭酸カリウム", "K2CO3", []),
        ("anhydrous copper sulfate", "CuSO4", ["read-as"]),
        ("臭化カリウム水溶液", "KBr", ["material-solution"]),
        ("liquid nitrogen", "N2", ["material-form"]),
    ],
)
def test_names_as_labels_and_older_books_write_them(name, formula, notes):
    subject = find_subject(name)
    assert (str(subject.formula), [note.code for note in subject.notes]) == (formula, notes)


@pytest.mark.parametrize("name", ["calcium carbonate solution", "anhydrous chloric acid", "solid sulfate"])
def test_a_qualifier_that_cannot_apply_is_not_dropped(name):
    with pytest.raises(ChemforestError):
        find_subject(name)


@pytest.mark.parametrize(
    ("formula", "could_be_real"),
    [("Ag3O4", True), ("Ni7S6", True), ("Rb2S5", True), ("NaCl2", False), ("AlO", False), ("Mg2O2", False)],
)
def test_only_families_with_unusual_ratios_are_given_the_doubt(cli, formula, could_be_real):
    warnings = " ".join(cli("explain", formula, "--json").json["warnings"])
    assert ("unusual ratios" in warnings) == could_be_real


@pytest.mark.parametrize(
    ("word", "term"), [("mole", "mole"), ("pH", "ph"), ("rung", "rung"), ("ION", "ion"), ("中和", "neutralisation")]
)
def test_a_word_of_the_glossary_is_defined(cli, word, term):
    explained = cli("explain", word, "--json").json
    assert (explained["formula"], explained["terms"][0]["id"]) == (None, term)
    assert explained["terms"][0]["meaning"] in cli("explain", word).words


def test_a_word_that_is_also_a_substance_gets_both(cli):
    explained = cli("explain", "salt", "--json").json
    assert (explained["formula"], explained["terms"][0]["id"]) == ("NaCl", "salt")
