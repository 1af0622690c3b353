import csv
import itertools
import random
from xml.etree import ElementTree

import pytest

from chemforest import load_ladder
from chemforest.classroom.exports.moodle import moodle_xml
from chemforest.ladders.levels import LEVELS
from chemforest.teaching.questions import TOPICS, deal_quiz, written_question


def nodes(questions, lang="en"):
    return ElementTree.fromstring(moodle_xml(questions, "a/b", lang)).findall("question")[1:]


def right_answers(node):
    return [answer.findtext("text") for answer in node.findall("answer") if answer.get("fraction") == "100"]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_moodle_accepts_only_what_the_quiz_does(lang):
    questions = deal_quiz(load_ladder("expert"), 64, random.Random(1), list(TOPICS))
    for question, node in zip(questions, nodes(questions, lang), strict=True):
        unit = node.findtext("units/unit/unit_name") or ""
        assert right_answers(node)
        assert all(question.mark(f"{answer} {unit}".strip()).right for answer in right_answers(node)), question
        assert node.get("type") != "shortanswer" or node.findtext("usecase") == "1"


def test_moodle_lists_unicode_and_full_width_spellings():
    [node] = nodes([written_question("?", "formula", "CO2")])
    assert right_answers(node) == ["CO2", "CO₂", "ＣＯ２"]


@pytest.mark.parametrize(
    ("formula", "typed"),
    [
        ("FeO", ["酸化鉄（Ⅱ）", "酸化鉄(Ⅱ)", "酸化鉄（II）", "酸化鉄(II)", "iron (II) oxide", "Iron(II) Oxide"]),
        ("FeS", ["iron(II) sulphide", "Iron (II) sulphide"]),
        ("Al2(SO4)3", ["aluminum sulfate", "aluminium sulphate"]),
    ],
)
def test_moodle_lists_the_usual_spellings_of_a_name(formula, typed):
    [node] = nodes([written_question("?", "name", formula)])
    assert set(typed) <= set(right_answers(node))


@pytest.mark.parametrize("amount", ["0.2 mol", "4.4 g", "2.24 L"])
def test_moodle_grades_the_unit_of_an_amount(amount):
    question = written_question("?", "amount", amount)
    [node] = nodes([question])
    assert [node.findtext(tag) for tag in ("unitgradingtype", "unitpenalty", "showunits")] == ["1", "1", "0"]
    for unit in node.findall("units/unit"):
        value = float(right_answers(node)[0]) * float(unit.findtext("multiplier"))
        assert question.mark(f"{value:g} {unit.findtext('unit_name')}").right, unit.findtext("unit_name")


def test_a_teachers_text_stays_text_in_moodle():
    [node] = nodes([written_question("<b>&\x1b]]>", "name", "H2O", also=["a*"])])
    assert node.findtext("questiontext/text") == "&lt;b&gt;&amp;?]]&gt;"
    assert "a\\*" in right_answers(node)
    assert "a*" not in right_answers(node)


def anki_rows(result):
    return list(csv.reader([line for line in result.out.splitlines() if not line.startswith("#")], delimiter="\t"))


def test_anki_notes_keep_their_guid_from_one_level_to_the_next(cli):
    beginner, expert = (anki_rows(cli("export", "anki", "--roles", "--level", each)) for each in ("beginner", "expert"))
    assert (len(beginner), len({row[0] for row in expert})) == (2 * 28, 2 * 67)
    assert {(guid, front) for guid, _, front, *_ in beginner} < {(guid, front) for guid, _, front, *_ in expert}


def test_anki_has_the_quiz_of_the_seed(cli):
    rows = anki_rows(cli("export", "anki", "--seed", 5))
    assert [row[4].split()[1] for row in rows] == [each["kind"] for each in cli("export", "json", "--seed", 5).json]


def test_each_level_is_whole_by_its_tag_whatever_was_imported_last(cli):
    exports = {level: anki_rows(cli("export", "anki", "--roles", "--level", level)) for level in LEVELS}
    for order in itertools.permutations(LEVELS):
        tags = {row[0]: row[4].split() for level in order for row in exports[level]}
        for level, rows in exports.items():
            assert {guid for guid in tags if f"chemforest::{level}" in tags[guid]} == {row[0] for row in rows}


def test_a_note_keeps_the_guid_that_earlier_versions_gave_it(cli):
    assert "cf5022c8227db3fada92" in {row[0] for row in anki_rows(cli("export", "anki", "--roles"))}


def test_a_question_whose_wrong_choice_was_corrected_keeps_its_guid(cli):
    rows = anki_rows(cli("export", "anki", "--level", "expert", "--seed", 3, "--count", 150))
    fronts = {guid: front for guid, _, front, *_ in rows}
    assert "Zn²⁺S<br>" in fronts["cf09c344c6b61e7b3f1d"]
    assert "Na⁺HCO₃<br>" in fronts["cf931e44e6166dd7358a"]
    assert "Cu²⁺Cl⁻<br>" in fronts["cf8521d6afb71d2a7a9a"]


def test_markup_stays_out_of_category_and_deck_names(cli, tmp_path):
    (tmp_path / "t.toml").write_text('name = "<img src=x>A & B::C/D <3\\u0007"\nrungs = [["H2O"]]')
    xml = ElementTree.fromstring(cli("export", "moodle", "--level", tmp_path / "t.toml", "--count", 1).out)
    assert xml.findtext("question/category/text") == "$course$/top/chemforest/A ＆ B::C//D ＜3?"
    row = anki_rows(cli("export", "anki", "--roles", "--level", tmp_path / "t.toml"))[0]
    assert (row[1], row[4].split()[-1]) == ("chemforest::A ＆ B:C/D ＜3?", "chemforest::A_B_C_D_3")


@pytest.mark.parametrize("system", ["moodle", "anki"])
def test_an_export_replaces_a_file_only_when_asked(cli, tmp_path, system):
    path = tmp_path / "mine"
    path.write_text("mine")
    assert (cli("export", system, "-o", path).code, path.read_text()) == (1, "mine")
    assert cli("export", system, "-o", path, "--force", "--lang", "ja").code == 0
    assert "初級" in path.read_text("utf-8")


@pytest.mark.parametrize("system", ["moodle", "anki"])
def test_json_gives_the_text_or_the_path(cli, tmp_path, system):
    text = cli("export", system, "--seed", 1, "--json").json["text"]
    assert cli("export", system, "--seed", 1, "--json", "-o", tmp_path / "out").json == {"path": str(tmp_path / "out")}
    assert (tmp_path / "out").read_bytes().decode() == text


@pytest.mark.parametrize(
    ("amount", "unit", "multiplier"),
    [
        ("2 cm3", "cm³", "1"),
        ("2 mL", "L", "0.001"),
        ("14.4 dm3", "dm³", "1"),
        ("13.5 g/cm3", "g/cm³", "1"),
        ("20 g/L", "g/cm3", "0.001"),
        ("0.5 mol/dm3", "mol/dm³", "1"),
    ],
)
def test_moodle_takes_a_unit_as_the_question_prints_it(amount, unit, multiplier):
    [node] = nodes([written_question("?", "amount", amount)])
    listed = {each.findtext("unit_name"): each.findtext("multiplier") for each in node.findall("units/unit")}
    assert (next(iter(listed.values())), listed[unit]) == ("1", multiplier)


def test_moodle_wants_no_unit_where_it_says_to_type_the_number_alone():
    [node] = nodes([written_question("?", "percentage", "20%")])
    assert "number alone" in node.findtext("questiontext/text")
    assert (right_answers(node), node.findtext("unitgradingtype"), node.find("units")) == (["20"], "0", None)
