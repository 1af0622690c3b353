"""What a table is like to play: its odds, what could join it, and a playtest."""

from functools import partial

from starlette.responses import Response

from chemforest.activities import playtesting
from chemforest.activities.role_tables import KeptTable
from chemforest.ladders.additions import additions
from chemforest.ladders.cards import MOST_CARDS
from chemforest.ladders.names import role_name
from chemforest.ladders.odds import USUAL_CARDS, chances, inversions, percent
from chemforest.web.pages.ladders.editor import table_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()


@routes.get("/ladders/{id}/odds")
async def odds(visit: Visit) -> Response:
    if not (table := table_of(visit)).ready:
        return _not_ready(visit, table, "odds")
    ladder, wild = table.ladder(), bool(visit.text("wild"))
    cards = min(visit.number("cards", USUAL_CARDS, least=1, most=MOST_CARDS), len(ladder.deck_cards))
    found = await visit.host.work(partial(chances, wild=wild), ladder, cards)
    return _study(visit, table, "odds", cards=cards, wild=wild, odds=found, inversions=inversions(ladder, found))


@routes.get("/ladders/{id}/suggestions")
async def suggestions(visit: Visit) -> Response:
    if not (table := table_of(visit)).ready:
        return _not_ready(visit, table, "suggestions")
    cards = min(USUAL_CARDS, len(table.ladder().deck_cards))
    found = await visit.host.work(additions, table.ladder(), cards)
    return _study(visit, table, "suggestions", cards=cards, additions=found)


@routes.get("/ladders/{id}/playtest")
async def playtest(visit: Visit) -> Response:
    if not (table := table_of(visit)).ready:
        return _not_ready(visit, table, "playtest")
    run = playtesting.current_run(visit.store, table)
    results = run.results(table.ladder()) if run and run.is_over else None
    bot = run.bot if run else playtesting.USUAL_BOT
    return _study(visit, table, "playtest", run=run, results=results, bots=playtesting.BOTS, bot=bot)


@routes.post("/ladders/{id}/playtest/start")
async def start(visit: Visit) -> Response:
    table, games = table_of(visit), visit.number("games", least=1, most=playtesting.MOST_GAMES)
    playtesting.start_run(visit.store, table, visit.text("bot"), games, visit.host.rng.randrange(1_000_000))
    return visit.redirect(f"/ladders/{table.id}/playtest")


@routes.post("/ladders/{id}/playtest/step")
async def step(visit: Visit) -> Response:
    table = table_of(visit)
    if (run := playtesting.current_run(visit.store, table)) and not run.is_over:
        played = await visit.host.work(playtesting.next_games, table.ladder(), run)
        playtesting.add_games(visit.store, table_of(visit), run, played)
    return visit.redirect(f"/ladders/{table.id}/playtest")


@routes.post("/ladders/{id}/playtest/stop")
async def stop(visit: Visit) -> Response:
    playtesting.stop_run(visit.store, table := table_of(visit))
    return visit.redirect(f"/ladders/{table.id}/playtest")


def _study(visit: Visit, table: KeptTable, tab: str, **values: object) -> Response:
    helpers = {"percent": percent, "role_name": role_name}
    return visit.page(f"ladders/{tab}.html", 200, table=table, ladder=table.ladder(), **helpers, **values)


def _not_ready(visit: Visit, table: KeptTable, tab: str) -> Response:
    return visit.page("ladders/not_ready.html", table=table, tab=tab)
