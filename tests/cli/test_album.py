"""What follows a game at the keyboard: the review, the three questions and the album."""

import json

import pytest

from chemforest import load_ladder
from chemforest.classroom.profiles import Profile


@pytest.fixture
def play(cli, tmp_path):
    """Aki plays alone: the squirrel has no cards and no ants."""

    def played(lines, *options, cards="C C C"):
        table = {"players": [{"name": "Aki"}, {"bot": "squirrel"}]}
        record = {"format": 1, "game": "kagaku", "decks": [cards.split(), []], "ants": [[], []], "table": table}
        (tmp_path / "game.json").write_text(json.dumps(record))
        return cli("play", "--resume", "--record", tmp_path / "game.json", *options, stdin=lines.replace(", ", "\n"))

    return played


@pytest.fixture
def states(cli):
    def of(*options):
        listed = cli("album", "--json", *options).json["substances"]
        return {each["formula"]: each["state"] for each in listed if each["state"] != "missing"}

    return lambda: of("--learner", "Aki") | {f"unnamed {formula}": None for formula in of()}


def test_an_empty_album_shows_every_gap_and_no_name(cli):
    album = cli("album", "--json").json
    assert (len(album["substances"]), album["beaten"]) == (67, [])
    assert {(each["state"], each["name"], each["fact"]) for each in album["substances"]} == {("missing", None, None)}
    assert "Still to make: C, " in cli("album").words
    assert cli("album", "--quiz").code == 1


def test_a_compound_is_collected_once_it_is_made_and_then_named(cli, play, states):
    play("carbon 1, 炭素 2, たんそを3に")
    assert states() == {"C": "made"}
    cli("album", "--quiz", "--learner", "Aki", stdin="oxygen\n?\n")
    assert states() == {"C": "made"}
    assert "New in your album: C!" in cli("album", "--quiz", "--learner", "aki", stdin="carbon\n").words
    assert states() == {"C": "collected"}
    assert "C (carbon)" in cli("album", "--learner", "Aki").words


def test_a_name_that_was_known_before_the_compound_was_made_does_not_collect_it(cli, play, states):
    asked = cli("export", "json", "--topic", "naming", "--count", 28, "--seed", 1).json
    answers = "\n".join(each["answer"] for each in asked)
    cli("quiz", "--topic", "naming", "--count", 28, "--seed", 1, "--learner", "Aki", stdin=answers)
    named = {each.subject for each in Profile("Aki").history()[0] if each.kind == "name" and each.right}
    role = min(named, key=len)
    cards = next(each.cards for each in load_ladder().roles if each.formula == role)
    play(", ".join(f"{card} 1" for card in cards), cards=" ".join(cards))
    assert states()[role] == "made"


def test_naming_during_a_game_collects_and_a_miss_comes_back_in_review(cli, play, states):
    play("C 1, carbon, S 2, sodium", "--ask", cards="C S")
    assert states() == {"C": "collected", "S": "made"}
    assert cli("progress", "--learner", "Aki", "--json").json["due"] == 1
    review = cli("quiz", "--review", "--learner", "Aki", stdin="sulfur\n")
    assert "You made" not in review.words
    assert states()["S"] == "collected"


def test_the_end_offers_three_questions_on_its_compounds(play):
    result = play("C 1, S 2, H 3, H 3, 2" + ", ?" * 6, cards="C S H H")
    answers, _ = Profile("Aki").history()
    assert {(each.kind, each.subject, each.right) for each in answers} == {("name", f, False) for f in ("C", "S", "H2")}
    assert "quiz --review --learner Aki" in result.words
    assert result.words.count("It is one of these: ") == 3


def test_the_questions_begin_with_what_lay_on_the_table_at_the_end(play):
    play("S 1, O 1, O 1, H 2, H 2, O 2, 2" + ", ?" * 6, cards="S O O H H O")
    assert [each.subject for each in Profile("Aki").history()[0]] == ["H2O", "SO2", "S"]


def test_the_end_offers_the_review_and_another_try(cli, play, tmp_path):
    result = play("C 1, C 2, C 1, 1, 7, 3, C 3")
    assert "Move 3: there was a better move" in result.words
    assert "Aki wins by 3 chips to 0" in result.words
    assert json.loads((tmp_path / "game.json").read_text())["moves"] == ["C 1", "C 2", "C 1"]
    assert cli("album", "--learner", "Aki", "--json").json["beaten"] == []


def test_the_review_command(cli, play, tmp_path):
    assert cli("review", "--json").json["error"]["code"] == "no-game"
    path = tmp_path / "game.json"
    play("C 1, quit")
    assert cli("review", path, "--json").json["error"]["code"] == "not-over"
    play("C 1, C 2, C 1")
    moment = cli("review", path, "--json").json["moments"][-1]
    assert (moment["number"], moment["verdict"], moment["played"]["move"]) == (3, "mistake", "C 1")
    assert cli("review", path).words.endswith("--retry 3")
    assert "もっとよい手" in cli("review", path, "--lang", "ja").words
    assert cli("review", path, "--retry", 4).code == 1
    assert "Aki wins" in cli("review", path, "--retry", 3, stdin="C 5\n").words


def test_a_profile_that_cannot_be_written_does_not_stop_the_game(play, own_home):
    own_home.mkdir()
    (own_home / "learners").write_text("in the way")
    result = play("C 1, C 2, C 3")
    assert "wasn't added to your album" in result.words
    assert "Aki wins" in result.words


def test_why_compares_the_roles_at_a_chip(cli, tmp_path):
    record = {"format": 1, "game": "kagaku", "decks": [["S", "H"], ["C", "H"]], "moves": ["S 1", "C 1"]}
    (tmp_path / "game.json").write_text(json.dumps(record))
    said = cli("play", "--resume", "--record", tmp_path / "game.json", stdin="why 1\nwhy2\n").words
    assert "S is harder to draw: 10 cards hold it 47.6% of the time" in said
    assert "two roles to compare at chip 2" in said


def test_answers_in_space_planets_reach_the_players_progress(cli):
    cli("planets", "--quiz", "--name", "Aki", "--seed", 1, stdin="?\n")
    assert cli("progress", "--learner", "Aki", "--json").json["due"] == 1


def test_an_element_is_not_explained_by_its_own_name(cli):
    assert ["C is carbon" in cli("explain", formula).words for formula in ("C", "CO2")] == [False, True]
