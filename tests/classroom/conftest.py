import itertools
from datetime import UTC, datetime, timedelta

import pytest

from chemforest.activities.quizzes.class_quiz import class_quiz
from chemforest.activities.store import Store
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.pupils import find_pupil

ROSTER = "id,name\n0012,𠮷田 花子\n0013,Ann\n0014,Bo\n"
MONDAY = datetime(2026, 4, 6, 9, tzinfo=UTC)


@pytest.fixture
def new_class(cli, tmp_path):
    """new_class("stick", roster="…", assign=["--count", 3]) makes a folder with the assignment "Quiz 1"."""

    def make(name="class", roster=ROSTER, assign=("--count", 4)):
        (tmp_path / "roster.csv").write_text(roster, "utf-8")
        assert cli("class", "new", tmp_path / name, "--roster", tmp_path / "roster.csv").code == 0
        if assign is not None:
            assert cli("class", "assign", tmp_path / name, "Quiz 1", "--seed", 1, *assign).code == 0
        return tmp_path / name

    return make


@pytest.fixture
def sit():
    """sit(folder, "0012", "rrw") answers right, right, wrong. A function in its place gives each answer."""
    ticks = itertools.count()

    def answer(root, student, how, assignment=None, start=MONDAY, close=True):
        folder = ClassFolder(root, Store.personal().spare_answers)
        pupil = find_pupil(folder.pupils, student)
        chosen = folder.assignment_named(assignment)
        quiz = class_quiz(
            Store.personal(), folder, chosen, pupil, again=True, clock=lambda: start + timedelta(0, next(ticks))
        )
        for way in itertools.repeat(how) if callable(how) else how:
            if not quiz.number:
                break
            question = quiz.questions[quiz.number - 1]
            typed = way(question) if callable(way) else {"r": question.answer.en, "w": "?"}.get(way, way)
            assert quiz.answer(quiz.number, typed).step == "answered"
        if close:
            quiz.sitting.close()
        return quiz

    return answer


@pytest.fixture
def scores(cli):
    """Each pupil's (answered, right) by id, for those who answered."""

    def read(root, *options):
        students = cli("class", "report", root, "--json", *options).json["students"]
        return {each["id"]: (each["answered"], each["right"]) for each in students if each["answered"]}

    return read


@pytest.fixture
def notes(cli):
    return lambda root: [note["code"] for note in cli("class", "report", root, "--json").json["notes"]]
