"""The app with its static files and guards, under uvicorn."""

import mimetypes
import signal
import socket
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any

import uvicorn
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from chemforest.classroom.folders.school import School
from chemforest.web.app import create_app
from chemforest.web.host import Host
from chemforest.web.pages.served.seats import Served
from chemforest.web.server.guards import Guard


class _CheckedEachTime(StaticFiles):
    """So that after an upgrade no browser mixes old scripts with new pages."""

    def file_response(self, *arguments: Any, **keywords: Any) -> Response:
        response = super().file_response(*arguments, **keywords)
        response.headers["Cache-Control"] = "no-cache"
        return response


def served_app(
    host: Host, names: Collection[str] = (), classes: Path | None = None, addresses: Callable[[], Sequence[str]] = list
) -> ASGIApp:
    """`names` are the host names that it answers to, besides localhost and bare addresses.

    `classes` holds classes, and `addresses` gives those at which other devices can open it.
    """
    # Windows takes types from its registry, where .js is often text/plain.
    for media_type, ending in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(media_type, ending)
    app = create_app(host)
    app.state.school = School(classes or host.store.root / "classes", host.store.spare_answers)
    app.state.served = Served(app.state.school, host, addresses)
    app.mount("/static", _CheckedEachTime(directory=Path(__file__).parents[1] / "static"))
    return Guard(GZipMiddleware(app, compresslevel=4), names)


def make_server(app: ASGIApp) -> uvicorn.Server:
    """It logs no requests, since their addresses can hold a key or an answer."""
    return uvicorn.Server(
        uvicorn.Config(app, log_level="error", access_log=False, lifespan="off", ws="none", timeout_graceful_shutdown=3)
    )


def run(app: ASGIApp, listener: socket.socket) -> None:
    # Being told to end is as Ctrl-C, so that the workers are closed in good order.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    make_server(app).run([listener])
