"""A learner's climb through the opponents, read from their saved games.

A learner is the name at the table, and those who give none count as one. A game counts if it was played to the end
against a bot, with the same ants on both sides, and was neither the guided one nor tried again from a review.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

from chemforest.activities.games.saving import read_game, saved_games
from chemforest.activities.kagaku.seating import AUTO, Contestant, Seating
from chemforest.activities.store import Store
from chemforest.core.errors import ChemforestError
from chemforest.core.games import tidy_name
from chemforest.core.text import fold
from chemforest.kagaku.bots import BOT_NAMES
from chemforest.kagaku.bots.matching import RECENT_GAMES, Result, even_match
from chemforest.kagaku.game import positions
from chemforest.kagaku.records import GAME, read_record


def beaten_opponents(store: Store, learner: str | None = None) -> tuple[str, ...]:
    """Weakest first."""
    beaten = {result.bot for result in _results(store, learner) if result.score == 1}
    return tuple(bot for bot in BOT_NAMES if bot in beaten)


def auto_opponent(store: Store, learner: str | None = None) -> str:
    latest = list(islice(_results(store, learner), RECENT_GAMES))
    return even_match(reversed(latest))


def matched(seating: Seating, store: Store) -> Seating:
    """With a real opponent in the place of AUTO."""
    if seating.bot != AUTO:
        return replace(seating, auto=False)
    return replace(seating.against(Contestant(auto_opponent(store, seating.learner))), auto=True)


def _results(store: Store, learner: str | None) -> Iterator[Result]:
    """The latest first. A file that can't be read is reported where games are listed, not here."""
    for path in saved_games(store, GAME):
        try:
            status = path.stat()
            result = _result(path, _key(learner), (status.st_mtime_ns, status.st_size))
        except (ChemforestError, OSError):
            continue
        if result:
            yield result


@lru_cache(maxsize=4096)
def _result(path: Path, learner: str, _edition: tuple[int, int]) -> Result | None:
    """Kept until the file changes, since the winner is known only by playing every move."""
    stored = read_game(path)
    seating = Seating.of(stored)
    if not seating.bot or not seating.people or _key(seating.learner) != learner:
        return None
    if "guided" in stored or "retried" in stored:
        return None
    record = read_record(stored)
    if record.ants[0] != record.ants[1] or not (game := positions(record)[-1]).over:
        return None
    return Result(seating.bot, 0.5 if game.winner is None else float(game.winner in seating.people))


def _key(name: str | None) -> str:
    return fold(tidy_name(name or ""))
