"""The teacher's pages need the teacher's key."""

import re

from starlette.testclient import TestClient

from chemforest.web.app import all_routes
from chemforest.web.server.running import served_app
from chemforest.web.teacher_key import teacher_key

OPEN_TO_ALL = {"/teacher/key", "/teacher/leave"}


def test_no_page_of_the_teachers_opens_without_the_key(web):
    guarded = [route for route in all_routes() if route.path.startswith("/teacher") and route.path not in OPEN_TO_ALL]
    assert guarded
    web.cookies.set("chemforest-teacher", "0" * 64)
    for route in guarded:
        method = "POST" if "POST" in route.methods else "GET"
        assert web.request(method, re.sub(r"\{[^}]*\}", "1", route.path)).status_code == 403, route.path


def test_the_key_becomes_a_cookie_that_outlasts_a_restart_and_leaves_the_address(web, host):
    assert web.get("/teacher", params={"key": "鍵"}).status_code == 403
    key = teacher_key(host.store)
    opened = web.get("/teacher", params={"key": key})
    assert (opened.status_code, opened.url.query) == (200, b"")
    assert key not in opened.text + str(opened.history[0].headers)
    restarted = TestClient(served_app(host), "http://localhost", cookies=web.cookies)
    assert restarted.get("/teacher").status_code == 200
    web.post("/teacher/leave")
    assert web.get("/teacher").status_code == 403
    assert web.post("/teacher/key", data={"key": f" http://localhost/teacher?key={key}&lang=ja"}).status_code == 200


def test_deleting_the_keys_file_signs_everyone_out(web, host):
    web.get("/teacher", params={"key": teacher_key(host.store)})
    (host.store.root / "teacher-key.txt").unlink()
    assert web.get("/teacher").status_code == 403


def test_on_a_shared_server_the_key_opens_the_tables_in_the_data_folder(web, host, visitors):
    table = web.post("/ladders/new/level", data={"level": "beginner"}).url.path
    teacher, pupil = visitors
    teacher.get("/teacher", params={"key": teacher_key(host.store)})
    pupil.cookies.set("chemforest-teacher", "0" * 64)
    assert [table in each.get("/ladders").text for each in (teacher, pupil)] == [True, False]
    teacher.post("/teacher/leave")
    assert table not in teacher.get("/ladders").text
