"""The teacher's last word, through the commands."""

import shutil

import openpyxl
import pytest

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.tasks import owed, tasks_of

ONE_ROLE = 'name = "Mine"\nrungs = [["Mg(OH)2"]]\n[deck]\nMg = 5\nO = 10\nH = 10\n'


@pytest.fixture
def root(new_class, tmp_path):
    """Everyone is asked for the formula of magnesium hydroxide."""
    (tmp_path / "mine.toml").write_text(ONE_ROLE)
    return new_class(assign=["--level", tmp_path / "mine.toml", "--topic", "formula", "--count", 1, "--same"])


def mark(cli, root, student, verdict="right", *more):
    return cli("class", "mark", root, "--student", student, "--question", 1, "--verdict", verdict, *more)


def report(cli, root, *options):
    return cli("class", "report", root, "--json", *options).json


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_a_correction_adds_a_file_outlasts_marking_again_and_is_undone(cli, root, sit, scores):
    sit(root, "12", ["MgOH2"])
    before = contents(root)
    assert "MgOH2" in mark(cli, root, 12).out
    assert before.items() < contents(root).items()
    assert scores(root) == scores(root, "--mark-again") == {"0012": (1, 1)}
    assert report(cli, root)["mistakes"] == []
    assert cli("class", "undo", root).code == 0
    assert scores(root) == {"0012": (1, 0)}
    assert [each["undone"] for each in cli("class", "changes", root, "--json").json["changes"]] == [True]
    assert cli("class", "undo", root, "--json").json["error"]["code"] == "nothing-to-undo"


def test_only_an_answer_that_was_given_can_be_marked(cli, root):
    assert mark(cli, root, 12, "right", "--json").json["error"]["code"] == "not-answered"


def test_changes_made_on_two_sticks_merge_and_an_old_copy_cannot_bring_one_back(cli, root, sit, scores, tmp_path):
    sit(root, "12", "w")
    sit(root, "13", "r")
    mark(cli, root, 12)
    stick = shutil.copytree(root, tmp_path / "stick")
    cli("class", "undo", root)
    mark(cli, stick, 13, "wrong")
    shutil.copytree(stick, root / "from the stick")
    assert scores(root) == {"0012": (1, 0), "0013": (1, 0)}


def test_an_answer_that_several_gave_is_listed_and_accepted_for_all(cli, root, sit, scores):
    sit(root, "12", ["CO"])
    sit(root, "13", ["ＣＯ"])
    (shared,) = report(cli, root)["unrecognised"]
    assert (shared["answer"], shared["ids"]) == ("CO", ["0012", "0013"])
    assert "--everyone" in cli("class", "report", root).out
    mark(cli, root, 12, "right", "--everyone")
    sit(root, "14", ["Co"])
    assert scores(root, "--mark-again") == {"0012": (1, 1), "0013": (1, 1), "0014": (1, 0)}
    assert report(cli, root)["unrecognised"] == []
    mark(cli, root, 13, "wrong")
    assert scores(root)["0013"] == (1, 0)


def test_an_excused_pupil_owes_nothing_and_counts_for_nothing(cli, root, sit, scores):
    sit(root, "12", "w")
    for student in (12, 13):
        cli("class", "excuse", root, "--student", student)
    (quiz,) = report(cli, root)["assignments"]
    assert (quiz["excused"], quiz["missing"], scores(root)) == (["0012", "0013"], ["0014"], {})
    folder = ClassFolder(root)
    assert [len(owed(tasks_of(folder, pupil))) for pupil in folder.pupils] == [0, 0, 1]


@pytest.mark.parametrize(
    "sheet",
    [
        "id,score (out of 20)\n12,15\n13,7.5\n14,\n",
        "Exam results\n\nNo;Name;Age;Mark /20\n12;𠮷田花子;13;15\n13;Ann;13;7,5\n14;Bo;14;absent\n;Average;;11\n",
        "氏名,点数（20点満点）\n𠮷田 花子,１５点\nAnn,7.5\nBo,欠席\n",
        "0012,15/20\n0013,7.5/20\n",
        "id,Quiz (of 9),Exam (of 20)\n12,1,15\n13,2,7.5\n",
    ],
)
def test_paper_scores_are_read_as_teachers_write_them(cli, root, tmp_path, sheet):
    (tmp_path / "s.csv").write_text(sheet, "utf-8")
    assert cli("class", "scores", root, "Exam", tmp_path / "s.csv").code == 0
    students = report(cli, root)["students"]
    assert [(each["points"], each["out_of"]) for each in students] == [(15, 20), (7.5, 20), (0, 0)]


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("id,score\n12,5\n99,5\n", "Row 3"),
        ("id,name,score\n13,Cy,5\n", "0013 Ann"),
        ("id,score\n12,21\n", "out of 20"),
        ("id,score\n12,5\n12,6\n", "another score"),
        ("id,score\n12,5\n13,2026-08-10\n", "not a score"),
        ("id,first,second\n12,5,6\n", "column"),
    ],
)
def test_one_doubtful_row_stops_all_the_scores(cli, root, tmp_path, sheet, said):
    (tmp_path / "s.csv").write_text(sheet.replace("first,second", "A,B"), "utf-8")
    result = cli("class", "scores", root, "Exam", tmp_path / "s.csv", "--out-of", 20, "--json")
    assert said in result.json["error"]["message"]
    assert not (root / "marks").exists()


def test_a_paper_score_hands_in_an_assignment_and_reaches_the_gradebook(cli, root, tmp_path):
    (tmp_path / "s.csv").write_text("id,score\n13,0.5\n")
    cli("class", "scores", root, "quiz 1", tmp_path / "s.csv")
    cli("class", "excuse", root, "--student", 14)
    assert report(cli, root, "-o", tmp_path / "g.xlsx")["assignments"][0]["finished"] == ["0013"]
    rows = list(openpyxl.load_workbook(tmp_path / "g.xlsx")["Scores"].values)
    assert [(row[2], *row[-2:]) for row in rows[1:]] == [(None, 0, 1), (0.5, 0.5, 1), ("excused", 0, 0)]


def test_a_damaged_change_is_noted_and_the_rest_counts(cli, root, sit, scores, notes):
    sit(root, "12", "w")
    mark(cli, root, 12)
    (root / "marks" / "marks-correct-0123456789ab.json").write_text('{"format": 1, "kind": "correct"}')
    assert (scores(root), notes(root)) == ({"0012": (1, 1)}, ["damaged-file"])


def test_erasing_leaves_no_trace_of_one_pupil_and_all_of_the_others(cli, new_class, sit, scores, notes, tmp_path):
    root = new_class(roster="id,name\nq-771,Zebedee\nq-772,Ann\nq-773,Bo\n")
    cli("class", "add", root, "Zebediah", "--student", "q-771", "--force")
    sit(root, "q-771", "rw")
    before = sit(root, "q-772", "r").questions
    mark(cli, root, "q-771")
    (tmp_path / "s.csv").write_text("id,score\nq-771,3\nq-772,4\n")
    cli("class", "scores", root, "Exam", tmp_path / "s.csv", "--out-of", 5)
    cli("class", "assign", root, "--personal", "--count", 1)
    shutil.copytree(root, tmp_path / "stick").rename(root / "stick")
    assert cli("class", "erase", root, "--student", "q-771", "--json").json["error"]["code"] == "not-erased"
    assert cli("class", "erase", root, "--student", "q-771", "--force").code == 0
    everything = b"".join(contents(root).values())
    assert b"Zebed" not in everything
    assert b"q-771" not in everything
    assert (scores(root), notes(root)) == ({"q-772": (1, 1)}, [])
    assert [(each["id"], each["points"]) for each in report(cli, root)["students"]] == [("q-772", 5), ("q-773", 0)]
    assert report(cli, root)["assignments"][-1]["missing"] == []
    assert sit(root, "q-772", "", "Quiz 1").questions == before
