import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemforest.core.errors import ChemforestError
from chemforest.ladders.loading import load_ladder
from chemforest.planets import Game
from chemforest.planets.bots import weigh
from chemforest.planets.lineups import Lineup, PlanetsSeat
from chemforest.planets.match import Match, play_out
from chemforest.planets.view import Holdings

BOT, RANDOM = PlanetsSeat("bot"), PlanetsSeat("random")


def view_of(deck, *moves):
    return Game.from_record({"format": 1, "game": "planets", "players": 2, "deck": deck, "moves": moves}).view


def win_rate(seats, games, knowledge=()):
    wins = 0
    for seed in range(games):
        order = -1 if seed % 2 else 1
        match = Match.new(Lineup(seats[::order], seed, "quiz" if knowledge else "screen"))
        wins += play_out(match, knowledge[::order]).game.winners == [1 + seed % 2]
    return wins / games


def test_the_bot_beats_random_choices():
    assert win_rate((BOT, RANDOM), 100) >= 0.8


def test_knowing_the_chemistry_pays_and_luck_still_matters():
    assert 0.65 <= win_rate((BOT, BOT), 300, (0.9, 0.4)) <= 0.85


@pytest.mark.parametrize("grid", [3, 4, 5])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_bots_finish_their_games(players, grid):
    for seed in range(4):
        assert play_out(Match.new(Lineup((BOT,) * players, seed), grid, effects=seed > 0)).game.over


def test_only_a_steady_hand_aims_at_a_planet_among_holes():
    view = view_of(["four", "hole", "two", "hole", "hole", "two", "two", "two", "two"])
    assert weigh(view, 0.5) == 1
    assert weigh(view, 3.2) != 1


def test_the_bot_buys_a_bargain_and_refuels_at_a_dear_planet():
    assert weigh(view_of(["earth", "one"], "throw 1 1"), 3.2) == "buy"
    assert weigh(view_of(["earth", "one"], "throw 2 3"), 3.2) == "fuel"


def test_the_bot_uses_its_city_after_a_miss_but_not_after_a_good_throw():
    opening = (["city", *["earth"] * 9], "throw 1 1", "buy", "throw miss", "fuel")
    assert weigh(view_of(*opening, "throw miss"), 2.2) == "city"
    assert weigh(view_of(*opening, "throw 5 1"), 2.2) == "buy"


def test_the_bot_uses_its_country_when_the_price_would_hurt():
    view = view_of(["earth"] * 9)
    owner = Holdings(4, ("country",), ("country",))
    assert weigh(view._replace(players=(owner, Holdings(1))), 2.2) == "country"
    assert weigh(view._replace(players=(owner, Holdings(0))), 2.2) == 5


def test_the_bot_ends_the_game_only_when_ahead_or_out_of_fuel():
    view = view_of(["earth"] * 9, "throw 1 2")
    mine = Holdings(4, ("two",) * 4)
    assert weigh(view._replace(players=(mine, Holdings(4))), 3.2) == "buy"
    assert weigh(view._replace(players=(mine, Holdings(4, ("four",) * 4))), 3.2) == "fuel"
    assert weigh(view._replace(players=(mine, Holdings(36, ("four",) * 4))), 3.2) == "buy"


def quiz_match():
    seats = (PlanetsSeat(name="あき", skill="ace", ladder=load_ladder("expert")), RANDOM)
    return Match.new(Lineup(seats, 9, "quiz", ("naming",))).answer(True)


def test_a_record_keeps_the_players_the_answer_and_the_luck():
    match = quiz_match()
    again = Match.from_record(json.loads(json.dumps(match.to_record())))
    assert again == match
    assert again.steadied and not again.needs_answer
    assert again.landing(5) == match.landing(5)


def test_an_answer_steadies_one_throw_only():
    match = quiz_match()
    thrown = match.play(match.landing(5).throw)
    assert (match.steadied, thrown.steadied) == (True, False)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 6) | st.floats() | st.sampled_from(["bot", "quiz", "earth", "buy", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["rungs", "name", "deck"]), inner),
    max_leaves=5,
)


@given(st.data(), JSON)
def test_any_damage_to_a_record_gives_a_match_or_a_message(data, value):
    record = quiz_match().to_record()
    part = data.draw(st.sampled_from([record, record["setup"], record["setup"]["seats"][0]]))
    part[data.draw(st.sampled_from(sorted(part)))] = value
    try:
        match = Match.from_record(record)
    except ChemforestError as error:
        assert error.render("ja") != error.render("en")
    else:
        assert Match.from_record(match.to_record()).game == match.game
