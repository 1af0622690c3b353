"""A playtest of a kept table, a few games at a time, so that it can be watched, stopped and taken up again."""

import contextlib
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from chemforest.activities.role_tables import KeptTable, playtest_path
from chemforest.activities.store import Store
from chemforest.classroom.file_names import digest
from chemforest.core.errors import ChemforestError
from chemforest.core.shapes import ShapeError, shaped
from chemforest.core.stored import read_stored, write_stored
from chemforest.kagaku.playtest import Played, Playtest, Trial, play_game
from chemforest.ladders.ladder import Ladder

FORMAT = 1
BOTS = ("rabbit", "bear", "owl")
USUAL_BOT = "bear"
MOST_GAMES = 1000

_SECONDS_A_STEP = 0.4
_MOST_GAMES_A_STEP = 25


@dataclass(frozen=True)
class _Game:
    winner: int | None
    moves: int
    made: tuple[str, ...]
    decisive: tuple[str, ...]


@dataclass(frozen=True)
class Run:
    rules: str  # a digest of the rungs and the deck that it plays
    bot: str
    seed: int
    wanted: int
    games: tuple[_Game, ...] = ()
    stopped: bool = False

    @property
    def is_over(self) -> bool:
        return self.stopped or len(self.games) >= self.wanted

    def results(self, ladder: Ladder) -> Playtest | None:
        games = [Played(each.winner, each.moves, frozenset(each.made), frozenset(each.decisive)) for each in self.games]
        return Playtest(ladder, games) if games else None


def current_run(store: Store, table: KeptTable) -> Run | None:
    """None where there is none, or the table has changed since."""
    with contextlib.suppress(ChemforestError, ShapeError):
        run = shaped(read_stored(playtest_path(store, table.id), FORMAT), Run)
        if run.bot in BOTS and run.rules == _rules(table.ladder()):
            return run
    return None


def start_run(store: Store, table: KeptTable, bot: str, games: int, seed: int) -> None:
    _keep(store, table, Run(_rules(table.ladder()), bot if bot in BOTS else USUAL_BOT, seed, min(games, MOST_GAMES)))


def stop_run(store: Store, table: KeptTable) -> None:
    if run := current_run(store, table):
        _keep(store, table, replace(run, stopped=True))


def next_games(ladder: Ladder, run: Run) -> list[Played]:
    """The slow part. A game depends on the seed and its number alone, so the size of a step changes no result."""
    trial, played = Trial(ladder, run.bot, run.seed), []
    until = time.monotonic() + _SECONDS_A_STEP
    for number in range(len(run.games), run.wanted)[:_MOST_GAMES_A_STEP]:
        played.append(play_game(trial, number))
        if time.monotonic() > until:
            break
    return played


def add_games(store: Store, table: KeptTable, run: Run, played: Sequence[Played]) -> None:
    """Unless the run was stopped, replaced or taken further while they were being played."""
    if current_run(store, table) == run:
        games = (_Game(each.winner, each.moves, (*sorted(each.made),), (*sorted(each.decisive),)) for each in played)
        _keep(store, table, replace(run, games=(*run.games, *games)))


def _keep(store: Store, table: KeptTable, run: Run) -> None:
    write_stored(playtest_path(store, table.id), {"format": FORMAT, **asdict(run)})


def _rules(ladder: Ladder) -> str:
    return digest(ladder.to_table()["rungs"], list(ladder.deck.items()))
