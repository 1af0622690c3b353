"""Who is practising, where several people use one browser."""

from urllib.parse import quote, unquote

from starlette.responses import Response

from chemforest.classroom.profiles import Profile
from chemforest.classroom.pupils import LONGEST_NAME, checked_name
from chemforest.classroom.scheduling import Memory
from chemforest.core.text import fold
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

_COOKIE = "chemforest-learner"
_PAGES = ("/progress", "/quiz", "/lessons", "/album")


def learner_of(visit: Visit) -> str | None:
    name = unquote(visit.request.cookies.get(_COOKIE, ""))[:LONGEST_NAME]
    return checked_name(name) if fold(name) else None


def forget_learner(visit: Visit, response: Response) -> Response:
    visit.set_cookie(response, _COOKIE, "")
    return response


def memory_of(visit: Visit) -> Memory:
    return Memory(Profile(learner_of(visit), visit.store.learners).history()[0], visit.host.clock())


@routes.post("/learner")
async def choose_learner(visit: Visit) -> Response:
    typed, page = visit.text("learner"), visit.text("page")
    response = visit.redirect(page if page in _PAGES else _PAGES[0])
    visit.set_cookie(response, _COOKIE, quote(checked_name(typed), safe="") if fold(typed) else "")
    return response
