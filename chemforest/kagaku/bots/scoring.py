"""What a plan is worth against many opposing plans at once.

A `Samples` value has one bit for each opposing plan, so a few bitwise operations play all the games.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from operator import getitem, or_
from random import Random
from typing import NamedTuple

from chemforest.kagaku.bots.junk import JunkRisk
from chemforest.kagaku.bots.plans import Plan, Planner, Repairs
from chemforest.kagaku.bots.position import PLACES, Position
from chemforest.kagaku.bots.shapes import NO_SHAPE, Memo, Pile, Shape

Samples = int

_DOOMED, _NO_ROLE = -1.0, 0.0  # the ranks of columns without a role; a doomed one will fall to an objection
_MOVES_A_CARD = 4
_LAST_MOVE = 100_000
_PACES = (0.4, 0.7, 1.4, 2.5)  # how much sooner or later than expected a column may be finished

# Bonuses and costs, as shares of a win.
_CHIP_BONUS = 0.02
_STRENGTH_BONUS = 0.004
_DEATH_COST, _EARLY_DEATH_COST = 0.02, 0.08
_LOST_TARGET_COST = 0.3
_MOVE_ANT_COST, _DISCARD_ANT_COST = 0.04, 0.03


class Chip(NamedTuple):
    won: Samples
    lost: Samples
    bonus: float  # breaks ties between plans that win equally often


class Strategist:
    """One side's plans and their costs, whatever the other side plans."""

    def __init__(self, planner: Planner, rival: Position, taste: Callable[[Shape], float] = lambda _: 0.0) -> None:
        self.planner, self.position, self.taste = planner, planner.position, taste
        position = self.position
        self.junk = JunkRisk(position)
        # An objection frees the rival's cards for other chips, and gives them a place for junk.
        self.cost_of_death = _DEATH_COST + _EARLY_DEATH_COST * rival.stock**0.5 if position.exposed else 0.0
        # An unused ant is worth more while there is more that could go wrong.
        later = 0.1 + position.stock * bool(rival.pool)
        self.cost_of_move, self.cost_of_discard = _MOVE_ANT_COST * later, _DISCARD_ANT_COST * later
        self._safe = [position.is_safe_dump(place) for place in PLACES]

    def repair_cost(self, repairs: Repairs) -> float:
        return (self.cost_of_move if repairs.moved else 0.0) + (self.cost_of_discard if repairs.discarded else 0.0)

    def overflow(self, plan: Plan, columns: Sequence[Pile] | None = None, discard_spent: bool = False) -> float:
        columns = columns or self.planner.starts[plan.repairs].columns
        dumps = []
        for place in self.position.known:
            if plan.targets[place] < 0:
                if self._safe[place]:
                    return 0.0
                dumps.append(columns[place])
        can_discard = "discard" in self.position.ants and not (plan.repairs.discarded or discard_spent)
        return self.junk.overflow(plan.spare, dumps, can_discard)

    def cost_of_overflow(self, plan: Plan, worth: float) -> float:
        """With no column to spare, it takes a target too."""
        return self.cost_of_death + (0.0 if NO_SHAPE in plan.targets else _LOST_TARGET_COST * worth)

    def rank(self, place: int, shape: Shape, pace: float = 1.0) -> float:
        """Orders columns as the rules do: by rung, then without the wild ant, then the first to be finished."""
        position, shapes = self.position, self.position.shapes
        if shapes.piles[shape] == position.columns[place]:
            finished: float = position.side.columns[place].changed
        else:
            missing = max(1, shapes.sizes[shape] - len(position.cards[place]))
            finished = position.now + 1 + pace * missing * _MOVES_A_CARD
        return shapes.strengths[shape] - finished / _LAST_MOVE

    def foresee(self, plan: Plan, rng: Random) -> list[float]:
        """The ranks that the columns might end with."""
        pace = rng.choice(_PACES)
        ranks = [_NO_ROLE if shape < 0 else self.rank(place, shape, pace) for place, shape in enumerate(plan.targets)]
        if self.position.exposed and _NO_ROLE in ranks and rng.random() < self.overflow(plan):
            ranks[ranks.index(_NO_ROLE)] = _DOOMED
        return ranks


class Scorer:
    """`outlooks` are the rival's foreseen ranks. A worth is about the expected score: 1 for a win, 0.5 for a draw."""

    def __init__(self, player: Strategist, outlooks: Sequence[Sequence[float]]) -> None:
        self.player = player
        self.outlooks, self.count = outlooks, len(outlooks)
        self.everyone: Samples = (1 << self.count) - 1
        self._ranks: list[list[float]] = []
        self._below: list[list[Samples]] = []
        for place in PLACES:
            ranked: dict[float, Samples] = defaultdict(int)
            for sample, ranks in enumerate(outlooks):
                ranked[ranks[place]] |= 1 << sample
            self._ranks.append(sorted(ranked))
            self._below.append([0, *accumulate((ranked[rank] for rank in self._ranks[place]), or_)])
        self.chips: list[Memo[Shape, Chip]] = [Memo(partial(self._chip, place)) for place in PLACES]

    def score(self, plan: Plan, floor: float = -1.0) -> float:
        """Its worth, less its costs and risks. Those are skipped if it can't reach `floor` anyway."""
        worth = self.outcome(plan.targets)[0]
        if worth < floor:
            return worth
        player = self.player
        overflow = player.overflow(plan)
        risk = overflow and overflow * player.cost_of_overflow(plan, worth)
        return worth - player.repair_cost(plan.repairs) - risk

    def outcome(self, targets: Sequence[Shape], forfeit: int | None = None) -> tuple[float, Samples]:
        """The worth of reaching these targets, and whom they beat. The chip at `forfeit` is lost anyway."""
        row = list(map(getitem, self.chips, targets))
        if forfeit is not None:
            row[forfeit] = Chip(0, self.everyone, 0.0)
        (w1, l1, b1), (w2, l2, b2), (w3, l3, b3), (w4, l4, b4), (w5, l5, b5) = row
        wins = _three_of(w1, w2, w3, w4, w5)
        margin = wins.bit_count() - _three_of(l1, l2, l3, l4, l5).bit_count()
        return 0.5 + margin / (2 * self.count) + b1 + b2 + b3 + b4 + b5, wins

    def weaker_than(self, place: int, rank: float) -> Samples:
        return self._below[place][bisect_left(self._ranks[place], rank)]

    def racing(self, place: int, shape: Shape) -> Samples:
        """Those who aim at an equal column, and have not finished it yet."""
        position = self.player.position
        strength = position.shapes.strengths[shape]
        unfinished = self.weaker_than(place, strength - (position.now + 0.5) / _LAST_MOVE)
        return unfinished & ~self.weaker_than(place, strength - 1)

    def _chip(self, place: int, shape: Shape) -> Chip:
        position, everyone = self.player.position, self.everyone
        if (mine := position.settled[place]) is not None:
            return Chip(everyone, 0, 0.0) if mine else Chip(0, everyone, 0.0)
        if shape >= 0:
            won = self.weaker_than(place, self.player.rank(place, shape))
            strength = position.shapes.strengths[shape] / position.shapes.strengths[0]
            bonus = _CHIP_BONUS * won.bit_count() / self.count + _STRENGTH_BONUS * strength
            return Chip(won, everyone ^ won, bonus + self.player.taste(shape))
        if position.exposed and not position.shapes.holding[position.columns[place]]:
            return Chip(0, everyone, 0.0)
        return Chip(
            self.weaker_than(place, _NO_ROLE), everyone ^ self.weaker_than(place, _NO_ROLE + 1 / _LAST_MOVE), 0.0
        )


def _three_of(a: Samples, b: Samples, c: Samples, d: Samples, e: Samples) -> Samples:
    first, second = a | b, c | d
    return a & b & (second | e) | c & d & (first | e) | first & second & e
