"""How often players of several strengths win against `--opponent auto`."""

import argparse
import statistics
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from math import exp, log
from random import Random

from opponents import play

from chemforest.kagaku.bots import BOT_NAMES
from chemforest.kagaku.bots.matching import Result, even_match
from chemforest.ladders.loading import LEVELS

# Each opponent's score against the one before, from docs/reference/opponents.md.
STEPS = (0.63, 0.65, 0.75, 0.62, 0.66, 0.62, 0.75, 0.69, 0.68, 0.68, 0.75, 0.68)
STRENGTHS = dict(zip(BOT_NAMES, accumulate((log(step / (1 - step)) for step in STEPS), initial=0.0), strict=True))
GAMES, SETTLING = 40, 10
PLAYERS, REAL_GAMES = 200, 60

Player = Callable[[str, int], float]  # the score against this opponent, in the game of this number


def simulated(start: float, end: float, rng: Random, bot: str, number: int) -> float:
    """A strength is in log odds, and goes evenly from `start` to `end` over the games."""
    strength = start + (end - start) * number / GAMES
    return float(rng.random() < 1 / (1 + exp(STRENGTHS[bot] - strength)))


def real(name: str, bot: str, number: int) -> float:
    seat = number % 2
    winner = play((bot, name) if seat else (name, bot), LEVELS[0], 300_000 + number, {})
    return 0.5 if winner is None else float(winner == seat + 1)


def career(player: Player, games: int = GAMES) -> list[float]:
    results: list[Result] = []
    for number in range(games):
        bot = even_match(results)
        results.append(Result(bot, player(bot, number)))
    return [result.score for result in results]


def row(name: str, careers: list[list[float]]) -> str:
    early = statistics.fmean(score for scores in careers for score in scores[:SETTLING])
    later = statistics.fmean(score for scores in careers for score in scores[SETTLING:])
    return f"| {name} | {early:.0%} | {later:.0%} |"


def main(players: int = PLAYERS, real_games: int = REAL_GAMES) -> None:
    rng = Random(1)
    print(f"| Player | First {SETTLING} games | Later games |\n|---|---|---|")
    for start, end in [*((name, name) for name in BOT_NAMES), ("chick", "rabbit")]:
        player = partial(simulated, STRENGTHS[start], STRENGTHS[end], rng)
        name = f"as strong as the {start}" if start == end else f"growing from {start} to {end}"
        print(row(name, [career(player) for _ in range(players)]), flush=True)
    for name in ("squirrel", "novice", "rabbit") if real_games else ():
        print(row(f"the real {name}", [career(partial(real, name), real_games)]), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=PLAYERS, help="simulated, of each strength")
    parser.add_argument(
        "--real-games", type=int, default=REAL_GAMES, help=f"for each real player; 0, or over {SETTLING}"
    )
    arguments = parser.parse_args()
    main(arguments.players, arguments.real_games)
