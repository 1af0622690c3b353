"""One decision, from a view to a move and the plan behind it."""

from random import Random
from typing import NamedTuple

from chemforest.kagaku.bots.ants import objectionable, waits
from chemforest.kagaku.bots.choice import Chooser
from chemforest.kagaku.bots.creatures import Creature
from chemforest.kagaku.bots.endgame import best_answer
from chemforest.kagaku.bots.habits import aims, as_noticed, taste
from chemforest.kagaku.bots.memory import guessed, misremembered, remembered
from chemforest.kagaku.bots.plans import Plan, Planner
from chemforest.kagaku.bots.position import Position, position_of
from chemforest.kagaku.bots.scoring import Scorer, Strategist
from chemforest.kagaku.bots.search import Effort, explore, foresee_rival
from chemforest.kagaku.bots.shapes import NO_SHAPE
from chemforest.kagaku.moves import Move
from chemforest.kagaku.view import View, other

_ORDINARY_DECK = 40
_ORDINARY_ROLES = 500


class Decision(NamedTuple):
    move: Move
    plan: Plan
    position: Position


def decide(view: View, creature: Creature, seed: int) -> Decision:
    """Depends on nothing but its arguments, so it is the same after an undo or in another process."""
    if view.to_move != view.player:
        raise ValueError(f"it is not player {view.player}'s turn")
    view = as_noticed(view, creature)
    mine = _believed(view, view.player, creature, seed)
    theirs = _believed(view, other(view.player), creature, seed)
    rng = Random(f"{seed} {view.player} {mine.now} {len(view.mine.ants)} {len(view.theirs.ants)}")
    effort = affordable(creature.effort, view)
    me = Strategist(Planner(mine, rng, creature.repairs, aims(mine.shapes, creature)), theirs, taste(creature, theirs))
    scorer, starts = foresee_rival(me, Strategist(Planner(theirs, rng), mine), effort, rng)
    starts.append(me.planner.as_it_stands())
    if creature.cunning and scorer.count == 1 and (answer := best_answer(scorer)):
        starts.append(answer)
    scores = explore(scorer, starts, effort, rng)
    dead = objectionable(view.ladder, mine, theirs)
    if dead and rng.random() < creature.alertness:
        return _objection(scorer, scores, dead)
    chooser = Chooser(scorer, view.hand, creature.cunning, creature.hasty)
    choice = chooser.choose(scores, waits(mine, theirs, creature.stalls))
    return Decision(choice.move, choice.plan, mine)


def _believed(view: View, player: int, creature: Creature, seed: int) -> Position:
    rng = Random(f"{seed} {player} memory")
    covered = remembered(view, player)
    if covered is None:
        return position_of(view, player, guessed(view, player, rng), guess=True)
    if covered and creature.slips:
        covered = misremembered(view, player, covered, creature.slips, rng)
    return position_of(view, player, covered)


def affordable(effort: Effort, view: View) -> Effort:
    """A huge table makes each step dearer, and a huge deck makes the game longer."""
    cards, roles = sum(view.ladder.deck.values()), len(view.ladder.roles)
    share = min(_ORDINARY_DECK / max(_ORDINARY_DECK, cards), (_ORDINARY_ROLES / max(_ORDINARY_ROLES, roles)) ** 0.5)
    return effort._replace(plans=max(4, int(effort.plans * share)), climbs=max(1, int(effort.climbs * share)))


def _objection(scorer: Scorer, scores: dict[Plan, float], dead: list[int]) -> Decision:
    """Of several dead columns, the one whose chip would be hardest to win with cards."""
    position = scorer.player.position
    plan = max(scores, key=lambda plan: scores[plan])
    place = min(dead, key=lambda place: (position.columns[place] in position.shapes.made_by, plan.targets[place] >= 0))
    targets = tuple(NO_SHAPE if other == place else shape for other, shape in enumerate(plan.targets))
    return Decision(Move("object", None, place + 1), plan._replace(targets=targets), position)
