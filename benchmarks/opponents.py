"""The strength and speed of the opponents. Every deal is played twice, with the seats swapped."""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random

from reference_planner import ReferencePlanner

from chemforest.kagaku import Game, Move, View
from chemforest.kagaku.bots import BOT_NAMES, make_bot
from chemforest.kagaku.moves import COLUMNS, STOP
from chemforest.ladders.loading import LEVELS, load_ladder

FIRST_SEED = 200_000
DEALS = 50  # on each level
Z_95 = 1.96


class Novice:
    """Builds the best role that its hand shows. It never looks at the opponent, counts no cards and uses no ants."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> Move:
        builds, starts = [], []
        for number in COLUMNS:
            column = view.mine.columns[number - 1]
            if column.covered:
                continue
            judgement = view.ladder.judge(column.cards)
            rung = judgement.role.rung if judgement.role else len(view.ladder.rungs) + 1
            for role, needs in judgement.can_become:
                moves = [Move("play", card, number) for card in needs if card in view.hand]
                if not Counter(needs) - Counter(view.hand) and role.rung < rung:
                    builds.append((role.rung - rung, moves[0]))
                elif not judgement.role:
                    starts += moves
        if builds:
            return min(builds)[1]
        return self._rng.choice(starts) if starts else STOP


PLAYERS: dict[str, Callable] = {name: partial(make_bot, name) for name in BOT_NAMES} | {
    "planner": ReferencePlanner,
    "planner ×10": partial(ReferencePlanner, samples=96, steps=200),
    "novice": Novice,
}
MATCHES = [
    ("owl", "planner"),
    ("owl", "planner ×10"),
    *pairwise(reversed(BOT_NAMES)),
    ("novice", "snail"),
    ("novice", "squirrel"),
]


def play(names: tuple[str, str], level: str, seed: int, times: dict[str, list[float]]) -> int | None:
    game = Game.new(load_ladder(level), Random(seed))
    players = [PLAYERS[name](2 * seed + seat) for seat, name in enumerate(names)]
    while not game.over:
        seat, view, start = game.to_move - 1, game.view(), time.process_time()
        move = players[seat].choose(view)
        times.setdefault(names[seat], []).append(time.process_time() - start)
        game = game.play(move)
    return game.winner


def deal_score(one: str, other: str, level: str, seed: int, times: dict[str, list[float]]) -> float:
    """The mean of `one`'s two games: 1 for a win and a half for a draw."""
    first, second = play((one, other), level, seed, times), play((other, one), level, seed, times)
    return ({1: 1, None: 0.5, 2: 0}[first] + {1: 0, None: 0.5, 2: 1}[second]) / 2


def interval(scores: list[float]) -> str:
    """Wilson's, on the deals' own variance, since a deal's two games are not independent."""
    mean, variance = statistics.fmean(scores), statistics.pvariance(scores)
    games = len(scores) * (mean * (1 - mean) / variance if variance else 1)
    pull = Z_95**2 / games
    centre = (mean + pull / 2) / (1 + pull)
    reach = (pull * mean * (1 - mean) + pull**2 / 4) ** 0.5 / (1 + pull)
    return f"{mean:.0%} ({100 * (centre - reach):.0f}–{100 * (centre + reach):.0f})"


def main(deals: int = DEALS, matches: list[tuple[str, str]] = MATCHES, first_seed: int = FIRST_SEED) -> None:
    times: dict[str, list[float]] = {}
    print(f"| Player | Against | Games | Overall | {' | '.join(LEVELS)} |\n|---|---|---|---|---|---|---|")
    for one, other in matches:
        scores = [
            [deal_score(one, other, level, first_seed + place * deals + deal, times) for deal in range(deals)]
            for place, level in enumerate(LEVELS)
        ]
        cells = map(interval, [[score for level in scores for score in level], *scores])
        print(f"| {one} | {other} | {2 * deals * len(LEVELS)} | {' | '.join(cells)} |", flush=True)
    print("\n| Player | Mean ms a move | Longest move, ms |\n|---|---|---|")
    for name in PLAYERS:
        if name in times:
            print(f"| {name} | {1000 * statistics.fmean(times[name]):.1f} | {1000 * max(times[name]):.0f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=DEALS, help="on each level")
    parser.add_argument("--match", nargs=2, action="append", choices=PLAYERS, help="instead of the usual matches")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first deal")
    arguments = parser.parse_args()
    main(arguments.deals, arguments.match or MATCHES, arguments.seed)
