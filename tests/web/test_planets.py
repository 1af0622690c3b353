import json
import re

import pytest

from chemforest.activities.planets.table import PlanetsTable
from chemforest.activities.store import Store

PERSON_AND_BOT = {"who-1": "person", "name-1": "<b>Aki", "who-2": "bot"}


def begin(web, **fields):
    return web.post("/planets", data=PERSON_AND_BOT | fields).url.path


def table_at(own_home, address):
    return PlanetsTable.load(Store(own_home), address.rpartition("/")[2])


def next_step(page):
    """What a player could send from this page, found in the page alone."""
    step = {"version": re.search(r'name="version" value="(\d+)"', page)[1]}
    if 'id="answering"' in page:
        return step | {"answer": "?"}
    moves = re.findall(r'name="(aim|move)" value="([^"]+)"(?! disabled)', page)
    return step | dict(moves[:1])


@pytest.mark.parametrize(("mode", "lang"), [("screen", "en"), ("quiz", "ja")])
def test_a_whole_game_and_its_replay(web, cli, own_home, mode, lang):
    address = begin(web, mode=mode)
    page = web.get(address, params={"lang": lang}).text
    assert ("&lt;b&gt;Aki" in page, "<b>Aki" in page) == (True, False)
    for _ in range(400):
        if 'class="won"' in page:
            break
        page = web.post(address, data=next_step(page)).raise_for_status().text
    match = table_at(own_home, address).match
    assert cli("replay", "--json").json["winners"] == list(match.game.winners) != []
    assert bool(match.answers_of(1)) == (mode == "quiz")
    for move in (1, len(match.game.moves)):
        assert web.get(f"{address}/replay", params={"move": move}).status_code == 200


def test_a_throw_sent_twice_is_thrown_once(web, own_home):
    address = begin(web, simple="1")
    assert [web.post(address, data={"version": 0, "aim": 5}).status_code for _ in range(2)] == [200, 200]
    assert table_at(own_home, address).match.throws == 1


def test_nobody_says_where_the_screens_die_landed_or_moves_for_the_bot(web, own_home):
    assert web.post(begin(web), data={"version": 0, "move": "throw 5 1"}).status_code == 400
    bot_first = begin(web, **{"who-1": "bot", "who-2": "person"})
    assert web.post(bot_first, data={"version": 0, "aim": 1}).status_code == 400


def test_a_real_die_is_entered_and_taken_back(web, own_home):
    address = begin(web, mode="table", simple="1")
    assert 'value="throw 5 2"' in web.get(address, params={"landed": 5}).text
    web.post(address, data={"version": 0, "move": "throw 5 2"})
    assert table_at(own_home, address).match.to_record()["moves"] == ["throw 5 2"]
    web.post(address, data={"version": 1, "undo": "1"})
    assert table_at(own_home, address).match.to_record()["moves"] == []


def test_a_game_begun_at_the_command_line_goes_on_here(web, cli, own_home):
    cli("planets", "--seed", 1, "--no-effects", stdin="5\n")
    [saved] = (own_home / "games").iterdir()
    assert saved.stem in web.get("/planets").text
    web.post(f"/planets/{saved.stem}", data=next_step(web.get(f"/planets/{saved.stem}").text))
    assert len(json.loads(saved.read_text("utf-8"))["moves"]) == 2


def test_one_visitor_cannot_open_anothers_game(visitors):
    mine, theirs = visitors
    address = begin(mine)
    assert (mine.get(address).status_code, theirs.get(address).status_code) == (200, 400)


@pytest.mark.parametrize("fields", [{"who-2": ""}, {"who-1": "bot"}, {"grid": "9"}, {"mode": "x"}, {"skill-1": "x"}])
def test_a_faulty_lineup_gets_a_message(web, fields):
    assert "data-problem" in web.post("/planets", data=PERSON_AND_BOT | fields).text


def test_a_turn_by_touch(open_tab):
    tab = open_tab("tablet", "ja")
    tab.go("/planets")
    tab.push("#more summary")
    tab.check("[name=mode][value=quiz]")
    tab.check("[name=simple]")
    tab.audit()
    tab.push("#launch")
    tab.audit()
    tab.push("#pass")
    tab.push("#slot-5")
    assert tab.locator(".die").is_visible()
    tab.audit()
    for size in ("tablet", "chromebook"):
        tab.resize(size)
        assert tab.overflow() == (0, 0)
    tab.push("#fuel")
    tab.wait_for_selector("#answering")
    tab.go(tab.url + "/replay")
    tab.resize("phone")
    tab.audit()
