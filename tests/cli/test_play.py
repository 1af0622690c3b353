import json
import os
import re
from pathlib import Path

import pytest

from chemforest import ChemforestError
from chemforest.activities.games import saving
from chemforest.activities.store import Store
from chemforest.kagaku import Game, make_bot
from chemforest.terminal.console.screen import Screen

WATER = "H 1\nC 5\nH 1\nC 4\nO 1\n"


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(path="game.json"):
    return json.loads(Path(path).read_text("utf-8"))


@pytest.fixture
def table(cli):
    """Goes on with a set position: between two people, unless an --opponent is given."""

    def play(typed, *options, moves=(), **keywords):
        decks = [["H", "H", "O", "Cl", "C", "N", "O"], ["C", "C", "C", "N", "N", "H", "H"]]
        record = {"format": 1, "game": "kagaku", "level": "beginner", "decks": decks, "moves": moves, "mine": 7}
        Path("game.json").write_text(json.dumps(record), "utf-8")
        return cli("play", "--resume", "--record", "game.json", *options, stdin=typed, **keywords)

    return play


def test_a_first_game_teaches_itself(cli):
    result = cli("play", "--explain", "--seed", 3)
    assert result.code == 0
    assert "Hold three chips at the end" in result.words
    assert "type Cl 1 and press Enter" in result.words
    assert "chemforest play --resume\n" in result.out


@pytest.mark.parametrize(("lang", "encoding"), [("en", "utf-8"), ("ja", "cp932")])
def test_a_whole_game_against_a_bot_repeats_with_its_seed(cli, lang, encoding):
    start = ("play", "--seed", 4, "--record", "game.json", "--force", "--lang", lang)
    cli(*start)
    game, typed = Game.from_record(saved()), ""
    while not game.over:
        move = make_bot("bear" if game.to_move == 1 else "squirrel", seed=4).choose(game.view())
        typed += "" if game.to_move == 2 else "stop\ny\n" if move.kind == "stop" else f"{move}\n"
        game = game.play(move)
    result = cli(*start, stdin=typed, encoding=encoding)
    assert saved()["moves"] == game.to_record()["moves"]
    assert "chemforest replay --explain game.json" in result.out
    assert cli("play", "--resume", "--record", "game.json").code == 1


def test_a_refused_move_says_why_and_costs_nothing(table):
    result = table("Na 1\nH 9\nhnit\npass\nexplain Xx\nundo\nｈ　１\n")
    for words in ("no Na in your hand", "no column 9", "Did you mean hint?", "can't pass", "only against"):
        assert words in result.words
    assert (saved()["moves"], saved()["mine"]) == (["H 1"], 7)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("HELP", "move H 1 3"),
        ("ルール", "Yuichi Nakashima"),
        ("ladder", "21 H2O water"),
        ("hint", "Hint: type"),
        ("explain CO", "carbon monoxide"),
        ("Help!", "move H 1 3"),
        ("explain２", "Your column 2 is empty"),
        ("H 1\nC 5\nexplain 1", "+ Cl HCl (hydrogen chloride) rung 19"),
        ("wild 1\nwhy", "The wild ant counts as any one atom"),
    ],
)
def test_commands_at_the_prompt(table, typed, expected):
    assert expected in table(typed + "\n").words


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("お１", "O 1"),
        ("put [H] in column 2.", "H 2"),
        ("Cｌを列３", "Cl 3"),
        ("何でも 2", "wild 2"),
        ("wild ant 2", "wild 2"),
        ("はきあり　お", "discard O"),
    ],
)
def test_a_move_may_be_typed_as_a_child_would(table, typed, move):
    table(typed + "\n")
    assert saved()["moves"] == [move]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("0 2", "O 2"),
        ("02", "O 2"),
        ("CI 1", "Cl 1"),
        ("C1 3", "Cl 3"),
        ("1 cl", "Cl 1"),
        ("discard 0", "discard O"),
        ("1 Na", None),
    ],
)
def test_a_slip_is_not_played_but_its_move_is_suggested(table, typed, meant):
    told = table(typed + "\n").words
    assert re.findall(r"Did you mean (.*?)\?", told) == ([meant] if meant else [])
    assert saved()["moves"] == []


def test_indium_is_not_taken_for_the_word_in(cli):
    Path("metals.toml").write_text('rungs = [["InCl3"], ["In"]]\n[deck]\nIn = 12\nCl = 3\n', "utf-8")
    cli("play", "--level", "metals.toml", "--record", "game.json", stdin="in 3\n")
    assert saved()["moves"][0] == "In 3"


def test_ask_marks_neither_a_command_nor_the_next_move(table):
    result = table("C 1\nhint\nH 2\ncarbon\n", "--ask")
    assert result.words.count("First type its name") == 2
    assert "Names right: 1/1" in result.out


def test_quit_reads_no_further(table):
    table("H 1\nquit\nC 1\n")
    assert saved()["moves"] == ["H 1"]


def test_stop_is_asked_about(table):
    table("stop\nn\nH 1\nstop\nｙ\n")
    assert saved()["moves"] == ["H 1", "stop"]


def test_with_explanations_a_killing_move_is_asked_about(table):
    result = table("Cl 1\nn\nH 2\nN 5\nCl 1\ny\n", "--explain", moves=["C 1", "C 1"])
    assert "spoil your C and kill column 1" in result.words
    assert saved()["moves"][2:] == ["H 2", "N 5", "Cl 1"]


def test_a_forced_stop_is_announced(cli):
    record = {"format": 1, "game": "kagaku", "decks": [["C"], ["H"]], "ants": [[], []]}
    Path("game.json").write_text(json.dumps(record), "utf-8")
    result = cli("play", "--resume", "--record", "game.json", stdin="C 1\nH 1\n")
    assert "Player 1 had no move left, and stopped. Player 2 had no move left" in result.words


@pytest.mark.parametrize(("answers", "score"), [("Water", "1/1"), ("\nみず", "1/1"), ("ammonia", "0/1"), ("?", "0/1")])
def test_ask_marks_the_name_before_the_table_tells_it(table, answers, score):
    result = table(f"O 1\n{answers}\n", "--ask", "--explain", moves=["H 1", "N 5", "H 1", "N 4"])
    assert "water" not in result.out[: result.out.index("What is it called?")].lower()
    assert f"Names right: {score}" in result.out


def test_a_move_is_saved_before_its_question(table):
    table("C 1\n", "--ask")
    assert saved()["moves"] == ["C 1"]


def test_undo_takes_back_the_move_and_the_reply(table):
    result = table("undo\nH 2\nundo\n", "--opponent", "bear", moves=["C 1", "N 5"])
    assert "C 1 is taken back" in result.words
    assert "H 2 is taken back" in result.words
    assert saved()["moves"] == []


@pytest.mark.parametrize(
    "moves", [["H 1", "cover 1"], ["H 1", "C 1", "cover 1", "C 2"], ["H 1", "C 1", "cover 1", "C 2", "object 1", "C 3"]]
)
def test_undo_never_uncovers(table, moves):
    assert "can't go back" in table("undo\n", "--opponent", "bear", moves=moves).words
    assert saved()["moves"] == moves


def test_covering_wipes_the_screen_and_nothing_afterwards_names_the_cards(table, monkeypatch):
    monkeypatch.setattr(Screen, "clear", lambda screen: screen.line("WIPED"))
    result = table(WATER + "cover 1\nwhy\n\nexplain 1\nhint\nN 1\nwhy\n", "--explain")
    before, after = result.out.split("WIPED")
    assert "H₂O (water)" in before
    assert "? ? ? N" in after
    assert not re.search("H₂O|water|H H O|dead|kill", after)
    assert "H₂O" not in table("why\n", "--explain", moves=saved()["moves"][:6]).out


def test_two_people_never_see_each_others_hand(table, monkeypatch):
    monkeypatch.setattr("chemforest.terminal.console.keyboard.is_interactive", lambda: True)
    lines = iter(["", "H 1", "", "quit"])
    monkeypatch.setattr("chemforest.terminal.console.keyboard.typed_line", lambda prompt: print(prompt) or next(lines))
    monkeypatch.setattr(Screen, "clear", lambda screen: screen.line("WIPED"))
    pages = table("").out.split("WIPED")[1:]
    assert [re.findall(r"Hand: (\S+ \S+)", page) for page in pages] == [[], ["[H] [H]"], [], ["[C] [C]"], []]
    assert "Player 2: press Enter" in pages[2]


def test_who_starts_and_handicaps(cli):
    options = ("--first", "opponent", "--handicap", "WILD,邪魔", "--my-handicap", "all", "--name", "\x1b[31mAki")
    result = cli("play", "--opponent", "ウサギ", *options, "--record", "game.json")
    assert saved()["ants"] == [["move", "discard", "object"], []]
    assert saved()["table"]["players"][0] == {"bot": "rabbit"}
    assert len(saved()["moves"]) == 1
    assert "\x1b" not in result.out


@pytest.mark.parametrize("options", ["--opponent lion", "--handicap stop", "--name A --name B", "--first you"])
def test_wrong_usage(cli, options):
    assert cli("play", *options.split()).code == 2


def test_a_teachers_table_resumes_without_its_file(cli):
    Path("gases.toml").write_text('name = "Gases"\nrungs = [["CO2"], ["O2"]]\n[deck]\nC = 5\nO = 10\n', "utf-8")
    cli("play", "--level", "gases.toml", stdin="wild 1\n")
    Path("gases.toml").unlink()
    assert "Gases Going on after 2 moves" in cli("play", "--resume").words


def test_a_new_game_leaves_an_unfinished_one_to_be_resumed(cli):
    cli("play", "--seed", 1, "--explain", "--opponent", "rabbit", stdin="wild 1\n")
    cli("play", "--seed", 1)
    cli("play", "--seed", 1, "--opponent", "human", stdin="stop\ny\nstop\ny\n")
    assert len(saving.saved_games(Store.personal())) == 3
    resumed = cli("play", "--resume").words
    assert "you against Rabbit" in resumed
    assert "The wild ant counts as any one atom" in resumed


def test_a_named_record_is_replaced_only_by_force(cli):
    cli("play", "--record", "game.json", stdin="wild 1\n")
    before = saved()
    refused = cli("play", "--record", "game.json")
    assert (refused.code, saved()) == (1, before)
    assert "--resume" in refused.err


def test_nothing_to_resume(cli):
    result = cli("play", "--resume")
    assert result.code == 1
    assert "no unfinished game" in result.err


@pytest.mark.parametrize("content", ["{", '{"format": 2}', '{"format": 1, "game": "kagaku", "decks": 3}', "[]"])
def test_a_damaged_record_is_named_and_left_as_it_is(cli, content):
    cli("play")
    [path] = saving.saved_games(Store.personal())
    path.write_text(content, "utf-8")
    for options in ((), ("--record", path)):
        assert cli("play", "--resume", *options).code == 1
    assert path.name in cli("play", "--resume").err
    assert path.read_text("utf-8") == content


def test_play_goes_on_when_saving_fails(table, monkeypatch):
    def fail(path, record):
        raise ChemforestError("files.disk-full", path=path)

    monkeypatch.setattr(saving, "write_stored", fail)
    result = table(WATER)
    assert result.words.count("The disk is full") == 1
    assert "H₂O (water)" in result.words
    assert "The game is saved" not in result.words


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("", "against Bear. "), ("２", "against Rabbit. "), ("quit", "Stopped"), ("やめる", "Stopped")],
)
def test_at_a_terminal_one_chooses_among_unfinished_games(cli, monkeypatch, answer, expected):
    for age, opponent in enumerate(["rabbit", "bear"]):
        cli("play", "--opponent", opponent, "--seed", 1, stdin="wild 1\n")
        os.utime(saving.saved_games(Store.personal())[0], (age, age))
    lines = iter(["7", answer, "quit"])
    monkeypatch.setattr("chemforest.terminal.console.keyboard.is_interactive", lambda: True)
    monkeypatch.setattr("chemforest.terminal.console.keyboard.typed_line", lambda prompt: next(lines))
    assert expected in cli("play", "--resume").words


def test_resuming_with_the_line_that_started_the_game(cli):
    started = ("play", "--level", "middle", "--seed", 3)
    cli(*started, stdin="wild 1\n")
    resumed = cli(*started, "--resume")
    assert (resumed.code, "Note:" in resumed.out) == (0, True)
    assert "Note:" not in cli("play", "--resume", "--explain").out
