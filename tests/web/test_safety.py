"""The promises of a shared server, with a class on it. test_frame.py and test_play.py have those of its other pages."""

import asyncio
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import pytest
from starlette.testclient import TestClient

from chemforest.activities.store import Store
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.teacher.erasing import erase
from chemforest.core.errors import ChemforestError
from chemforest.web.app import all_routes
from chemforest.web.host import Host
from chemforest.web.server import listening, workers
from chemforest.web.server.running import served_app
from chemforest.web.teacher_key import teacher_key
from chemforest.web.visit import LARGEST_REQUEST
from tests.web.classroom import NAMES, Classroom, version, words


@pytest.fixture
def room(own_home):
    return Classroom(own_home)


def requests_under(start, **values):
    """Every route that begins so, with its address filled in."""
    for route in all_routes():
        if route.path.startswith(start):
            address = re.sub(r"\{(\w+)[^}]*\}", lambda name: values.get(name[1], "1"), route.path)
            yield "POST" if "POST" in route.methods else "GET", address


def stored(room):
    return {path: path.read_bytes() for path in room.root.rglob("*") if path.is_file()}


def test_only_sharing_listens_beyond_loopback(monkeypatch):
    monkeypatch.setattr(listening.socket, "create_server", lambda address, **_: Mock(host=address[0]))
    assert [listening.listen(0, share=share).host for share in (False, True)] == ["127.0.0.1", "0.0.0.0"]


@pytest.mark.parametrize("headers", [{"Host": "evil.example"}, {"Origin": "http://evil.example"}])
def test_another_site_can_neither_answer_for_a_pupil_nor_act_for_the_teacher(room, headers):
    work, pupil = room.assign(), room.pupil("1")
    before = stored(room)
    assert pupil.post(work + "/1", data={"answer": "H2O"}, headers=headers).status_code in (400, 403)
    assert room.teacher.post(room.base + "/seats", data={"free": "1"}, headers=headers).status_code in (400, 403)
    assert stored(room) == before


def test_a_classs_pages_have_no_inline_script_and_a_cookie_that_scripts_cannot_read(room):
    arriving = room.browser().get("/join", params={"code": '"><script>1</script>'})
    assert re.search("chemforest-seat=[^,]*HttpOnly", arriving.headers["set-cookie"])
    pupil = room.pupil("2")
    room.start_live()
    room.step()
    pupil.post(f"/class/live/{room.live.state.assignment}/1", data={"answer": "banana <script>1</script>"})
    teachers = [room.teacher.get(room.base + page) for page in ("/join", "/seats", "/codes", "/live", "/live/desk")]
    for page in (arriving, pupil.get("/class"), pupil.get("/class/live"), *teachers):
        assert "default-src 'self'" in page.headers["content-security-policy"]
        assert not re.search(r"<script(?![^>]* src=)|<b>Baker", page.text)


def test_a_seat_opens_none_of_the_teachers_pages(room):
    pupil = room.pupil("1")
    room.start_live()
    before, fields = stored(room), {"free": "1", "everyone": "1", "door": "close", "do": "next"}
    guarded = list(requests_under("/teacher/class/{class}", **{"class": room.base.split("/")[-1]}))
    assert len(guarded) > 10
    assert {pupil.request(method, address, data=fields).status_code for method, address in guarded} == {403}
    assert stored(room) == before


def test_without_a_seat_a_classs_pages_lead_only_to_joining(room):
    work = room.assign().split("/")[3]
    room.pupil("1")
    (hashed,) = json.loads((room.root / "served" / "seats.json").read_text())["holders"]
    stranger, before = room.browser(), stored(room)
    stranger.cookies.set("chemforest-seat", hashed)
    for method, address in requests_under("/class", work=work):
        assert stranger.request(method, address, data={"answer": "H2O"}).url.path == "/join", address
    assert stored(room) == before


def test_a_pupil_can_neither_see_nor_change_anothers_work(room):
    work, for_ann, ann, bo = room.assign(), room.assign("Extra", pupils=("1",)), room.pupil("1"), room.pupil("2")
    room.start_live(own_pace=True)
    room.step()
    live = room.live.state.assignment
    for address in (work + "/1", for_ann + "/1", f"/class/live/{live}/1"):
        ann.post(address, data={"answer": "XeF4"})
    anns = [each for each in room.report().answers if each.student == "1"]
    as_ann = {"student": "1", "pupil": "1", "number": "1", "after": "1", "code": room.code, "answer": "KrF2"}
    tried = [("POST", "/join"), ("GET", for_ann + "/1"), *requests_under("/class", work=work.split("/")[3], quiz=live)]
    for method, address in sorted(tried, key=lambda request: "leave" in request[1]):
        page = words(bo.request(method, address, params=as_ann))
        assert not [secret for secret in ("XeF", "Extra", NAMES[0]) if secret in page], address
    assert [each for each in room.report().answers if each.student == "1"] == anns
    assert "Hello, Ann" in words(ann.get("/class"))


def test_a_pupil_who_is_given_an_erased_pupils_number_does_not_share_their_seat(room):
    ann, code = room.pupil("1"), room.personal_code("1")
    erase(ClassFolder(room.root), Pupil("1", NAMES[0]), room.now)
    ClassFolder(room.root).enrol([Pupil("1", "Ivy Ince")], room.now, rename=False)
    assert ann.get("/class").url.path == "/join"
    assert ann.post("/join", data={"code": code}).status_code == 400


def test_no_list_of_names_is_given_even_with_the_class_code(room):
    ClassFolder(room.root).enrol([Pupil("9", NAMES[0])], room.now, rename=False)
    pupil, code = room.at_the_door(), room.code
    assert NAMES[0] not in words(pupil.post("/join", data={"code": code, "number": NAMES[0].upper()}))
    assert not [name for name in NAMES if name in words(room.teacher.get(room.base + "/join"))]
    statuses = [pupil.post("/join", data={"code": code, "number": number}).status_code for number in "1234561"]
    assert statuses == [200] * 5 + [429, 200]
    assert room.browser().post("/join", data={"code": code, "number": "7"}).status_code == 400


def test_nothing_tells_of_the_answer_until_it_is_shown(room):
    right, wrong = room.pupil("1"), room.pupil("2")
    room.start_live()
    assert "magnesium" not in right.get("/class/live").text
    room.step()
    address = f"/class/live/{room.live.state.assignment}/"
    assert "Mg(OH)" not in words(right.post(address + "2", data={"answer": "?"}))
    pages = [
        right.post(address + "1", data={"answer": "Mg(OH)2"}),
        wrong.post(address + "1", data={"answer": "Mg(OH)3"}),
    ]
    assert pages[0].text.replace("(OH)<sub>2", "(OH)<sub>3") == pages[1].text
    assert wrong.get("/class/live", headers=version(pages[0])).status_code == 204
    work = room.assign()
    assert wrong.get(work + "/2").url.path == work + "/1"


@pytest.mark.parametrize("path", ["..", "..%2F..%2Fclasses%2F8B", "8B", "%00"])
def test_a_request_cannot_name_a_path(room, path):
    pupil = room.pupil("1")
    assert room.teacher.get(f"/teacher/class/{path}/codes").status_code == 404
    assert pupil.get(f"/class/work/{path}/1/1").status_code in (400, 404)


def test_a_request_that_is_too_large_is_refused_and_a_long_answer_is_not_kept(room):
    work, pupil = room.assign(), room.pupil("1")
    assert pupil.post(work + "/1", data={"answer": "H" * LARGEST_REQUEST}).status_code == 413
    pupil.post(work + "/1", data={"answer": "H" * 100_000})
    assert sum(len(content) for content in stored(room).values()) < 20_000


def test_slow_work_is_queued_up_to_a_bound(monkeypatch):
    async def crowd():
        return await asyncio.gather(*(pool(abs, -1) for _ in range(3)), return_exceptions=True)

    monkeypatch.setattr(workers, "_MOST_WAITING", 2)
    monkeypatch.setattr(workers, "_MOST_PROCESSES", 1)
    pool = workers.Workers()
    # In a thread, since Playwright leaves its own loop running in this one.
    with ThreadPoolExecutor(1) as apart:
        *done, refused = apart.submit(asyncio.run, crowd()).result()
    pool.close()
    assert (done, isinstance(refused, ChemforestError) and refused.code) == ([1, 1], "busy")


def test_guessing_stops_that_browser_and_not_the_class_behind_its_address(room):
    guesser, code = room.at_the_door(), room.code
    statuses = [guesser.post("/join", data={"code": f"BBBB-BB{number}"}).status_code for number in range(10, 40)]
    assert statuses == [400] * 10 + [429] * 20
    assert guesser.post("/join", data={"code": code}).status_code == 429
    for number in "12345678":
        pupil = room.at_the_door()
        pupil.post("/join", data={"code": "oops"})
        assert pupil.post("/join", data={"code": code, "pupil": number}).url.path == "/class"
    room.wait(seconds=61)
    assert guesser.post("/join", data={"code": code}).status_code == 200


def test_behind_a_tls_proxy_a_class_joins_under_the_sub_path(room, own_home):
    host = Host(Store(own_home), shared=True, base="/chem", static="/chem/static")
    app = served_app(host, ["school.example"], addresses=lambda: ["https://school.example/chem/"])

    async def proxy(scope, receive, send):
        await app(scope | {"path": scope["path"].removeprefix("/chem")}, receive, send)

    teacher, pupil = (TestClient(proxy, "https://school.example") for _ in range(2))
    teacher.get("/chem/teacher", params={"key": teacher_key(host.store)})
    assert "https://school.example/chem/join" in teacher.get(f"/chem{room.base}/join").text
    assert re.search("chemforest-seat=[^,]*Path=/chem;[^,]*Secure", pupil.get("/chem/join").headers["set-cookie"])
    room.assign()
    page = pupil.post("/chem/join", data={"code": room.code, "pupil": "1"})
    assert "Hello, Ann" in page.text
    assert not re.search('(href|action|data-address)="/(?!chem/)', page.text)


def test_a_server_that_is_killed_under_load_keeps_each_acknowledged_answer_once():
    script = Path(__file__).parents[2] / "benchmarks" / "serving.py"
    ran = subprocess.run([sys.executable, script, "kill", "--pupils", "3"], capture_output=True, text=True, timeout=200)
    assert ran.returncode == 0, ran.stderr
    assert "0 were lost. Of 60 in the end, 0 are missing and 0 are there twice" in ran.stdout
