"""A bank that was kept in a store, or set to a class, opens whole."""

import shutil
from pathlib import Path

from chemforest.activities.own_questions import all_own
from chemforest.activities.store import Store
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.teaching.questions import Question

SAMPLES = Path(__file__).parent / "samples"


def test_a_kept_bank_and_a_kept_unit():
    bank, unit = sorted(all_own(Store(SAMPLES / "banks-1")), key=lambda own: own.file)
    questions = bank.source().questions
    assert [(each.answer.en, each.points) for each in questions] == [("Mg(OH)2", 2), ("oxygen", 1), ("0 g", 0.5)]
    assert questions[2].mark("none").right
    assert [(fault.line, fault.is_error) for fault in bank.faults] == [(1, False)]
    assert [each.formula for each in unit.source().substances] == ["NaCl", "MgO"]


def test_an_assignment_of_a_bank_mixed_with_a_level(cli, tmp_path):
    folder = shutil.copytree(SAMPLES / "class-1-bank", tmp_path / "class")
    paper = ClassFolder(folder).assignments[0].paper(1, 1)
    assert [each.answer.en for each in paper if each.kind == "written"] == ["Mg(OH)2", "oxygen", "0 g"]
    assert cli("class", "report", folder, "--mark-again", "--json").json["students"][0]["right"] == 1


def test_a_stored_question_about_a_charge():
    stored = {"kind": "written", "prompt": "Its charge?", "answer": "2+", "type": "charge", "answers": ["+2"]}
    question = Question.from_json(stored)
    assert [question.mark(text).verdict for text in ("2+", "2", "2-")] == ["right", "retype", "wrong"]


def test_a_personal_follow_up_on_a_bank():
    follow_up = ClassFolder(SAMPLES / "class-1-own-follow-up").assignment_named(None)
    papers = [follow_up.paper(seat, 1, student) for seat, student in enumerate("12")]
    assert [[each.answer.en for each in paper] for paper in papers] == [["1", "2", "5"], ["4", "1", "2"]]
