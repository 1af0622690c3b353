"""One request as a page sees it: who asks, in what language, with what, and the ways to answer."""

import re
import secrets
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote, urlencode

from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from chemforest.activities.store import Store
from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE
from chemforest.core.language import LANGUAGES, Language
from chemforest.core.text import narrow, printable, shorten
from chemforest.web import teacher_key
from chemforest.web.host import Host
from chemforest.web.rendering import render_template

LARGEST_UPLOAD = 5 * MEGABYTE
LARGEST_REQUEST = 3 * LARGEST_UPLOAD + MEGABYTE  # pasted text can triple in a form's encoding

_LANGUAGE_COOKIE = "chemforest-lang"
_VISITOR_COOKIE = "chemforest-visitor"
_YEAR = 365 * 24 * 60 * 60

Word = TypeVar("Word", bound=str)


class Upload(NamedTuple):
    name: str  # as the browser gave it: for messages, never a path
    content: bytes


class Visit:
    largest_upload = LARGEST_UPLOAD

    def __init__(self, request: Request) -> None:
        self.request = request
        self.host: Host = request.app.state.host
        self.path: Mapping[str, Any] = request.path_params
        self.form = FormData()
        self.lang = _language(request, self.host.lang)
        self.visitor = request.cookies.get(_VISITOR_COOKIE) or secrets.token_urlsafe(24)

    @cached_property
    def is_teacher(self) -> bool:
        return teacher_key.is_pass_to(self.host.store, self.request.cookies.get(teacher_key.COOKIE, ""))

    @cached_property
    def store(self) -> Store:
        """The teacher has the data folder itself, with the tables and banks that they made before sharing it."""
        return self.host.store if self.is_teacher else self.host.store_of(self.visitor)

    def text(self, name: str, default: str = "") -> str:
        """A field of the form that was sent, or else of the address."""
        return next(iter(self.texts(name)), default)

    def texts(self, name: str) -> list[str]:
        values = self.form.getlist(name) or self.request.query_params.getlist(name)
        return [value for value in values if isinstance(value, str)]

    def number(self, name: str, default: int | None = None, *, least: int = 0, most: int = 10**9) -> int:
        """A whole number, in either width. A blank field gives the default, where there is one."""
        typed = narrow(self.text(name)).strip()
        if not typed and default is not None:
            return default
        if not re.fullmatch("-?[0-9]{1,18}", typed) or not least <= int(typed) <= most:
            raise ChemforestError("web.bad-number", typed=shorten(typed), least=least, most=most)
        return int(typed)

    def one_of(self, name: str, choices: Collection[Word], default: str | None = None) -> Word:
        """A field that offers only these. Left out, it is the default, or else the first."""
        sent = self.text(name) or default or next(iter(choices))
        for choice in choices:
            if choice == sent:
                return choice
        raise ChemforestError("web.unreadable")

    def ticked(self, name: str, choices: Iterable[Word]) -> list[Word]:
        """In the order of `choices`. Anything else that was sent is ignored."""
        sent = self.texts(name)
        return [choice for choice in choices if choice in sent]

    async def upload(self, name: str) -> Upload | None:
        file = self.form.get(name)
        if not isinstance(file, UploadFile) or not file.filename:
            return None
        upload = Upload(shorten(printable(re.split(r"[/\\]", file.filename)[-1]), 120), await file.read())
        self.check_size(*upload)
        return upload

    def check_size(self, name: object, content: bytes) -> None:
        """Of a file, or of text that is pasted in its place."""
        if len(content) > self.largest_upload:
            raise ChemforestError("files.file-too-large", path=name, megabytes=self.largest_upload // MEGABYTE)

    def url(self, path: str, /, **query: object) -> str:
        """The address of a page under this host. A value of None is left out, and a list repeats its name."""
        given = {name: value for name, value in query.items() if value is not None}
        return self.host.base + quote(path) + (f"?{urlencode(given, doseq=True)}" if given else "")

    def in_language(self, lang: Language) -> str:
        """This page's address in another language. The answer to a form has none, so that leads home."""
        if self.request.method != "GET":
            return self.url("/", lang=lang)
        query = {name: self.texts(name) for name in self.request.query_params}
        return self.url(self.request.scope["path"], **{**query, "lang": lang})

    def page(self, template: str, /, status: int = 200, **values: object) -> Response:
        return HTMLResponse(render_template(template, self, values).encode("utf-8", "replace"), status)

    def redirect(self, path: str, /, **query: object) -> Response:
        """The answer to every change that succeeds, so that a reload doesn't repeat it."""
        return RedirectResponse(self.url(path, **query), 303)

    def download(self, content: bytes, name: str, media_type: str = "application/octet-stream") -> Response:
        disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})

    def set_cookie(self, response: Response, name: str, value: str) -> None:
        secure = self.request.url.scheme == "https"
        response.set_cookie(name, value, _YEAR, path=self.host.base or "/", secure=secure, httponly=True)

    def finish(self, response: Response) -> Response:
        """Has the browser remember who it is, and a language that it chose."""
        if self.host.shared and self.request.cookies.get(_VISITOR_COOKIE) != self.visitor:
            self.set_cookie(response, _VISITOR_COOKIE, self.visitor)
        if self.request.query_params.get("lang") in LANGUAGES:
            self.set_cookie(response, _LANGUAGE_COOKIE, self.lang)
        # Back must show a game or a quiz as it is now.
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def download_name(title: str, unnamed: str, ending: str) -> str:
    words = re.findall(r"\w+", title)
    return f"{'-'.join(words)[:60] or unnamed}.{ending}"


def _language(request: Request, default: Language) -> Language:
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("accept-language", "").lower())
    wishes = [request.query_params.get("lang"), request.cookies.get(_LANGUAGE_COOKIE), *accepted]
    return next((lang for wish in wishes for lang in LANGUAGES if lang == wish), default)
