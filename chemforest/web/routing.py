"""Declaring pages. A page is an async function from a Visit to a response."""

from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import Scope

from chemforest.core.errors import ChemforestError
from chemforest.web.own_words import in_own_words
from chemforest.web.visit import LARGEST_REQUEST, Visit

Page = Callable[[Visit], Awaitable[Response]]

_MOST_FIELDS = 30_000


class _Route(Route):
    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        try:
            return super().matches(scope)
        except ValueError:  # a number with more digits than Python will convert
            return Match.NONE, {}


class Routes(list[Route]):
    def get(self, path: str) -> Callable[[Page], Page]:
        return self._adding("GET", path)

    def post(self, path: str) -> Callable[[Page], Page]:
        return self._adding("POST", path)

    def refusal(self, visit: Visit) -> Response | None:
        """The answer to a visitor who may open none of these pages."""
        return None

    def _adding(self, method: str, path: str) -> Callable[[Page], Page]:
        def add(page: Page) -> Page:
            async def endpoint(request: Request) -> Response:
                return await self._answer(page, Visit(request))

            self.append(_Route(path, endpoint, methods=[method]))
            return page

        return add

    async def _answer(self, page: Page, visit: Visit) -> Response:
        try:
            async with visit.request.form(max_files=4, max_fields=_MOST_FIELDS, max_part_size=LARGEST_REQUEST) as form:
                visit.form = form
                return visit.finish(self.refusal(visit) or await page(visit))
        except ChemforestError as error:
            return problem_page(visit, in_own_words(error), 400)


def problem_page(visit: Visit, problem: object, status: int) -> Response:
    """With scripts on, the browser shows its message over the page that it has, so that what was typed stays."""
    return visit.finish(visit.page("problem.html", status, problem=problem))
