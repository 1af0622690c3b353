"""Which seat a browser holds, and what the server keeps open for its classes."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.activities.classes.door import Door
from chemforest.activities.classes.live.leading import LiveQuizzes
from chemforest.activities.classes.room import Room
from chemforest.activities.classes.rooms import PupilSeat, Rooms
from chemforest.activities.classes.work import OpenQuizzes
from chemforest.classroom.folders.school import School
from chemforest.core.errors import ChemforestError
from chemforest.web.host import Host
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

_COOKIE = "chemforest-seat"
_SHORTEST_TOKEN = 32


class Served:
    def __init__(self, school: School, host: Host, addresses: Callable[[], Sequence[str]]) -> None:
        self.rooms = Rooms(school)
        self.door = Door(self.rooms)
        self.work = OpenQuizzes(host.store, host.clock)
        self.live = LiveQuizzes(host.clock)
        self.addresses = addresses


class SeatRoutes(Routes):
    """Each of its pages sends a browser that has no seat to the page for joining."""

    def refusal(self, visit: Visit) -> Response | None:
        if not (seat := find_seat(visit)):
            return visit.redirect("/join", note="not-taken" if visit.request.method == "POST" else None)
        visit.request.state.seat = seat
        return None


def served(visit: Visit) -> Served:
    kept: Served = visit.request.app.state.served
    return kept


def find_seat(visit: Visit) -> PupilSeat | None:
    browser = browser_of(visit)
    return served(visit).rooms.seat_of(browser, visit.host.clock()) if browser else None


def seat_of(visit: Visit) -> PupilSeat:
    """On a page of SeatRoutes."""
    seat: PupilSeat = visit.request.state.seat
    return seat


def room_of(visit: Visit) -> Room:
    """On a teacher's page, the class whose handle is the address's `{class}`."""
    if not (room := served(visit).rooms.room(visit.path["class"])):
        raise HTTPException(404)
    return room


def has_live_quiz(visit: Visit) -> bool:
    """On a teacher's page, whether its class has one that is still open."""
    with suppress(ChemforestError):  # its damaged file must not hide the page
        room = served(visit).rooms.room(visit.path["class"])
        return bool(room and (live := served(visit).live.latest(room)) and live.running)
    return False


def room_path(room: Room) -> str:
    return f"/teacher/class/{room.handle}"


def browser_of(visit: Visit) -> str | None:
    token = visit.request.cookies.get(_COOKIE, "")
    return token if len(token) >= _SHORTEST_TOKEN else None


def require_browser(visit: Visit) -> str:
    if not (browser := browser_of(visit)):
        raise ChemforestError("joining.no-cookies")
    return browser


def with_token(visit: Visit, response: Response) -> Response:
    """It is given before any seat is taken, so that a reply that is lost leaves no seat without its browser."""
    visit.set_cookie(response, _COOKIE, browser_of(visit) or secrets.token_urlsafe(_SHORTEST_TOKEN))
    return response
