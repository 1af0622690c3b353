"""Whatever changes a game. Each step carries the version that it follows, so a repeated one changes nothing."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from starlette.responses import Response

from chemforest.activities.games.saving import StaleStepError
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.activities.kagaku.views import shared_view
from chemforest.web.pages.play.drawing import draw
from chemforest.web.pages.play.gestures import Gestures
from chemforest.web.pages.play.looking import standing_moment, table_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

Step = Callable[[Visit, KagakuTable], Awaitable[Response]]


def step(name: str) -> Callable[[Step], Step]:
    def add(take: Step) -> Step:
        @routes.post(f"/play/{{game}}/{name}")
        async def page(visit: Visit) -> Response:
            table = table_of(visit)
            try:
                table.saved.expect(visit.number("at"))
                return await take(visit, table)
            except StaleStepError:
                return _back(visit, stale=None if name == "bot" else 1)

        return take

    return add


def _back(visit: Visit, **query: object) -> Response:
    return visit.redirect(f"/play/{visit.path['game']}", **query)


@step("tap")
async def tap(visit: Visit, table: KagakuTable) -> Response:
    view = shared_view(table, is_handed_over=True)
    gestures, before = Gestures(view.board, view.moves), tuple(visit.text("picked").split())
    picked = gestures.after(before, visit.text("tap")) if visit.text("tap") else before
    if not (move := gestures.moves.get(picked)):
        is_look = not before and not picked
        return _back(visit, at=table.version, picked=list(picked), look=visit.text("tap") if is_look else None)
    if table.caution(move) and not visit.text("sure"):
        return _back(visit, at=table.version, picked=list(picked))
    table.play(view.board.player, move, table.version)
    return _back(visit)


@step("bot")
async def bot(visit: Visit, table: KagakuTable) -> Response:
    if not (think := table.thinking()):
        return _back(visit)
    move = await visit.host.work(think)
    if table.alert(move) and not visit.text("sure"):
        return _back(visit, at=table.version, cover=move.column)
    table.play(table.game.view().player, move, table.version)
    return _back(visit)


@step("answer")
async def answer(visit: Visit, table: KagakuTable) -> Response:
    reply = table.answer(visit.text("answer"), table.version)
    if reply.step == "answered":
        return _back(visit)
    view = shared_view(table, is_handed_over=False)
    slip = reply.mark.feedback if reply.step == "retype" else None
    return draw(visit, table, view, replace(standing_moment(table, view), more={"typed": reply.typed, "slip": slip}))


@step("undo")
async def undo(visit: Visit, table: KagakuTable) -> Response:
    table.undo(table.version)
    return _back(visit)


@step("explain")
async def explain(visit: Visit, table: KagakuTable) -> Response:
    table.explain(not table.seating.explain, table.version)
    return _back(visit, at=table.version)


@step("unguided")
async def unguided(visit: Visit, table: KagakuTable) -> Response:
    table.leave_guide(table.version)
    return _back(visit)
