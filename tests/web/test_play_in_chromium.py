"""Kagaku no Mori by tap, drag and keyboard."""

import json

import pytest

from chemforest.activities.games.saving import SavedGame, saved_games

MY_TURN = "#page[data-awake] [data-stage=turn]"


@pytest.fixture
def moves(host):
    return lambda: json.loads(saved_games(host.store)[0].read_text("utf-8"))["moves"]


def test_a_first_game_by_drag_tap_and_keyboard(tab, moves):
    tab.go("/play")
    tab.audit()
    tab.push("#guided")
    tab.drag_and_drop("#hand-1", "#mine-2")
    assert (moves(), tab.locator(".lit").count()) == ([], 1)
    tab.drag_and_drop("#hand-1", "#mine-1")
    tab.wait_for_selector(f"{MY_TURN} #theirs-1 .card")
    tab.push("#unguided")
    tab.focus("#hand-1")
    tab.keyboard.press("Enter")
    assert tab.locator(".mat.lit").count() == 5
    assert "H2" in tab.inner_text("#mine-1 .preview:visible")
    tab.audit()
    tab.keyboard.press("Enter")
    tab.wait_for_selector(f"{MY_TURN} #mine-1 .card + .card")
    assert moves()[:3] == ["H 1", "O 1", "H 1"]
    first_thought = tab.inner_text(".thought:visible")
    tab.click("#next-thought")
    assert tab.inner_text(".thought:visible") != first_thought
    tab.push("#undo")
    assert moves() == ["H 1", "O 1"]
    tab.push("#hand-1")
    tab.push("#mine-3")
    assert moves()[2] == "H 3"


def test_two_people_finish_a_crowded_game_on_each_screen(open_tab, host, moves):
    decks = [["C", "H", "H", "H", "C", "O", "O", "H", "N", "Cl"], ["Mg", "Fe", *["H"] * 8]]
    played = [
        move for pair in zip(*([f"{card} 1" for card in deck[:8]] for deck in decks), strict=True) for move in pair
    ]
    record = {"format": 1, "game": "kagaku", "level": "expert", "decks": decks, "moves": played}
    tab = open_tab("tablet", "ja")
    tab.go(f"/play/{SavedGame.new(host.store, record, host.clock()).id}")
    assert tab.locator(".held").count() == 0
    tab.push("#hand-over")
    for size in ("chromebook", "tablet"):
        tab.resize(size)
        assert tab.overflow() == (0, 0)
    tab.resize("phone")
    tab.audit()
    for _ in range(2):
        tab.tap("#stop")
        tab.push("[name=sure]")
    assert moves()[-2:] == ["stop", "stop"]
    tab.wait_for_selector("[data-stage=over]")
    tab.push(".tools a")
    tab.push("#later")
    assert tab.locator(".pile .card").count() == 1
    tab.audit()
    tab.go("/play/help/rules")
    tab.audit()
