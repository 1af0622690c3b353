"""How likely each role is, exactly, and where a ladder rewards an easy role above a hard one."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import zip_longest
from math import comb
from operator import mul
from typing import NamedTuple

from chemforest.ladders.ladder import Ladder, Role

USUAL_CARDS = 10

# The number of ways to draw 0, 1, 2… cards.
_Ways = tuple[int, ...]


class Inversion(NamedTuple):
    easier: Role
    harder: tuple[Role, ...]  # equally likely, and on one lower rung
    gap: Fraction


def chance(cards: Iterable[str], deck: Mapping[str, int], drawn: int, *, wild: bool = False) -> Fraction:
    """That the first `drawn` cards of the shuffled deck hold these cards or, with the wild ant, all but one."""
    wanted = tuple(sorted((deck.get(card, 0), count) for card, count in Counter(cards).items()))
    size = sum(deck.values())
    drawn = min(drawn, size)
    if sum(count for _, count in wanted) > drawn + wild:
        return Fraction(0)
    others = _ways(size - sum(copies for copies, _ in wanted), 0, drawn)
    held = _ways_to_hold(wanted, drawn, wild)
    return Fraction(sum(_term(ways, others, drawn) for ways in held), comb(size, drawn))


def chances(ladder: Ladder, drawn: int, *, wild: bool = False) -> dict[Role, Fraction]:
    return {role: chance(role.cards, ladder.deck, drawn, wild=wild) for role in ladder.roles}


def inversions(ladder: Ladder, odds: Mapping[Role, Fraction]) -> list[Inversion]:
    """For each rung, its rarest roles and the likeliest role above, where that one is likelier. Worst first."""
    found = []
    easiest: Role | None = None
    for rung in ladder.rungs:
        least = min(odds[role] for role in rung)
        if easiest and odds[easiest] > least:
            found.append(Inversion(easiest, tuple(role for role in rung if odds[role] == least), odds[easiest] - least))
        easiest = max([easiest, *rung] if easiest else rung, key=odds.__getitem__)
    return sorted(found, key=lambda inversion: -inversion.gap)


def percent(share: Fraction) -> str:
    """Never rounded to impossible or to certain."""
    if 0 < share < Fraction(1, 1000):
        return "<0.1%"
    return ">99.9%" if Fraction(999, 1000) < share < 1 else f"{float(share):.1%}"


@lru_cache(maxsize=2048)
def _ways_to_hold(wanted: tuple[tuple[int, int], ...], drawn: int, wild: bool) -> tuple[_Ways, _Ways]:
    """The ways to draw enough of each kind of card, and the ways to fall exactly one card short.

    This is the multivariate hypergeometric sum as a product of polynomials, so no hand is ever listed.
    """
    if not wanted:
        return (1,), ()
    enough, one_short = _ways_to_hold(wanted[:-1], drawn, wild)
    copies, count = wanted[-1]
    ways = _ways(copies, count, drawn)
    if wild:
        short_now = _product(enough, (0,) * (count - 1) + (comb(copies, count - 1),), drawn)
        one_short = _sum(_product(one_short, ways, drawn), short_now)
    return _product(enough, ways, drawn), one_short


@lru_cache(maxsize=2048)
def _ways(copies: int, least: int, most: int) -> _Ways:
    return tuple(comb(copies, taken) if taken >= least else 0 for taken in range(min(copies, most) + 1))


def _product(first: _Ways, second: _Ways, most: int) -> _Ways:
    return tuple(_term(first, second, total) for total in range(min(most + 1, len(first) + len(second) - 1)))


def _term(first: Sequence[int], second: Sequence[int], total: int) -> int:
    return sum(map(mul, first[max(0, total - len(second) + 1) : total + 1], reversed(second[: total + 1])))


def _sum(first: _Ways, second: _Ways) -> _Ways:
    return tuple(map(sum, zip_longest(first, second, fillvalue=0)))
