"""One browser with something of every kind, and a request that works for each route."""

import re
import shutil
from html.parser import HTMLParser
from typing import NamedTuple
from unittest.mock import patch

from chemforest.web.app import all_routes
from chemforest.web.visit import Visit
from tests.web.classroom import Classroom

MARKUP = "\"'><x-mine>"
BANK = f"Question,Answer\nIs <x-mine> water?,H2O\nWhich gas do we breathe in? {MARKUP},oxygen\n".encode()
ROSTER = b"Number,Name\n21,<x-mine> Ann\n22,Bo Baker\n"
SCORES = b"Number,Score (/10)\n1,7\n2,9\n"


class Request(NamedTuple):
    method: str
    parts: tuple[str, ...]  # of the path
    fields: dict
    file: tuple[str, bytes] | None = None

    @property
    def path(self):
        return "/".join(self.parts)


class Forms(HTMLParser):
    """What each form would send as it stands, by its method and address."""

    def __init__(self):
        super().__init__()
        self.found, self._fields = {}, {}

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self._fields = self.found.setdefault((given.get("method", "get").upper(), given["action"]), {})
        is_sent = "checked" in given or given.get("type") not in ("radio", "checkbox", "file")
        if tag == "input" and "name" in given and is_sent:
            self._fields.setdefault(given["name"], given.get("value") or "")


class World(Classroom):
    """`teacher` has a pupil's seat too, and games, tables and homework of their own."""

    def __init__(self, home):
        super().__init__(home)
        self._home, self._copy = home, home.with_name("copy")
        self.teacher.get("/join")
        self._make("/join", code=self.code, pupil=1)
        self._make("/learner", learner=MARKUP)
        self.friend = self.pupil(2)
        self._places = self._of_their_own() | self._of_the_class()
        self._forms = Forms()
        for route in all_routes():
            if "GET" in route.methods and not route.path.endswith(("download", "pdf", "file", "template", "gradebook")):
                self._forms.feed(self.teacher.get(self._address(route.path)).text)
        self._cookies = {cookie.name: cookie.value for cookie in self.teacher.cookies.jar}
        shutil.copytree(home, self._copy)
        self._kept = self.files()

    def _make(self, path, files=None, **fields):
        response = self.teacher.post(path, data=fields, files=files)
        assert response.status_code == 200, (path, response.text[-1500:])
        return response.url.path

    def _of_their_own(self):
        bank = self._make("/banks", {"file": ("week.csv", BANK)})
        homework = self._make("/homework/set", source="own:" + bank.rpartition("/")[2], name=MARKUP)
        self.link = self.teacher.get(homework + "/file").text
        doing = self._make("/homework/start", w=self.link, number=1, name=MARKUP).removesuffix("/1")
        for number in (1, 2):
            self._make(f"{doing}/{number}", answer="H2O")
        self.hand_in = re.search("CFHW[A-Z0-9]+", self.teacher.get(doing + "/summary").text)[0]
        self._make(homework + "/report", codes=self.hand_in)
        table = self._make("/ladders/new/level", level="beginner")
        self._make(table, version=0, title=MARKUP)
        friends = self._make("/friends", **{"my-name": MARKUP})
        self.friend.post(friends + "/sit")
        self._lesson = re.search(r'href="(/lessons/[^/"]+)/1', self.teacher.get("/lessons").text)[1]
        places = {
            "/banks/{id}": bank,
            "/homework/set/{id}": homework,
            "/homework/do/{id}": doing,
            "/ladders/{id}": table,
            "/friends/{game}": friends,
            "/lessons/{name}": self._lesson,
            "/calculate/{name}": "/calculate/convert",
            "/quiz/{id}": self._make("/quiz", count=2).removesuffix("/1"),
            "/play/{game}": self._make("/play", opponent="human", **{"my-name": MARKUP}),
            "/planets/{game}": self._make("/planets", **{"who-1": "person", "name-1": MARKUP, "who-2": "bot"}),
        }
        self.backup = self.teacher.get("/backup/file").content
        return places

    def _of_the_class(self):
        work = self.assign(MARKUP)
        self.work = work.split("/")[-2]
        self.friend.post(work + "/1", data={"answer": MARKUP})
        self._make(self.base + "/kagaku")
        self.start_live()
        self.step()
        return {
            "/teacher/class/{class}": self.base,
            "/class/work/{work}/{attempt:int}": work,
            "/class/kagaku/{game}": self.teacher.get("/class/kagaku").url.path,
            "/class/live/{quiz}": "/class/live/" + self.live.state.assignment,
        }

    def _address(self, path):
        for pattern, place in self._places.items():
            path = path.replace(pattern, place)
        return path.replace("{number:int}", "1")

    def request(self, route):
        method, address = "POST" if "POST" in route.methods else "GET", self._address(route.path)
        typed = {"answer": "H2O", "q": "H2 + O2 -> H2O", "text": "H2O\nCO2", "sure": "1", "name": "Aki", "number": "1"}
        typed |= {"work": self.work, "pupil": "2", "w": self.link, "codes": self.hand_in, "level": "beginner"}
        typed |= {"format": "csv", "substance": "H2O", "amount": "36 g", "due": "2030-06-01", "store": "1"}
        typed |= {"at": str(int(address.startswith("/friends"))), "version": "0", "aim": "5", "source": "beginner"}
        typed |= {"who-1": "person", "who-2": "bot", "verdict": "right", "free": "2", "team": "0", "picked": "stop"}
        typed |= {"pupil": "1"} if address.startswith("/homework") else {}
        filled = {name: value for name, value in self._forms.found.get((method, address), {}).items() if value}
        files = {"/backup": self.backup, "/banks": BANK, "/ladders/new/file": b"H2O\nCO2\n", "/teacher/new": ROSTER}
        files |= {self.base + "/roster": ROSTER, self.base + "/scores": SCORES, "/homework/adopt": self.link.encode()}
        file = ("week.csv", files[address]) if method == "POST" and address in files else None
        return Request(method, tuple(address.split("/")), typed | filled, file)

    def send(self, request, browser=None):
        if request.method == "GET":
            return (browser or self.teacher).get(request.path or "/", params=request.fields)
        files = request.file and {"file": request.file}
        return (browser or self.teacher).post(request.path, data=request.fields, files=files)

    def fields_read_by(self, request):
        with patch.object(Visit, "texts", autospec=True, side_effect=Visit.texts) as texts:
            response = self.send(request)
        return response, sorted({call.args[1] for call in texts.call_args_list})

    def files(self):
        return {path: path.read_bytes() for path in self._home.rglob("*") if path.is_file()}

    def put_back(self):
        """Undoes whatever has been sent since it was made."""
        self.teacher.cookies.clear()
        for name, value in self._cookies.items():
            self.teacher.cookies.set(name, value, "localhost.local")
        if self.files() != self._kept:
            shutil.rmtree(self._home)
            shutil.copytree(self._copy, self._home)
            self.restart()
