import json
import random
import shutil
import time
from datetime import UTC, datetime, timedelta

import pytest

from chemforest.classroom.profiles import Profile
from chemforest.classroom.scheduling import Memory
from chemforest.ladders.loading import load_ladder
from chemforest.teaching.questions import deal_quiz

QUIZ = ("quiz", "--count", 3, "--seed", 5, "--topic", "formula")
QUESTIONS = deal_quiz(load_ladder("beginner"), 3, random.Random(5), ["formula"])
FIRST = QUESTIONS[0]
ONE_MISS = f"?\n{QUESTIONS[1].answer.en}\n{QUESTIONS[2].answer.en}\n"
START = datetime(2026, 4, 6, 9, tzinfo=UTC)


def remembered(answers, day):
    """After (day, right) answers to one question, each in a quiz of its own."""
    for when, right in answers:
        typed = FIRST.answer.en if right else "?"
        Profile("a").record(FIRST, typed, FIRST.mark(typed), START + timedelta(when))
    return Memory(Profile("a").history()[0], START + timedelta(day))


def test_a_review_brings_back_only_this_learners_misses_until_they_are_right(cli):
    cli(*QUIZ, "--learner", "Ann", stdin=ONE_MISS)
    assert "nothing to review" in cli("quiz", "--review", "--learner", "Bo").words
    for typed, score in (("?", "0/1"), (FIRST.answer.en, "1/1")):
        review = cli("quiz", "--review", "--learner", "ＡＮＮ", stdin=typed + "\n")
        assert FIRST.prompt.en in review.words
        assert review.out.endswith(score + "\n")
    assert "next review is due" in cli("quiz", "--review", "--learner", "Ann").words


def test_a_quiz_without_a_name_is_kept_too(cli):
    cli(*QUIZ, stdin=ONE_MISS)
    assert FIRST.prompt.en in cli("quiz", "--review").words
    assert "Question" not in cli("quiz", "--review", "--topic", "mass").words


def test_each_right_review_lengthens_the_wait():
    memory, day, waits = remembered([(0, False)], 0), 0, []
    for _ in range(4):
        assert memory.due() == [FIRST]
        memory = remembered([(day, True)], day)
        assert memory.due() == []
        waits.append((memory.next_due() - START).days + 1 - day)
        day += waits[-1]
        memory = remembered([], day)
    assert waits == sorted(set(waits))


@pytest.mark.parametrize(
    ("answers", "day", "mastery"),
    [
        ([], 0, "new"),
        ([(0, True), (1, False)], 1, "missed"),
        ([(0, True)] * 10, 0, "learning"),
        ([(0, True), (3, True)], 4, "mastered"),
        ([(0, True), (3, True)], 300, "learning"),
        ([(5000, False), (0, True)], 0, "learning"),  # the clock was wrong at first
        ([(0, True), (3, True), (-9000, True)], 4, "mastered"),  # and here at the end
    ],
)
def test_mastery(answers, day, mastery):
    assert remembered(answers, day).standing(FIRST.subject).mastery == mastery


def test_progress_marks_each_role(cli):
    cli(*QUIZ, "--learner", "../花子", stdin=ONE_MISS)
    progress = cli("progress", "--learner", "../花子", "--json").json
    seen = {role["formula"]: role["mastery"] for role in progress["roles"] if role["answered"]}
    assert seen == dict(zip((each.subject for each in QUESTIONS), ("missed", "learning", "learning"), strict=True))
    shown = cli("progress", "--learner", "../花子").out
    assert (shown.count("[!!]"), shown.count("[#.]"), progress["due"]) == (2, 3, 1)
    assert "../花子" in cli("progress", "--lang", "ja", encoding="cp932").out


def test_a_seeded_quiz_is_the_same_whatever_the_profile_holds(cli, own_home):
    fresh = cli(*QUIZ, "--learner", "Ann", stdin=ONE_MISS)
    assert cli(*QUIZ, "--learner", "Ann", stdin=ONE_MISS) == fresh
    for path in own_home.rglob("*.jsonl"):
        path.write_bytes(b"\0garbage")
    assert cli(*QUIZ, "--learner", "Ann", stdin=ONE_MISS) == fresh
    review = cli("quiz", "--review", "--learner", "Ann")
    assert (review.code, "damaged" in review.words, FIRST.prompt.en in review.words) == (0, True, True)


def test_a_profile_that_cannot_be_written_is_mentioned_once_and_the_score_stands(cli, own_home):
    own_home.mkdir(exist_ok=True)
    (own_home / "learners").write_text("in the way", "utf-8")
    result = cli(*QUIZ, "--learner", "Ann", stdin=ONE_MISS)
    assert (result.code, result.words.count("aren't being kept"), result.out[-4:]) == (0, 1, "2/3\n")
    assert cli("progress").code == 0


def test_a_copy_of_a_file_counts_nothing_twice(own_home):
    remembered([(0, True)], 0)
    (path,) = own_home.rglob("*.jsonl")
    shutil.copy(path, path.with_stem(path.stem + " (1)"))
    assert remembered([], 0).standing(FIRST.subject).answered == 1


@pytest.mark.parametrize("value", [None, 7, "", "(", "0001-01-01T00:00", "9999-12-31T23:59", [[]]])
def test_no_damaged_field_stops_a_review_or_hides_its_score(cli, own_home, value):
    cli(*QUIZ, stdin="?\n?\n")
    (path,) = own_home.rglob("*.jsonl")
    first, second = path.read_text("utf-8").splitlines()
    entry = json.loads(first)
    damaged = [entry | {key: value} for key in entry]
    damaged += [entry | {"kind": key, "question": entry["question"] | {key: value}} for key in entry["question"]]
    path.write_text("\n".join([*map(json.dumps, damaged), second]), "utf-8")
    assert cli("progress").code == 0
    review = cli("quiz", "--review", "--count", 99, stdin="?\n" * 99)
    assert (review.code, review.out.splitlines()[-1][:9]) == (0, "Score: 0/")


@pytest.fixture
def in_japan(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone can't be changed here")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        yield
    time.tzset()


def test_days_are_the_learners_own_however_many_hours_lie_between(in_japan):
    daily = [(day * (1 - 5 / 1440), True) for day in range(5)]
    assert remembered(daily, 4.1).standing(FIRST.subject).mastery == "mastered"


def test_a_review_falls_due_as_the_learners_day_begins(in_japan):
    due = remembered([(0, False), (0.01, True)], 0.02).next_due()
    assert due == START + timedelta(hours=6)
