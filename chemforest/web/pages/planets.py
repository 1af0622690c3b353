"""Space Planets: choosing a game, playing it, and watching it again."""

from contextlib import suppress

from starlette.responses import Response

from chemforest.activities.answering import Reply
from chemforest.activities.games.saving import SavedGame, StaleStepError, unfinished_games
from chemforest.activities.planets.table import PlanetsTable, deal, describe, has_namesakes
from chemforest.activities.planets.telling import offer, story
from chemforest.activities.role_tables import level_or_kept_ladder, ready_tables
from chemforest.core.errors import ChemforestError
from chemforest.core.games import typed_name
from chemforest.ladders.levels import LEVELS, built_in_ladder
from chemforest.planets.bots import BOTS
from chemforest.planets.cards import FACES, KINDS, PLANETS_TO_END, PLAYERS, SIDES
from chemforest.planets.lineups import MODES, PERSON, Lineup, PlanetsSeat
from chemforest.planets.moves import parse_move
from chemforest.planets.records import GAME
from chemforest.planets.throwing import CARD, PITCH, SKILLS, USUAL_SKILL
from chemforest.web.pages.quizzes.learners import learner_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

_PARTS = {"kinds": KINDS, "card_size": CARD, "pitch": PITCH, "goal": PLANETS_TO_END, "faces": FACES}


@routes.get("/planets")
async def lobby(visit: Visit) -> Response:
    found, _ = unfinished_games(visit.store, GAME, describe, most=3)
    ladders: list[tuple[str, object]] = [(level, built_in_ladder(level).name) for level in LEVELS]
    ladders += [(table.id, table.name) for table in ready_tables(visit.store)]
    choices = {"modes": MODES, "bots": BOTS, "skills": SKILLS, "sides": SIDES, "most": PLAYERS[-1]}
    return visit.page("planets/lobby.html", 200, games=found, ladders=ladders, **choices, **_PARTS)


@routes.post("/planets")
async def new_game(visit: Visit) -> Response:
    mode = visit.one_of("mode", MODES)
    seats = [seat for number in range(1, PLAYERS[-1] + 1) if (seat := _seat(visit, number, mode == "quiz"))]
    if len(seats) not in PLAYERS or all(seat.is_bot for seat in seats):
        raise ChemforestError("voyage.who-plays")
    if has_namesakes(seats):
        raise ChemforestError("planets.same-names")
    side = visit.number("grid", SIDES[0], least=SIDES[0], most=SIDES[-1])
    record = deal(Lineup(tuple(seats), visit.host.rng.randrange(2**32), mode), side, effects=not visit.text("simple"))
    return visit.redirect(f"/planets/{SavedGame.new(visit.store, record, visit.host.clock()).id}")


def _seat(visit: Visit, number: int, is_asked: bool) -> PlanetsSeat | None:
    if not visit.text(f"who-{number}"):
        return None
    kind = visit.one_of(f"who-{number}", (PERSON, *BOTS))
    skill = visit.one_of(f"skill-{number}", SKILLS, USUAL_SKILL)
    if kind != PERSON:
        return PlanetsSeat(kind, skill=skill)
    name = typed_name(visit.text(f"name-{number}"))
    level = visit.text(f"level-{number}", LEVELS[0])
    return PlanetsSeat(kind, name, skill, level_or_kept_ladder(visit.store, level) if is_asked and level else None)


@routes.get("/planets/{game}")
async def game(visit: Visit) -> Response:
    return _table_page(visit, _table(visit))


@routes.post("/planets/{game}")
async def step(visit: Visit) -> Response:
    table, version = _table(visit), visit.number("version")
    player = table.match.game.view.turn
    # A step that was sent twice has been taken, and the page that follows shows it.
    with suppress(StaleStepError):
        if visit.texts("answer"):
            reply = table.answer(player, visit.text("answer"), version, learner_of(visit), visit.host.clock)
            if reply.step != "answered":
                return _table_page(visit, table, reply)
        elif visit.text("undo"):
            table.undo(version)
        elif visit.text("aim") or visit.text("move"):
            table.play_as_person(visit.number("aim") if visit.text("aim") else parse_move(visit.text("move")), version)
        elif think := table.thinking():
            table.play(player, await visit.host.work(think), version)
        else:
            table.answer_unasked(version)
    return visit.redirect(f"/planets/{table.saved.id}")


@routes.get("/planets/{game}/replay")
async def replay(visit: Visit) -> Response:
    table = _table(visit)
    moves = list(story(table.match.game, table.names))
    number = visit.number("move", 1, least=1, most=len(moves))
    if not moves:
        return visit.redirect(f"/planets/{table.saved.id}")
    values = {"table": table, "told": moves[number - 1], "number": number, "total": len(moves)}
    return visit.page("planets/replay.html", 200, **values, **_PARTS)


def _table(visit: Visit) -> PlanetsTable:
    return PlanetsTable.load(visit.store, visit.path["game"])


def _table_page(visit: Visit, table: PlanetsTable, aside: Reply | None = None) -> Response:
    earlier = list(story(table.match.game, table.names))[-3:-1]
    values = {"table": table, "view": table.view(), "earlier": earlier, "aside": aside, "offer": offer}
    return visit.page("planets/table.html", 200, **values, **_PARTS)
