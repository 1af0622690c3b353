import json
from pathlib import Path

import pytest
from rich.cells import cell_len

from chemforest.activities.planets.questions import Questions
from chemforest.planets.match import Match

# Legal in turn at every prompt of a game on the screen: aim at card 1, 2 or 5; buy, or else refuel.
KEEP_PLAYING = "5\n1\n2\n" * 200


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(name="g.json"):
    return json.loads(Path(name).read_text("utf-8"))


def write(moves, deck=("earth", "hole", "city"), **more):
    record = {"format": 1, "game": "planets", "players": 2, "grid": 3, "effects": True, "deck": deck, "moves": moves}
    Path("g.json").write_text(json.dumps(record | more), "utf-8")


def test_replay_prints_the_position(cli):
    write(["throw 1 2", "buy", "throw miss", "fuel"])
    position = {"over": False, "to_move": 1, "crystals": [2, 5], "scores": [4, 2], "winners": []}
    assert cli("replay", "g.json", "--json").json == position
    told = cli("replay", "g.json", "--explain").words
    assert "Player 1 buys Earth (3 stars) for 2 crystals. - Another choice: Take 2 crystals." in told


def test_replay_names_an_illegal_move(cli):
    write(["throw miss", "buy"])
    result = cli("replay", "g.json")
    assert (result.code, result.out) == (1, "")
    assert "Move 2 (buy) is illegal: The die missed" in result.err


@pytest.mark.parametrize(("lang", "encoding"), [("en", "cp1252"), ("ja", "cp932")])
@pytest.mark.parametrize("columns", [60, 80])
@pytest.mark.parametrize("grid", [3, 4, 5])
def test_a_whole_game_fits_the_window(cli, monkeypatch, grid, columns, lang, encoding):
    monkeypatch.setenv("COLUMNS", str(columns))
    options = ("--players", "Christopher Robinson,Aki,random,bot", "--grid", grid, "--seed", grid, "--lang", lang)
    typed = "help\nrules\nhint\n" + "".join(f"{slot % grid**2 + 1}\nbuy\nfuel\n" for slot in range(200))
    result = cli("planets", *options, "--record", "g.json", stdin=typed, encoding=encoding)
    assert cli("replay", "g.json", "--json").json["over"]
    lines = result.out.splitlines()
    assert max(map(cell_len, lines)) <= columns
    borders = {cell_len(line[: max(line.rfind("|"), line.rfind("#")) + 1]) for line in lines if line.startswith("   |")}
    # Every row of cards ends on the edge of a card, in the roomy drawing or in the tight one.
    assert {border % 13 for border in borders} == {2} or {border % 9 for border in borders} == {4}


@pytest.mark.parametrize(
    ("typed", "move"), [("1 buy", "buy"), ("２ｆｕｅｌ", "fuel"), ("Buy!", "buy"), ("カウ", "buy")]
)
def test_a_choice_may_be_typed_as_it_is_shown(cli, typed, move):
    write(["throw 1 2"])
    cli("planets", "--resume", "--record", "g.json", stdin=f"{typed}\n３ばん\n")
    assert saved()["moves"][1] == move
    assert len(saved()["moves"]) == 3


def test_quitting_at_every_prompt_changes_nothing(cli):
    options = ("--players", "Aki,random,bot", "--skill", "5,1,2", "--seed", 4)
    typed = KEEP_PLAYING.split()[:15]
    cli("planets", *options, "--record", "whole.json", stdin="\n".join(typed))
    cli("planets", *options, "--record", "g.json", stdin="quit\n5\n")
    for line in typed:
        cli("planets", "--resume", "--record", "g.json", stdin=line)
    assert saved() == saved("whole.json")
    assert len(saved()["moves"]) > 20


def test_resume_finds_the_last_game_and_keeps_its_settings(cli):
    cli("planets", "--name", "Aki", "--name", "Ben", "--seed", 3, stdin="5\nfuel\n")
    words = cli("planets", "--resume", "--grid", 5).words
    assert "keeps its own players" in words
    assert "Ben, where do you aim? Type 1 to 9." in words


def test_a_hand_written_record_can_be_played_on(cli):
    write(["throw 1 2"])
    cli("planets", "--resume", "--record", "g.json", stdin="buy\n3\n")
    assert saved()["moves"][:2] == ["throw 1 2", "buy"]
    assert len(saved()["moves"]) == 3


def test_a_faulty_entry_is_asked_for_again(cli):
    result = cli("planets", "--seed", 3, "--record", "g.json", stdin="10\nbuy\nthrow 5 1\nundo\n５\n9\ncity\n")
    for reason in ("no card 10", "Throw the die first", "just the number", "can't be taken back", "Type 1 (buy) or 2"):
        assert reason in result.words
    assert len(saved()["moves"]) == 1


def test_the_table_keeps_score_and_takes_back_a_slip(cli):
    typed = "5\n5 4\n12 1\n５　２\nかう\nundo\nfuel\nはずれ\n\nthrow 1 1\n"
    result = cli("planets", "--table", "--no-effects", "--seed", 1, "--record", "g.json", stdin=typed)
    assert saved()["moves"] == ["throw 5 2", "fuel", "throw miss", "fuel", "throw 1 1"]
    assert "never 4" in result.words


def test_each_player_is_asked_at_their_own_level_and_cannot_try_again(cli):
    cli("planets", "--quiz", "--players", 2, "--level", "初級,expert", "--seed", 1, "--record", "g.json", stdin="q\n")
    assert [seat["level"] for seat in saved()["setup"]["seats"]] == ["beginner", "expert"]
    match = Match.from_record(saved())
    question = Questions(match.lineup).next(match)
    resume = ("planets", "--resume", "--record", "g.json")
    result = cli(*resume, stdin=f"help\n{question.answer.en}\n")
    assert question.prompt.en in result.words
    assert "Your hand is steady" in result.words
    assert "A question for Player 1" not in cli(*resume, stdin="5\nfuel\n?\n").words
    assert saved()["answers"] == [True, False]
    assert "Player 2, where do you aim?" in cli(*resume).words


def test_a_teachers_table_travels_in_the_record(cli):
    Path("gases.toml").write_text('rungs = [["CO2"], ["H2O"], ["H2"]]\n[deck]\nH = 9\nO = 7\nC = 4\n', "utf-8")
    cli("planets", "--quiz", "--level", "gases.toml", "--topic", "formulas", "--record", "g.json")
    Path("gases.toml").unlink()
    words = cli("planets", "--resume", "--record", "g.json").words
    assert any(name in words for name in ("carbon dioxide", "water", "hydrogen"))


def test_a_player_without_a_level_is_asked_nothing(cli):
    result = cli("planets", "--quiz", "--level", "none", "--seed", 2, stdin=KEEP_PLAYING)
    assert "A question for" not in result.words
    assert "Right answers" in result.words


@pytest.mark.parametrize(
    ("options", "kinds"),
    [
        ("", "person bot"),
        ("--table", "person person"),
        ("--players 3", "person person person"),
        ("--players 4 --bots 2", "person person bot bot"),
        ("--bots 3", "person bot bot bot"),
        ("--bots 0", "person person"),
        ("--players 2 --bots 2", "bot bot"),
        ("--players random、Aki --bots 1", "random person bot"),
        ("--name Aki", "person bot"),
        ("--name Aki --name Ben --bots 1", "person person bot"),
    ],
)
def test_people_and_bots_in_any_mix(cli, options, kinds):
    assert cli("planets", *options.split(), "--record", "g.json").code == 0
    assert [seat["kind"] for seat in saved()["setup"]["seats"]] == kinds.split()


@pytest.mark.parametrize(
    "options",
    [
        "--players 5",
        "--players Aki",
        "--players Aki,aki",
        "--players 2 --bots 3",
        "--players 2 --name A,B,C",
        "--skill 6",
        "--skill 1,2,3",
        "--grid 6",
        "--level expert",
        "--quiz --table",
    ],
)
def test_wrong_usage_starts_no_game(cli, options):
    assert cli("planets", *options.split(), "--record", "g.json").code == 2
    assert not Path("g.json").exists()


def test_a_record_is_not_overwritten(cli):
    write([])
    assert cli("planets", "--record", "g.json").code == 1
    assert "setup" not in saved()
