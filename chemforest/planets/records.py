"""A game as JSON: the house rules, the deck and the moves. A record may be hand-written, so nothing is trusted."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from chemforest.core.games import RECORD_FORMAT, RecordError, checked, record_fields
from chemforest.core.text import fold, shorten
from chemforest.planets.cards import HOLE, KINDS, PLAYERS, SIDES

GAME = "planets"
MOST_MOVES = 10_000


class Record(NamedTuple):
    players: int
    grid: int
    effects: bool
    deck: tuple[str, ...]  # top first; a hand-written one may be short, or have other numbers of each card
    moves: tuple[str, ...] = ()


def read_record(stored: object) -> Record:
    """Checks everything but the moves' legality. Keys that it doesn't know are ignored."""
    fields = record_fields(stored)
    if fields.get("game") != GAME:
        raise RecordError("planets.other-game")
    players = _one_of(PLAYERS, fields.get("players"), "planets.bad-players")
    grid = _one_of(SIDES, fields.get("grid", SIDES[0]), "planets.bad-grid")
    effects = checked(fields.get("effects", True), bool, "planets.bad-effects")
    moves = checked(fields.get("moves", []), tuple[str, ...], "planets.bad-moves")
    if len(moves) > MOST_MOVES:
        raise RecordError("planets.too-many-moves", limit=MOST_MOVES)
    return Record(players, grid, effects, _deck(fields.get("deck"), effects=effects), moves)


def write_record(record: Record) -> dict[str, Any]:
    return {
        "format": RECORD_FORMAT,
        "game": GAME,
        **record._asdict(),
        "deck": list(record.deck),
        "moves": list(record.moves),
    }


def _deck(value: object, *, effects: bool) -> tuple[str, ...]:
    words = checked(value, list[str], "planets.bad-deck")
    for word in words:
        if fold(word) not in KINDS:
            raise RecordError("planets.foreign-card", card=shorten(word), cards=list(KINDS))
    deck = tuple(map(fold, words))
    if HOLE in deck and not effects:
        raise RecordError("planets.hole-without-effects")
    return deck


def _one_of(allowed: Sequence[int], value: object, fault: str) -> int:
    if (number := checked(value, int, fault)) not in allowed:
        raise RecordError(fault)
    return number
