"""Whether a game's review finds planted blunders, spares the owl, and is borne out when its moves are played on."""

import argparse
import time
from random import Random
from statistics import fmean, stdev

from chemforest import load_ladder
from chemforest.kagaku import Game, make_bot
from chemforest.kagaku.moves import STOP, Move
from chemforest.kagaku.review.moments import Capture, Moment, key_moves
from chemforest.ladders.levels import LEVELS

FIRST_SEED = 1000  # the review was tuned on lower ones
PLAYOUTS = 2


def played_on(games: list[Game], names: tuple[str, str], seed: int) -> list[Game]:
    games = list(games)
    while player := games[-1].to_move:
        games.append(games[-1].play(make_bot(names[player - 1], seed).choose(games[-1].view())))
    return games


def reviewed(games: list[Game], times: list[float]) -> list[Moment | Capture]:
    """Player 1's."""
    turns = [(game.view(), games[-1].turns[len(game.turns)].move) for game in games if game.to_move == 1]
    start = time.process_time()
    moments = key_moves(turns)
    times.append(time.process_time() - start)
    return moments


def clear(moments: list[Moment | Capture]) -> list[Moment]:
    return [moment for moment in moments if isinstance(moment, Moment) and moment.is_clear]


def blunders(game: Game) -> list[Move]:
    """Cards that kill a column of three or more, which holds its chip."""
    view = game.view()
    return [
        move
        for move in view.legal_moves()
        if move.kind == "play" and move.card and move.column
        if view.chips[move.column - 1] == 1 and not view.settled[move.column - 1]
        if len(cards := view.column(1, move.column).cards) >= 3 and not view.is_covered(move.column)
        if view.ladder.judge([*cards, move.card]).dead
    ]


def planted(games: list[Game], rng: Random) -> dict[str, list[Game]]:
    """The game up to one blunder of each kind."""
    own = [game for game in games if game.to_move == 1]
    choices = {
        "a finished column killed": [(game, move) for game in own for move in blunders(game)],
        "stopped with under three chips": [(game, STOP) for game in own[5:12] if game.chips.count(1) < 3],
    }
    chosen = {kind: rng.choice(found) for kind, found in choices.items() if found}
    return {kind: [*games[: len(game.turns) + 1], game.play(move)] for kind, (game, move) in chosen.items()}


def score_after(game: Game, move: Move) -> float:
    ends = [played_on([game.play(move)], ("bear", "bear"), seed)[-1] for seed in range(PLAYOUTS)]
    return fmean({1: 1.0, None: 0.5, 2: 0.0}[end.winner] for end in ends)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=15)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    times: list[float] = []
    found: dict[str, list[bool]] = {}
    owl_moves, owl_mistakes, gains, shown = 0, 0, [], []
    for seed in range(options.seed, options.seed + options.deals):
        rng = Random(seed)
        deal = Game.new(load_ladder(LEVELS[seed % len(LEVELS)]), rng)
        games = played_on([deal], ("owl", "bear"), seed)
        owl_moves += sum(game.to_move == 1 for game in games)
        owl_mistakes += sum(moment.verdict == "mistake" for moment in clear(reviewed(games, times)))
        for kind, begun in planted(games, rng).items():
            moments = clear(reviewed(played_on(begun, ("bear", "bear"), seed), times))
            mistakes = [moment.number for moment in moments if moment.verdict == "mistake"]
            found.setdefault(kind, []).append(len(begun) - 1 in mistakes)
        games = played_on([deal], ("rabbit", "bear"), seed)
        shown.append(len(moments := reviewed(games, times)))
        for moment in clear(moments):
            game = games[moment.number - 1]
            gains.append(score_after(game, moment.stronger) - score_after(game, moment.weaker))
    print("| Check | Result |\n|---|---|")
    for kind, hits in found.items():
        print(f"| Planted and found: {kind} | {sum(hits)} of {len(hits)} |")
    print(f"| The owl's moves called mistakes | {owl_mistakes} of {owl_moves} |")
    print(
        f"| The rabbit's games with two or three moves shown | {sum(count >= 2 for count in shown)} of {len(shown)} |"
    )
    margin = 1.96 * stdev(gains) / len(gains) ** 0.5
    print(
        f"| Gain from the stronger move, played on by bears | {fmean(gains):.2f} ± {margin:.2f}, {len(gains)} moves |"
    )
    print(f"| Process time of a review | mean {fmean(times):.1f} s, longest {max(times):.1f} s, of {len(times)} |")


if __name__ == "__main__":
    main()
