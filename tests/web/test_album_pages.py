"""A game's review, its questions and the album, in the browser."""

import re
from datetime import datetime

import pytest

from chemforest.activities.games.saving import SavedGame
from chemforest.classroom.albums import note_made
from chemforest.classroom.profiles import Profile


@pytest.fixture
def game(host):
    """The address of a game in which the squirrel has no cards and no ants."""

    def saved(*moves, **table):
        record = {"format": 1, "game": "kagaku", "decks": [["C", "C", "C"], []], "ants": [[], []], "moves": list(moves)}
        record["table"] = {"players": [{}, {"bot": "squirrel"}], **table}
        return f"/play/{SavedGame.new(host.store, record, datetime.now()).id}"

    return saved


def test_nothing_is_reviewed_asked_or_retried_before_the_end(web, game):
    address = game("C 1")
    for page in (web.get(f"{address}/review"), web.post(f"{address}/questions"), web.post(f"{address}/retry?move=1")):
        assert "once it is over" in page.text
    assert web.get("/play/none/review").status_code == 404


def test_another_try_is_a_new_game_from_just_before_the_move(web, game):
    address = game("C 1", "C 2", "C 1")
    assert "Move 3: there was a better move" in web.get(f"{address}/review?player=2").text
    page = web.post(f"{address}/retry", data={"move": 3})
    assert re.findall(r'value="hand-(\w+)"', page.text) == ["C"]
    assert "You are back at move 3" in page.text
    assert 'data-stage="over"' in web.get(address).text
    assert "was not a person" in web.post(f"{address}/retry", data={"move": 9}).text


def test_a_gap_gives_no_name_away_and_naming_at_the_table_fills_it(web, game):
    address = game(ask=True)
    web.post(f"{address}/tap", data={"at": 0, "picked": "hand-C", "tap": "mine-1"})
    page = web.get("/album").text
    assert ("carbon" in page, "haven&#39;t named yet" in page) == (False, True)
    web.post(f"{address}/answer", data={"at": 1, "answer": "carbon"})
    assert "1 of 67 collected" in web.get("/album").text
    assert "0 of 67 collected" in web.get("/album?learner=Ben").text
    assert "no substance to ask about" in web.post("/album").text


@pytest.mark.parametrize("formula", ["C", "S", "Na"])
def test_the_substance_that_is_tapped_is_asked_about_first(web, host, formula):
    note_made(Profile(None, host.store.learners), ["C", "S", "Na"])
    assert f'name="first" value="{formula}"' in web.get("/album").text
    assert f"name of {formula}?" in re.sub("<.*?>", "", web.post("/album", data={"first": formula}).text)


def test_the_album_is_that_of_the_name_at_the_table(web, game):
    address = game("C 1", "C 2", "C 3", players=[{"name": "<b>Aki"}, {"bot": "squirrel"}])
    web.post(web.post(f"{address}/questions").url, data={"answer": "carbon"})
    page = web.post("/learner", data={"learner": "<b>Aki", "page": "/album"}).text
    assert "1 of 67 collected" in page
    assert (page.count('class="beaten"'), "<b>Aki" in page) == (1, False)


def test_from_the_end_of_a_game_to_the_album(tab, game):
    tab.go(game("C 1", "C 2", "C 1"))
    tab.push("#review")
    assert "That spoils the C in column 1" in tab.inner_text(".moment:last-of-type")
    tab.audit()
    tab.push("#questions")
    tab.fill("#answer", "carbon")
    tab.keyboard.press("Enter")
    tab.settle()
    tab.go(tab.url.rpartition("/")[0] + "/summary")
    assert "New in your album: C!" in tab.inner_text("#collected")
    tab.push("#collected .gold")
    tab.wait_for_selector(".sticker .particles")
    tab.resize("phone")
    tab.audit()


@pytest.mark.parametrize(("first", "lang", "name"), [("?", "en", "sulfur dioxide"), ("水", "ja", "二酸化硫黄")])
def test_a_name_that_is_missed_can_be_picked_from_four_and_is_collected(web, host, first, lang, name):
    note_made(Profile(None, host.store.learners), ["SO2"])
    web.get(f"/?lang={lang}")
    question = web.post("/album").url
    offered = re.findall(r'choice" name="answer" value="([^"]+)"', web.post(question, data={"answer": first}).text)
    assert (len(set(offered)), name in offered) == (4, True)
    web.post(question, data={"answer": name, "second": "1"})
    assert "New in your album" in web.get(question.path.rpartition("/")[0] + "/summary?lang=en").text
    assert "1 of 67 collected" in web.get("/album").text


@pytest.mark.parametrize("second", ["?", "water"])
def test_a_second_miss_collects_nothing(web, host, second):
    note_made(Profile(None, host.store.learners), ["S"])
    question = web.post("/album").url
    web.post(question, data={"answer": "?"})
    page = web.post(question, data={"answer": second, "second": "1"}).text
    assert ("blue flame" in page, "S is sulfur" in page) == (True, False)
    assert "0 of 67 collected" in web.get("/album").text
