"""Links, files and codes of version 1 are read, and so is what a teacher's and a pupil's browser kept."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

from chemforest.activities.quizzes.homework import begin_homework, begun_homework, hand_in
from chemforest.activities.set_homework import all_set
from chemforest.activities.store import Store
from chemforest.classroom.homework.links import read_link
from chemforest.classroom.pupils import Pupil

SAMPLE = Path(__file__).parent / "samples" / "homework-1"


def test_a_link_to_a_unit():
    homework = read_link((SAMPLE / "link.txt").read_text())
    assert (homework.name, len(homework.paper("1"))) == ("Week 3", 10)


def test_a_file_and_its_code(cli):
    report = cli("homework", "collect", SAMPLE / "file.txt", SAMPLE / "code.txt", "--json").json
    assert [(each["id"], each["name"], each["right"]) for each in report["students"]] == [("7", "生徒 A", 2)]
    assert [each["code"] for each in report["mistakes"]] == ["missing-brackets"]


def test_what_the_browsers_kept(tmp_path):
    store = Store(shutil.copytree(SAMPLE, tmp_path / "store"))
    [kept] = all_set(store)
    assert str(kept.report()[0].whole_score) == "1.5/3.5"
    quiz = begin_homework(store, kept.homework, Pupil("7", "生徒 A"), None, datetime.now(UTC))
    assert [answer.typed for answer in quiz.answers.values()] == ["MgOH2", "oxygen", "none"]
    assert hand_in(quiz)[0] == Pupil("7", "生徒 A")


def test_changed_marks_and_a_pupil_without_a_number():
    store = Store(SAMPLE.with_name("homework-1-ruled"))
    [kept] = all_set(store)
    changed = {(each.student, each.text, each.right) for each in kept.report()[0].answers if each.by_teacher}
    assert changed == {("Pupil B", "hydrogen", True), ("7", "oxygen", False)}
    [begun] = begun_homework(store, lambda: datetime.now(UTC))
    assert (begun.title, hand_in(begun.quiz)[0]) == (kept.homework.name, Pupil("", "Pupil B"))
