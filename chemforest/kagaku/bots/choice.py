"""From good plans to one move: the one that serves the best plan and leaves the most useful others open."""

from collections import defaultdict
from collections.abc import Iterator
from math import exp, log
from typing import NamedTuple

from chemforest.kagaku.bots.plans import Plan
from chemforest.kagaku.bots.position import PLACES
from chemforest.kagaku.bots.scoring import Samples, Scorer
from chemforest.kagaku.bots.shapes import Pile
from chemforest.kagaku.moves import STOP, Move
from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Cards

_MOST_PLANS = 400
_MOST_OPTIONS = 100
_FEWEST_DISPOSING_PLANS = 8
_HEDGES = (0.5, 0.35, 0.2)  # the chances of changing in time to a second, third and fourth plan
_HEDGE_DISCOUNT = 3  # for each unit of such a plan's costs

# As shares of a win.
_BREADTH_BONUS = 0.035
_NEARLY_AS_GOOD = 0.045
_EARLY_WILD_COST = 0.02
_WILD_THRILL = 0.5
_RACE_BONUS = 0.05
_STOP_RELUCTANCE = 0.001
_NUDGE = 1e-6


class Option(NamedTuple):
    """A plan, as it would stand after a move."""

    score: float
    wins: Samples
    costs: float
    plan: Plan


class Choice(NamedTuple):
    score: float
    move: Move
    plan: Plan


class Chooser:
    def __init__(self, scorer: Scorer, hand: Cards, keeps_options: bool, hasty: bool = False) -> None:
        self._scorer, self._player, self._planner = scorer, scorer.player, scorer.player.planner
        self._position, self._shapes = scorer.player.position, scorer.player.position.shapes
        self._hand = tuple(dict.fromkeys(hand))
        self._keeps_options = keeps_options and scorer.count > 1
        self._wild_cost = -_WILD_THRILL if hasty else _EARLY_WILD_COST * self._position.stock
        self._plays = [{card: Move("play", card, place + 1) for card in self._hand} for place in PLACES]
        if "wild" in self._position.ants:
            for place in PLACES:
                self._plays[place][WILD] = Move("wild", None, place + 1)

    def choose(self, scores: dict[Plan, float], waits: dict[Move, float]) -> Choice:
        """`waits` are moves that change no card, each with its cost."""
        options: dict[Move, list[Option]] = defaultdict(list)
        untouched = []
        disposing = max(_FEWEST_DISPOSING_PLANS, len(scores) // 12)  # these are dear to work out
        for plan in sorted(scores, key=lambda plan: -scores[plan])[:_MOST_PLANS]:
            worth, wins = self._scorer.outcome(plan.targets)
            option = Option(scores[plan], wins, worth - scores[plan], plan)
            untouched.append(option)
            for move in self._steps(plan):
                options[move].append(option)
            if len(untouched) <= disposing or not options:
                for move, after in self._disposals(plan, worth, wins):
                    options[move].append(after)
        choices = [self._stop()]
        choices += [self._weigh(move, kept, self._cost(move)) for move, kept in options.items()]
        choices += [self._weigh(move, untouched, cost) for move, cost in waits.items()]
        return max(choices, key=lambda choice: choice.score)

    def _stop(self) -> Choice:
        plan = self._planner.as_it_stands()
        # Against a rival who has stopped there is nothing to wait for.
        reluctance = _STOP_RELUCTANCE if self._scorer.count > 1 else -2 * _NUDGE
        return Choice(self._scorer.outcome(plan.targets)[0] - reluctance, STOP, plan)

    def _steps(self, plan: Plan) -> Iterator[Move]:
        """The moves that carry a plan forward."""
        shapes, columns = self._shapes, self._position.columns
        for place, plays in enumerate(self._plays):
            if need := self._planner.need(plan, place):
                needed = shapes.counts[need]
                for card, move in plays.items():
                    # A column that awaits a repair must not die meanwhile.
                    if card in needed and self._survives(place, columns[place] + shapes.unit[card]):
                        yield move
        moved, discarded = plan.repairs
        if moved:
            for place in self._planner.destinations(plan):
                if self._survives(place, columns[place] + shapes.unit[moved.card]):
                    yield Move("move", moved.card, moved.place + 1, place + 1)
        if discarded:
            yield Move("discard", discarded.card, discarded.place + 1)

    def _disposals(self, plan: Plan, worth: float, wins: Samples) -> Iterator[tuple[Move, Option]]:
        """The ways to be rid of a card in the hand that the plan has no use for."""
        player, shapes = self._player, self._shapes
        repairs, jam = player.repair_cost(plan.repairs), player.cost_of_overflow(plan, worth)
        for card in self._hand:
            if not shapes.count(plan.spare, card):
                continue
            after = plan._replace(spare=plan.spare - shapes.unit[card])
            if "discard" in self._position.ants and not plan.repairs.discarded:
                costs = repairs + player.cost_of_discard + jam * player.overflow(after, discard_spent=True)
                yield Move("discard", card), Option(worth - costs, wins, costs, plan)
            for place in self._position.known:
                if plan.targets[place] >= 0:
                    continue
                if self._survives(place, self._position.columns[place] + shapes.unit[card]):
                    columns = list(self._planner.starts[plan.repairs].columns)
                    columns[place] += shapes.unit[card]
                    costs = repairs + jam * player.overflow(after, columns)
                    yield self._plays[place][card], Option(worth - costs, wins, costs, plan)
                else:
                    left, still_wins = self._scorer.outcome(plan.targets, forfeit=place)
                    costs = repairs + player.cost_of_death
                    yield self._plays[place][card], Option(left - costs, still_wins, costs, plan)

    def _survives(self, place: int, column: Pile) -> bool:
        return bool(self._shapes.holding[column]) or self._position.is_safe_dump(place)

    def _cost(self, move: Move) -> float:
        """The wild ant is worth most when it is played last."""
        return self._wild_cost if move.kind == "wild" else 0.0

    def _weigh(self, move: Move, options: list[Option], cost: float) -> Choice:
        options = sorted(options, key=lambda option: -option.score)[:_MOST_OPTIONS]
        best = options[0]
        freedom = self._hedge(options) + _breadth(options) if self._keeps_options else 0.0
        return Choice(best.score - cost + freedom + self._haste(move, best.plan), move, best.plan)

    def _hedge(self, options: list[Option]) -> float:
        """A share of what other plans would win where the best one loses."""
        hedge, beaten = 0.0, options[0].wins
        for share in _HEDGES:
            gain, wins = max(
                ((option.wins & ~beaten).bit_count() * (1 - _HEDGE_DISCOUNT * option.costs), option.wins)
                for option in options
            )
            hedge += share * max(0.0, gain) / self._scorer.count
            beaten |= wins
        return hedge

    def _haste(self, move: Move, plan: Plan) -> float:
        """Where both sides may reach one rung, the first to finish takes the chip."""
        if move.kind != "play" or not move.column or (shape := plan.targets[move.column - 1]) < 0:
            return 0.0
        return _NUDGE + _RACE_BONUS * self._scorer.racing(move.column - 1, shape).bit_count() / self._scorer.count


def _breadth(options: list[Option]) -> float:
    """Many good plans are safer against a bad draw, and harder for the rival to read, than one."""
    return _BREADTH_BONUS * log(sum(exp((option.score - options[0].score) / _NEARLY_AS_GOOD) for option in options))
