"""A creature's failings. Each changes what it notices or what it wants, and then it plays as well as it can."""

from collections.abc import Callable
from dataclasses import replace

from chemforest.kagaku.bots.creatures import Creature
from chemforest.kagaku.bots.position import Position
from chemforest.kagaku.bots.shapes import Shape, Shapes, ShapeSet
from chemforest.kagaku.view import HAND_SIZE, Column, Side, View

_GREED_POWER = 4  # so that one grand role tempts more than two fair ones


def as_noticed(view: View, creature: Creature) -> View:
    """The table, less what the creature overlooks. A move that is legal there is legal on the real one."""
    mine, theirs = view.mine, view.theirs
    mine = mine._replace(ants=tuple(ant for ant in mine.ants if ant not in creature.idle_ants))
    if creature.short_sighted:
        mine = mine._replace(cards_left=0)
    if not creature.looks_across:
        theirs = Side((Column(),) * len(theirs.columns), (), HAND_SIZE, len(view.ladder.deck_cards))
    return replace(view, sides=(mine, theirs) if view.player == 1 else (theirs, mine))


def aims(shapes: Shapes, creature: Creature) -> ShapeSet:
    """The roles that it thinks of building."""
    known = shapes.lowest(creature.ambition)
    return known & shapes.no_longer_than(creature.longest) if creature.longest else known


def taste(creature: Creature, theirs: Position) -> Callable[[Shape], float]:
    """What a target is worth to it, as a share of a win, whether or not it takes the chip."""
    shapes = theirs.shapes
    liked = {creature.favourite}
    if creature.copies:
        liked |= {shapes.roles[shapes.made_by[column]].formula for column in theirs.columns if column in shapes.made_by}

    def worth(shape: Shape) -> float:
        grandeur: float = (shapes.strengths[shape] / shapes.strengths[0]) ** _GREED_POWER
        return creature.fondness * (shapes.roles[shape].formula in liked) + creature.greed * grandeur

    return worth
