"""The positions of the games being played, so that a server doesn't replay each from its deal at every step."""

from contextlib import suppress

from chemforest.core.errors import ChemforestError
from chemforest.kagaku.game import Game, positions
from chemforest.kagaku.records import Record

_MOST_GAMES = 200
_latest: dict[Record, list[Game]] = {}


def positions_of(record: Record) -> list[Game]:
    """The record is the key, so nothing here can be out of date."""
    games = _latest.pop(record, None) or _one_move_on(record) or positions(record)
    _latest[record] = games
    if len(_latest) > _MOST_GAMES:
        del _latest[next(iter(_latest))]
    return list(games)


def _one_move_on(record: Record) -> list[Game] | None:
    # A full replay says better what is wrong with a move.
    with suppress(ChemforestError):
        if earlier := _latest.pop(record._replace(moves=record.moves[:-1]), None):
            return [*earlier, earlier[-1].play(record.moves[-1])]
    return None
