"""Taking a seat, and doing a class's work from it."""

import re
import shutil

import pytest

from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.decisions import Release
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.pupils import Pupil
from tests.web.classroom import NAMES, Classroom, version, words


@pytest.fixture
def room(own_home):
    return Classroom(own_home)


def test_a_pupil_gives_the_code_and_a_number_and_confirms_their_name(room):
    pupil, code = room.at_the_door(), room.code
    assert "192.0.2.7:8642/join" in words(room.teacher.get(room.base + "/join"))
    typed = code.lower().replace("-", "　").translate({each: each + 0xFEE0 for each in range(0x61, 0x7B)})
    assert 'name="number"' in pupil.post("/join", data={"code": typed}).text
    assert 'name="number"' in pupil.get("/join", params={"code": code}).text
    assert "Bo <b>Baker</b>" in words(pupil.post("/join", data={"code": code, "number": "２番"}))
    assert pupil.get("/class").url.path == "/join"
    for _ in range(2):
        assert "Hello, Bo <b>Baker</b>" in words(pupil.post("/join", data={"code": code, "pupil": "2"}))
    assert "1 / 8" in words(room.teacher.get(room.base + "/join"))


def test_a_seat_is_one_browsers_until_it_is_left_or_freed(room):
    work, first, second = room.assign(), room.pupil("1"), room.at_the_door()
    first.post(work + "/1", data={"answer": "XeF4"})
    refused = second.post("/join", data={"code": room.code, "pupil": "1"})
    assert "Another device" in words(refused)
    assert NAMES[0] not in refused.text
    room.teacher.post(room.base + "/seats", data={"free": "1"})
    assert first.get(work + "/1").url.path == "/join"
    assert "wasn't sent" in words(first.post(work + "/2", data={"answer": "H2O"}))
    assert "XeF" not in first.get("/progress").text
    assert "1 of 2 answered" in words(second.post("/join", data={"code": room.code, "pupil": "1"}))
    second.post("/class/leave")
    assert second.get("/class").url.path == "/join"
    third = room.pupil("1")
    room.teacher.post(room.base + "/seats", data={"everyone": "1"})
    assert third.get("/class").url.path == "/join"
    assert [answer.text for answer in room.report().answers] == ["XeF4"]


def test_a_browser_that_joins_again_leaves_its_first_seat(room):
    tablet = room.pupil("1")
    tablet.post("/join", data={"code": room.code, "pupil": "2"})
    assert "Hello, Ann" in words(room.pupil("1").get("/class"))
    ClassFolder(room.root).remove(Pupil("2", NAMES[1]), room.now)
    assert tablet.get("/class").url.path == "/join"


def test_a_personal_code_works_at_home_until_it_is_renewed(room):
    school, home, code, class_code = room.pupil("3"), room.at_the_door(), room.personal_code("3"), room.code
    room.teacher.post(room.base + "/join", data={"door": "close"})
    assert home.post("/join", data={"code": class_code, "pupil": "4"}).status_code == 400
    assert NAMES[2] in home.post("/join", data={"code": code, "pupil": "4"}).text
    assert home.get("/class").url.path == "/join"
    assert NAMES[2] in home.post("/join", data={"code": code, "pupil": "3"}).text
    assert NAMES[2] in school.get("/class").text
    stored = (room.root / "served" / "seats.json").read_text()
    assert not [secret for secret in (code.replace("-", ""), home.cookies["chemforest-seat"]) if secret in stored]
    room.teacher.post(room.base + "/seats", data={"renew": "3"})
    assert home.post("/join", data={"code": code, "pupil": "3"}).status_code == 400
    assert home.get("/class").url.path == "/join"
    room.teacher.post(room.base + "/join", data={"door": "open"})
    assert room.code != class_code


def test_a_pupils_page_lists_what_is_due_and_follows_the_teacher(room):
    pupil = room.pupil("1")
    seen = version(pupil.get("/class"))
    room.restart()
    assert pupil.get("/class", headers=seen).status_code == 204
    room.assign("Later", due="2030-06-01T23:59:59+00:00")
    room.assign("Sooner", due="2030-04-01T23:59:59+00:00")
    room.assign("For Bo", pupils=("2",))
    page = words(pupil.get("/class", headers=seen))
    assert re.search("Sooner.*Late: was due 2030-04-01.*Later.*Due 2030-06-01", page)
    assert "For Bo" not in page


def test_a_quiz_goes_on_across_tabs_and_a_restart_with_each_answer_kept_once(room, cli):
    work, pupil = room.assign(count=3, attempts=1), room.pupil("1")
    assert "no hint here" in words(pupil.post(work + "/1", data={"hint": "1"}))
    for _ in range(2):
        pupil.get("/class")
        pupil.post(work + "/1", data={"answer": "XeF4"})
    pupil.post(work + "/2", data={"answer": "?"})
    assert len(list(room.root.rglob("*.jsonl"))) == 1
    room.restart()
    assert pupil.get(work).url.path == work + "/3"
    pupil.post(work + "/2", data={"answer": "H2O"})
    pupil.post(work + "/3", data={"answer": "KrF2"})
    assert "Handed in" in words(pupil.get(work))
    assert pupil.get(work[:-1] + "2").status_code == 400
    report = room.report()
    assert ([answer.text for answer in report.answers], report.problems) == (["XeF4", "?", "KrF2"], [])
    assert cli("class", "report", room.root, "--json").json["students"][0]["answered"] == 3


def test_an_answer_neither_reads_the_folder_again_nor_deals_the_whole_paper(room, monkeypatch):
    dealt, deal = [], Assignment._deal
    monkeypatch.setattr(Assignment, "_deal", lambda *given: (dealt.append(each) or each for each in deal(*given)))
    work, pupil = room.assign(count=1000), room.pupil("1")
    pupil.get(work)
    monkeypatch.delattr(ClassFolder, "__init__")
    for number in (1, 2):
        assert pupil.post(f"{work}/{number}", data={"answer": "?"}).status_code == 200
    assert len(dealt) == 2


def test_held_marks_show_once_they_are_released(room):
    work, pupil = room.assign(count=1, hold=True), room.pupil("1")
    assert "answer is" not in words(pupil.post(work + "/1", data={"answer": "?"}))
    assert "Marks come later" in words(pupil.get("/class"))
    ClassFolder(room.root).decide(Release(work.split("/")[3]), room.now)
    assert "answer is" in words(pupil.get(work + "/1"))


def test_an_answer_that_cannot_be_stored_is_not_acknowledged(room, own_home):
    work, pupil = room.assign(), room.pupil("1")
    pupil.get(work)
    shutil.move(room.root.parent, own_home / "unplugged")
    assert pupil.post(work + "/1", data={"answer": "XeF4"}).status_code == 400
    shutil.move(own_home / "unplugged", room.root.parent)
    pupil.post(work + "/1", data={"answer": "XeF4"})
    assert len(room.report().answers) == 1


def test_the_projector_says_what_to_check_until_someone_gets_through(room):
    room.teacher.get("/join")
    assert re.search("address.*firewall.*keeps devices apart", words(room.teacher.get(room.base + "/join")))
    room.at_the_door()
    assert "firewall" not in words(room.teacher.get(room.base + "/join"))
    room.addresses = ["http://192.0.2.7:8642/", "http://192.0.2.9:8642/"]
    assert "192.0.2.9:8642/join" in room.teacher.post(room.base + "/address", data={"address": room.addresses[1]}).text
    room.addresses = []
    assert "on no network" in words(room.teacher.get(room.base + "/join"))


def test_marks_are_released_in_the_other_classes_only_on_request(room):
    work = room.assign(hold=True).split("/")[-2]
    assert "Send my answer" in room.pupil(1).get(f"/class/work/{work}/1").text
    first = ClassFolder(room.root)
    for name in ("8C", "8D"):
        ClassFolder.create(room.root.with_name(name), first.pupils, room.now).assign(first.assignments[0], room.now)

    def held():
        folders = [ClassFolder(room.root.with_name(name)) for name in ("8B", "8C", "8D")]
        return [folder.holds(folder.assignments[0]) for folder in folders]

    assert "In 8C and 8D too" in room.teacher.get(room.base + "/report", params={"work": work}).text
    done = room.teacher.post(room.base + "/release", data={"work": work}).url.params["done"]
    assert held() == [False, True, True]
    room.teacher.post(room.base + "/undo", data={"entry": done})
    room.teacher.post(room.base + "/release", data={"work": work, "everywhere": "1"})
    assert held() == [False, False, False]
