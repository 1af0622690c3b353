"""A quiz with no front end, rebuilt from its store at every step as a server does."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from chemforest.activities.quizzes.advice import advice
from chemforest.activities.quizzes.class_quiz import class_quiz
from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.quizzes.saving import open_quiz, save_quiz
from chemforest.activities.quizzes.teams import outcome, scores
from chemforest.activities.store import Store
from chemforest.classroom.folders.assignments import Assignment, Slot, open_slots
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.profiles import Profile
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.report import make_report
from chemforest.core.clock import now
from chemforest.core.errors import ChemforestError
from chemforest.ladders.loading import load_ladder
from chemforest.teaching.questions import TOPICS, deal_quiz, written_question
from chemforest.teaching.questions.dealing import deal_one_by_one

ANN = Pupil("1", "Ann")
WATER = written_question("What do fish swim in?", "formula", "H2O", explanation="H₂O is water.")


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "store")


def saved(store, plan, questions):
    save_quiz(Quiz(store, plan, questions))
    return lambda: open_quiz(store, plan.id)


def finish_a_class_quiz(root):
    store, folder = Store(root / "store"), ClassFolder.create(root / "class", [ANN], now())
    assignment = Assignment("Week 1", "middle", open_slots(6), 1, "en").with_kinds_settled()
    folder.assign(assignment, now())
    begun = class_quiz(store, ClassFolder(folder.root), assignment, ANN, again=False)
    for number, question in enumerate(begun.questions, 1):
        reply = begun.answer(number, question.answer.en if number % 3 else "?")
        assert begun.answer(number, "?").step == "stale"
        assert begun.feedback(number) == reply
    assert (begun.number, begun.right) == (None, 4)
    assert class_quiz(store, ClassFolder(folder.root), assignment, ANN, again=False).number is None
    assert len(list(folder.root.rglob("*.jsonl"))) == 1
    report = make_report(ClassFolder(folder.root))
    assert (report.totals(ANN), report.outcomes[0].result(ANN).attempts, report.problems) == ((6, 4), 1, [])
    assert class_quiz(store, ClassFolder(folder.root), assignment, ANN, again=True).sitting.attempt == 2


def test_a_class_quiz_is_finished_with_no_terminal_and_one_file(tmp_path, own_home):
    script = f"""import pathlib, runpy, sys
runpy.run_path({__file__!r})["finish_a_class_quiz"](pathlib.Path(sys.argv[1]))
assert not [name for name in sys.modules if name.startswith(("chemforest.terminal", "chemforest.cli"))]"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True, cwd=Path(__file__).parents[2])
    assert not own_home.exists()


@pytest.mark.parametrize("seat", [0, 1])
def test_a_long_paper_is_dealt_only_as_far_as_it_is_read(monkeypatch, seat):
    assignment, dealt = Assignment("Long", "beginner", (Slot("best"),) * 1000, 1, "en"), []

    def counting(*wishes):
        for question in deal_one_by_one(*wishes):
            dealt.append(question)
            yield question

    monkeypatch.setattr("chemforest.classroom.folders.assignments.deal_one_by_one", counting)
    paper = assignment.paper(seat, 1)
    assert (len(paper), [paper[2], paper[0]], len(dealt)) == (1000, [dealt[2], dealt[0]], 3)


def test_practice_goes_to_the_stores_profile_once_and_in_one_file(store):
    quiz = saved(store, Plan("practice", "Ann"), deal_quiz(load_ladder(), 4, random.Random(1)))
    for number in (1, 1, 3, 2, 3, 0, 4, 4, 5):
        quiz().answer(number, "?")
    assert len(Profile("Ann", store.learners).history()[0]) == 4
    assert len(list(store.learners.rglob("*.jsonl"))) == 1


@pytest.mark.parametrize(("typed", "step"), [("H20", "retype"), ("", "retype"), ("help", "help"), ("やめる", "quit")])
def test_nothing_but_an_answer_counts_or_shows_the_answer(store, typed, step):
    quiz = saved(store, Plan("practice"), [WATER])
    reply = quiz().answer(1, typed)
    assert (reply.step, quiz().number, quiz().feedback(1)) == (step, 1, None)
    assert not re.search("H[2₂]O", repr((reply, quiz().shown(1))))


def test_an_answer_that_cannot_be_stored_is_not_acknowledged(store):
    quiz = saved(store, Plan("practice"), [WATER])()
    store.quizzes.rename(store.root / "away")
    store.quizzes.write_text("in the way", "utf-8")
    with pytest.raises(ChemforestError):
        quiz.answer(1, "H2O")
    assert (quiz.number, quiz.profile.history()[0]) == (1, [])


def test_teams_are_scored_from_the_store(store):
    quiz = saved(store, Plan("teams", teams=("Owls", "Bears")), [WATER] * 4)
    for number, typed in enumerate(["?", "H2O", "H2O"], 1):
        quiz().answer(number, typed)
    assert scores(quiz()) == [("Owls", 1, 2), ("Bears", 1, 1)]
    assert str(outcome(quiz())[-1]) == "Winner: Bears!"


@pytest.mark.parametrize("quiz_id", ["0" * 12, "../games/1", ""])
def test_an_unknown_quiz(store, quiz_id):
    with pytest.raises(ChemforestError, match="isn't here"):
        open_quiz(store, quiz_id)


@pytest.mark.parametrize(
    "typed", ["hint", "Hint?", "ＨＩＮＴ", "a hint please", "ヒント", "ひんとください", "ﾋﾝﾄ", "undo"]
)
def test_a_hint_is_never_an_answer(store, typed):
    for question in deal_quiz(load_ladder("middle"), 16, random.Random(1), list(TOPICS)):
        quiz = Quiz(store, Plan("teams", teams=("A", "B")), [question])
        assert (quiz.answer(1, typed).step in ("hint", "help"), quiz.answers) == (True, {})


def test_advice_names_only_substances_that_were_shown(store):
    named = []
    for question in deal_quiz(load_ladder("expert"), 12, random.Random(1), ["dead", "formula"]):
        quiz = Quiz(store, Plan("teams", teams=("A", "B")), [question])
        reply = quiz.answer(1, "?")
        said = reply.mark.feedback.render("en") + reply.explanation.en
        named += [each.render("en") in question.text("en") + said for each in advice(quiz).substances]
    assert all(named)
    assert 6 <= len(named) < 12


def test_a_missed_titration_sends_nobody_to_read_about_water(cli):
    out = cli("quiz", "--unit", "gcse-acids", "--topic", "titration", "--count", 12, "--seed", 1, stdin="?\n" * 12).out
    advised = out.partition("To look at again")[2]
    assert ("NaOH" in advised, "H₂O" in advised) == (True, False)
