"""Every kind of save, when the process is killed, the disk is full or the connection is cut."""

import asyncio
import errno
import shutil
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest

from chemforest.web.app import all_routes
from tests.web.classroom import words
from tests.web.every_page import MARKUP, ROSTER, SCORES, World

CHANGES = [route for route in all_routes() if "POST" in route.methods]
FULL = OSError(errno.ENOSPC, "No space left on device")
FIRST_IS_RIGHT = ("--question", 1, "--verdict", "right")


@pytest.fixture
def world(own_home, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    return World(own_home)


def left_by_a_kill(world, save):
    """The files as they stand at each flush to the disk, which is what a kill there would leave."""
    states = []
    with patch("os.fsync", lambda _: states.append(world.files())):
        save()
    return states


def restore(world, files):
    shutil.rmtree(world.host.store.root)
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    world.restart()


def test_a_page_that_cannot_save_says_so_and_one_that_is_killed_leaves_whole_files(world):
    before, saving = world.files(), []
    for route in CHANGES:
        request = world.request(route)
        states = left_by_a_kill(world, lambda request=request: world.send(request))
        whole = {*before.values(), *world.files().values()}
        for files in states:
            assert {content for path, content in files.items() if path.suffix != ".tmp"} <= whole, route.path
        world.put_back()
        if states and route.path != "/backup/erase":
            saving.append(route.path)
            with patch("os.fsync", side_effect=FULL):
                assert "The disk is full" in words(world.send(request)), route.path
            assert world.files() == before, route.path
            assert world.send(request).status_code == 200, route.path
            world.put_back()
    assert len(saving) > 25


def test_a_request_that_is_cut_short_changes_nothing(world):
    async def cut_short(request):
        files = request.file and {"file": request.file}
        whole = world.teacher.build_request("POST", request.path, data=request.fields, files=files)
        headers = [(name.lower(), value) for name, value in whole.headers.raw]
        scope = {"type": "http", "method": "POST", "path": request.path, "query_string": b"", "headers": headers}
        # All but its last byte, which would still pass for a form.
        coming = [{"type": "http.request", "body": whole.read()[:-1], "more_body": True}, {"type": "http.disconnect"}]
        sent = []

        async def receive():
            return coming.pop(0)

        async def send(message):
            sent.append(message)

        await world(scope, receive, send)
        return sent[0]["status"], coming

    before = world.files()
    # Playwright may have left a loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        for route in CHANGES:
            assert thread.submit(asyncio.run, cut_short(world.request(route))).result() == (400, []), route.path
    assert world.files() == before


def test_a_command_that_is_killed_can_be_run_again_to_the_same_end(world, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    handed_in = {"link.txt": world.link.encode(), "codes.txt": world.hand_in.encode(), "backup.zip": world.backup}
    for name, content in (handed_in | {"roster.csv": ROSTER, "scores.csv": SCORES}).items():
        (tmp_path / name).write_bytes(content)
    new_class = world.root.with_name("9C")
    world.friend.post(f"/class/work/{world.work}/1/1", data={"answer": "Xe"})
    assert cli("backup", "erase", "--force").code == 0

    def shown(root):
        report = cli("class", "report", root, "--json").json
        marks = [(each["id"], each["answered"], each["right"]) for each in report["students"]]
        progress = cli("progress", "--name", MARKUP, "--json").out
        return marks, [note["code"] for note in report["notes"]], len(report["assignments"]), progress

    for root, *command in [
        (new_class, "class", "new", new_class, "--roster", "roster.csv"),
        (world.root, "class", "add", world.root, "--roster", "roster.csv"),
        (world.root, "class", "assign", world.root, "Week 2", "--seed", 1),
        (world.root, "class", "mark", world.root, "--assignment", MARKUP, "--student", 2, *FIRST_IS_RIGHT),
        (world.root, "class", "scores", world.root, "Exam", "scores.csv"),
        (world.root, "class", "erase", world.root, "--student", 2, "--force"),
        (world.root, "class", "remove", world.root, "--assignment", MARKUP),
        (world.root, "homework", "collect", "link.txt", "codes.txt", "--class", world.root),
        (world.root, "backup", "load", "backup.zip"),
    ]:
        states = left_by_a_kill(world, lambda command=command: cli(*command))
        finished = shown(root)
        assert states, cli(*command).words
        for files in states:
            restore(world, files)
            again = cli(*command)
            assert shown(root) == finished, (command, again.words)
