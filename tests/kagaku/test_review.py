"""The review's judgement, and its words."""

from itertools import pairwise
from random import Random

import pytest

from chemforest import load_ladder
from chemforest.kagaku import Game
from chemforest.kagaku.game import positions
from chemforest.kagaku.moves import parse_move
from chemforest.kagaku.records import read_record
from chemforest.kagaku.review.moments import Capture, Moment, key_moments, key_moves
from chemforest.kagaku.review.weighing import Search, Worth, uncovered
from chemforest.teaching.commentary.hindsight import hindsight

# Player 2 stops with no chip. Player 1 then holds two, and one more C wins.
TWO_CHIPS = "C 1, stop, C 2"


def games(first, second, moves):
    record = {"format": 1, "game": "kagaku", "decks": [first.split(), second.split()], "moves": moves.split(", ")}
    return positions(read_record(record | {"ants": [[], ["cover"]]}))


def turns(*deal):
    return [(before.view(), after.turns[-1].move) for before, after in pairwise(games(*deal)) if before.to_move == 1]


def moments(*deal):
    return key_moments(turns(*deal))


def mistakes(*deal):
    return {moment.number: moment for moment in moments(*deal) if moment.verdict == "mistake"}


def test_a_win_that_is_thrown_away_is_found_with_the_move_that_won():
    [(number, moment)] = mistakes("C C C", "H", f"{TWO_CHIPS}, C 1").items()
    assert (number, moment.stronger.card, moment.stronger.column > 2) == (4, "C", True)
    told = hindsight(moment)
    assert "That spoils the C in column 1." in told.played.why.render("en")
    assert "then makes C (carbon)" in told.other.why.render("en")


def test_stopping_short_is_a_mistake_and_winning_is_none():
    assert list(mistakes("C C C", "H", f"{TWO_CHIPS}, stop")) == [4]
    assert mistakes("C C C", "H", f"{TWO_CHIPS}, C 3") == {}


def test_a_move_that_passes_over_a_lure_is_praised():
    # S on the O₂ would make the stronger SO₂, but only on its own does it take a third chip.
    found = moments("C O O S", "H", "C 1, stop, O 2, O 2, S 3")
    assert ("good", "S 3") in [(moment.verdict, str(moment.played)) for moment in found]


def test_a_faultless_game_shows_the_moves_that_took_its_chips():
    told = [hindsight(each) for each in key_moves(turns("C C C", "H", f"{TWO_CHIPS}, C 3"))]
    assert [each.title.render("en") for each in told[:2]] == ["Move 1: you took chip 1", "Move 3: you took chip 2"]
    assert (len(told), told[0].other) == (3, None)
    assert told[0].played.why.render("en") == "Column 1 then makes C (carbon), rung 26."


def test_a_move_that_a_guide_chose_is_not_judged():
    thrown_away = turns("C C C", "H", f"{TWO_CHIPS}, C 1")
    assert [type(each) for each in key_moves(thrown_away, led=3)] == [Capture, Capture, Moment]
    assert [type(each) for each in key_moves(thrown_away, led=4)] == [Capture, Capture]


def test_the_judgement_does_not_depend_on_the_other_hand_or_on_the_order_of_a_deck():
    cards = load_ladder().deck_cards

    def worths(seed):
        rng = Random(seed)
        decks = [cards[:6] + rng.sample(cards[6:], 15), cards[:1] + rng.sample(cards[1:], 20)]
        view = Game.from_record({"format": 1, "game": "kagaku", "decks": decks, "moves": ["H 1", "H 2"]}).view()
        return [Search(view, "0").worth(parse_move(move)) for move in ("H 1", "stop")]

    assert worths(1) == worths(2)


def test_the_position_is_shown_with_what_lay_under_the_cover():
    view = games("H H O", "C", "H 1, cover 1, H 1, stop")[-1].view()
    assert (view.column(1, 1).cards, uncovered(view).column(1, 1)[:2]) == (("H",), (("H", "H"), 0))


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_any_two_moves_can_be_weighed_and_told_in_both_languages(level):
    rng = Random(level)
    game = Game.new(load_ladder(level), rng)
    while not game.over:
        view = game.view()
        stronger, weaker = rng.sample(view.legal_moves(), 2)
        plan = Worth(1, tuple(rng.choice([None, *game.ladder.roles]) for _ in range(5)), rng.random() < 0.5)
        told = hindsight(Moment(view, rng.choice([stronger, weaker]), stronger, weaker, 0.5, True, plan))
        for words in (told.title, told.played.heading, told.played.why, told.other.heading, told.other.why):
            assert "None" not in words.render("en") != words.render("ja")
        if len(game.turns) % 6 == 0:
            assert Search(view, "0").best_move() in view.legal_moves()
        game = game.play(rng.choice(game.legal_moves()[:-1]))
