import csv
import errno
import os

import openpyxl
import pytest

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.terminal.console import keyboard

TABLE = """
name = "Hydroxides"
rungs = [["Mg(OH)2"], ["Ca(OH)2"], ["Zn(OH)2"]]
deck = { H = 9, O = 9, Mg = 4, Ca = 4, Zn = 4 }
"""


def without_brackets(question):
    return question.answer.en.replace("(", "").replace(")", "")


@pytest.fixture
def hydroxides(new_class, sit, tmp_path):
    """Two pupils drop every bracket, one after a right answer. The table's file is gone."""
    (tmp_path / "table.toml").write_text(TABLE, "utf-8")
    root = new_class(assign=("--level", tmp_path / "table.toml", "--count", 3, "--topic", "formula"))
    (tmp_path / "table.toml").unlink()
    sit(root, "12", without_brackets)
    sit(root, "13", ["r", without_brackets])
    return root


@pytest.fixture
def at_a_keyboard(monkeypatch):
    """Takes what is typed. A function among it is called instead, between two lines."""

    def typing(*lines):
        left = list(lines)

        def typed_line(_prompt):
            while left and callable(left[0]):
                left.pop(0)()
            if not left:
                raise EOFError
            return left.pop(0)

        monkeypatch.setattr(keyboard, "is_interactive", lambda: True)
        monkeypatch.setattr(keyboard, "typed_line", typed_line)

    return typing


def test_the_report_names_the_mistake_the_absent_and_the_attempt(hydroxides, cli):
    words = cli("class", "report", hydroxides).words
    assert "2 of 2 dropped the brackets (4 answers)" in words
    assert '"MgOH2" for Mg(OH)₂' in words
    assert "Not begun: 0014 Bo" in words
    assert "Unfinished: 0013 Ann (2 of 3)" in words
    assert "first attempt counts" in words
    assert "Hardest substances" in words


def test_the_report_as_json(hydroxides, cli):
    report = cli("class", "report", hydroxides, "--json").json
    assert [[each[key] for key in ("id", "name", "answered", "right")] for each in report["students"]] == [
        ["0012", "𠮷田 花子", 3, 0],
        ["0013", "Ann", 2, 1],
        ["0014", "Bo", 0, 0],
    ]
    assert [(each["code"], each["students"], each["count"]) for each in report["mistakes"]] == [
        ("missing-brackets", 2, 4)
    ]
    assert report["assignments"][0]["missing"] == ["0014"]


def test_one_pupils_report_has_each_answer(hydroxides, cli):
    words = cli("class", "report", hydroxides, "--student", "13").words
    assert (words.count("Right: "), words.count("Wrong: "), "𠮷田" in words) == (1, 1, False)


def test_a_follow_up_draws_out_the_mistake_on_the_same_table(hydroxides, cli, sit):
    assert "dropped the brackets (5 questions)" in cli("class", "assign", hydroxides, "--follow-up", "--count", 5).words
    assert ClassFolder(hydroxides).assignment_named(None).source.name.en == "Hydroxides"
    sit(hydroxides, "14", without_brackets)
    report = cli("class", "report", hydroxides, "--assignment", "quiz 1 follow-up", "--json").json
    assert [(each["code"], each["count"]) for each in report["mistakes"]] == [("missing-brackets", 5)]


def test_a_follow_up_without_named_mistakes_asks_about_what_was_missed(new_class, cli, sit):
    root = new_class()
    assert cli("class", "assign", root, "--follow-up", "--json").json["error"]["code"] == "no-answers-yet"
    sit(root, "13", "rrrr")
    assert cli("class", "assign", root, "--follow-up", "--json").json["error"]["code"] == "nothing-to-follow-up"
    sit(root, "12", "wrrw")
    asked = ClassFolder(root).assignment_named(None).paper(0, 1)
    assert cli("class", "assign", root, "Again", "--follow-up", "--count", 2).code == 0
    again = ClassFolder(root).assignment_named(None).paper(2, 1)
    assert {each.subject for each in again} == {asked[0].subject, asked[3].subject}


@pytest.mark.parametrize("options", [(), ("--personal",)])
def test_a_follow_up_on_one_missed_question_does_not_keep_asking_it(new_class, cli, sit, options):
    root = new_class(assign=("--count", 2, "--topic", "name"))
    sit(root, "12", "rw")
    missed = ClassFolder(root).assignment_named(None).paper(0, 1)[1]
    assert cli("class", "assign", root, "Again", "--follow-up", "--count", 8, *options).code == 0
    again = ClassFolder(root).assignment_named(None).paper(0, 1, "0012")
    assert (again[0].id, {each.kind for each in again}) == (missed.id, {"name"})
    assert len({each.id for each in again}) == 8


def test_neighbours_get_different_questions_of_the_same_kinds(new_class):
    assignment = ClassFolder(new_class(assign=("--count", 10))).assignment_named(None)
    papers = [assignment.paper(seat, 1) for seat in range(20)]
    assert len({tuple(question.kind for question in paper) for paper in papers}) == 1
    for left, right in zip(papers, papers[1:], strict=False):  # noqa: RUF007
        assert all(one.text("en") != other.text("en") for one, other in zip(left, right, strict=True))


def test_a_paper_stays_the_same_when_pupils_come_and_go(new_class, cli, sit):
    root = new_class()
    before = sit(root, "13", "r").questions[1:]
    assert cli("class", "remove", root, "--student", "12", "--json").json == {"student": "0012", "name": "𠮷田 花子"}
    assert cli("class", "add", root, "Cy").code == 0
    assert sit(root, "13", "").questions[1:] == before


@pytest.mark.parametrize(("counting", "score"), [("first", (4, 1)), ("best", (4, 4)), ("last", (4, 2))])
def test_which_attempt_counts(new_class, sit, scores, counting, score):
    root = new_class()
    for how in ("rwww", "rrrr", "rrww", "w"):
        sit(root, "12", how)
    assert scores(root, "--attempt", counting) == {"0012": score}


def test_stored_answers_can_be_marked_again(new_class, sit, scores):
    root = new_class()
    sit(root, "12", "rrrw")
    (path,) = root.rglob("*.jsonl")
    path.write_bytes(path.read_bytes().replace(b'"verdict": "wrong"', b'"verdict": "right"'))
    assert (scores(root), scores(root, "--mark-again")) == ({"0012": (4, 4)}, {"0012": (4, 3)})


def test_ids_and_names_never_become_file_names(new_class, cli, scores):
    odd = ["CON", "../up", "a\\b:c?", "a1", "A1", "三番", "x" * 200]
    root = new_class(roster="id,name\n" + "".join(f"{each},N{index}\n" for index, each in enumerate(odd)), assign=None)
    for each in odd:
        assert cli("class", "assign", root, each, "--count", 1).code == 0
        assert cli("quiz", "--class", root, "--student", each, "--assignment", each, stdin="?\n").code == 0
    assert scores(root) == dict.fromkeys(odd, (1, 0))
    names = [path.name for path in root.rglob("*.*")]
    assert len({name.lower() for name in names}) == 15
    assert all(name.isascii() and len(name) < 60 and not set(name) & set('\\:?*"<>|') for name in names)


def test_a_gradebook_keeps_text_as_text(new_class, sit, cli, tmp_path):
    root = new_class(roster="id,name\n0012,=1+1\n0013,Bo\n", assign=("--count", 2, "--topic", "name"))
    sit(root, "12", ["r", "water"])
    (path,) = root.rglob("*.jsonl")
    path.write_bytes(path.read_bytes().replace(b'"answer": "water"', b'"answer": "=2+2"'))
    for name in ("g.xlsx", "g.csv"):
        assert cli("class", "report", root, "-o", tmp_path / name).code == 0
        assert cli("class", "report", root, "-o", tmp_path / name, "--json").json["error"]["code"] == "file-exists"
    book = openpyxl.load_workbook(tmp_path / "g.xlsx")
    assert list(book["Scores"].values)[1:] == [("0012", "=1+1", 1, 1, 2, 2), ("0013", "Bo", None, 0, 0, 2)]
    assert [(book["Answers"][cell].value, book["Answers"][cell].data_type) for cell in ("B3", "G3")] == [
        ("=1+1", "s"),
        ("=2+2", "s"),
    ]
    with (tmp_path / "g.csv").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert (first["ID"], first["Name"], first["Right"], first["2 Answer"]) == ("0012", "'=1+1", "1", "'=2+2")
    assert (second["Status"], second["Right"]) == ("not handed in", "")


def test_the_quiz_is_in_the_assignments_language_unless_one_is_asked_for(new_class, cli):
    root = new_class(assign=("--lang", "ja"))
    assert "解答する人" in cli("quiz", "--class", root, "--student", 13).out
    assert "Pupil: 0013 Ann" in cli("quiz", "--class", root, "--student", 13, "--lang", "en").out


def test_a_pupil_confirms_their_name_and_can_correct_the_id(new_class, cli, scores, at_a_keyboard):
    root = new_class()
    at_a_keyboard("n", "99", "１３", "y", "?")
    words = cli("quiz", "--class", root, "--student", 12).words
    assert "Are you 0012 𠮷田 花子?" in words
    assert 'has the id "99"' in words
    assert scores(root) == {"0013": (1, 0)}


def test_an_answer_is_saved_when_the_stick_is_put_back(new_class, cli, scores, at_a_keyboard, tmp_path):
    root, away = new_class(), tmp_path / "away"
    at_a_keyboard("y", "?", lambda: root.rename(away), "?", lambda: away.rename(root), "", "?")
    assert "answer to question 2 is not saved" in cli("quiz", "--class", root, "--student", 12).words
    assert scores(root) == {"0012": (3, 0)}


def test_a_read_only_folder_is_said_before_the_first_question(new_class, cli, monkeypatch):
    root = new_class()

    def refuse(*_):
        raise OSError(errno.EROFS, "read-only")

    monkeypatch.setattr(os, "write", refuse)
    result = cli("quiz", "--class", root, "--student", 12, stdin="?\n")
    assert (result.code, "read-only" in result.err, "Question" in result.out) == (1, True, False)


def test_an_earlier_quiz_that_is_unfinished_is_mentioned(new_class, cli):
    root = new_class()
    cli("class", "assign", root, "Quiz 2", "--count", 1)
    assert 'still to finish "Quiz 1"' in cli("quiz", "--class", root, "--student", 12, stdin="?\n").words


def test_adding_from_a_newer_roster_that_excel_has_stripped_of_zeros(new_class, cli, tmp_path):
    root = new_class()
    (tmp_path / "new.csv").write_text("id,name\n13,Ann\n20,Di\n", "utf-8")
    assert cli("class", "add", root, "--roster", tmp_path / "new.csv", "--json").json["students"] == [
        {"id": "20", "name": "Di"}
    ]
    (tmp_path / "new.csv").write_text("Ed\nAnn\n", "utf-8")
    assert cli("class", "add", root, "--roster", tmp_path / "new.csv", "--json").json["students"] == [
        {"id": "21", "name": "Ed"}
    ]


def test_removing_hides_answers_and_a_corrected_name_keeps_them(new_class, cli, sit, scores, notes):
    root = new_class()
    sit(root, "13", "rr")
    cli("class", "remove", root, "--student", 13)
    assert scores(root) == {}
    assert cli("class", "add", root, "Anne", "--student", 13, "--json").json["error"]["code"] == "id-taken"
    cli("class", "add", root, "Anne", "--student", 13, "--force")
    assert (scores(root), notes(root)) == ({"0013": (2, 2)}, [])
    cli("class", "remove", root, "--assignment", "Quiz 1")
    assert cli("class", "report", root, "--json").json["assignments"] == []


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["new", "class", "--roster", "roster.csv"], "class-exists"),
        (["new", "roster.csv", "--roster", "roster.csv"], "not-a-folder"),
        (["assign", "class", "Quiz 1"], "assignment-exists"),
        (["assign", "class", " "], "empty-name"),
        (["assign", "class"], "usage"),
        (["add", "class"], "usage"),
        (["report", "nowhere"], "no-such-class"),
        (["report", "class/answers"], "no-such-class"),
        (["report", "class", "--assignment", "Quiz 9"], "unknown-assignment"),
        (["report", "class", "-o", "grades.xls"], "unknown-ending"),
    ],
)
def test_faults(new_class, cli, tmp_path, monkeypatch, arguments, code):
    new_class()
    monkeypatch.chdir(tmp_path)
    assert cli("class", *arguments, "--json").json["error"]["code"] == code


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_report_fits_a_narrow_cp932_screen_and_passes_no_escapes(hydroxides, cli, monkeypatch, lang):
    monkeypatch.setenv("COLUMNS", "60")
    cli("class", "add", hydroxides, "\x1b[2J" + "long name " * 9)
    shown = cli("class", "report", hydroxides, "--lang", lang, encoding="cp932").out
    assert "\x1b" not in shown
    assert max(len(line.encode("cp932")) for line in shown.splitlines() if "chemforest" not in line) <= 60
