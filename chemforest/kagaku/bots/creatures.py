"""The opponents: one way of thinking, with more or less talent, and a habit each."""

from dataclasses import dataclass, replace

from chemforest.kagaku.bots.search import Effort
from chemforest.kagaku.moves import Ant


@dataclass(frozen=True, slots=True)
class Creature:
    effort: Effort
    ambition: float = 1.0  # the share of the ladder that it aims at, from the bottom up
    slips: float = 0.0  # the chance that it misremembers a covered card
    alertness: float = 1.0  # the chance, each turn, that it notices a dead column
    repairs: bool = True  # plans with the move and discard ants
    cunning: bool = False  # keeps second plans open, and solves the ending
    stalls: bool = False  # spends a spare objection to wait a turn
    longest: int | None = None  # the most cards in a role that it aims at
    short_sighted: bool = False  # plans with its hand alone, as if its deck were empty
    looks_across: bool = True  # at the rival's side of the table
    idle_ants: tuple[Ant, ...] = ()  # that it never uses
    hasty: bool = False  # plays the wild ant as soon as a plan has a use for it
    favourite: str | None = None  # a formula
    copies: bool = False  # whatever the rival has made is a favourite
    fondness: float = 0.0  # what a favourite is worth to it, as a share of a win
    greed: float = 0.0  # likewise, the strongest role


_SQUIRREL = Creature(Effort(4, 0, 0, 1, 6), ambition=0.38, slips=0.35, alertness=0.15, repairs=False)
_RABBIT = Creature(Effort(8, 0, 0, 1, 20), ambition=0.65, slips=0.1, alertness=0.5, repairs=False)

# Weakest first. After any change here, measure the steps again with benchmarks/opponents.py.
CREATURES = {
    "snail": replace(_SQUIRREL, longest=2, ambition=0.33),
    "chick": replace(_SQUIRREL, effort=Effort(4, 0, 0, 1, 4), favourite="H2O", fondness=0.3, ambition=0.35),
    "squirrel": _SQUIRREL,
    "frog": replace(_RABBIT, effort=Effort(3, 0, 0, 1, 2), short_sighted=True, slips=0.35, alertness=0.15),
    "hedgehog": replace(_RABBIT, effort=Effort(4, 0, 0, 1, 6), looks_across=False),
    "tanuki": replace(_RABBIT, effort=Effort(4, 0, 0, 1, 8), hasty=True, alertness=0.3),
    "rabbit": _RABBIT,
    "monkey": replace(_RABBIT, effort=Effort(10, 0, 0, 1, 26), copies=True, fondness=0.1, ambition=0.73),
    "boar": replace(_RABBIT, effort=Effort(18, 0, 0, 2, 30), greed=0.1, ambition=1.0, slips=0.05, alertness=0.9),
    "bear": Creature(Effort(24, 0, 0, 2, 40)),
    "fox": Creature(Effort(14, 1, 10, 2, 45), stalls=True),
    "wolf": Creature(Effort(15, 2, 10, 3, 50), cunning=True),
    "owl": Creature(Effort(18, 4, 13, 7, 70), cunning=True, stalls=True),
}
