"""Pairing a class by its results."""

from collections import Counter
from random import Random

import pytest

from chemforest.activities.pairs.standings import Result, pair_up, standings


@pytest.mark.parametrize("size", [9, 12, 35, 40])
@pytest.mark.parametrize("seed", range(5))
def test_in_four_rounds_everyone_plays_each_time_and_meets_nobody_twice(size, seed):
    rng, students = Random(seed), [str(number) for number in range(size)]
    results, earlier = [], []
    for _ in range(4):
        pairs = pair_up(students, results, earlier, rng)
        assert Counter(each for pair in pairs for each in pair) == Counter([*students, *[None] * (size % 2)])
        earlier += pairs
        for pair in pairs:
            outcomes = zip(rng.sample(pair, 2), ("won", "lost"), (3, rng.randrange(3)), strict=True)
            results += [Result(*outcome) for outcome in outcomes if outcome[0]]
    assert len(set(map(frozenset, earlier))) == len(earlier)


def test_whoever_has_started_less_often_starts():
    assert pair_up(["a", "b"], [], [("a", "b")], Random(1)) == [("b", "a")]


def test_chips_settle_ties_and_those_still_level_share_a_place():
    results = [Result("a", "drew", 2), Result("b", "won", 3), Result("c", "won", 4), Result("d", "drew", 2)]
    places = [(each.place, each.student) for each in standings("abcde", results)]
    assert places == [(1, "c"), (2, "b"), (3, "a"), (3, "d"), (5, "e")]
