"""Choosing a game: a new one, the guided one, or a saved one."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from starlette.responses import Response

from chemforest.activities.games.saving import SavedGame, Stored, saved_games
from chemforest.activities.kagaku.climb import auto_opponent, beaten_opponents, matched
from chemforest.activities.kagaku.first_game import deal_first_game
from chemforest.activities.kagaku.seating import AUTO, FIRST_MOVERS, Contestant, Seating
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.activities.role_tables import level_or_kept_ladder, ready_tables
from chemforest.core.errors import ChemforestError
from chemforest.core.games import typed_name
from chemforest.kagaku.bots import BOT_NAMES
from chemforest.kagaku.moves import ANTS, Ant
from chemforest.kagaku.records import GAME
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.levels import LEVELS, built_in_ladder
from chemforest.teaching.commentary.recap import result
from chemforest.teaching.units.as_table import suits_the_game, unit_ladder
from chemforest.teaching.units.library import all_units, built_in_unit
from chemforest.web.colours import level_forest
from chemforest.web.pages.play.places import own_place
from chemforest.web.pages.play.scene import forest_of
from chemforest.web.pages.quizzes.learners import learner_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

FRIEND_COOKIE = "chemforest-friend"  # the last game on two devices
_PERSON = "human"
_OPPONENTS = (AUTO, *BOT_NAMES, _PERSON)
_UNIT = "unit-"
_GAMES_A_PAGE = 6


class Listed(NamedTuple):
    id: str
    face: str
    seats: Sequence[object]
    forest: str
    level: object
    moves: int
    result: object


@routes.get("/play")
async def lobby(visit: Visit) -> Response:
    paths, skipped = saved_games(visit.store, GAME), visit.number("from", 0)
    shown = paths[skipped : skipped + _GAMES_A_PAGE]
    learner = learner_of(visit)
    return visit.page(
        "play/lobby.html",
        games=[(path.name, _listed(visit, path)) for path in shown],
        newer=max(0, skipped - _GAMES_A_PAGE) if skipped else None,
        older=skipped + _GAMES_A_PAGE if paths[skipped + _GAMES_A_PAGE :] else None,
        friend=visit.request.cookies.get(FRIEND_COOKIE),
        **forest_choices(visit),
        bots=BOT_NAMES,
        learner=learner or "",
        match=auto_opponent(visit.store, learner),
        beaten=beaten_opponents(visit.store, learner),
        ants=ANTS,
        first_movers=FIRST_MOVERS,
        opponent=_wish_or_first(_OPPONENTS, visit.text("opponent")),
    )


@routes.get("/play/help/rules")
async def rules(visit: Visit) -> Response:
    back = visit.text("back")
    return visit.page("play/rules.html", ants=ANTS, back=back if re.fullmatch(r"(/[\w -]+)+", back) else None)


@routes.post("/play")
async def new_game(visit: Visit) -> Response:
    opponent = visit.text("opponent", AUTO)
    if opponent not in _OPPONENTS:
        raise ChemforestError("play.unknown-opponent")
    ladder = chosen_ladder(visit)
    mine, theirs = (typed_name(visit.text(field)) or None for field in ("my-name", "their-name"))
    players = Contestant(name=mine), Contestant(name=theirs) if opponent == _PERSON else Contestant(opponent)
    seating = Seating(players, _seed(visit), bool(visit.text("explain")), bool(visit.text("ask")))
    return _begin(visit, matched(seating, visit.store).deal(ladder, visit.text("first"), chosen_ants(visit)))


@routes.post("/play/help/guided")
async def guided_game(visit: Visit) -> Response:
    return _begin(visit, deal_first_game())


@routes.post("/play/{game}/again")
async def again(visit: Visit) -> Response:
    return _begin(visit, own_place(visit).table.rematch(_seed(visit), is_harder=bool(visit.text("harder"))))


def forest_choices(visit: Visit) -> dict[str, Any]:
    """For play/forests.html."""
    tables = [(table.id, table.name, "own") for table in ready_tables(visit.store)]
    # Reading every unit takes a moment, so they are listed only when asked for.
    units = filter(suits_the_game, all_units()) if visit.text("unit") else ()
    tables += [(_UNIT + unit.id, unit.name, "unit") for unit in units]
    wish = visit.text("table") or visit.text("level") or _UNIT + visit.text("unit")
    return {
        "levels": [(level, level_forest(level), built_in_ladder(level)) for level in LEVELS],
        "tables": tables,
        "level": _wish_or_first([*LEVELS, *(key for key, _, _ in tables)], wish),
    }


def chosen_ants(visit: Visit) -> tuple[list[Ant], list[Ant]]:
    return visit.ticked("my-ants", ANTS), visit.ticked("their-ants", ANTS)


def chosen_ladder(visit: Visit) -> Ladder:
    level = visit.text("level", LEVELS[0])
    if level.startswith(_UNIT):
        return unit_ladder(built_in_unit(level.removeprefix(_UNIT)))
    return level_or_kept_ladder(visit.store, level)


def _begin(visit: Visit, record: Stored) -> Response:
    return visit.redirect(f"/play/{SavedGame.new(visit.store, record, visit.host.clock().astimezone()).id}")


def _seed(visit: Visit) -> int:
    return visit.host.rng.randrange(10**9)


def _wish_or_first(choices: Sequence[str], wish: str) -> str:
    return wish if wish in choices else choices[0]


def _listed(visit: Visit, path: Path) -> Listed | None:
    """None for a file that can't be opened."""
    try:
        table = KagakuTable.load(visit.store, path.stem)
    except ChemforestError:
        return None
    game, seats = table.game, table.seating.seats
    outcome = result(game.view(), seats) if game.over and not table.question else None
    face = table.seating.bot or _PERSON
    return Listed(path.stem, face, seats, forest_of(game.ladder), game.ladder.name, len(game.turns), outcome)
