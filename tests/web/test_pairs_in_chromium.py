"""A teacher and three pupils play a round, and two friends a game, each in a browser of their own."""

import pytest

from chemforest.activities.pairs.lesson import Lesson
from chemforest.web.teacher_key import teacher_key
from tests.web.test_rounds import Hall


@pytest.fixture
def hall(own_home):
    return Hall(own_home)


@pytest.fixture
def host(hall):
    return hall.host


def lay_a_card(tab):
    tab.wait_for_selector("[data-stage=turn]")
    tab.settle()
    tab.push(".hand .held")
    tab.push("#mine-5")


def test_a_lesson_from_pairing_to_its_quiz(open_tab, hall):
    teacher = open_tab("projector")
    teacher.go(f"/teacher?key={teacher_key(hall.host.store)}")
    teacher.go(hall.base + "/kagaku")
    teacher.click("[value=middle]")
    pupils = {"1": open_tab(), "2": open_tab("tablet", "ja"), "3": open_tab("phone")}
    for number, tab in pupils.items():
        tab.go("/join")
        tab.request.post("/join", form={"code": hall.code, "pupil": number})
        tab.go("/class")
    teacher.wait_for_selector(".head-count b:text-is('3')")
    teacher.click("#more-choices summary")
    teacher.audit()
    teacher.push("#begin")
    assert Lesson.latest(hall.root).ladder.level == "middle"

    for tab in pupils.values():
        tab.push(".summons a")
    first, second, alone = (pupils[student] for pair in hall.tables for student in pair if student)
    for tab in (first, alone, second):
        lay_a_card(tab)
    first.wait_for_selector("#theirs-5 .card")
    second.audit()
    second.close()
    alone.close()
    teacher.wait_for_selector("#table-1 .columns.dark :is(.atom, b)")
    teacher.click("#calling-time summary")
    teacher.audit()
    teacher.click("#calling-time summary")
    teacher.push("#table-1")
    teacher.audit()
    assert (teacher.overflow(), teacher.locator(".hand").count()) == ((0, 0), 0)
    assert teacher.evaluate("parseFloat(getComputedStyle(document.querySelector('.thought')).fontSize)") >= 24
    teacher.resize("tablet")
    assert teacher.locator(".felt").bounding_box()["width"] == teacher.locator(".talk").bounding_box()["width"]
    teacher.resize("projector")

    hall.let_the_first_win(1)
    teacher.go(hall.base + "/kagaku")
    teacher.click("#calling-time summary")
    teacher.push("#time")
    first.wait_for_selector(".banner.won")
    teacher.push("#end")
    teacher.push("#make-quiz")
    teacher.audit()
    first.wait_for_selector("#quiz")
    first.audit()


def test_two_friends_start_from_a_link(open_tab):
    ann, bo = open_tab("phone"), open_tab("tablet", "ja")
    ann.go("/play")
    ann.push("#invite")
    ann.audit()
    bo.go(ann.inner_text("#link"))
    bo.audit()
    bo.push("#sit")
    lay_a_card(ann)
    bo.wait_for_selector("#theirs-5 .card")
    assert bo.overflow() == (0, 0)
