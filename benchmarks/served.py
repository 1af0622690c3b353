"""A real `chemforest serve` on loopback with classes in it, and browsers light enough to share its two cores."""

import gzip
import http.client
import os
import random
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlencode

from chemforest.classroom.folders.assignments import Assignment, open_slots
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import handle_of
from chemforest.classroom.pupils import Pupil

LOOPBACK = "127.0.0.1"
PATIENCE = 60
UNREACHABLE = (OSError, http.client.HTTPException)


class Server:
    def __init__(self, home):
        self.home, self.process = home, None
        with socket.create_server((LOOPBACK, 0)) as free:
            self.port = free.getsockname()[1]

    def start(self):
        """With --url each browser has a store of its own, as under --share, but nothing else can reach it."""
        address = ["--port", str(self.port), "--url", f"http://{LOOPBACK}:{self.port}"]
        command = [sys.executable, "-m", "chemforest", "serve", "--no-open", "--json", *address]
        environment = {**os.environ, "CHEMFOREST_HOME": str(self.home)}
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, env=environment)
        if not self.process.stdout.readline():
            sys.exit("The server did not start.")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        self.kill()

    def megabytes(self):
        """Resident, with its workers."""
        listed = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,rss="], capture_output=True, text=True, check=True)
        rows = [[int(cell) for cell in line.split()] for line in listed.stdout.splitlines()]
        return sum(size for pid, parent, size in rows if self.process.pid in (pid, parent)) / 1024

    def cpu_seconds(self):
        """Of the process with the event loop. Linux only."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Browser:
    def __init__(self, server):
        self.cookies, self.page = {}, ""
        self._connection = http.client.HTTPConnection(LOOPBACK, server.port, timeout=PATIENCE)
        self._last_used = 0

    def send(self, address, fields=None, **headers):
        """One request. Gives where it redirects to, if it does."""
        # The server closes a connection that has been idle for five seconds.
        if time.monotonic() - self._last_used > 4:
            self._connection.close()
        headers |= {"Cookie": "; ".join(self.cookies.values()), "Accept-Encoding": "gzip"}
        headers |= {"Content-Type": "application/x-www-form-urlencoded"} if fields else {}
        try:
            self._connection.request("POST" if fields else "GET", address, fields and urlencode(fields, True), headers)
            response = self._connection.getresponse()
            content = response.read()
        except UNREACHABLE:
            self._connection.close()
            raise
        self._last_used = time.monotonic()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies[cookie.partition("=")[0]] = cookie.partition(";")[0]
        if response.status >= 400:
            raise RuntimeError(f"{address} answered {response.status}")
        if response.status == 200:
            self.page = (gzip.decompress(content) if response.getheader("Content-Encoding") else content).decode()
        return response.getheader("Location")

    def go(self, address, fields=None):
        """Follows redirects. Gives the seconds until the page came."""
        began = time.perf_counter()
        while address:
            address, fields = self.send(address, fields), None
        return time.perf_counter() - began

    def poll(self):
        self.send(self.find('data-address="([^"]+)"'), **{"Seen-Version": self.find(r'data-version="(\w+)"')})

    def find(self, pattern):
        return re.search(pattern, self.page)[1]


class Class:
    """With one assignment of formulas to write, and every pupil seated."""

    def __init__(self, server, name, size, questions):
        self.root, now = server.home / "classes" / name, datetime.now(UTC)
        pupils = [Pupil(str(number), f"Pupil {number}") for number in range(1, size + 1)]
        self.assignment = Assignment("Homework", "middle", open_slots(questions), 1, "en", ("formula",))
        ClassFolder.create(self.root, pupils, now).assign(self.assignment.with_kinds_settled(), now)
        self.teacher, self.base = Browser(server), f"/teacher/class/{handle_of(self.root)}"
        self.teacher.go("/teacher?key=" + (server.home / "teacher-key.txt").read_text().strip())
        self.teacher.go(self.base + "/join")
        code = self.teacher.find('id="class-code">([^<]+)')
        self.pupils = {pupil.id: Browser(server) for pupil in pupils}
        for student, browser in self.pupils.items():
            browser.go("/join")
            browser.go("/join", {"code": code, "pupil": student})

    @property
    def homework(self):
        return f"/class/work/{self.assignment.id}/1"

    def start_live(self, pace):
        """Gives the address of its questions."""
        source = f"work:{self.assignment.id}"
        self.teacher.go(self.base + "/live", {"source": source, "count": self.assignment.count, "pace": pace})
        self.step()
        for browser in self.pupils.values():
            browser.go("/class/live")
        return browser.find(r'action="(/class/live/\w+)/')

    def step(self):
        self.teacher.go(self.base + "/live/step", {"step": self.teacher.find('name="step" value="([^"]+)"')})


class Player:
    """Lays cards at random."""

    def __init__(self, server, seed):
        self.browser, self.rng = Browser(server), random.Random(seed)

    def deal(self, opponent):
        self.game = self.browser.send("/play", {"level": "middle", "opponent": opponent, "explain": 1})
        self.browser.go(self.game)

    @property
    def is_over(self):
        return f'action="{self.game}/again"' in self.browser.page

    def move(self):
        """Whoever's turn it is. Gives that, and the seconds until the page after the move came."""
        version = self.browser.find(r'name="at" value="(\d+)"')
        fields = {"at": version, "sure": 1}
        if f'action="{self.game}/bot' in self.browser.page:
            return "bot", self.browser.go(self.game + "/bot", fields)
        cards = re.findall(r'name="tap" value="(hand-\w+)"', self.browser.page)
        taps = [{"picked": card, "tap": f"mine-{column}"} for card in cards for column in range(1, 6)]
        for tap in [*self.rng.sample(taps, min(3, len(taps))), {"tap": "stop"}]:
            seconds = self.browser.go(self.game + "/tap", fields | tap)
            if self.is_over or self.browser.find(r'name="at" value="(\d+)"') != version:
                return "person", seconds
        raise RuntimeError("No move was taken.")
