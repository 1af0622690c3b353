"""Both games where a person reads and types: what fits the window, Ctrl-C, and trouble with the file."""

import json
import re
from pathlib import Path

import pytest

from chemforest import ChemforestError
from chemforest.activities.games import saving
from chemforest.activities.store import Store
from chemforest.kagaku import Game, make_bot
from chemforest.terminal.console import keyboard
from chemforest.terminal.console.screen import Screen

RECORD = ("--record", "game.json")


@pytest.fixture
def terminal(cli, tmp_path, monkeypatch):
    """Runs a command, with `answer(prompt)` at the keys. Gives what was shown up to each prompt, and after the last."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LINES", "24")
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(keyboard, "is_interactive", lambda: True)
    monkeypatch.setattr(Screen, "clear", lambda screen: screen.line("WIPED"))
    start = Screen.__init__
    monkeypatch.setattr(
        Screen, "__init__", lambda screen, *given: start(screen, *given) or vars(screen).update(is_terminal=True)
    )

    def run(answer, *arguments):
        monkeypatch.setattr(keyboard, "typed_line", lambda prompt: print(prompt + "\f") or answer(prompt))
        result = cli(*arguments)
        assert (result.code, result.err) == (0, "")
        return [page.split("WIPED")[-1].strip("\n") for page in result.out.split("\f")]

    return run


def moves(path="game.json"):
    return json.loads(Path(path).read_text("utf-8"))["moves"]


def typing(*lines):
    """Then Ctrl-C. A line may be a function, to do something at that prompt."""
    left = iter(lines)

    def answer(_prompt):
        if (line := next(left, None)) is None:
            raise KeyboardInterrupt
        return line() if callable(line) else line

    return answer


def rabbit(prompt):
    if "Enter" in prompt or prompt == "> ":
        return "y"
    game = Game.from_record(json.loads(Path("game.json").read_text("utf-8")))
    return str(make_bot("rabbit", seed=1).choose(game.view()))


@pytest.mark.parametrize(("lang", "columns"), [("ja", 60), ("en", 80)])
@pytest.mark.parametrize("player", [rabbit, lambda prompt: "y" if prompt == "> " or "Enter" in prompt else "stop"])
def test_nothing_of_a_kagaku_game_scrolls_away_unread(terminal, monkeypatch, lang, columns, player):
    monkeypatch.setenv("COLUMNS", str(columns))
    pages = terminal(player, "play", "--explain", "--level", "expert", "--seed", 1, "--lang", lang, *RECORD)
    assert "chemforest replay" in pages[-2]
    assert "chemforest play" in pages[-1]
    assert max(len(page.splitlines()) for page in pages) <= 24


@pytest.mark.parametrize("leaving", [(), ("quit",)])
def test_leaving_during_the_recap_still_ends_the_game(terminal, leaving):
    pages = terminal(typing("stop", "y", *leaving), "play", "--explain", "--seed", 1, *RECORD)
    assert "read on" in pages[-2]
    assert "Squirrel wins" in pages[-1]


def test_a_bots_throw_is_seen_before_it_throws_again(terminal):
    deck = ["city"] * 9 + ["hole"] * 3 + ["one"] * 20
    setup = {"seed": 1, "seats": [{"kind": "random"}, {"kind": "random"}]}
    record = {"format": 1, "game": "planets", "players": 2, "deck": deck, "setup": setup}
    Path("game.json").write_text(json.dumps(record), "utf-8")
    pages = terminal(lambda _prompt: "", "planets", "--resume", *RECORD)
    assert "city" in moves()
    assert max(page.count("aims at") for page in pages) == 1


@pytest.mark.parametrize(
    ("command", "first", "second"), [("play", ["wild 1"], ["wild 2"]), ("planets", ["", "1"], ["", "9"])]
)
def test_two_windows_on_one_game_both_keep_their_moves(terminal, command, first, second):
    terminal(typing(), command, "--seed", 2, *RECORD)
    unplayed = Path("game.json").read_bytes()
    terminal(typing(*first), command, "--resume", *RECORD)
    played = Path("game.json").read_bytes()

    def beside_the_other_window(*lines):
        Path("game.json").write_bytes(unplayed)
        meanwhile = lambda: Path("game.json").write_bytes(played) and lines[0]  # noqa: E731
        return " ".join("".join(terminal(typing(meanwhile, *lines[1:]), command, "--resume", *RECORD)).split())

    assert "Another window" not in beside_the_other_window("quit")
    assert Path("game.json").read_bytes() == played
    told = beside_the_other_window(*second)
    [copy] = Path().glob("game-*.json")
    assert Path("game.json").read_bytes() == played
    assert moves(copy) not in ([], moves())
    assert "Another window" in told
    assert f"--resume --record {copy}" in told


def test_a_game_whose_place_fills_up_is_told_of_and_kept_in_the_data_folder(terminal, monkeypatch):
    write = saving.write_stored

    def full_after_the_deal(path, record, **options):
        if path.name == "game.json" and record["moves"]:
            raise ChemforestError("files.disk-full", path=path)
        write(path, record, **options)

    monkeypatch.setattr(saving, "write_stored", full_after_the_deal)
    pages = terminal(typing("", "wild 1"), "play", "--opponent", "human", *RECORD)
    assert "The disk is full" in pages[2]
    assert "chemforest play --resume\n" in pages[-1] + "\n"
    assert [moves(path) for path in saving.saved_games(Store.personal())] == [["wild 1"]]


def test_resuming_tells_nothing_of_a_hand_while_both_people_look(terminal):
    decks = [["Na", "Cl", "H"], ["C", "C"]]
    record = {"format": 1, "game": "kagaku", "decks": decks, "moves": ["Na 1", "cover 1", "Cl 2", "C 1"]}
    Path("game.json").write_text(json.dumps(record), "utf-8")
    page = terminal(typing(), "play", "--explain", "--resume", *RECORD)[0]
    assert "Player 2 put C" in page
    assert not re.search("HCl|NaCl", page)
