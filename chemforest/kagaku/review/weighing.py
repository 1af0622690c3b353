"""What a move is worth: the best plan that it leaves, against the plans foreseen for the rival."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from chemforest.kagaku.bots.ants import objectionable
from chemforest.kagaku.bots.choice import Chooser
from chemforest.kagaku.bots.endgame import best_answer
from chemforest.kagaku.bots.memory import remembered, unseen
from chemforest.kagaku.bots.plans import NO_REPAIRS, Plan, Planner
from chemforest.kagaku.bots.position import PLACES, Position, position_of
from chemforest.kagaku.bots.scoring import Scorer, Strategist
from chemforest.kagaku.bots.search import Effort, explore, foresee_rival
from chemforest.kagaku.bots.thinking import affordable
from chemforest.kagaku.game import Game
from chemforest.kagaku.moves import Move
from chemforest.kagaku.view import PLAYERS, Column, View, other
from chemforest.ladders.ladder import Role

_EFFORT = Effort(plans=16, rounds=2, answer_steps=8, climbs=4, climb_steps=50)
_LATE = 0.5  # the share of the cards still to be played
_ANSWERS = 2  # how many of the rival's plans are answered exactly


class Worth(NamedTuple):
    score: float  # about 1 for a win and 0 for a loss
    aims: tuple[Role | None, ...]  # for each column, its target, if that would mostly take the chip
    needs_repairs: bool  # by the move or discard ant


class Search:
    """One guess at the rival's plans and at the next card. Moves weighed by one search meet the same luck."""

    def __init__(self, view: View, seed: str) -> None:
        self._view, self._rng = view, Random(seed)
        self._effort = affordable(_EFFORT, view)
        self._answers: dict[object, list[Plan | None]] = {}
        self._game = _imagined(view, self._rng)
        mine, theirs = _positions(view)
        me, rival = Strategist(Planner(mine, self._rng), theirs), Strategist(Planner(theirs, self._rng), mine)
        self._scorer, self._starts = foresee_rival(me, rival, self._effort, self._rng)

    def again(self, seed: str) -> "Search":
        """With other luck."""
        search = Search(self._view, seed)
        search._answers = self._answers
        return search

    def before_moving(self) -> float:
        return max(self._explored(self._scorer, self._starts, 1).values())

    def best_move(self) -> Move:
        """Never one that only waits: that would teach nothing about the compounds."""
        scores = self._explored(self._scorer, self._starts, 2)
        choice = Chooser(self._scorer, self._view.hand, keeps_options=True).choose(scores, {})
        dead = objectionable(self._view.ladder, *_positions(self._view))
        objections = [Move("object", None, place + 1) for place in dead]
        return max([*objections, choice.move], key=lambda move: round(self.worth(move).score, 1))

    def worth(self, move: Move, care: int = 1) -> Worth:
        """`care` multiplies the work."""
        after = self._game.play(move).view(self._view.player)
        mine, theirs = _positions(after)
        worths = (self._worth(position, theirs, care) for position in _with_objections(after, mine, theirs))
        best = max(worths, key=lambda worth: worth.score)
        if not after.over:
            return best
        # At the end every chip is settled, so the plan has no targets: the roles that won stand for them.
        held = zip(after.mine.columns, after.chips, strict=True)
        aims = (after.ladder.judge(column.cards).role if chip == after.player else None for column, chip in held)
        return best._replace(aims=tuple(aims))

    def _worth(self, mine: Position, theirs: Position, care: int) -> Worth:
        me = Strategist(Planner(mine, self._rng), theirs)
        scorer = Scorer(me, self._scorer.outlooks)
        scores = self._explored(scorer, [me.planner.fresh() for _ in self._starts], care)
        plan = max(scores, key=lambda plan: scores[plan])
        aims = tuple(
            mine.shapes.roles[shape] if shape >= 0 and 2 * chips[shape].won.bit_count() >= scorer.count else None
            for shape, chips in zip(plan.targets, scorer.chips, strict=True)
        )
        return Worth(scores[plan], aims, plan.repairs != NO_REPAIRS)

    def _explored(self, scorer: Scorer, starts: list[Plan], care: int) -> dict[Plan, float]:
        starts = [*starts, scorer.player.planner.as_it_stands(), *filter(None, self._exact_answers(scorer, care))]
        return explore(scorer, starts, self._effort._replace(climbs=self._effort.climbs * care), self._rng)

    def _exact_answers(self, scorer: Scorer, care: int) -> list[Plan | None]:
        """Late in a game one plan in thousands may win, and only the exact search finds that. It is dear, so kept."""
        mine = scorer.player.position
        if scorer.count > 1 and mine.stock > _LATE:
            return []
        answers = self._answers.setdefault((mine.columns, mine.pool, mine.ants, mine.settled), [])
        if len(answers) < min(scorer.count, _ANSWERS * care):
            answers.append(best_answer(Scorer(scorer.player, [self._rng.choice(scorer.outlooks)])))
        return answers


def uncovered(view: View) -> View:
    """With the covers off: every card under one was played in full view."""
    sides = []
    for player in PLAYERS:
        side, hidden = view.side(player), remembered(view, player) or ()
        columns = (Column(hidden + each.cards, 0, each.changed) if each.covered else each for each in side.columns)
        sides.append(side._replace(columns=tuple(columns)))
    return replace(view, sides=tuple(sides))


def chips_after(view: View, move: Move) -> Sequence[int | None]:
    """Who holds each. No unseen card has a say in that."""
    return _imagined(view, Random(0)).play(move).chips


def _positions(view: View) -> tuple[Position, Position]:
    mine, theirs = (position_of(view, each, remembered(view, each) or ()) for each in (view.player, other(view.player)))
    return mine, theirs


def _with_objections(view: View, mine: Position, theirs: Position) -> Iterator[Position]:
    """An objection that can still be made on a later turn has not been missed."""
    dead = objectionable(view.ladder, mine, theirs)
    for taken in dead:
        yield replace(mine, settled=tuple(True if place == taken else mine.settled[place] for place in PLACES))
    if not dead:
        yield mine


def _imagined(view: View, rng: Random) -> Game:
    """A game that looks like this view, with the unseen cards in any order."""
    shown = uncovered(view)
    stocks = [list(unseen(shown, player).elements()) for player in PLAYERS]
    shuffled = [tuple(rng.sample(cards, len(cards))) for cards in stocks]
    return Game.imagined(view, shuffled, [remembered(view, player) or () for player in PLAYERS])
