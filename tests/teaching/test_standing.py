from random import Random

import pytest

from chemforest import load_ladder
from chemforest.kagaku import Game, make_bot
from chemforest.kagaku.moves import COLUMNS
from chemforest.teaching.commentary.prospects import role_at
from chemforest.teaching.commentary.standing import standings


def standing(formula, ants):
    decks = [["S", "O", "O", "H", "H"], ["C", "C", "C"]]
    moves = ["S 1", "C 1", "O 2", "C 2"]
    game = Game.from_record({"format": 1, "game": "kagaku", "decks": decks, "ants": [ants, []], "moves": moves})
    return next(each for each in standings(game.view(1)) if each.role.formula == formula)


def test_the_ladder_marks_what_is_made_and_what_a_column_needs():
    assert (standing("S", []).made_by, standing("C", []).made_by) == ((1,), (2,))
    assert standing("H2S", []).needs == {"H": 2}


@pytest.mark.parametrize(("ants", "expected"), [([], False), (["discard"], False), (["wild"], True), (["move"], True)])
def test_an_ant_can_bring_a_role_within_reach(ants, expected):
    assert standing("SO2", ants).is_within_reach is expected


@pytest.mark.parametrize("seed", range(2))
def test_no_role_is_made_after_it_was_called_out_of_reach(seed):
    game, given_up = Game.new(load_ladder("middle"), Random(seed)), set()
    while not game.over:
        view = game.view(1)
        given_up |= {each.role for each in standings(view) if not each.is_within_reach and 1 not in each.made_by}
        assert not given_up & {role_at(view, 1, number) for number in COLUMNS if not view.settled[number - 1]}
        game = game.play(make_bot("bear" if game.to_move == 1 else "squirrel", seed).choose(game.view()))
    assert given_up
