"""A pupil joins a class, sees what is due, and does it."""

from starlette.responses import Response

from chemforest.activities.classes.codes import CLASS_LENGTH, read_code
from chemforest.activities.classes.rooms import PupilSeat
from chemforest.activities.quizzes.quiz import Quiz
from chemforest.classroom.folders.tasks import owed
from chemforest.classroom.folders.terms import due_text
from chemforest.core.errors import ChemforestError
from chemforest.core.text import shorten
from chemforest.web.pages.quizzes.asking import QuizPages
from chemforest.web.pages.served.seats import SeatRoutes, find_seat, require_browser, seat_of, served, with_token
from chemforest.web.pages.served.summons import summonses
from chemforest.web.polling import unchanged, version_of
from chemforest.web.routing import Routes
from chemforest.web.teacher_key import teacher_key
from chemforest.web.visit import Visit

routes = Routes()
seated = SeatRoutes()

_LONGEST_FIELD = 400


@routes.get("/join")
async def arrive(visit: Visit) -> Response:
    """A code in the address is only filled in, since a browser that has just come has no limit on its tries yet."""
    if not visit.is_teacher:
        served(visit).door.reached = True
    return _step(visit, "number" if len(read_code(visit.text("code"))) == CLASS_LENGTH else "code")


@routes.post("/join")
async def identify(visit: Visit) -> Response:
    """With `pupil`, the name has been confirmed."""
    door, numbers = served(visit).door, visit.texts("pupil") or visit.texts("number")
    try:
        browser, secret = require_browser(visit), teacher_key(visit.host.store)
        seat = door.find(secret, browser, visit.text("code"), next(iter(numbers), None), visit.host.clock())
    except ChemforestError as error:
        return _step(visit, "number" if numbers and error.code != "wrong-code" else "code", error=error)
    if not seat:
        return _step(visit, "number")
    if visit.text("pupil") != seat.pupil.id:
        return _step(visit, "confirm", offered=seat)
    door.admit(seat, browser)
    return with_token(visit, visit.redirect("/class"))


@routes.post("/class/leave")
async def leave(visit: Visit) -> Response:
    served(visit).rooms.leave(require_browser(visit))
    return visit.redirect("/join")


@seated.get("/class")
async def my_class(visit: Visit) -> Response:
    seat = seat_of(visit)
    calls = summonses(visit)
    version = version_of(seat.pupil, seat.room.version, calls)
    if same := unchanged(visit, version):
        return same
    tasks = served(visit).work.tasks(seat)
    return visit.page(
        "joining/class.html",
        seat=seat,
        summonses=calls,
        version=version,
        owed=owed(tasks),
        others=[task for task in reversed(tasks) if not task.owed],
        now=visit.host.clock(),
        due_text=due_text,
    )


def _quiz(visit: Visit) -> Quiz:
    return served(visit).work.quiz(seat_of(visit), visit.path["work"], visit.path["attempt"])


def _step(visit: Visit, step: str, error: ChemforestError | None = None, offered: PupilSeat | None = None) -> Response:
    page = visit.page(
        "joining/join.html",
        (429 if error.code.startswith("too-many") else 400) if error else 200,
        step=step,
        error=error,
        offered=offered,
        seat=find_seat(visit),
        code=shorten(visit.text("code"), _LONGEST_FIELD),
        number=shorten(visit.text("number"), _LONGEST_FIELD),
    )
    return with_token(visit, page)


QuizPages("/class/work/{work}/{attempt:int}", _quiz).add_to(seated)
routes += seated
