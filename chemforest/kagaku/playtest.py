"""Bots play a ladder against each other, to show how it plays."""

import os
import signal
import threading
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from math import sqrt
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

from chemforest.core.messages import Message
from chemforest.kagaku.bots import make_bot
from chemforest.kagaku.game import Game
from chemforest.kagaku.view import CHIPS_TO_WIN
from chemforest.ladders.ladder import Ladder, Role

_Z_95 = 1.96
_GAMES_WORTH_A_PROCESS = 8
_MOST_PROCESSES_ON_WINDOWS = 61


class Played(NamedTuple):
    """Roles are given by their formulas."""

    winner: int | None
    moves: int
    made: frozenset[str]  # at any time, by either player
    decisive: frozenset[str]  # without the chips of any one of these, the winner would not have won


class Trial(NamedTuple):
    ladder: Ladder
    bot: str
    seed: int


@dataclass(frozen=True)
class Playtest:
    ladder: Ladder
    games: Sequence[Played]

    def wins(self, player: int | None) -> int:
        """With None, the draws."""
        return sum(game.winner == player for game in self.games)

    @property
    def score(self) -> float:
        """The first player's, where a draw is half a win."""
        return (self.wins(1) + self.wins(None) / 2) / len(self.games)

    @property
    def interval(self) -> tuple[float, float]:
        """95%. Two wins and two losses are added (Agresti and Coull), so that a few like games don't look certain."""
        count = len(self.games) + 4
        mean = (self.wins(1) + 2 + self.wins(None) / 2) / count
        variance = (self.wins(1) + 2 + self.wins(None) / 4) / count - mean**2
        margin = _Z_95 * sqrt(variance / count)
        return max(0.0, mean - margin), min(1.0, mean + margin)

    @property
    def findings(self) -> list[Message]:
        """What the games show of the ladder's fairness."""
        low, high = self.interval
        favours = "ladder.favours-first" if low > 0.5 else "ladder.favours-second" if high < 0.5 else "ladder.even"
        mostly_drawn = 2 * self.wins(None) > len(self.games)
        return [Message(favours), *([Message("ladder.many-draws")] if mostly_drawn else [])]

    @property
    def lengths(self) -> list[int]:
        return [game.moves for game in self.games]

    @property
    def made(self) -> dict[Role, int]:
        """In how many games each role was made."""
        counts = Counter(formula for game in self.games for formula in game.made)
        return {role: counts[role.formula] for role in self.ladder.roles}

    @property
    def never_made(self) -> list[Role]:
        return [role for role, games in self.made.items() if not games]

    @property
    def deciding(self) -> list[tuple[Role, int]]:
        """The roles that decided any game, with how many; most first."""
        counts = Counter(formula for game in self.games for formula in game.decisive)
        found = [(role, counts[role.formula]) for role in self.ladder.roles if counts[role.formula]]
        return sorted(found, key=lambda pair: -pair[1])


def play_games(trial: Trial, count: int, processes: int | None = None) -> Generator[Played]:
    """In order. A game depends only on the seed and its number, so any number of processes gives the same games."""
    workers = min(processes or _cores(), count // _GAMES_WORTH_A_PROCESS, _MOST_PROCESSES_ON_WINDOWS)
    if workers < 2:
        yield from (play_game(trial, number) for number in range(count))
        return
    # Spawned on every system, as on Windows, so that all behave alike.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), initializer=_start_worker, initargs=(trial,))
    try:
        with _ctrl_c_ignored():
            games = pool.map(_play_in_worker, range(count))
        yield from games
    finally:
        pool.shutdown(cancel_futures=True)


def play_game(trial: Trial, number: int) -> Played:
    rng = Random(f"{trial.seed}/{number}")
    game = before = Game.new(trial.ladder, rng)
    bots = [make_bot(trial.bot, seed=rng.getrandbits(32)) for _ in game.sides]
    columns = set()
    while game.to_move is not None:
        before, game = game, game.play(bots[game.to_move - 1].choose(game.view()))
        columns |= {column.cards for side in game.sides for column in side.columns if not column.covered}
    made = frozenset(role.formula for cards in columns if (role := trial.ladder.judge(cards).role))
    return Played(game.winner, len(game.turns), made, _decisive(game, before.settled))


def _decisive(game: Game, won_by_objection: Sequence[bool]) -> frozenset[str]:
    if game.winner is None:
        return frozenset()
    columns = zip(game.sides[game.winner - 1].columns, game.chips, won_by_objection, strict=True)
    roles = (
        game.ladder.judge(column.cards).role
        for column, chip, objected in columns
        if chip == game.winner and not objected
    )
    chips = Counter(role.formula for role in roles if role)
    spare = game.chips.count(game.winner) - CHIPS_TO_WIN
    return frozenset(formula for formula, held in chips.items() if held > spare)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """A process started meanwhile inherits this, so Ctrl-C can't break into its start-up with a traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


# Sent to each process once, since a large ladder is slow to build.
_worker_setup: list[Trial] = []


def _start_worker(trial: Trial) -> None:
    # Ctrl-C reaches every process, and only the first should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_setup.append(trial)


def _play_in_worker(number: int) -> Played:
    return play_game(_worker_setup[0], number)
