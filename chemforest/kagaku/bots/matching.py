"""The opponent that a player should beat about half the time, from their results so far.

It is Elo's method, with a rating counted in places along BOT_NAMES. A result that was to be expected, such as a
beginner's loss to the owl, moves it very little.
"""

from collections.abc import Iterable
from typing import NamedTuple

from chemforest.kagaku.bots.creatures import CREATURES

RECENT_GAMES = 24  # no older result counts

_NAMES = tuple(CREATURES)
_ODDS_A_PLACE = 2.5  # each opponent scores about 71% against the one before
_FIRST_STRIDE, _LEAST_STRIDE = 5.0, 1.5  # in places, for a result that is a complete surprise
_STRIDE_DECAY = 0.9


class Result(NamedTuple):
    bot: str
    score: float  # the player's: 1 for a win, and a half for a draw


def even_match(results: Iterable[Result]) -> str:
    """The results are given oldest first. With none, it is the weakest."""
    rating, stride = 0.0, _FIRST_STRIDE
    for bot, score in list(results)[-RECENT_GAMES:]:
        expected = 1 / (1 + _ODDS_A_PLACE ** (_NAMES.index(bot) - rating))
        rating = min(max(0.0, rating + stride * (score - expected)), len(_NAMES) - 1)
        stride = max(_LEAST_STRIDE, stride * _STRIDE_DECAY)
    return _NAMES[round(rating)]
