"""Two friends on two devices, and what neither may learn or do."""

import json
import re
from dataclasses import replace

import pytest
from starlette.testclient import TestClient

from chemforest import ChemforestError
from chemforest.activities.games import saving
from chemforest.activities.pairs.friends import FriendsGame
from chemforest.kagaku import Game
from chemforest.kagaku.moves import ANTS
from chemforest.web.app import create_app
from tests.web.classroom import Classroom, words
from tests.web.two_devices import Device


@pytest.fixture
def server(own_home):
    return Classroom(own_home)


def offer(server, **choices):
    browser = server.browser()
    return Device(browser, browser.post("/friends", data={"my-ants": ANTS, "their-ants": ANTS, **choices}))


def begin(server, **choices):
    ann, browser = offer(server, **{"my-name": "Ann"} | choices), server.browser()
    bo = Device(browser, browser.post(ann.address + "/sit", data={"name": "Bo <b>"}))
    assert ann.poll()
    return ann, bo


def file_of(server, device):
    return server.host.store.root / "friends" / "games" / f"{device.address.rpartition('/')[2]}.json"


def record_of(server, device):
    return json.loads(file_of(server, device).read_text("utf-8"))


def stack(server, device, first, second, moves=""):
    changes = {"decks": [first.split(), second.split()], "moves": moves.split(", ") if moves else []}
    record = record_of(server, device)
    file_of(server, device).write_text(json.dumps(record | changes | {"version": 9}), "utf-8")


def test_the_link_is_one_that_another_device_can_open_and_looking_at_it_takes_no_seat(server):
    ann = offer(server, **{"my-name": "Ann"}, level="middle")
    assert f"http://192.0.2.7:8642{ann.address}" in ann.words
    assert "segno" in ann.page.text
    for _ in range(2):
        assert "Ann wants to play!" in words(server.browser().get(ann.address))
    assert not ann.poll()
    assert ann.address in ann.browser.get("/play").text


def test_each_has_their_own_hand_and_reads_why_a_chip_moved(server):
    ann, bo = begin(server)
    stack(server, ann, "O H H C C N", "Cl Na S O O H")
    for mine, theirs in (("O", "Cl"), ("H", "S"), ("H", None)):
        ann.move(f"hand-{mine}", "mine-1")
        assert ann.stage == "waiting"
        if theirs:
            bo.move(f"hand-{theirs}", "mine-2")
    assert bo.poll()
    assert not bo.poll()
    assert (ann.hand, bo.hand) == (["C", "C", "N"], ["Na", "O", "O", "H"])
    assert "Waiting for Bo <b>…" in ann.words
    assert "Chip 1 goes to you." in ann.words
    assert "Chip 1 goes to Ann." in bo.words
    assert "water" in bo.words


def test_neither_moves_for_the_other(server):
    ann, bo = begin(server)
    bo.move(f"hand-{ann.hand[0]}", "mine-1")
    bo.move(f"hand-{bo.hand[0]}", "mine-1")
    bo.move("stop")
    bo.post("bot")
    assert record_of(server, ann)["moves"] == []
    game = FriendsGame.open(server.host.store, file_of(server, ann).stem)
    table = game.table_for(bo.browser.cookies["chemforest-visitor"])
    with pytest.raises(ChemforestError, match="turn"):
        table.play(1, "stop", table.version)


def test_a_third_browser_gets_no_seat_no_table_and_no_move(server):
    ann, _ = begin(server)
    third = server.browser()
    assert "already has two players" in words(third.post(ann.address + "/sit"))
    for suffix in ("", "/replay"):
        assert "card-table" not in third.get(ann.address + suffix).text
    for step in ("tap", "bot", "again"):
        assert third.post(f"{ann.address}/{step}", data={"at": ann.at, "picked": "stop", "sure": 1}).status_code == 403
    assert record_of(server, ann)["moves"] == []


def test_there_is_no_undo_early_rematch_or_way_in_through_ones_own_games(server):
    ann, bo = begin(server)
    ann.lay()
    bo.lay()
    ann.poll()
    for step in ("undo", "explain"):
        assert ann.browser.post(f"{ann.address}/{step}", data={"at": ann.at}).status_code == 404
    assert "Finish this game first" in words(ann.browser.post(ann.address + "/again"))
    assert ann.browser.get(f"/play/{file_of(server, ann).stem}").status_code == 404
    assert len(record_of(server, ann)["moves"]) == 2


AFTER = "cover 1, C 2"
TWINS = {
    "the other's hand": [("H H O C N O H", deck, "H 1, O 1") for deck in ("O H H H H S Cl", "O S Cl H H H H")],
    "the other's deck": [("H H O C N O H", deck, "H 1, O 1") for deck in ("O H H H H S Cl N", "O H H H H S N Cl")],
    "one's own deck": [(deck, "O H H H H S", "H 1, O 1") for deck in ("H H O C N O Cl S", "H H O C N O S Cl")],
    "the other's covered card": [
        ("H H O C N O H S S", "O C H H H S Cl H N", f"H 3, O 1, {AFTER}"),
        ("H H O C N O H S S", "N C H H H S Cl H O", f"H 3, N 1, {AFTER}"),
    ],
    "one's own covered card": [
        ("O C H H H S Cl H N", "H H O C N O H S S", f"O 1, {AFTER}, H 4"),
        ("N C H H H S Cl H O", "H H O C N O H S S", f"N 1, {AFTER}, H 4"),
    ],
}


@pytest.mark.parametrize("secret", TWINS)
def test_games_that_differ_only_in_a_secret_send_the_same_pages(server, secret):
    ann, _ = begin(server)
    queries = ["", "hint=1", "look=mine-1", "look=theirs-1", "picked=ant-move", "picked=hand-H&picked=mine-1"]
    suffixes = [*(f"?at=9&{query}" for query in queries), *(f"/replay?move={move}" for move in range(5)), "/review"]
    sent = []
    for twin in TWINS[secret]:
        stack(server, ann, *twin)
        sent.append([ann.browser.get(ann.address + suffix).text for suffix in suffixes])
    assert 'data-stage="turn"' in sent[0][0]
    assert [suffix for suffix, one, two in zip(suffixes, *sent, strict=True) if one != two] == []
    assert str(record_of(server, ann)["table"]["seed"]) not in "".join(sent[0])


def test_a_move_counts_once_and_outlives_the_server(server):
    ann, bo = begin(server)
    tap = {"at": ann.at, "picked": f"hand-{ann.hand[0]} mine-1", "sure": 1}
    assert ann.browser.post(ann.address + "/tap", data=tap, follow_redirects=False).status_code == 303
    assert len(record_of(server, ann)["moves"]) == 1
    server.restart()
    bo.lay()
    ann.browser.post(ann.address + "/tap", data=tap)
    assert len(record_of(server, ann)["moves"]) == 2


def test_a_move_that_cannot_be_saved_is_not_acknowledged(server, monkeypatch):
    ann, bo = begin(server)

    def full(path, _record):
        raise ChemforestError("files.damaged-file", path=path.name)

    monkeypatch.setattr(saving, "write_stored", full)
    ann.lay()
    assert ann.page.status_code == 400
    assert not bo.poll()


def test_a_rematch_is_one_game_in_which_the_other_starts_and_handicaps_stay(server):
    ann, bo = begin(server, **{"my-ants": ["wild"]}, first="opponent")
    bo.move("stop")
    ann.move("stop")
    bo.poll()
    ann.post("again")
    assert bo.poll()
    assert "The next game is ready." in bo.words
    bo.post("again")
    assert (ann.address, ann.stage, bo.stage) == (bo.address, "turn", "waiting")
    assert [side.ants for side in Game.from_record(record_of(server, ann)).sides] == [("wild",), ANTS]


def test_a_server_that_others_cannot_reach_says_so(web):
    assert "--share" in words(web.post("/friends"))


def test_without_a_server_the_lobby_offers_no_second_device(host):
    assert "/friends" not in TestClient(create_app(replace(host, has_server=False))).get("/play").text


def test_the_rules_lead_back_to_the_table_and_never_off_the_site(server):
    ann, _ = begin(server)
    rules = re.search(r'href="(/play/help/rules[^"]*)"', ann.page.text)[1]
    assert f'href="{ann.address}"' in ann.browser.get(rules).text
    assert 'href="//' not in ann.browser.get("/play/help/rules?back=//example.org").text


def test_each_friend_reviews_their_own_moves_and_fills_their_own_album(server):
    ann, bo = begin(server)[:2]
    assert "once it is over" in words(bo.browser.get(f"{bo.address}/review"))
    for player in (ann, bo):
        player.move("ant-wild", "mine-1")
    for player in (ann, bo):
        player.move("stop")
    page = bo.browser.get(f"{bo.address}/review?player=1")
    assert ("Move 4" in words(page), "Move 3" in words(page), "/retry" in page.text) == (True, False, False)
    assert bo.browser.post(f"{bo.address}/questions").url.path.startswith("/quiz/")
    assert ["named yet" in words(each.browser.get("/album")) for each in (ann, bo)] == [False, True]
