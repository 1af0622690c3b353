"""A class plays Kagaku no Mori in rounds."""

import json
import re

import pytest

from chemforest.activities.pairs.lesson import Lesson
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.teacher.erasing import erase
from tests.web.classroom import NAMES, Classroom, version, words
from tests.web.two_devices import Device


class Hall(Classroom):
    def start(self, count, **choices):
        self.browsers = {str(number): self.pupil(number) for number in range(1, count + 1)}
        return self.teacher.post(self.base + "/kagaku", data=choices)

    @property
    def lesson(self):
        return Lesson.latest(self.root)

    @property
    def tables(self):
        return self.lesson.rounds[-1].tables

    def device(self, student):
        return Device(self.browsers[student], self.browsers[student].get("/class/kagaku"))

    def at_table(self, number):
        return [self.device(student) for student in self.tables[number - 1] if student]

    def step(self, name, stage=None, **fields):
        return self.teacher.post(f"{self.base}/kagaku/{name}", data={"stage": stage or self.lesson.stage, **fields})

    def moves(self, number):
        return self.lesson.match_at(number).saved.record["moves"]

    def stack(self, number, first, second, moves):
        saved = self.lesson.match_at(number).saved
        changes = {"decks": [first.split(), second.split()], "moves": moves.split(", "), "version": 9}
        saved.path.write_text(json.dumps(saved.record | changes), "utf-8")

    def let_the_first_win(self, number):
        moves = "H 1, N 4, H 1, N 4, O 2, stop, O 2, H 3, Cl 3"
        self.stack(number, "H H O O H Cl C", "N N C C C", moves)


@pytest.fixture
def hall(own_home):
    return Hall(own_home)


def test_everyone_is_paired_and_a_bot_takes_the_odd_seat(hall):
    hall.start(5, level="middle", bot="bear")
    assert sorted(student or "bot" for pair in hall.tables for student in pair) == [*"12345", "bot"]
    assert "/class/kagaku" in hall.browsers["1"].get("/class").text
    (alone,) = hall.at_table(3)
    alone.lay()
    alone.post("bot", sure=1)
    assert (alone.stage, len(hall.moves(3))) == ("turn", 2)
    assert "Bear" in alone.words
    assert 'id="undo"' not in alone.page.text
    assert not ClassFolder(hall.root).problems


def test_the_class_page_offers_a_round_which_needs_pupils(hall):
    assert f'href="{hall.base}/kagaku"' in hall.teacher.get(hall.base).text
    assert "Nobody has joined" in words(hall.start(0))
    assert not hall.lesson


def test_a_teacher_is_told_to_end_a_live_quiz_before_a_round(hall):
    hall.start_live()
    page = hall.teacher.get(hall.base + "/kagaku")
    assert "A live quiz is still open." in words(page)
    assert f'href="{hall.base}/live"' in page.text
    Classroom.step(hall, "end")
    assert "Start round 1" in words(after := hall.teacher.get(hall.base + "/kagaku", headers=version(page)))
    assert "still open" not in words(after)


def test_a_pupil_reaches_only_their_own_seat_and_sees_no_list_of_names(hall):
    hall.start(4)
    (first, second), (elsewhere, _) = hall.at_table(1), hall.at_table(2)
    stop = {"at": first.at, "picked": "stop", "sure": 1}
    for browser in (second.browser, elsewhere.browser, hall.browser(), hall.teacher):
        browser.post(first.address + "/tap", data=stop)
    assert hall.moves(1) == hall.moves(2) == []
    assert elsewhere.browser.get(first.address).url.path == elsewhere.address
    assert [name for name in NAMES if name in first.words] == [NAMES[int(hall.tables[0][1]) - 1]]
    for step in ("time", "end", "next", "quiz", "stand-in"):
        assert first.browser.post(f"{hall.base}/kagaku/{step}", data={"stage": "1-1"}).status_code == 403
    assert first.browser.get(hall.base + "/kagaku/table/2").status_code == 403
    hall.step("end")
    assert [name for name in NAMES if name in hall.device("1").words] == []


def test_the_teachers_screens_hold_no_hand_deck_or_covered_card(hall):
    hall.start(2)
    sent = []
    for first, second, hidden in (("H H O C N O", "O C H H H N S", "O"), ("H O O N C H", "N C S H H O H", "N")):
        hall.stack(1, first, second, f"H 3, {hidden} 1, cover 1, C 2")
        sent.append([hall.teacher.get(hall.base + page).text for page in ("/kagaku", "/kagaku/table/1")])
    assert sent[0] == sent[1]
    assert all("ant-cover" in page and "hand-H" not in page for page in sent[0])


def test_time_ends_every_game_and_the_winners_meet_next(hall):
    hall.start(4)
    winners, waiting = {pair[0] for pair in hall.tables}, hall.at_table(1)[1]
    hall.let_the_first_win(1)
    hall.let_the_first_win(2)
    assert "still on" in words(hall.step("next"))
    hall.step("time")
    waiting.poll()
    assert waiting.stage == "over"
    assert "Time's up" in waiting.words
    assert [(each.place, each.points, each.chips) for each in hall.lesson.standings()] == [
        *[(1, 2, 3)] * 2,
        *[(3, 0, 1)] * 2,
    ]
    old_address = waiting.address
    hall.restart()
    for student in hall.browsers:
        hall.device(student)
    hall.step("next", "1-1")
    hall.step("time", "1-1")
    hall.step("next", "1-1")
    assert (len(hall.lesson.rounds), set(hall.tables[0]), hall.lesson.is_playing) == (2, winners, True)
    for browser in hall.browsers.values():
        browser.post(old_address + "/tap", data={"at": 0, "picked": "stop", "sure": 1})
    assert hall.moves(1) == hall.moves(2) == []
    assert waiting.poll()
    assert waiting.address != old_address


@pytest.mark.parametrize("how", ["leaves", "sleeps", "is replaced by the teacher"])
def test_a_bot_keeps_a_seat_that_was_left_until_its_pupil_is_back(hall, how):
    hall.start(2)
    first, second = hall.at_table(1)
    student = hall.tables[0][1]
    first.lay()
    first.post("stand-in")
    assert first.stage == "waiting"
    if how == "leaves":
        second.browser.post("/class/leave")
    elif how == "sleeps":
        hall.wait(minutes=3)
    else:
        hall.step("stand-in", pupil=student)
    assert first.poll()
    first.post("stand-in")
    first.post("bot", sure=1)
    assert len(hall.moves(1)) == 2
    if how == "leaves":
        hall.browsers[student] = hall.pupil(student)
    assert "is keeping your seat" in hall.device(student).words
    hall.browsers[student].post("/class/kagaku")
    first.lay()
    first.post("bot", sure=1)
    assert (len(hall.moves(1)), hall.device(student).stage) == (3, "turn")


def test_what_a_bot_did_in_a_pupils_seat_is_not_the_pupils(hall):
    hall.start(2)
    absent, present = hall.tables[0]
    hall.step("stand-in", pupil=absent)
    hall.let_the_first_win(1)
    hall.step("end")
    assert [result.student for result in hall.lesson.results()] == [present]
    assert {role.formula: makers for role, makers in hall.lesson.made().items()} == {"N2": {present}}


def test_a_pupil_who_never_got_a_turn_draws_and_the_one_who_never_took_theirs_gets_nothing(hall):
    hall.start(2)
    hall.step("time")
    assert hall.lesson.results() == [(hall.tables[0][1], "drew", 0)]


def test_an_erased_pupil_leaves_no_name_and_their_partner_keeps_the_result(hall):
    hall.start(2)
    hall.let_the_first_win(1)
    hall.step("end")
    winner, erased = hall.tables[0]
    name = NAMES[int(erased) - 1]
    erase(ClassFolder(hall.root), Pupil(erased, name), hall.now)
    assert [path for path in hall.root.rglob("*.json") if name in path.read_text("utf-8")] == []
    assert erased not in hall.tables[0]
    assert (hall.lesson.standings()[0].student, hall.lesson.standings()[0].points) == (winner, 2)
    assert "erased" not in words(hall.teacher.get(hall.base + "/kagaku?results=1"))


def test_a_latecomer_plays_a_bot_once_or_waits_for_the_next_round(hall):
    hall.start(2)
    late, later = hall.pupil(3), hall.pupil(4)
    assert "This round has begun" in words(late.get("/class/kagaku"))
    for _ in range(2):
        late.post("/class/kagaku")
    hall.step("time")
    assert "in the next round" in words(later.post("/class/kagaku"))
    assert hall.tables[1:] == (("3", None),)


def test_the_lesson_ends_with_standings_and_one_quiz_on_what_was_made(hall):
    hall.start(2)
    hall.let_the_first_win(1)
    winner = hall.at_table(1)[0]
    ending = words(hall.step("end"))
    assert "Substances that we made: 4" in ending
    assert ending.index(NAMES[int(hall.tables[0][0]) - 1]) < ending.index(NAMES[int(hall.tables[0][1]) - 1])
    for _ in range(2):
        page = hall.step("quiz")
    (quiz,) = ClassFolder(hall.root).assignments
    for seat in (0, 1):
        assert {question.subject for question in quiz.paper(seat, 1)} == {"H2", "O2", "HCl", "N2"}
    assert f"{hall.base}/report?work={quiz.id}" in page.text
    assert quiz.name in words(hall.teacher.get(f"{hall.base}/report?work={quiz.id}"))
    winner.poll()
    assert "Place 1 · Points 2 · Chips 3" in winner.words
    assert winner.browser.get(re.search(r'id="quiz"[^>]*href="(.*?)"', winner.page.text)[1]).status_code == 200
    hall.teacher.post(hall.base + "/kagaku")
    assert hall.lesson.stage == "2-1"


def test_a_pupil_who_is_waiting_is_called_to_whatever_the_class_does_next(hall):
    hall.start(2)
    ann = hall.browsers["1"]
    for step in ("time", "end"):
        hall.step(step)
        waiting = ann.get("/class/kagaku")
        hall.start_live()
        assert "A live quiz is on" in words(ann.get(waiting.url, headers=version(waiting)))
        Classroom.step(hall)
        ann.post(f"/class/live/{hall.live.state.assignment}/1", data={"answer": "?"})
        Classroom.step(hall, "end")
    waiting = ann.get("/class/live")
    hall.teacher.post(hall.base + "/kagaku")
    assert "Your class is playing" in words(ann.get("/class/live", headers=version(waiting)))
