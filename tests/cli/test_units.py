import json
import re

import pytest

from chemforest.core.sheets import sheets_content


def exported(cli, unit, *options):
    return cli("export", "json", "--unit", unit, "--seed", 1, *options).json


def written(tmp_path, text, name="mine.toml"):
    (tmp_path / name).write_text(text, "utf-8")
    return tmp_path / name


def test_the_list_has_what_scripts_rely_on(cli):
    unit = next(each for each in cli("units", "--json", "--lang", "ja").json if each["id"] == "jp-2-formulas")
    assert (unit["course"], unit["title"]) == ("jp-2", "化学式、単体と化合物")
    assert "classify" in unit["kinds"]
    assert "FeS" in unit["substances"]


def test_a_quiz_asks_what_is_exported(cli):
    questions = exported(cli, "jp-3-ions", "--count", 12)
    typed = "".join(f"{question['answer']}\n" for question in questions)
    assert len({question["id"] for question in questions}) == 12
    assert cli("quiz", "--unit", "jp-3-ions", "--seed", 1, "--count", 12, stdin=typed).out.endswith("12/12\n")


def test_the_course_sets_the_conventions_unless_they_are_given(cli, tmp_path):
    unit = written(tmp_path, 'course = "gcse"\nkinds = ["mass"]\nsubstances = ["CuO"]')
    assert exported(cli, unit)[0]["answer"] == "79.5"
    assert exported(cli, unit, "--weight", "O=16.2")[0]["answer"] == "79.7"
    assert exported(cli, unit, "--course", "jp-basic")[0]["answer"] == "80"


@pytest.mark.parametrize(
    ("name", "text", "listed"),
    [
        ("a.toml", 'substances = ["Fe", "S", "FeS", "H₂O", "酸素", "H2"]', {"Fe", "S", "FeS", "H₂O", "O2", "H2"}),
        ("b.toml", 'ions = ["Ca2+", "Na+", "OH-", "SO4 2-"]', {"Ca2+", "Na+", "OH-", "SO4 2-"}),
        ("d.csv", "化学式;名前\r\nCO₂;二酸化炭素\r\nNH3;\r\n", {"CO₂", "NH3"}),
        ("c.txt", "NaCl, Na+\n\nwater # Tuesday\n", {"NaCl", "Na+", "H2O"}),
    ],
)
def test_a_list_is_enough_and_is_all_that_is_asked_about(cli, tmp_path, name, text, listed):
    questions = exported(cli, written(tmp_path, text, name), "--count", 40)
    assert all(question["substances"] and "cards" not in question for question in questions)
    assert {each for question in questions for each in question["substances"]} == listed


def test_each_fault_is_reported_with_its_line(cli, tmp_path):
    text = """course = "gsce"
kinds = ["formla"]
substances = [
    "H20",
    "NaCl2",
    "NACL",
    "2H2O",
]
reactions = ["2H2 + O2 -> H2O"]
terms = ["phlogiston"]
titel = "x"
[names]
CuO = "soot"
"""
    error = cli("units", written(tmp_path, text), "--json").json["error"]
    assert [(each["line"], each["code"]) for each in error["diagnostics"]] == [
        *[(1, "unknown-course"), (2, "unknown-kind"), (4, "likely-slip"), (5, "unlikely"), (6, "wrong-case")],
        *[(7, "not-a-substance"), (9, "unbalanced"), (10, "unknown-term"), (11, "unknown-key"), (13, "not-listed")],
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "invalid-unit"),
        ("substances = [", "invalid-unit"),
        ('kinds = ["ion"]\nsubstances = "CO2"', "nothing-to-ask"),
    ],
)
def test_a_unit_that_asks_nothing_is_refused(cli, tmp_path, text, code):
    assert cli("units", written(tmp_path, text), "--json").json["error"]["code"] == code


def test_a_copy_deals_as_its_original_does(cli, tmp_path):
    cli("units", "jp-2-formulas", "-o", tmp_path / "copy.toml")
    assert exported(cli, tmp_path / "copy.toml") == exported(cli, "jp-2-formulas")


def test_an_assignment_keeps_its_own_copy_and_is_followed_up_from_it(cli, tmp_path):
    unit, root = written(tmp_path, 'terms = ["solute", "solvent"]'), tmp_path / "class"
    cli("class", "new", root, "--roster", written(tmp_path, "ID,Name\n1,Pupil A\n", "roster.csv"))
    assert "Unit: mine" in cli("class", "assign", root, "words", "--unit", unit, "--count", 2).out
    unit.unlink()
    assert cli("quiz", "--class", root, "--student", 1, stdin="solute\nsolute\n").out.endswith("1/2\n")
    assert [each["code"] for each in cli("class", "report", root, "--json").json["mistakes"]] == ["confused-term"]
    follow_up = cli("class", "assign", root, "--follow-up", "--count", 1, "--json").json
    assert follow_up["questions"] == [{"kind": "term", "mistake": "confused-term"}]
    assert "Which term" in cli("quiz", "--class", root, "--student", 1, stdin="?\n").out


def test_a_unit_is_played_as_a_table(cli, tmp_path):
    cli("play", "--unit", "jp-2-formulas", "--record", tmp_path / "game.json", stdin="stop\ny\nquit\n")
    level = json.loads((tmp_path / "game.json").read_text("utf-8"))["level"]
    assert "NaHCO3" in level["rungs"][0]
    assert not re.search(r"\(II\)", json.dumps(level))
    assert "doesn't suit" in cli("play", "--unit", "jp-3-ions").err


def test_a_unit_and_a_level_are_not_both_given(cli):
    assert cli("quiz", "--unit", "jp-3-ions", "--level", "expert").code == 2
    assert "jp-3-ions" in cli("quiz", "--unit", "jp3-ions").err


def test_planets_asks_nothing_in_kagakus_words_unless_told_to(cli):
    def asked(*options):
        return cli("planets", "--quiz", "--players", 2, "--seed", 1, *options, stdin="?\n5\nfuel\n" * 12).out

    jargon = r"\b(?:role|rung|column|ladder)\b(?! [A-E] )"
    assert asked().count("The answer is") > 5
    assert not re.search(jargon, asked())
    assert re.search(jargon, asked("--topic", "cards"))


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize(
    "rows",
    [
        [["Year 8, Tuesday"], ["H2O"], ["CuO"], ["CO2"]],
        [["2年3組 小テスト"], [], ["No.", "化学式", "備考"], [1, "H2O", "食塩"], [2, "CuO"], [3, "CO2", "石灰水で"]],
        [["Name", "Formula", "Set for"], ["water", "", "Monday"], ["the black powder", "CuO"], ["", "CO2"]],
        [["H2O", "revise this, please"], ["CuO", "page 12"], ["CO2"]],
    ],
)
def test_a_sheet_may_have_a_title_and_notes(cli, tmp_path, rows, suffix):
    (path := tmp_path / f"list.{suffix}").write_bytes(sheets_content({"Sheet1": rows}, suffix))
    questions = exported(cli, path, "--count", 12)
    assert {each for question in questions for each in question["substances"]} == {"H2O", "CuO", "CO2"}


@pytest.mark.parametrize(
    "text", ["sodium cloride\nH2O", "NACL\nH2O", "H2O,CO2,NaCL", "Tuesday\nH2O\nNaCL", "NaCL\nH20"]
)
def test_a_slip_is_not_taken_for_a_title_or_a_note(cli, tmp_path, text):
    refused = cli("units", written(tmp_path, text, "list.csv"))
    assert refused.code
    assert re.search(r"list\.csv:\d: ", refused.err)


def test_a_misspelt_name_is_offered_its_spelling(cli, tmp_path):
    assert "sodium chloride" in cli("units", written(tmp_path, "H2O\nsodium cloride", "list.txt")).err
