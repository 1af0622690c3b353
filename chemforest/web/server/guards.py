"""What every request must pass, and the headers that every response carries."""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chemforest.core import messages
from chemforest.core.language import LANGUAGES

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guard:
    """Refuses a host name that isn't ours, which another site could point here, and a change sent by another site."""

    def __init__(self, app: ASGIApp, names: Collection[str]) -> None:
        self.app = app
        self.names = {"localhost", *(name.lower() for name in names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self.app
        if scope["type"] == "http":
            headers = Headers(scope=scope)
            if not self._is_ours(headers.get("host", "")):
                app = _refusal("serve.foreign-host", 400)
            elif scope["method"] not in ("GET", "HEAD") and _is_from_elsewhere(headers):
                app = _refusal("serve.foreign-origin", 403)
        await app(scope, receive, send_with_headers)

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            # No other site can be given a bare address for its name.
            return name in self.names or bool(ip_address(name))
        except ValueError:
            return False


def _is_from_elsewhere(headers: Headers) -> bool:
    """Browsers send Sec-Fetch-Site only over TLS or loopback, and Origin always. A script sends neither."""
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] not in ("same-origin", "none")
    return "origin" in headers and headers["origin"].partition("://")[2] != headers["host"]


def _refusal(key: str, status: int) -> PlainTextResponse:
    return PlainTextResponse("\n".join(messages.Message(key).render(lang) for lang in LANGUAGES), status)
