"""A live quiz, from the projector, the pupils' screens and the class's record."""

import random
import re

import pytest

from chemforest.activities.classes.live.picturing import picture_for
from chemforest.activities.classes.live.projectable import as_chemistry
from chemforest.classroom.folders.assignments import Slot
from chemforest.classroom.folders.decisions import Correction
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.ladders.levels import built_in_ladder
from chemforest.teaching.questions import Question, deal_quiz
from chemforest.teaching.questions.dealing import draws_out
from chemforest.teaching.questions.keys import Key
from chemforest.teaching.questions.question import both
from chemforest.teaching.questions.topics import kinds_of
from tests.web.classroom import NAMES, Classroom, version, words


@pytest.fixture
def room(own_home):
    return Classroom(own_home)


def answer(pupil, typed):
    action = re.search(r'id="answering" method="post" action="([^"]+)"', pupil.get("/class/live").text)[1]
    return pupil.post(action, data={"answer": typed})


def recorded(room):
    report = room.report()
    assert report.problems == []
    return sorted((each.student, each.number, each.text, each.right) for each in report.answers)


def test_the_projector_counts_answers_and_then_groups_them_by_mistake(room):
    pupils = [room.pupil(str(number)) for number in range(1, 8)]
    room.start_live()
    assert "A live quiz is on" in words(pupils[0].get("/class"))
    for pupil in pupils:
        pupil.get("/class/live")
    room.step()
    for pupil, typed in zip(pupils, ["Mg(OH)2", "MgOH2", "ＭｇＯＨ２", "?", "FUCK", "PoOP"], strict=False):
        answer(pupil, typed)
    counting = words(room.screen())
    assert "6 of 7 answered" in counting
    assert "OH" not in counting
    shown = room.step()
    assert re.search("1 got it right 2 dropped the brackets MgOH2 2 .* 1 didn't know yet 1 didn't answer", words(shown))
    assert 'class="particles' in shown.text
    assert not [text for text in (*NAMES, "FUCK", "PoOP") if text in words(shown)]
    assert "You dropped the brackets" in words(pupils[1].get("/class/live"))
    assert re.search("You didn't answer .* charges cancel", words(pupils[6].get("/class/live")))

    assert "PoOP" in room.teacher.get(room.base + "/live/desk").text
    fields = {"quiz": room.live.state.assignment, "number": "1"}
    room.teacher.post(room.base + "/live/show", data={**fields, "show": "6"})
    assert ("PoOP" in room.screen().text, "FUCK" in room.screen().text) == (True, False)
    room.teacher.post(room.base + "/live/show", data={**fields, "hide": "6"})
    assert "PoOP" not in room.screen().text


def test_one_tap_asks_another_on_the_commonest_mistake_and_the_record_has_what_was_asked(room, cli):
    ann, bo = room.pupil("1"), room.pupil("2")
    room.start_live(count=4)
    room.step()
    answer(ann, "MgOH2")
    room.step()
    assert "dropped the brackets" in words(room.step("another"))
    first, second = room.live.questions[:2]
    assert draws_out(second, "missing-brackets")
    assert second.id != first.id
    answer(ann, second.answer.en)
    answer(bo, "?")
    room.step()
    room.step()
    assert "1 right, out of 3" in words(room.step("end"))
    assert re.search("You scored 1 out of 2 .* Not right: .* MgOH2 .* Right: ", words(ann.get("/class/live")))
    assert recorded(room) == [("1", 1, "MgOH2", False), ("1", 2, second.answer.en, True), ("2", 2, "?", False)]
    report = room.report()
    (outcome,) = report.outcomes
    assert str(outcome.result(report.pupils[0]).score) == "1/2"
    assert outcome.status(report.pupils[2]) == "not-set"
    assert "Nothing is due" in words(bo.get("/class"))
    assert bo.get(f"/class/work/{outcome.id}/1").status_code == 400
    late = cli("quiz", "--class", room.root, "--student", "2", "--assignment", outcome.name)
    assert "only with the class" in late.words


def test_a_restart_a_double_tap_and_a_sleeping_tablet_lose_and_repeat_nothing(room):
    ann, bo = room.pupil("1"), room.pupil("2")
    room.start_live()
    begin = {"step": re.search(r'name="step" value="([^"]+)"', room.screen().text)[1], "do": "next"}
    for _ in range(2):
        room.teacher.post(room.base + "/live/step", data=begin)
    first, asleep = f"/class/live/{room.live.state.assignment}/1", version(bo.get("/class/live"))
    ann.post(first, data={"answer": "MgOH2"})
    room.restart()
    assert bo.get("/class/live", headers=asleep).status_code == 204
    assert "already answered" in words(ann.post(first, data={"answer": "Mg(OH)2"}))
    assert "1 of 2 answered" in words(room.screen())
    room.step()
    room.step()
    assert "wasn't taken" in words(bo.post(first, data={"answer": "Mg(OH)2"}))
    assert "2 / 2" in words(bo.get("/class/live", headers=asleep))
    answer(room.pupil("3"), "?")
    assert recorded(room) == [("1", 1, "MgOH2", False), ("3", 2, "?", False)]


def test_at_their_own_pace_pupils_get_feedback_at_once_and_the_teacher_goes_over_it_afterwards(room):
    ann, bo = room.pupil("1"), room.pupil("2")
    room.start_live(own_pace=True)
    room.step()
    assert "You dropped the brackets" in words(answer(ann, "MgOH2"))
    answer(ann, room.live.questions[1].answer.en)
    assert "answered them all" in words(ann.get("/class/live"))
    assert "Mg(OH)" not in words(bo.get("/class/live?after=1"))
    assert "1 of 2 finished" in words(room.screen())
    assert "1 dropped the brackets" in words(room.step())
    assert 'id="answering"' not in bo.get("/class/live").text
    room.step("another")
    assert "dropped" not in words(answer(bo, "?"))
    assert [re.search(r"Q(\d) ", words(room.step()))[1] for _ in range(2)] == ["3", "2"]
    room.step()
    assert room.report().outcomes[0].count == 3


def test_a_timer_closes_the_question_until_the_teacher_gives_more_time(room):
    ann = room.pupil("1")
    room.start_live(seconds=30)
    room.step()
    seen = version(ann.get("/class/live"))
    room.wait(seconds=40)
    assert "Time's up" in words(ann.get("/class/live", headers=seen))
    assert answer(ann, "Mg(OH)2").status_code == 400
    room.step("more-time")
    room.wait(seconds=31)
    answer(ann, "Mg(OH)2")
    assert recorded(room) == [("1", 1, "Mg(OH)2", True)]


def test_a_team_scores_its_members_mean_and_only_for_what_has_been_shown(room):
    pupils = [room.pupil(number) for number in "123"]
    room.start_live(teams=2)
    joining = f"/class/live/{room.live.state.assignment}/team"
    room.step()
    assert "Which team" in words(pupils[0].get("/class/live"))
    for pupil, team, typed in zip(pupils, "001", ["Mg(OH)2", "MgOH2", "Mg(OH)2"], strict=True):
        pupil.post(joining, data={"team": team})
        answer(pupil, typed)
    pupils[1].post(joining, data={"team": "1"})
    assert room.live.score("1") == 0
    assert "Bears 100 Owls 50" in words(room.step())
    ClassFolder(room.root).decide(Correction(room.live.state.assignment, "3", NAMES[2], 1, 1, False), room.now)
    assert "marked wrong" in words(pupils[2].get("/class/live"))
    assert "The Owls win" in words(room.step("end"))


def test_a_choice_that_the_teacher_accepts_is_not_crossed(room):
    ann = room.pupil("1")
    room.start_live(first=Slot("choose-formula", subject="Mg(OH)2"))
    room.step()
    question = room.live.questions[0]
    answer(ann, next(label for label in question.key.labels if not question.mark(label).right))
    room.step()
    assert "choice wrong" in ann.get("/class/live").text
    ClassFolder(room.root).decide(Correction(room.live.state.assignment, "1", NAMES[0], 1, 1, True), room.now)
    assert "choice wrong" not in ann.get("/class/live").text


def test_the_teacher_chooses_a_unit_or_earlier_work_and_a_quiz_that_nobody_answered_leaves_no_record(room):
    earlier = "work:" + room.assign().split("/")[3]
    for source in ("gcse-equations", earlier):
        assert f'value="{source}"' in room.teacher.get(room.base + "/live").text
        for _ in range(2):
            room.teacher.post(room.base + "/live", data={"source": source, "count": "3"})
        assert "1 of 3" in words(room.step())
        room.step("end")
    assert [outcome.name for outcome in room.report().outcomes] == ["Week 1"]


def test_the_next_quiz_is_offered_as_the_last_one_was_and_can_be_narrowed(room):
    ann = room.pupil("1")
    room.start_live(seconds=60, own_pace=True)
    room.step()
    answer(ann, "H2O")
    assert re.search(r"To look at again 1 ?missed Q1: Mg\(OH\)2", words(room.step("end")))
    form = room.teacher.get(room.base + "/live").text
    assert re.findall(r'name="(?:pace|seconds)" value="(\w+)" checked', form) == ["own", "60"]
    source = re.search(r'value="([^"]+)" selected>As last time: Middle', form)[1]
    room.teacher.post(room.base + "/live", data={"source": source, "topic": "mass", "count": "5"})
    assert {question.kind for question in room.live.questions} <= set(kinds_of(["mass"]))
    assert room.live.questions[4].solution.en in words(room.teacher.get(room.base + "/live/desk"))


def test_a_latecomer_can_be_let_in_from_any_screen_once_joining_is_closed(room):
    room.teacher.post(room.base + "/join", data={"door": "close"})
    room.start_live()
    for screen in (room.screen(), room.step(), room.step()):
        assert f'href="{room.base}/join"' in screen.text


@pytest.mark.parametrize(
    ("subject", "said", "is_drawn"),
    [
        ("NaHS", "Adding S makes NaHS.", True),
        ("NaHS", "Adding S O O O O makes NaHSO₄.", False),
        ("Fe", "The density of iron is 7.87 g/cm³.", True),
        ("Fe", "The iron(III) oxide is reduced.", False),
        ("NH3", "H₂ runs out before N₂.", False),
    ],
)
def test_a_substance_is_pictured_only_if_it_is_spoken_of(subject, said, is_drawn):
    question = Question("any", both("?"), both("1"), Key("number", ("1",)), both(said), subject)
    assert bool(picture_for(question)) == is_drawn


def test_a_damaged_live_quiz_keeps_nobody_from_their_work(room):
    ann = room.pupil("1")
    room.start_live()
    path = room.root / "served" / "live.json"
    path.write_text(path.read_text("utf-8").replace('"lobby"', '"answers"'), "utf-8")
    room.restart()
    assert "Nothing is due" in words(ann.get("/class/live"))


def asking(kind, right, subject=None):
    return Question("own", both("?"), both(right), Key(kind, (right,)), subject=subject)


FORMULA, NAME = asking("formula", "KF", "KF"), asking("name", "Na2SO4", "Na2SO4")
EQUATION, AMOUNT = asking("equation", "2H2 + O2 -> 2H2O"), asking("amount", "18 g")


@pytest.mark.parametrize(
    ("question", "typed", "shown"),
    [
        (FORMULA, "ＫＦ２", "KF₂"),
        (FORMULA, "kf", "kf"),
        (FORMULA, "NaCl", "NaCl"),
        (FORMULA, "KF2(s, Bo smells)", "KF₂(s)"),
        (NAME, "SODIUM  sulphite", "sodium sulfite"),
        (EQUATION, "H2+O2=H2O2", "H₂ + O₂ → H₂O₂"),
        (AMOUNT, "36 g", "36 g"),
        *((FORMULA, typed, None) for typed in ("FUCK", "KKK", "BiTcH", "KF and Bo smells", "80085", "K + F -> KF")),
        *((EQUATION, typed, None) for typed in ("H2 + O2 ->[Bo smells] H2O", "F + U + C -> K + H", "HOHO -> H2O")),
        *((AMOUNT, typed, None) for typed in ("36 idiots", "8=====D", "09012345678")),
        (NAME, "sodium stupid", None),
    ],
)
def test_only_what_was_read_as_chemistry_may_be_projected(question, typed, shown):
    reading = as_chemistry(question, typed)
    assert (reading and reading.en) == shown


def test_a_choice_is_projected_in_our_words():
    question = next(each for each in deal_quiz(built_in_ladder("middle"), 10, random.Random(1)) if each.choices)
    assert as_chemistry(question, question.key.labels[1]) == question.choices[1].text
