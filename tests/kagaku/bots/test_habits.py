"""What a player is told of each creature is true of its play."""

from dataclasses import replace
from random import Random

import pytest

from chemforest import load_ladder
from chemforest.kagaku import Game, make_bot
from chemforest.kagaku.bots.creatures import CREATURES
from chemforest.kagaku.bots.thinking import decide

LADDER = load_ladder("beginner")
RELEASED_OPENINGS = {
    ("squirrel", "rabbit"): "O 1, H 3, H 2, Na 4, H 2, Cl 5, Cl 4, Ag 1, Na 4, O 1, O 2, Ag 1, H 1, C 3, H 1, S 2",
    ("bear", "owl"): "H 3, H 3, O 3, Cl 2, Na 3, C 5, H 2, Na 1, C 1, S 3, O 1, H 2, H 1, cover 1, H 1, O 4",
}


def decisions(name, games=3):
    """Each view of the creature's, and what it decided there, in games against the squirrel."""
    for seed in range(games):
        game = Game.new(LADDER, Random(seed))
        while not game.over:
            decision = decide(game.view(), CREATURES[name if game.to_move == 1 else "squirrel"], seed)
            if game.to_move == 1:
                yield game.view(), decision
            game = game.play(decision.move)


def targets(decision):
    return [decision.position.shapes.roles[shape] for shape in decision.plan.targets if shape >= 0]


def with_and_without(name, count, **cure):
    """A count over the creature's own positions: as it is, and with its habit cured."""
    seen = list(decisions(name, games=2))
    cured = replace(CREATURES[name], **cure)
    return sum(count(*each) for each in seen), sum(count(view, decide(view, cured, 0)) for view, _ in seen)


@pytest.mark.parametrize("names", RELEASED_OPENINGS)
def test_the_first_four_play_as_they_were_released(names):
    game = Game.new(load_ladder("middle"), Random(7))
    for move in RELEASED_OPENINGS[names].split(", "):
        assert str(make_bot(names[game.to_move - 1], seed=7).choose(game.view())) == move
        game = game.play(move)


def test_the_snail_builds_nothing_of_more_than_two_cards():
    sizes = {
        len(decision.position.shapes.roles[shape].cards)
        for _, decision in decisions("snail")
        for shape, column in zip(decision.plan.targets, decision.position.columns, strict=True)
        if shape >= 0 and decision.position.shapes.piles[shape] != column
    }
    assert max(sizes) == 2


def test_the_chick_loves_water():
    water, usual = with_and_without(
        "chick", lambda _, it: sum(role.formula == "H2O" for role in targets(it)), fondness=0
    )
    assert water > 2 * usual


def test_the_frog_plans_with_its_hand_alone():
    for view, decision in decisions("frog"):
        in_reach = {*view.hand, "wild"}
        assert set(decision.position.shapes.counts[decision.position.pool]) <= in_reach


def test_the_hedgehog_plays_the_same_whatever_lies_opposite():
    for view, decision in decisions("hedgehog", games=1):
        swapped = view.theirs._replace(columns=view.theirs.columns[::-1])
        assert make_bot("hedgehog", seed=0).choose(replace(view, sides=(view.mine, swapped))) == decision.move


def test_the_tanuki_plays_its_wild_ant_at_once():
    turns = [len(view.turns) // 2 for view, decision in decisions("tanuki") if decision.move.kind == "wild"]
    assert len(turns) == 3
    assert max(turns) < 3


def test_the_monkey_wants_what_its_rival_has_made():
    def copies(view, decision):
        made = [LADDER.judge(column.cards).role for column in view.theirs.columns]
        return sum(role in made for role in targets(decision))

    copied, by_chance = with_and_without("monkey", copies, copies=False)
    assert copied > 1.5 * by_chance


def test_the_boar_goes_for_the_top_of_the_ladder():
    grand, usual = with_and_without("boar", lambda _, it: sum(role.rung <= 2 for role in targets(it)), greed=0)
    assert grand > 1.3 * usual


def test_the_fox_waits_with_an_objection_that_it_knows_will_fail():
    objected = [view.column(2, it.move.column) for view, it in decisions("fox", games=1) if it.move.kind == "object"]
    assert [LADDER.judge(column.cards).dead for column in objected] == [False]
