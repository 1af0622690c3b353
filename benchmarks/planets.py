"""Space Planets: the throw's exact hit rates, what knowing the chemistry is worth, and the bot against chance.

Takes the number of games a row as its argument. Seats take turns to start, and a shared win counts as no win.
"""

import math
import random
import sys
from collections.abc import Sequence

from chemforest.planets import Game
from chemforest.planets.lineups import Lineup, PlanetsSeat
from chemforest.planets.match import Match, play_out
from chemforest.planets.throwing import SKILLS, landing_chances, spread_of

GAMES = 2000
Z_95 = 1.96


def wilson(wins: int, games: int) -> str:
    share, weight = wins / games, Z_95**2 / games
    middle = (share + weight / 2) / (1 + weight)
    half = Z_95 * math.sqrt(share * (1 - share) / games + weight / (4 * games)) / (1 + weight)
    return f"{share:.1%} ({middle - half:.1%} to {middle + half:.1%})"


def duel(
    seats: Sequence[PlanetsSeat], games: int, knowledge: Sequence[float] = (), grid: int = 3, effects: bool = True
) -> str:
    """The table cells for the first of two seats: its wins, shared wins, and games that met the cap."""
    wins = shared = unfinished = 0
    for seed in range(games):
        order = -1 if seed % 2 else 1
        lineup = Lineup(tuple(seats[::order]), seed, "quiz" if knowledge else "screen")
        game = play_out(Match.new(lineup, grid, effects=effects), tuple(knowledge[::order])).game
        wins += game.winners == [1 + seed % 2]
        shared += len(game.winners) > 1
        unfinished += not game.over
    return f"{wilson(wins, games)} | {shared / games:.1%} | {unfinished}"


def hit_rates() -> None:
    view = Game.new(random.Random(0)).view
    print("| Skill | Scatter | Middle card: hit | miss | Corner card: hit | miss | Middle, after a right answer: hit |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for number, (skill, spread) in enumerate(SKILLS.items(), 1):
        middle, corner = (landing_chances(view, aim, spread) for aim in (5, 1))
        steadied = landing_chances(view, 5, spread_of(skill, steadied=True))
        rates = " | ".join(f"{rate:.1%}" for rate in (middle[5], middle[None], corner[1], corner[None], steadied[5]))
        print(f"| {number} `{skill}` | {spread} | {rates} |")


def duels(title: str, opponent: str, games: int, knowledge: Sequence[float] = ()) -> None:
    print(f"\n| {title} | Wins (95% interval) | Shared | Unfinished |\n|---|--:|--:|--:|")
    for skill in ("normal", *(skill for skill in SKILLS if skill != "normal")):
        seats = [PlanetsSeat("bot", skill=skill), PlanetsSeat(opponent, skill=skill)]
        print(f"| `{skill}` | {duel(seats, games, knowledge)} |")
    seats = [PlanetsSeat("bot"), PlanetsSeat(opponent)]
    for grid in (4, 5):
        print(f"| `normal`, `--grid {grid}` | {duel(seats, games, knowledge, grid)} |")
    print(f"| `normal`, `--no-effects` | {duel(seats, games, knowledge, effects=False)} |")


def main(games: int = GAMES) -> None:
    hit_rates()
    duels("Right 90% against right 40%", "bot", games, (0.9, 0.4))
    duels("`bot` against `random`", "random", games)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
