import json
import os
from math import exp
from random import Random

import pytest

from chemforest.activities.kagaku.climb import auto_opponent, beaten_opponents
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.activities.store import Store
from chemforest.kagaku.bots import BOT_NAMES
from chemforest.kagaku.bots.matching import Result, even_match

# Player 1 takes three chips with carbon, and nobody has an ant.
WON = {"format": 1, "game": "kagaku", "decks": [["C"] * 3, ["H"]], "ants": [[], []]}
MOVES = ["C 1", "stop", "C 2", "C 3"]


def save(bot, *, won=True, name=None, auto=False, **changes):
    games = Store.personal().games
    games.mkdir(parents=True, exist_ok=True)
    players = [{"name": name}, {"bot": bot}][:: 1 if won else -1]
    path = games / f"kagaku-{(number := len(list(games.iterdir())))}.json"
    path.write_text(json.dumps(WON | {"moves": MOVES, "table": {"players": players, "auto": auto}} | changes))
    os.utime(path, (number, number))
    return path


def test_each_learner_has_their_own_wins():
    save("owl", name="Aki")
    save("snail", name="ａｋｉ")
    save("bear", name="Aki", won=False)
    save("frog")
    store = Store.personal()
    assert [beaten_opponents(store, name) for name in ("aki", None, "Ben")] == [("snail", "owl"), ("frog",), ()]


@pytest.mark.parametrize(
    "changes",
    [
        {"guided": False},
        {"retried": True},
        {"moves": MOVES[:2]},
        {"moves": ["Zz 9"]},
        {"ants": [["wild"], []], "moves": [*MOVES, "stop"]},
    ],
)
def test_only_a_whole_even_game_counts(changes):
    save("owl", **changes)
    assert (beaten_opponents(Store.personal()), auto_opponent(Store.personal())) == ((), "snail")


def test_a_result_that_was_to_be_expected_changes_nothing():
    settled = [Result("rabbit", score) for score in (1, 0) * 6]
    assert even_match([*settled, Result("owl", 0), Result("snail", 1)]) == even_match(settled) == "rabbit"


@pytest.mark.parametrize("strength", [2, 5.5, 10])
def test_a_simulated_player_wins_about_half(strength):
    rng, results = Random(1), []
    for _ in range(200):
        bot = even_match(results)
        results.append(Result(bot, float(rng.random() < 1 / (1 + exp(BOT_NAMES.index(bot) - strength)))))
    assert 90 <= sum(result.score for result in results) <= 110


def test_a_rematch_follows_the_results_down_as_well_as_up():
    save("snail")
    risen = auto_opponent(Store.personal())
    table = KagakuTable.load(Store.personal(), save(risen, won=False, auto=True).stem)
    seating = table.rematch(1, is_harder=True)["table"]
    assert seating["auto"]
    assert BOT_NAMES.index(seating["players"][0]["bot"]) < BOT_NAMES.index(risen)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_terminal_lists_them_all_and_seats_the_match(cli, lang):
    save("snail", name="Aki")
    listed = cli("opponents", "--name", "Aki", "--json", "--lang", lang).json
    assert [each["id"] for each in listed["opponents"] if each["beaten"]] == ["snail"]
    assert listed["auto"] != "snail"
    match = listed["opponents"][BOT_NAMES.index(listed["auto"])]
    for command in (["opponents"], ["play", "--opponent", "auto"]):
        assert match["habit"][:12] in cli(*command, "--name", "Aki", "--lang", lang).out
