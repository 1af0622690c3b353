import json

import pytest

from chemforest.terminal.console.screen import Screen

RECORD = {
    "format": 1,
    "game": "kagaku",
    "level": "beginner",
    "decks": [["H", "H", "O", "Cl", "C"], ["C", "C", "C", "N", "N"]],
    "moves": ["H 1", "C 1", "H 1", "cover 1"],
}


@pytest.fixture
def replay(cli, tmp_path):
    def run(*options, **changes):
        (tmp_path / "game.json").write_text(json.dumps(RECORD | changes), "utf-8-sig")
        return cli("replay", tmp_path / "game.json", *options)

    return run


def test_json_is_the_position(replay):
    assert replay("--json").json == {"over": False, "to_move": 1, "chips": [1, None, None, None, None], "winner": None}
    won = replay("--json", moves=["stop", "C 1", "C 2", "C 4", "stop"]).json
    assert won == {"over": True, "to_move": None, "chips": [2, 2, None, 2, None], "winner": 2}


def test_an_illegal_move_is_named_by_number_and_reason(replay):
    result = replay("--json", moves=["H 1", "C 1", "Na 2"])
    assert result.code == 1
    assert result.json["error"] == {
        "code": "illegal-move",
        "message": "Move 3 (Na 2) is illegal: There is no Na in your hand.",
        "move": 3,
        "reason": "not-in-hand",
    }


@pytest.mark.parametrize(("change", "code"), [({"game": "chess"}, "not-a-game"), ({"format": 9}, "newer-format")])
def test_a_foreign_record_is_refused(replay, change, code):
    assert replay("--json", **change).json["error"]["code"] == code


def test_every_move_is_told_and_explained_if_asked(replay):
    plain, explained = replay().words, replay("--explain").words
    assert "3. Player 1 put H in column 1. That makes H₂ (hydrogen)" in plain
    assert "not the level's whole decks" in plain
    assert "beats" not in plain
    assert "H₂ on rung 24 beats C on rung 26" in explained
    assert "| ? ? |" in explained


@pytest.mark.parametrize("table", [3, {"players": [[], {"bot": []}], "seed": "x"}, {"players": [{"name": 1}]}])
def test_faulty_seating_does_not_stop_a_replay(replay, table):
    assert "Player 1 against Player 2" in replay(table=table).words


def test_stepping_at_a_terminal(replay, monkeypatch):
    keys, prompts = iter(["", "３", "b", "what", "e"]), []
    monkeypatch.setattr(Screen, "ask", lambda screen, prompt: prompts.append(str(prompt)[:3]) or next(keys))
    monkeypatch.setattr(Screen, "can_pause", True)
    assert "The game is not over" in replay().words
    assert prompts == ["0/4", "1/4", "3/4", "2/4", "2/4"]


def test_without_a_file_the_last_game_is_replayed(cli):
    assert cli("replay").code == 1
    cli("play", "--opponent", "human", stdin="wild 2\n")
    assert cli("replay", "--json").json["chips"] == [None, 1, None, None, None]
