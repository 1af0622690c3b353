"""Foreseeing the rival's plans, and finding good ones against them. The work is counted in steps, never timed."""

from math import log
from random import Random
from typing import NamedTuple

from chemforest.kagaku.bots.plans import Plan
from chemforest.kagaku.bots.scoring import Scorer, Strategist

_TEMPERATURE = 0.04
_REPLACED = 0.3  # the share of plans, the worst, that give way to copies of the best in each round
_OWN_STEPS = 1.6  # the bot holds fewer plans of its own, and works longer on each


class Effort(NamedTuple):
    plans: int  # that each side holds while the rival is modelled
    rounds: int  # in which each side answers the other's plans
    answer_steps: int  # for each plan in each round
    climbs: int  # of the bot's own search
    climb_steps: int


def foresee_rival(me: Strategist, rival: Strategist, effort: Effort, rng: Random) -> tuple[Scorer, list[Plan]]:
    """Fictitious play. Every round's plans are kept, so the result is ready for naive and cunning rivals alike.

    Also gives the bot's own last plans, as places to search from.
    """
    mine = [me.planner.fresh() for _ in range(max(effort.climbs, effort.plans // 2))]
    if not (rival.position.pool or rival.planner.movable or rival.planner.discardable):
        return Scorer(me, [rival.foresee(rival.planner.as_it_stands(), rng)]), mine
    theirs = [rival.planner.fresh() for _ in range(effort.plans)]
    my_outlooks: list[list[float]] = []
    their_outlooks = [rival.foresee(plan, rng) for plan in theirs]
    for _ in range(effort.rounds):
        mine = _answers(Scorer(me, their_outlooks), mine, int(_OWN_STEPS * effort.answer_steps))
        my_outlooks += [me.foresee(plan, rng) for plan in mine]
        theirs = _answers(Scorer(rival, my_outlooks), theirs, effort.answer_steps)
        their_outlooks += [rival.foresee(plan, rng) for plan in theirs]
    return Scorer(me, their_outlooks), mine


def explore(scorer: Scorer, starts: list[Plan], effort: Effort, rng: Random) -> dict[Plan, float]:
    """Simulated annealing from the best few starts. Gives the score of every plan met on the way."""
    scores = {plan: scorer.score(plan) for plan in starts}
    varied = scorer.player.planner.varied
    for plan in sorted(scores, key=lambda plan: -scores[plan])[: effort.climbs]:
        for _ in range(effort.climb_steps):
            other = varied(plan)
            if (score := scores.get(other)) is None:
                score = scores[other] = scorer.score(other)
            if score >= scores[plan] + _TEMPERATURE * log(1 - rng.random()):
                plan = other
    # A hand full of junk needs a plan with a column to spare.
    for plan in sorted(scores, key=lambda plan: -scores[plan])[:2]:
        for other in scorer.player.planner.retreats(plan):
            scores[other] = scorer.score(other)
    return scores


def _answers(scorer: Scorer, plans: list[Plan], steps: int) -> list[Plan]:
    varied, score_of = scorer.player.planner.varied, scorer.score
    ranked = sorted(((score_of(plan), plan) for plan in plans), key=lambda scored: -scored[0])
    replaced = int(len(plans) * _REPLACED)
    answers = []
    for best, plan in ranked[: len(plans) - replaced] + ranked[:replaced]:
        for _ in range(steps):
            other = varied(plan)
            if (score := score_of(other, best)) >= best:
                plan, best = other, score
        answers.append(plan)
    return answers
