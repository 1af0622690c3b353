"""The terms on which work is set, below both front ends."""

from datetime import UTC, datetime, timedelta

import pytest

from chemforest.activities.quizzes.advice import advice
from chemforest.activities.quizzes.class_quiz import class_quiz
from chemforest.activities.store import Store
from chemforest.classroom.folders.assignments import Assignment, open_slots
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.tasks import owed, tasks_of
from chemforest.classroom.folders.terms import Terms, due_from, due_text
from chemforest.classroom.profiles import Profile
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.teacher.marking import release, undo
from chemforest.core.errors import ChemforestError

NOW = datetime(2026, 4, 6, 9, tzinfo=UTC)
ANN, BO = Pupil("1", "Ann"), Pupil("2", "Bo")


@pytest.fixture
def root(tmp_path):
    return ClassFolder.create(tmp_path / "class", [ANN, BO], NOW).root


def assign(root, name="A", **terms):
    draft = Assignment(name, "beginner", open_slots(2), 1, "en", terms=Terms(**terms))
    ClassFolder(root).assign(draft.with_kinds_settled(), NOW)


def quiz_of(root, pupil, again=False):
    folder = ClassFolder(root)
    return class_quiz(Store.personal(), folder, folder.assignment_named("A"), pupil, again=again)


def test_held_feedback_is_nowhere_in_the_quiz_until_it_is_released(root):
    assign(root, hold=True)
    quiz = quiz_of(root, ANN)
    replies = [quiz.answer(1, quiz.questions[0].answer.en), quiz.answer(2, "?")]
    for view in (quiz, quiz_of(root, ANN)):
        replies += [view.feedback(1), view.feedback(2)]
        assert (view.right, any(advice(view))) == (0, False)
    assert {each._replace(typed="") for each in replies} == {replies[1]._replace(typed="")}
    assert (replies[1].explanation, replies[1].right_labels, Profile(None).history()[0]) == (None, (), [])
    assert tasks_of(ClassFolder(root), ANN)[0].right is None
    release(ClassFolder(root), ClassFolder(root).assignments[0], NOW)
    assert (quiz_of(root, ANN).right, quiz_of(root, ANN).feedback(1).mark.right) == (1, True)
    undo(ClassFolder(root), None, NOW)
    assert quiz_of(root, ANN).held


def test_attempts_run_out(root, sit):
    assign(root, attempts=2)
    assert [sit(root, "1", "rr").sitting.attempt for _ in range(3)] == [1, 2, 2]
    assert quiz_of(root, ANN, again=True).number is None
    assert [tasks_of(ClassFolder(root), pupil)[0].is_open for pupil in (ANN, BO)] == [False, True]


def test_only_the_chosen_can_take_it(root):
    assign(root, pupils=("2",))
    with pytest.raises(ChemforestError, match="not set for you"):
        quiz_of(root, ANN)
    assert (tasks_of(ClassFolder(root), ANN), quiz_of(root, BO).number) == ([], 1)


def test_what_was_begun_is_owed_first_and_then_what_is_due_soonest(root, sit):
    for name, due in (("A", ""), ("B", "2026-05-02"), ("C", "2026-05-01"), ("D", ""), ("E", "")):
        assign(root, name, due=due and due_from(due))
    sit(root, "1", "r", "D")
    sit(root, "1", "rr", "E")
    tasks = owed(tasks_of(ClassFolder(root), ANN))
    assert [task.assignment.name for task in tasks] == ["D", "C", "B", "A"]
    assert [task.is_overdue(NOW + timedelta(40)) for task in tasks] == [False, True, True, False]


def test_a_late_joiner_owes_only_later_work_but_may_take_the_rest(root):
    assign(root)
    (cy,) = ClassFolder(root).enrol([Pupil("3", "Cy")], NOW, rename=False)
    assign(root, "B")
    assert [task.owed for task in tasks_of(ClassFolder(root), cy)] == [False, True]
    assert quiz_of(root, cy).number == 1


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("2027-01-08", "2027-01-08"),
        ("２０２７／１／８", "2027-01-08"),
        ("2027年1月8日 9時05分", "2027-01-08 09:05"),
        ("2027-01-08T15:30", "2027-01-08 15:30"),
        ("2027-01-08T15:30:00+09:00", "2027-01-08 15:30"),
    ],
)
def test_a_due_date_is_read_as_people_write_it(typed, shown):
    assert due_text(due_from(typed)) == shown


@pytest.mark.parametrize("typed", ["1/8/2027", "2027-02-30", "Friday", "", "2027-01-08 25:00"])
def test_a_doubtful_date_is_refused(typed):
    with pytest.raises(ChemforestError, match="year first"):
        due_from(typed)
