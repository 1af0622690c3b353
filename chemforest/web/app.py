"""The app that both hosts run."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from chemforest.core.messages import Message
from chemforest.web import pages
from chemforest.web.host import Host
from chemforest.web.routing import problem_page
from chemforest.web.visit import LARGEST_REQUEST, Visit

_REFUSALS = {
    403: Message("web.forbidden"),
    404: Message("web.no-such-page"),
    405: Message("web.no-such-page"),
}


def create_app(host: Host, *, with_pages: bool = True) -> Starlette:
    """Without pages, the host adds each to the app's routes when it is first needed."""
    routes = all_routes(host.has_server) if with_pages else []
    handlers = {HTTPException: _refused, ClientDisconnect: _refused, Exception: _failed}
    largest = LARGEST_REQUEST if host.has_server else None
    app = Starlette(routes=routes, exception_handlers=handlers, max_body_size=largest)
    app.state.host = host
    return app


def all_routes(has_server: bool = True) -> list[Route]:
    return [route for module in page_modules(has_server) for route in getattr(module, "routes", ())]


def page_modules(has_server: bool, package: ModuleType = pages) -> Iterator[ModuleType]:
    """What is in pages/served/ brings several browsers together, so it needs a server."""
    for found in pkgutil.iter_modules(package.__path__):
        if has_server or found.name != "served":
            module = import_module(f"{package.__name__}.{found.name}")
            yield from page_modules(has_server, module) if found.ispkg else ()
            yield module


async def _refused(request: Request, fault: Exception) -> Response:
    status = fault.status_code if isinstance(fault, HTTPException) else 400
    return problem_page(Visit(request), _REFUSALS.get(status, Message("web.unreadable")), status)


async def _failed(request: Request, _fault: Exception) -> Response:
    return problem_page(Visit(request), Message("web.failed"), 500)
