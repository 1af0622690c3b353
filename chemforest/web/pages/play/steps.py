"""Whatever changes a game. Each step carries the version that it follows, so a repeated one changes nothing."""

from collections.abc import Callable
from dataclasses import replace

from starlette.responses import Response

from chemforest.activities.games.saving import StaleStepError
from chemforest.activities.kagaku.views import shared_view
from chemforest.web.pages.play.drawing import draw
from chemforest.web.pages.play.gestures import Gestures
from chemforest.web.pages.play.looking import standing_moment
from chemforest.web.pages.play.places import Place, TablePage, at, own_place
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

_LONGEST_TAPS = 100  # characters; a move has four taps at most


def step(name: str) -> Callable[[TablePage], TablePage]:
    """It becomes a page for the visitor's own games, and other places may add it to theirs."""

    def add(take: TablePage) -> TablePage:
        async def page(visit: Visit, place: Place) -> Response:
            try:
                place.table.saved.expect(visit.number("at"))
                return await take(visit, place)
            except StaleStepError:
                return _back(visit, place, stale=None if name == "bot" else 1)

        routes.post(f"/play/{{game}}/{name}")(at(own_place, page))
        return page

    return add


def _back(visit: Visit, place: Place, **query: object) -> Response:
    return visit.redirect(place.address, **query)


@step("tap")
async def tap(visit: Visit, place: Place) -> Response:
    table = place.table
    view = shared_view(table, is_handed_over=True)
    gestures, before = Gestures(view.board, view.moves), tuple(visit.text("picked")[:_LONGEST_TAPS].split())
    picked = gestures.after(before, visit.text("tap")) if visit.text("tap") else before
    if not (move := gestures.moves.get(picked)):
        look = visit.text("tap") if not before and not picked else None
        hint = 1 if picked and visit.text("hint") else None
        return _back(visit, place, at=table.version, picked=list(picked), look=look, hint=hint)
    if table.caution(move) and not visit.text("sure"):
        return _back(visit, place, at=table.version, picked=list(picked))
    table.play(view.board.player, move, table.version)
    return _back(visit, place)


@step("bot")
async def bot(visit: Visit, place: Place) -> Response:
    table = place.table
    if not (think := table.thinking()):
        return _back(visit, place)
    move = await visit.host.work(think)
    if table.alert(move) and not visit.text("sure"):
        return _back(visit, place, at=table.version, cover=move.column)
    table.play(table.game.view().player, move, table.version)
    return _back(visit, place)


@step("answer")
async def answer(visit: Visit, place: Place) -> Response:
    table = place.table
    reply = table.answer(visit.text("answer"), table.version, visit.host.clock)
    if reply.step == "answered":
        return _back(visit, place)
    view = shared_view(table, is_handed_over=False)
    slip = reply.mark.feedback if reply.step == "retype" else None
    return draw(visit, place, view, replace(standing_moment(table, view), more={"typed": reply.typed, "slip": slip}))


@step("undo")
async def undo(visit: Visit, place: Place) -> Response:
    table = place.table
    table.undo(table.version)
    return _back(visit, place)


@step("explain")
async def explain(visit: Visit, place: Place) -> Response:
    table = place.table
    table.explain(not table.seating.explain, table.version)
    return _back(visit, place, at=table.version, switched=1)


@step("unguided")
async def unguided(visit: Visit, place: Place) -> Response:
    table = place.table
    table.leave_guide(table.version)
    return _back(visit, place)
