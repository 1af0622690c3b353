"""Second tries, fresh questions in a review, and what progress counts."""

import random
from datetime import timedelta

import pytest

from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.quizzes.review import review_quiz
from chemforest.activities.quizzes.saving import open_quiz, save_quiz
from chemforest.activities.store import Store
from chemforest.classroom.profiles import Profile
from chemforest.classroom.scheduling import Memory
from chemforest.core.clock import now
from chemforest.core.text import fold_name
from chemforest.ladders.loading import load_ladder
from chemforest.teaching.marking.distractors import distractors
from chemforest.teaching.questions import deal_quiz, written_question
from chemforest.terminal.console import keyboard

EXPERT = load_ladder("expert")
PRACTICE = {"mode": "practice", "source": "expert", "second_tries": True}


@pytest.fixture
def store():
    return Store.personal()


def about(kind, subject):
    return deal_quiz(EXPERT, 1, random.Random(1), kinds=[kind], subjects=[subject])[0]


def memory(days=0):
    return Memory(Profile(None).history()[0], now() + timedelta(days))


def test_a_second_try_survives_a_reload_and_the_first_counts(store):
    plan = Plan(**PRACTICE)
    save_quiz(Quiz(store, plan, [about("formula", "Mg(OH)2")]))
    first = open_quiz(store, plan.id).answer(1, "MgOH2")
    assert (first.step, "dropped the brackets" in str(first.mistake)) == ("again", True)
    assert open_quiz(store, plan.id).feedback(1) == first
    assert open_quiz(store, plan.id).answer(1, "MgOH2").step == "stale"
    assert open_quiz(store, plan.id).answer(1, "MgOH2", second=True).step == "retype"
    second = open_quiz(store, plan.id).answer(1, "Mg(OH)2", second=True)
    assert (second.step, second.mark.right, second.first.typed) == ("answered", True, "MgOH2")
    quiz = open_quiz(store, plan.id)
    assert (quiz.number, quiz.right, quiz.answer(1, "Mg(OH)2", second=True).step) == (None, 0, "stale")
    assert memory().standing("Mg(OH)2") == ("missed", 1, 0)


def test_a_first_try_is_told_what_it_was_and_not_what_it_lacked(store):
    reply = Quiz(store, Plan(**PRACTICE), [about("formula", "ZnSO4")]).answer(1, "Na2S")
    assert str(reply.mark.feedback) == "Na₂S is sodium sulfide."


def test_advice_after_a_unit_stays_in_the_unit(cli):
    shown = cli("quiz", "--unit", "gcse-atoms", "--topic", "terms", "--count", 1, stdin="?\n").words
    assert "quiz --topic terms --unit gcse-atoms" in shown


def test_a_hint_is_given_in_practice_and_not_to_a_team(store):
    question = about("mass", "H2O")
    assert Quiz(store, Plan(**PRACTICE), [question]).answer(1, "ヒント").mark.feedback == question.hint
    assert "no hint" in str(Quiz(store, Plan("teams", teams=("A", "B")), [question]).answer(1, "hint").mark.feedback)


def test_a_pass_or_one_of_two_choices_has_no_second_try(store):
    two = written_question("Is ice water?", "choice", "yes", choices=["yes", "no"])
    quiz = Quiz(store, Plan(**PRACTICE), [about("formula", "Mg(OH)2"), two])
    assert [quiz.answer(1, "?").step, quiz.answer(2, "no").step] == ["answered"] * 2


@pytest.mark.parametrize("kind", ["formula", "name", "role", "ions", "choose-formula", "mass", "amount", "balance"])
def test_feedback_before_a_second_try_never_has_the_answer(store, kind):
    tried = 0
    for question in deal_quiz(EXPERT, 12, random.Random(2), [kind]):
        slips = [each.text for each in distractors(EXPERT.roles[0].parsed)] if kind == "role" else []
        slips += [choice.text.en for choice in (*question.choices, *question.key.foreseen)]
        slips += [question.answer.en.replace("(", "").replace(")", "").upper(), "Xe", "xenon", "7777", "9 9 9"]
        for typed in slips:
            quiz = Quiz(store, Plan(**PRACTICE), [question])
            quiz.profile = None
            if (reply := quiz.answer(1, typed)).step == "again" and len(question.answer.en) > 2:
                tried += 1
                for lang in ("en", "ja"):
                    assert fold_name(question.answer.render(lang)) not in fold_name(reply.mark.feedback.render(lang))
                assert not reply.right_labels
    assert tried > 5


def test_a_person_gets_a_second_try_and_a_pipe_does_not(cli, monkeypatch):
    options = ("quiz", "--topic", "formula", "--count", 2, "--seed", 5)
    first, second = (each["answer"] for each in cli("export", "json", *options[1:]).json)
    assert cli(*options, stdin=f"Xe\n{second}\n").words.endswith("1/2")
    lines = iter(["Xe", first, second])
    monkeypatch.setattr(keyboard, "is_interactive", lambda: True)
    monkeypatch.setattr(keyboard, "typed_line", lambda _prompt: next(lines))
    shown = cli(*options).words
    assert ("one more try" in shown, "You put it right" in shown, shown[-3:]) == (True, True, "1/2")


@pytest.mark.parametrize(
    ("kind", "subject", "typed", "same_subject", "fresh"),
    [
        ("atoms", "Mg(OH)2", "?", True, True),
        ("mass", "H2O", "?", False, True),
        ("formula", "Mg(OH)2", "MgOH2", False, True),
        ("name", "H2O", "?", True, False),
    ],
)
def test_a_review_asks_afresh_and_puts_the_missed_point_right(store, kind, subject, typed, same_subject, fresh):
    missed = about(kind, subject)
    Quiz(store, Plan("practice", source="expert"), [missed]).answer(1, typed)
    review = review_quiz(store, Plan("review"), memory().due_reviews(), random.Random(1))
    (asked,) = review.questions
    assert (asked.kind, asked.subject == subject, asked.id != missed.id) == (kind, same_subject, fresh)
    review.answer(1, "?")
    assert (memory().due(), memory().standing(subject).mastery) == ([missed], "missed")
    review = review_quiz(store, Plan("review"), memory().due_reviews(), random.Random(2))
    review.answer(1, review.questions[0].answer.en)
    assert (memory().due(), memory(days=9).due()) == ([], [missed])


def test_each_written_question_is_a_card_of_its_own(store):
    questions = [written_question(f"What is {number} and one?", "number", str(number + 1)) for number in range(5)]
    quiz = Quiz(store, Plan("lesson", source="sums.toml"), questions)
    for number in range(1, 6):
        quiz.answer(number, "?")
    Quiz(store, Plan("practice"), questions[:1]).answer(1, "1")
    assert set(memory().due()) == set(questions[1:])


def test_each_term_is_a_card_of_its_own(cli):
    cli("quiz", "--unit", "gcse-atoms", "--topic", "terms", "--count", 3, "--seed", 1, stdin="?\n" * 3)
    assert cli("progress", "--json").json["due"] == 3


def test_progress_counts_lessons_and_every_quiz_of_one_learner(cli, tmp_path):
    (tmp_path / "roster.csv").write_text("id,name\n1,Ann\n", "utf-8")
    cli("class", "new", tmp_path / "class", "--roster", tmp_path / "roster.csv")
    cli("class", "assign", tmp_path / "class", "Week 1", "--count", 2, "--topic", "mass")
    for command in (
        ("quiz", "--class", tmp_path / "class", "--student", 1),
        ("quiz", "--count", 1, "--topic", "atoms"),
        ("lesson", "brackets"),
    ):
        cli(*command, "--learner", "Ann", stdin="?\n" * 9)
    cli("lesson", "1", "--learner", "Ann", stdin="?\n")
    progress = cli("progress", "--learner", "Ann", "--json").json
    assert (progress["quizzes"], {each["id"]: each["answered"] for each in progress["skills"]}) == (
        2,
        {"mass": 2, "atoms": 1},
    )
    assert [(each["title"], each["state"]) for each in progress["lessons"]] == [
        ("Brackets", "finished"),
        ("Reading a formula", "begun"),
    ]
    assert "2 quizzes and 1 finished lesson," in cli("progress", "--learner", "Ann").words
