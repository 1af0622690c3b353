"""What holds for every bot, and for advice, in whole games."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from chemforest.chemistry.elements import elements
from chemforest.core.errors import ChemforestError
from chemforest.kagaku import Game
from chemforest.kagaku.bots import BOT_NAMES, advise, make_bot
from chemforest.kagaku.moves import ANTS
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.loading import LEVELS, load_ladder

SMALL_TABLES = {
    "one card": {"deck": {"C": 1}, "rungs": [["C"]]},
    "one role": {"deck": {"H": 6, "O": 3, "N": 9}, "rungs": [["H2O"]]},
    "roles past the deck": {"deck": {"H": 2, "O": 1}, "rungs": [["H2SO4"], ["H2O2"]]},
    "long roles only": {"deck": {"C": 12, "H": 14}, "rungs": [["C6H6"], ["C4H10", "C5H8"]]},
}


def played(ladder, names, seed, ants=(ANTS, ANTS)):
    game, bots = Game.new(ladder, Random(seed), ants), [make_bot(name, seed=seed) for name in names]
    while not game.over:
        game = game.play(bots[game.to_move - 1].choose(game.view()))
    return game


def random_positions(ladder, seed):
    """Of a game in which nobody stops while there is another move."""
    rng = Random(seed)
    game = Game.new(ladder, rng)
    while not game.over:
        yield game
        game = game.play(rng.choice(game.legal_moves()[:-1]))


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_has_a_legal_move_in_positions_that_it_would_never_reach(level):
    for number, game in enumerate(random_positions(load_ladder(level), seed=3)):
        view = game.view()
        for name in BOT_NAMES if number % 8 == 0 else BOT_NAMES[number % 2 : -3 : 2]:
            assert make_bot(name, seed=number).choose(view) in game.legal_moves()
        assert make_bot("bear").choose(view.without_memory()) in game.legal_moves()


@pytest.mark.parametrize("table", SMALL_TABLES.values(), ids=SMALL_TABLES)
def test_games_end_on_odd_tables(table):
    for names in (("owl", "squirrel"), ("rabbit", "bear")):
        assert played(Ladder(table), names, seed=1).over


def test_bots_build_on_a_large_table():
    rng, symbols = Random(1), list(elements())[:50]
    atoms = {tuple(sorted(rng.sample(symbols, 3))): rng.randint(1, 4) for _ in range(600)}
    rungs = [["".join(f"{symbol}{count}" for symbol in role)] for role, count in atoms.items()]
    game = played(Ladder({"deck": dict.fromkeys(symbols, 4), "rungs": rungs}), ("bear", "squirrel"), seed=1)
    assert game.winner == 1


def test_a_bot_without_ants_still_plays():
    game = played(load_ladder("beginner"), ("bear", "squirrel"), seed=2, ants=((), ANTS))
    assert game.winner == 1


def test_a_bot_can_be_reused_and_replaced_at_any_move():
    game = played(load_ladder("middle"), ("bear", "bear"), seed=5)
    record, bot = game.to_record(), make_bot("bear", seed=5)
    for count in (20, 3, 11):
        resumed = Game.from_record(record | {"moves": record["moves"][:count]})
        assert bot.choose(resumed.view()) == game.turns[count].move


def test_a_seed_repeats_in_other_processes():
    game = played(load_ladder("expert"), ("rabbit", "bear"), seed=4)
    record = game.to_record() | {"moves": game.to_record()["moves"][:24]}
    script = (
        "import json, sys; from chemforest.kagaku import Game; from chemforest.kagaku.bots import *;"
        "view = Game.from_record(json.load(sys.stdin)).view();"
        "print([str(make_bot(name, seed=seed).choose(view)) for name in BOT_NAMES for seed in (1, 2)])"
    )
    view = Game.from_record(record).view()
    expected = [str(make_bot(name, seed=seed).choose(view)) for name in BOT_NAMES for seed in (1, 2)]
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    output = subprocess.check_output([sys.executable, "-c", script], input=json.dumps(record).encode(), env=environment)
    assert output.decode().strip() == str(expected)


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(["snail", "squirrel", "rabbit", "bear"])))
def test_a_bot_beats_one_several_places_below(weaker, stronger):
    wins = sum(
        played(load_ladder(level), names, seed).winner == names.index(stronger) + 1
        for seed, level in enumerate(LEVELS * 2)
        for names in ((weaker, stronger), (stronger, weaker))
    )
    assert wins >= 8


def test_the_squirrel_builds_compounds():
    ladder = load_ladder("beginner")
    for seed in range(4):
        columns = played(ladder, ("squirrel", "squirrel"), seed).sides[0].columns
        assert sum(bool(ladder.judge(column.cards).role) and len(column.cards) > 1 for column in columns) >= 2


def test_advice_is_legal_and_its_plan_fits_the_columns():
    ladder = load_ladder("beginner")
    for game in list(random_positions(ladder, seed=8))[::4]:
        view = game.view()
        move, plan, purpose = advise(view, seed=1)
        assert move in game.legal_moves()
        assert all(role is None for role, column in zip(plan, view.mine.columns, strict=True) if column.covered)
        if purpose in ("build", "complete"):
            number = move.to or move.column
            made = ladder.judge(game.play(move).view(view.player).column(view.player, number).cards).role
            assert plan[number - 1]
            assert purpose == "build" or made == plan[number - 1]


def test_an_unknown_name_is_refused_with_the_known_ones():
    with pytest.raises(ChemforestError) as refusal:
        make_bot("lion")
    assert "squirrel" in str(refusal.value)


def test_a_bot_refuses_to_move_out_of_turn():
    view = Game.new(load_ladder("beginner"), Random(1)).view()
    with pytest.raises(ValueError, match="turn"):
        make_bot("owl").choose(replace(view, to_move=2))
