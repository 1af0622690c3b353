from random import Random

from chemforest.kagaku.playtest import Played, Playtest, Trial, play_games
from chemforest.ladders.ladder import Ladder

SMALL = Ladder({"rungs": [["H2SO4"], ["H2O"], ["H2"], ["C"]], "deck": {"H": 6, "O": 1, "C": 2}})


def with_winners(winners):
    return Playtest(SMALL, [Played(winner, 10, frozenset(), frozenset()) for winner in winners])


def test_any_number_of_processes_plays_the_same_games():
    trial = Trial(SMALL, "rabbit", 3)
    games = list(play_games(trial, 16, processes=1))
    assert games == list(play_games(trial, 16, processes=2))
    assert games != list(play_games(trial._replace(seed=4), 16, processes=1))


def test_roles_are_counted_as_made_never_made_and_deciding():
    test = Playtest(SMALL, list(play_games(Trial(SMALL, "rabbit", 1), 12, processes=1)))
    assert [role.formula for role in test.never_made] == ["H2SO4"]
    assert test.deciding
    assert all(game.decisive <= game.made and (game.winner or not game.decisive) for game in test.games)


def test_a_draw_is_half_a_win():
    assert with_winners([1, 1, None, 2]).score == 0.625


def test_the_interval_holds_the_true_score_about_95_times_in_100():
    rng = Random(1)
    intervals = [with_winners(rng.choices([1, None, 2], [5, 2, 3], k=100)).interval for _ in range(1000)]
    assert 930 <= sum(low <= 0.6 <= high for low, high in intervals) <= 975


def test_a_few_like_games_are_not_certainty():
    low, high = with_winners([1, 1, 1]).interval
    assert low < 0.5 < high <= 1
