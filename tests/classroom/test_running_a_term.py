"""Due dates, follow-ups, points, several classes and slips, through the commands."""

import csv
import json
from datetime import UTC, datetime

import openpyxl
import pytest

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.profiles import Profile
from chemforest.teaching.questions.dealing import draws_out

YEAR = "年,組,番,氏名,性別\n2,1,1,青木 一,男\n2,1,2,井上 花,女\n２,１０,1,上田 空,女\n"


def report(cli, *arguments):
    return cli("class", "report", *arguments, "--json").json


def test_late_work_counts_and_is_flagged_until_the_date_is_moved(cli, new_class, sit, scores):
    root = new_class(assign=["--count", 1, "--due", "2026-04-10"])
    sit(root, "12", "r")
    sit(root, "13", "r", start=datetime(2026, 4, 12, tzinfo=UTC))
    assert (report(cli, root)["assignments"][0]["late"], len(scores(root))) == (["0013"], 2)
    assert "yes, late" in cli("class", "report", root).out
    cli("class", "due", root, "2026-04-20")
    assert report(cli, root)["assignments"][0]["late"] == []


def test_one_answer_of_five_is_a_fifth(cli, new_class, sit):
    root = new_class(assign=["--count", 5])
    sit(root, "12", "r")
    pupil = report(cli, root)["students"][0]
    assert [pupil[key] for key in ("answered", "right", "points", "out_of", "percent")] == [1, 1, 1, 5, 20]
    assert "100%" not in cli("class", "report", root).out


def test_points_count(cli, new_class, sit):
    root = new_class(assign=["--count", 2])
    sit(root, "12", "rw")
    (path,) = (root / "answers").iterdir()
    lines = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    lines[1]["question"]["points"] = 3
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    assert [report(cli, root)["students"][0][key] for key in ("right", "points", "out_of")] == [1, 3, 4]


def test_the_same_questions_are_those_of_the_export(cli, new_class, sit):
    root = new_class(assign=["--count", 4, "--same"])
    exported = [each["id"] for each in json.loads(cli("export", "json", "--count", 4, "--seed", 1).out)]
    assert [[each.id for each in sit(root, who, "").questions] for who in ("12", "13")] == [exported, exported]


def test_a_pupil_gets_the_newest_that_is_theirs_and_hears_of_the_rest(cli, new_class, sit):
    root = new_class()
    sit(root, "12", "r")
    cli("class", "assign", root, "Second", "--count", 1)
    cli("class", "assign", root, "Not theirs", "--for", "13、Bo")
    out = cli("quiz", "--class", root, "--student", 12, stdin="?\n").out
    assert out.index('haven\'t finished "Quiz 1"') < out.index("Second (1 question)")
    assert "Not theirs" not in out
    assert report(cli, root)["assignments"][-1]["not_set"] == ["0012"]


def test_at_a_terminal_an_unfinished_quiz_is_offered_first(cli, new_class, sit, scores, monkeypatch):
    root = new_class(assign=["--count", 2])
    sit(root, "12", "r")
    cli("class", "assign", root, "Second")
    monkeypatch.setattr(
        "chemforest.terminal.console.screen.Screen.interactive",
        property(lambda _: True, lambda *_: None),
        raising=False,
    )
    cli("quiz", "--class", root, "--student", 12, stdin="y\ny\n?\n")
    assert scores(root, "--assignment", "Quiz 1") == {"0012": (2, 1)}


def test_a_test_shows_nothing_until_it_is_released(cli, new_class):
    root = new_class(assign=["--count", 1, "--same", "--attempts", 1, "--hold-feedback"])
    explanation = ClassFolder(root).assignments[0].paper(0, 1)[0].explanation.en[:25]
    outs = [cli("quiz", "--class", root, "--student", 12, stdin="?\n").out for _ in range(2)]
    assert not any(explanation in out or "0/1" in out for out in outs)
    assert "no attempts left" in outs[1]
    cli("class", "release", root)
    out = cli("quiz", "--class", root, "--student", 12).out
    assert explanation in out
    assert out.endswith("0/1\n")


def test_a_personal_follow_up_aims_at_each_pupils_own_mistake(cli, new_class, sit, scores, tmp_path):
    (tmp_path / "mine.toml").write_text('rungs = [["Mg(OH)2"]]\n[deck]\nMg = 5\nO = 10\nH = 10\n')
    root = new_class(assign=["--level", tmp_path / "mine.toml", "--topic", "formula", "--count", 1])
    for student, answer in (("12", "MgOH2"), ("13", "MgOH"), ("14", "r")):
        sit(root, student, [answer])
    made = cli("class", "assign", root, "--follow-up", "--personal", "--practice", "--count", 2, "--json").json
    assert made["terms"]["pupils"] == ["0012", "0013"]
    for student, code in (("0012", "missing-brackets"), ("0013", "unbalanced-charge")):
        assert {slot["mistake"] for slot in made["aims"][student]} == {code}
        assert all(draws_out(question, code) for question in sit(root, student, "rr").questions)
    assert (scores(root)["0012"], scores(root, "--assignment", made["name"])["0012"]) == ((1, 0), (2, 2))
    only = cli("class", "assign", root, "--mistake", "missing-brackets", "--assignment", "Quiz 1", "--json").json
    assert only["terms"]["pupils"] == ["0012"]


def test_one_roster_makes_several_classes_that_are_assigned_and_compared_at_once(cli, sit, tmp_path):
    (tmp_path / "all.csv").write_text(YEAR, "utf-8")
    year = tmp_path / "year"
    made = cli("class", "new", year, "--roster", tmp_path / "all.csv", "--split", "--json").json["classes"]
    assert [(each["name"], len(each["students"])) for each in made] == [("2-1", 2), ("2-10", 1)]
    cli("class", "assign", year / "2-10", "Taken", "--count", 1)
    assert cli("class", "assign", year, "Taken").code == 1
    assert ClassFolder(year / "2-1").assignments == []
    assert cli("class", "assign", year, "A", "--count", 2).code == 0
    sit(year / "2-1", "1", "rr")
    sit(year / "2-10", "1", "rw")
    compared = report(cli, year, "-o", tmp_path / "g.xlsx")["classes"]
    assert [(each["name"], each["percent"]) for each in compared] == [("2-1", 100), ("2-10", 50)]
    assert ("Assignments", "A", 100, 50) in openpyxl.load_workbook(tmp_path / "g.xlsx")["Classes"].values
    assert "50%" in cli("class", "report", year / "2-1", year / "2-10", "--assignment", "A").out
    assert cli("class", "add", year, "Someone", "--json").json["error"]["code"] == "several-classes"


@pytest.mark.parametrize(
    ("roster", "found"),
    [
        ("Year,Class,Name\n8,8B,Ann Lee\n8,8b,Bo Ray\n8,8/C,Cy Day\n", {"8B": ["1", "2"], "8-C": ["1"]}),
        ("組,番号,氏名\n../..,1,青木 一\nCON,1,井上 花\n", {"-": ["1"], "_CON": ["1"]}),
        ("組,番号,氏名\n1,1,青木 一\n,2,井上 花\n", "missing-class"),
        ("番号,氏名\n1,青木 一\n", "no-class-column"),
    ],
)
def test_splitting_names_folders_safely_and_never_guesses_a_class(cli, tmp_path, roster, found):
    (tmp_path / "all.csv").write_text(roster, "utf-8")
    made = cli("class", "new", tmp_path / "year", "--roster", tmp_path / "all.csv", "--split", "--json").json
    classes = {each["name"]: [pupil["id"] for pupil in each["students"]] for each in made.get("classes", ())}
    assert (classes or made["error"]["code"]) == found


def test_a_workbook_with_a_sheet_for_each_class_splits_by_them(cli, tmp_path):
    book = openpyxl.Workbook()
    for title, name in (("8A", "Ann Lee"), ("8B", "Bo Ray")):
        sheet = book.create_sheet(title)
        sheet.append(["id", "name"])
        sheet.append([1, name])
    book.save(tmp_path / "all.xlsx")
    made = cli("class", "new", tmp_path / "year", "--roster", tmp_path / "all.xlsx", "--split", "--json").json
    assert [each["name"] for each in made["classes"]] == ["8A", "8B"]


def test_the_gradebook_has_mastery_and_each_pupil_gets_a_slip(cli, new_class, sit, tmp_path):
    root = new_class(roster="id,name\n1,Ann #[x]\n2,Bo\n3,Cy\n", assign=["--count", 4, "--topic", "formula"])
    sit(root, "1", "rrrw")
    sit(root, "2", "w")
    cli("class", "report", root, "-o", tmp_path / "g.xlsx")
    rows = list(openpyxl.load_workbook(tmp_path / "g.xlsx")["Mastery"].values)
    assert [row[2:] for row in rows[1:]] == [(75, 4), (0, 1), (None, 0)]
    assert cli("class", "slips", root, "-o", tmp_path / "s.pdf", "--json").json["slips"] == 2
    assert (tmp_path / "s.pdf").read_bytes().startswith(b"%PDF")


@pytest.fixture
def year(cli, tmp_path):
    """The classes 2-1 and 2-10, with a test whose marks are held back."""
    (tmp_path / "all.csv").write_text(YEAR, "utf-8")
    cli("class", "new", tmp_path / "year", "--roster", tmp_path / "all.csv", "--split")
    cli("class", "assign", tmp_path / "year", "A", "--count", 2, "--hold-feedback")
    return tmp_path / "year"


def test_a_date_is_moved_and_marks_are_released_in_every_class_that_has_the_work(cli, year):
    assert cli("class", "due", year, "2027-01-08").code == 0
    cli("class", "assign", year / "2-10", "B", "--hold-feedback")
    first = cli("class", "release", year, "--json").json
    assert ([each["class"] for each in first["classes"]], first["notes"][0]["code"]) == (["2-10"], "passed-over")
    assert ClassFolder(year / "2-1").holds(ClassFolder(year / "2-1").assignments[0])
    assert cli("class", "release", year).code == 0
    for folder in map(ClassFolder, (year / "2-1", year / "2-10")):
        assert not any(map(folder.holds, folder.assignments))
        assert folder.assignments[0].terms.due_text == "2027-01-08"
    assert cli("class", "release", year, "--json").json["error"]["code"] == "not-held"
    assert str(year / "2-1") in cli("class", "changes", year, "--json").json["error"]["message"]


def test_a_follow_up_leaves_out_a_class_with_nothing_to_follow_and_warns_of_held_marks(cli, year, sit):
    assert cli("class", "assign", year, "--follow-up", "--json").json["error"]["code"] == "no-answers-yet"
    sit(year / "2-10", "1", "ww")
    done = cli("class", "assign", year, "--follow-up", "--json").json
    assert [each["class"]["name"] for each in done["classes"]] == ["2-10"]
    assert [note["code"] for note in done["notes"]] == ["passed-over", "follows-held"]


def test_a_roster_of_several_classes_is_told_of_split(cli, tmp_path):
    (tmp_path / "all.csv").write_text("Class,ID,Name\n8A,1,Ann Lee\n8B,2,Bo Ray\n")
    assert "--split" in cli("class", "new", tmp_path / "all", "--roster", tmp_path / "all.csv").out


def test_a_mark_is_by_default_in_the_pupils_own_latest_work(cli, new_class, sit, scores):
    root = new_class()
    sit(root, "12", "r")
    cli("class", "assign", root, "Second")
    cli("class", "mark", root, "--student", 12, "--question", 1, "--verdict", "wrong")
    assert scores(root) == {"0012": (1, 0)}


def test_a_pupil_who_types_their_id_into_a_pipe_is_offered_what_they_began(cli, new_class, sit, scores):
    root = new_class(assign=["--count", 2])
    sit(root, "12", "r")
    cli("class", "assign", root, "Second")
    cli("quiz", "--class", root, stdin="12\ny\ny\n?\n")
    assert scores(root, "--assignment", "Quiz 1") == {"0012": (2, 1)}


def test_held_answers_join_the_pupils_progress_once_when_they_are_released(cli, new_class, sit):
    root = new_class(assign=["--count", 3, "--hold-feedback"])
    sit(root, "12", "rw")

    def progress_after_a_visit():
        out = cli("quiz", "--class", root, "--student", 12).out
        return [each.right for each in Profile(None).history()[0]], 'marks for "Quiz 1" are out' in out

    assert progress_after_a_visit() == ([], False)
    cli("class", "release", root)
    sit(root, "12", "r", start=datetime(2026, 5, 1, tzinfo=UTC))
    cli("class", "assign", root, "Second")
    marks, is_told = progress_after_a_visit()
    assert (sorted(marks), is_told) == ([False, True, True], True)
    assert progress_after_a_visit() == (marks, False)


def test_a_csv_gradebook_ends_each_row_with_its_mastery(cli, new_class, sit, tmp_path):
    root = new_class(assign=["--count", 4, "--topic", "formula"])
    sit(root, "12", "rrrw")
    cli("class", "report", root, "-o", tmp_path / "g.csv")
    heading, answered, absent, _ = csv.reader((tmp_path / "g.csv").read_text("utf-8-sig").splitlines())
    assert heading[-2].endswith("(%)")
    assert (answered[-2:], absent[-2:]) == (["75.0", "4"], ["", "0"])
