"""Runs in the browser's worker: takes a request to the app as a server would, and says which files it changed."""

import os
import sys
import traceback
from http.cookies import SimpleCookie
from importlib import import_module
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import jinja2
from starlette.datastructures import Headers
from starlette.formparsers import MultiPartParser
from starlette.types import Message

from chemforest.activities.store import Store
from chemforest.core.cache import cached
from chemforest.core.language import Language
from chemforest.web.app import create_app, page_modules
from chemforest.web.host import Host
from chemforest.web.rendering import environment

APP = Path("/app")
_DATA = Path("/data")


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes
    address: str  # where any redirects ended
    redirected: bool = False


def site_host(store: Store, static: str, lang: Language) -> Host:
    return Host(store, lang=lang, base="#", static=static, has_server=False)


def site_sections() -> dict[str, list[str]]:
    """For each first word of an address, the modules that have pages under it."""
    sections: dict[str, list[str]] = {}
    for module in page_modules(has_server=False):
        for section in {_section_of(route.path) for route in getattr(module, "routes", ())}:
            sections.setdefault(section, []).append(module.__name__)
    return sections


def _section_of(path: str) -> str:
    return path.removeprefix("/").partition("/")[0]


class Caller:
    """A browser's side of HTTP, without the network: it follows redirects, and keeps cookies in the store."""

    def __init__(self, host: Host, sections: dict[str, list[str]]) -> None:
        self.app = create_app(host, with_pages=False)
        self._unopened = sections
        self._jar = host.store.root / "cookies.txt"

    async def send(self, method: str, address: str, content_type: str, body: bytes) -> Answer:
        address = address.removeprefix("#")
        path, _, query = address.partition("?")
        self._open(_section_of(path))
        cookies = SimpleCookie(self._jar.read_text("utf-8") if self._jar.exists() else "")
        asked = Headers({"host": "localhost", "content-type": content_type, "cookie": _joined(cookies)})
        scope = {"type": "http", "method": method, "path": unquote(path), "query_string": query.encode()}
        start, *pieces = await self._exchange(scope | {"headers": asked.raw}, body)
        headers = Headers(raw=start["headers"])
        if "set-cookie" in headers:
            for line in headers.getlist("set-cookie"):
                cookies.load(line.partition(";")[0])
            self._jar.parent.mkdir(parents=True, exist_ok=True)
            self._jar.write_text(_joined(cookies), "utf-8")
        if "location" in headers:
            return (await self.send("GET", headers["location"], "", b""))._replace(redirected=True)
        return Answer(start["status"], headers.items(), b"".join(each["body"] for each in pieces), f"#{address}")

    def _open(self, section: str) -> None:
        """Importing every page at once would hold up the first answer."""
        for name in self._unopened.pop(section, ()):
            self.app.routes.extend(route for route in import_module(name).routes if _section_of(route.path) == section)

    async def _exchange(self, scope: Message, body: bytes) -> list[Message]:
        sent: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": bytes(body)}

        async def send(message: Message) -> None:
            sent.append(message)

        try:
            await self.app(scope, receive, send)
        except Exception:
            # Starlette has sent its page about the failure, and raises for the server's log.
            traceback.print_exc()
        return sent


def _joined(cookies: SimpleCookie) -> str:
    return "; ".join(f"{name}={cookie.coded_value}" for name, cookie in cookies.items())


class Bridge(Caller):
    """Its files are in memory. The worker brings them up to date before a request, and stores the changes after."""

    def __init__(self, static: str, lang: Language) -> None:
        # Unpacking leaves them open to all, and a cache that isn't private is ignored.
        for path in (APP / "cache").rglob("*"):
            path.chmod(0o700)
        # An upload that spilled to a file would be read in a thread, and there are none.
        MultiPartParser.spool_max_size = sys.maxsize
        (APP / "templates").mkdir(exist_ok=True)
        environment().bytecode_cache = jinja2.FileSystemBytecodeCache(str(APP / "templates"))
        super().__init__(site_host(Store(_DATA), static, lang), cached("site-sections", b"", site_sections))
        self._stamps: dict[str, object] = {}

    def put(self, name: str, content: bytes | None, modified: float) -> None:
        """A file as it is stored. None is one that was deleted."""
        path = _DATA / name
        path.unlink(missing_ok=True)
        self._stamps.pop(name, None)
        if content is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(bytes(content))
            os.utime(path, (modified, modified))
            self._stamps[name] = _stamp(path)

    def changes(self) -> list[tuple[str, bytes | None, float]]:
        """Since the last call, in the form that `put` takes."""
        before = self._stamps
        self._stamps = {str(path.relative_to(_DATA)): _stamp(path) for path in _DATA.rglob("*") if path.is_file()}
        written = [name for name, stamp in self._stamps.items() if before.get(name) != stamp]
        return [
            *((name, (_DATA / name).read_bytes(), (_DATA / name).stat().st_mtime) for name in written),
            *((name, None, 0) for name in before.keys() - self._stamps.keys()),
        ]


def _stamp(path: Path) -> object:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns
