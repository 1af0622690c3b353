"""A class on a shared server, with its teacher's browser and as many pupils' as a test needs."""

import html
import random
import re
from datetime import UTC, datetime, timedelta

from starlette.testclient import TestClient

from chemforest.activities.classes.live.state import Rules
from chemforest.activities.store import Store
from chemforest.classroom.folders.assignments import Assignment, Slot
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import handle_of
from chemforest.classroom.folders.terms import Terms
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.report import make_report
from chemforest.web.host import Host
from chemforest.web.server.running import served_app
from chemforest.web.teacher_key import teacher_key

NAMES = ["Ann Archer", "Bo <b>Baker</b>", "佐藤 花子", "Dev Dyer", "Eve Ellis", "Flo Ford", "Gus Gray", "Hal Hunt"]


def words(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", response.text)).split())


def version(response):
    return {"Seen-Version": re.search(r'data-version="(\w+)"', response.text)[1]}


class Classroom:
    def __init__(self, home, addresses=("http://192.0.2.7:8642/",)):
        self.now = datetime(2030, 5, 1, 9, tzinfo=UTC)
        self.host = Host(Store(home), shared=True, rng=random.Random(1), clock=lambda: self.now)
        self.root, self.addresses = home / "classes" / "8B", addresses
        ClassFolder.create(self.root, [Pupil(str(number), name) for number, name in enumerate(NAMES, 1)], self.now)
        self.base = f"/teacher/class/{handle_of(self.root)}"
        self.restart()
        self.teacher = self.browser()
        self.teacher.get("/teacher", params={"key": teacher_key(self.host.store)})

    def restart(self):
        self._app = served_app(self.host, addresses=lambda: self.addresses)

    async def __call__(self, scope, receive, send):
        await self._app(scope, receive, send)

    def browser(self):
        return TestClient(self, "http://localhost")

    def wait(self, **time):
        self.now += timedelta(**time)

    @property
    def code(self):
        return re.search(r'id="class-code">([^<]+)', self.teacher.get(self.base + "/join").text)[1]

    def personal_code(self, number):
        return re.search(r'class="code">([^<]+)', self.teacher.get(f"{self.base}/codes?pupil={number}").text)[1]

    def at_the_door(self):
        browser = self.browser()
        browser.get("/join")
        return browser

    def pupil(self, number):
        browser = self.at_the_door()
        assert browser.post("/join", data={"code": self.code, "pupil": number}).url.path.startswith("/class")
        return browser

    def assign(self, name="Week 1", count=2, **terms):
        """Gives the address of a pupil's first attempt."""
        assignment = Assignment(name, "middle", (Slot("formula"),) * count, 1, "en", terms=Terms(**terms))
        ClassFolder(self.root).assign(assignment, self.now)
        return f"/class/work/{assignment.id}/1"

    def report(self):
        return make_report(ClassFolder(self.root))

    def start_live(self, count=2, first=None, **rules):
        """Unless another is given, its first question asks for the formula of magnesium hydroxide."""
        slots = (first or Slot("formula", subject="Mg(OH)2"), *[Slot("formula")] * (count - 1))
        draft = Assignment("Live", "middle", slots, 1, "en", follows="nothing")
        self.served.live.start(self.served.rooms.room(handle_of(self.root)), draft, Rules(**rules))

    @property
    def served(self):
        return self._app.app.app.state.served

    @property
    def live(self):
        return self.served.live.latest(self.served.rooms.room(handle_of(self.root)))

    def screen(self):
        return self.teacher.get(self.base + "/live/screen")

    def step(self, do="next"):
        step = re.search(r'name="step" value="([^"]+)"', self.screen().text)[1]
        response = self.teacher.post(self.base + "/live/step", data={"step": step, "do": do})
        assert response.status_code == 200, words(response)
        return response
