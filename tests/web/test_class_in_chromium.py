"""A teacher and three pupils, each in a browser of their own."""

import pytest

from chemforest.classroom.folders.assignments import Slot
from chemforest.web.teacher_key import teacher_key
from tests.web.classroom import NAMES, Classroom

SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll(".screen :is(p, h1, b)")]
    .map(each => parseFloat(getComputedStyle(each).fontSize)))"""
CUT_OFF = """() => [...document.querySelectorAll(".screen .panel")]
    .filter(each => each.scrollHeight > each.clientHeight + 1).length"""


@pytest.fixture
def room(own_home):
    return Classroom(own_home)


@pytest.fixture
def app(room):
    return room


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_top_bar_keeps_its_words_on_a_phone(room, open_tab, lang):
    tab = open_tab("phone", lang)
    for address in ("/lessons", f"/teacher?key={teacher_key(room.host.store)}"):
        tab.go(address)
        assert [tab.is_visible(each) for each in (".class-link span", ".home-link")] == [True, True]
        tab.audit()


def test_with_joining_closed_a_tablet_keeps_the_ways_on_together_and_a_button_back(room, open_tab):
    tab = open_tab("tablet", "ja")
    tab.go(f"/teacher?key={teacher_key(room.host.store)}")
    tab.go(room.base + "/join")
    tab.push("#door")
    game, quiz = (tab.locator(f".controls [href$={page}]").bounding_box() for page in ("kagaku", "live"))
    assert game["y"] == quiz["y"]
    room.start_live()
    tab.push(".controls .primary")
    assert tab.get_attribute("#let-in", "class") == "button"
    tab.audit()


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_kind_of_answer_at_once_is_still_in_large_type(room, open_tab, lang):
    pupils = [room.pupil(number) for number in range(1, 9)]
    room.start_live(first=Slot("formula", subject="CuSO4"))
    room.step()
    for pupil, typed in zip(pupils, ("CuSO4", "Cu2SO4", "CuS", "CuSO3", "Cu(SO4)2", "CuNO3", "?", ""), strict=True):
        pupil.get("/class/live")
        pupil.post(f"/class/live/{room.live.state.assignment}/1", data={"answer": typed})
    room.step()
    teacher = open_tab("projector", lang)
    teacher.go(f"/teacher?key={teacher_key(room.host.store)}")
    teacher.go(room.base + "/live/screen")
    assert (teacher.locator(".groups li").count(), teacher.evaluate(CUT_OFF)) == (7, 0)
    assert teacher.evaluate(SMALLEST_TYPE) >= 24


def test_a_class_joins_and_takes_a_live_quiz_through_a_sleep_and_a_restart(room, open_tab):
    teacher, pupils = open_tab("projector"), [open_tab("tablet"), open_tab("chromebook"), open_tab("phone", "ja")]
    ann, bo, hanako = pupils
    teacher.go(f"/teacher?key={teacher_key(room.host.store)}")
    teacher.go(room.base + "/join")
    teacher.audit()
    for number, pupil in enumerate(pupils, 1):
        pupil.go("/join?code=" + teacher.inner_text("#class-code"))
        pupil.fill("#number", str(number))
        pupil.push("#go")
        assert NAMES[number - 1] in pupil.inner_text(".name-plate")
    hanako.audit()
    for pupil in pupils:
        pupil.push("#yes")
    teacher.wait_for_selector("#arrived:has-text('3 / 8')")

    room.start_live(seconds=60)
    teacher.push("text=Live quiz")
    hanako.wait_for_selector(".summons")
    hanako.audit()
    for pupil in pupils:
        pupil.push(".summons a")
    teacher.wait_for_selector("#players:text-is('3')")
    teacher.push("#next")
    for pupil, typed in zip(pupils, ["MgOH2", "MgOH2", "Mg(OH)"], strict=True):
        pupil.fill("#answer", typed)
    ann.push("#check")

    bo.context.set_offline(True)
    bo.wait_for_selector(".poll .notice")
    room.restart()
    teacher.push("#more-time")
    bo.context.set_offline(False)
    for pupil in (bo, hanako):
        pupil.wait_for_selector(".timer[data-seconds^='90']")
    assert [bo.input_value("#answer"), hanako.input_value("#answer")] == ["MgOH2", "Mg(OH)"]
    hanako.audit()
    hanako.keyboard.type("2")
    hanako.context.set_offline(True)
    hanako.push("#check")
    hanako.wait_for_selector("#toast:visible")
    hanako.context.set_offline(False)
    bo.push("#check")
    teacher.wait_for_selector("#answered:text-is('3')")

    teacher.push("#next")
    assert teacher.inner_text(".groups .mistake").split() == ["2", "dropped", "the", "brackets", "MgOH2"]
    assert (teacher.overflow(), teacher.evaluate(CUT_OFF)) == ((0, 0), 0)
    assert teacher.evaluate(SMALLEST_TYPE) >= 24
    teacher.audit()
    hanako.wait_for_selector(".verdict.right")
    teacher.push("#another")
    ann.fill("#answer", "?")
    assert bo.input_value("#answer") == ""
    teacher.audit()
    teacher.push("text=End now")
    teacher.audit()
    teacher.push("#end")
    hanako.push("#question-1 summary")
    hanako.audit()
    assert sorted(answer.text for answer in room.report().answers) == ["Mg(OH)2", "MgOH2", "MgOH2"]
