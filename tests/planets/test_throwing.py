import math
import random
from collections import Counter

import pytest

from chemforest.planets.throwing import SKILLS, landing_chances, spread_of, throw_at, touched_slots
from chemforest.planets.view import Holdings, View

THROWS = 8000


def grid(side, empty=()):
    slots = tuple(None if slot in empty else "earth" for slot in range(1, side * side + 1))
    return View(side, True, slots, (Holdings(), Holdings()), 0)


@pytest.mark.parametrize(
    ("x", "y", "slots"),
    [
        (0, 0, [1]),
        (-2.6, 0, [1]),
        (-2.7, 0, []),
        (2.3, 0, [1]),
        (2.5, 0, [1, 2]),
        (2.5, 2.5, [1, 2, 4, 5]),
        (5, 10, [8]),
    ],
)
def test_cards_are_four_dice_wide_with_gaps_of_one(x, y, slots):
    assert touched_slots(grid(3), x, y) == slots


@pytest.mark.parametrize(
    ("view", "aim", "spread"),
    [
        *((grid(3), 5, spread) for spread in SKILLS.values()),
        (grid(3), 2, spread_of("wild", steadied=True)),
        (grid(4), 4, 3.2),
        (grid(5, empty=(7, 8, 13)), 12, 4.0),
        (grid(3, empty=(5,)), 5, 2.2),
    ],
)
def test_sampled_rates_agree_with_the_exact_ones(view, aim, spread):
    rng = random.Random(1)
    throws = [throw_at(view, aim, spread, rng).throw for _ in range(THROWS)]
    landed, exact = Counter(throw.slot for throw in throws), landing_chances(view, aim, spread)
    assert set(landed) <= set(exact) == {None, *view.filled}
    for slot, chance in exact.items():
        assert abs(landed[slot] - THROWS * chance) <= 4 * math.sqrt(THROWS * chance * (1 - chance)) + 1
    faces = Counter(throw.face for throw in throws if throw.slot)
    assert [faces[face] / faces.total() for face in (1, 2, 3)] == pytest.approx([1 / 3] * 3, abs=0.03)


def test_a_lone_card_is_hit_as_the_error_function_says():
    lone = grid(3, empty=range(2, 10))
    assert landing_chances(lone, 1, 2.0)[1] == pytest.approx(math.erf((2 + 2 / math.pi) / 2 / math.sqrt(2)) ** 2)


@pytest.mark.parametrize("steadied", [False, True])
def test_more_skill_hits_more(steadied):
    hits = [landing_chances(grid(3), 5, spread_of(skill, steadied=steadied))[5] for skill in SKILLS]
    assert hits == sorted(set(hits))
