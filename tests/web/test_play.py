"""Kagaku no Mori's routes, without a browser."""

import html
import json
import re
from random import Random
from urllib.parse import urlsplit

import pytest

from chemforest import ChemforestError, load_ladder
from chemforest.activities.games import saving
from chemforest.activities.kagaku.afterwards import reviewing
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.activities.role_tables import discard, keep_new
from chemforest.kagaku import BOT_NAMES, Game
from chemforest.kagaku.moves import ANTS
from chemforest.ladders.loading import ladder_from_table
from chemforest.ladders.tables.editor.sketch import Sketch
from chemforest.ladders.tables.writing import draft_of_ladder
from chemforest.web.pages.play.gestures import Gestures

SQUIRREL = [{}, {"bot": "squirrel"}]


class Sat:
    """A visitor at one table, who sends what the last page offered."""

    def __init__(self, web, store, page):
        self.web, self.store, self.page = web, store, page
        self.address = urlsplit(str(page.url)).path

    @property
    def table(self):
        return KagakuTable.load(self.store, self.address.rpartition("/")[2])

    @property
    def moves(self):
        return self.table.saved.record["moves"]

    @property
    def stage(self):
        return re.search('data-stage="(.*?)"', self.page.text)[1]

    @property
    def version(self):
        return re.search(r'name="at" value="(\d+)"', self.page.text)[1]

    @property
    def words(self):
        return " ".join(html.unescape(re.sub("<.*?>", "", self.page.text, flags=re.DOTALL)).split())

    @property
    def hand(self):
        return re.findall(r'value="hand-(\w+)"', self.page.text)

    def marked(self, mark):
        return re.findall(rf'value="([\w-]+)" form="taps"\s+class="[^"]*\b{mark}\b', self.page.text)

    def look(self, **query):
        self.page = self.web.get(self.address, params={"at": self.version, **query})

    def post(self, step, **fields):
        self.page = self.web.post(f"{self.address}/{step}", data={"at": self.version, **fields})

    def tap(self, *taps, **more):
        for tap in taps:
            self.post("tap", picked=re.search('name="picked" value="(.*?)"', self.page.text)[1], tap=tap, **more)


@pytest.fixture
def sit(web, host):
    def at(mine, theirs, moves="", players=SQUIRREL, **settings):
        record = {"format": 1, "game": "kagaku", "decks": [mine.split(), theirs.split()]}
        record |= {
            "moves": moves.split(", ") if moves else [],
            "table": {"players": players, "explain": True} | settings,
        }
        return Sat(web, host.store, web.get(f"/play/{saving.SavedGame.new(host.store, record, host.clock()).id}"))

    return at


def test_the_guided_game_leads_through_every_ant_to_a_win_and_its_moves_are_not_faulted(web, host):
    sat = Sat(web, host.store, web.post("/play/help/guided"))
    sat.tap("hand-O", "mine-5")
    assert sat.moves == []
    sat.look()
    while sat.table.guidance.move:
        sat.post("bot") if sat.stage == "bot" else sat.tap(*sat.marked("pointed"))
    assert (sat.table.game.sides[0].ants, sat.table.game.chips) == ((), (1, 1, 1, 2, 2))
    assert "one more O there makes H2O2" in sat.words
    for taps in (("hand-O", "mine-1"), ("stop",)):
        sat.tap(*taps, sure=1)
        while sat.stage not in ("turn", "over"):
            sat.post("bot", sure=1)
    assert "You win" in sat.words
    moments = reviewing(sat.table, 1)()
    assert len(moments) == 3
    assert {moment.verdict for moment in moments if moment.number <= 22} == {"chip"}
    assert "Take on Snail" in sat.words
    sat.post("again")
    assert len(saving.saved_games(host.store)) == 2


def test_the_guide_can_be_left(web, host):
    sat = Sat(web, host.store, web.post("/play/help/guided"))
    sat.post("unguided")
    sat.tap("hand-O", "mine-5")
    assert sat.moves == ["O 5"]


def test_a_new_game_is_set_as_it_was_chosen(web, host):
    assert re.findall(r'name="opponent" value="(\w+)"', web.get("/play").text) == ["auto", "human", *BOT_NAMES]
    chosen = {"level": "expert", "opponent": "bear", "first": "opponent", "my-name": "<b>Aki", "ask": "on"}
    sat = Sat(web, host.store, web.post("/play", data=chosen | {"my-ants": ANTS, "their-ants": ["wild"]}))
    record = sat.table.saved.record
    assert (record["level"], record["ants"], sat.stage) == ("expert", [["wild"], list(ANTS)], "bot")
    assert record["table"]["players"] == [{"bot": "bear"}, {"name": "<b>Aki"}]
    assert "<b>Aki" in sat.words
    assert "forest-night" in sat.page.text


def test_a_teachers_table_is_played_and_its_game_outlives_it(web, host):
    gases = ladder_from_table({"name": "Gases", "rungs": [["CO2"], ["He"]], "deck": {"C": 3, "O": 6, "He": 3}})
    kept = keep_new(host.store, Sketch.of(draft_of_ladder(gases)))
    assert f'value="{kept.id}" checked' in web.get("/play", params={"table": kept.id}).text
    sat = Sat(web, host.store, web.post("/play", data={"level": kept.id}))
    discard(host.store, kept.id)
    sat.tap(f"hand-{sat.hand[0]}", "mine-1")
    sat.post("bot", sure=1)
    assert (len(sat.moves), "helium" in sat.words) == (2, True)


def test_a_unit_is_played(web, host):
    level = re.search(r'value="(unit-[\w-]+)"', web.get("/play?unit=any").text)[1]
    sat = Sat(web, host.store, web.post("/play", data={"level": level}))
    assert (len(sat.hand), sat.table.game.ladder.level) == (5, None)


@pytest.mark.parametrize(
    "chosen", [{"level": "unit-none"}, {"level": "../table.toml"}, {"level": ""}, {"opponent": "dragon"}]
)
def test_an_unknown_choice_deals_nothing(web, host, chosen):
    assert web.post("/play", data=chosen).status_code == 400
    assert saving.saved_games(host.store) == []


@pytest.mark.parametrize("seed", range(3))
def test_every_legal_move_has_taps_of_its_own(seed):
    rng = Random(seed)
    game = Game.new(load_ladder("expert"), rng)
    while not game.over:
        gestures = Gestures(game.view(), game.legal_moves())
        assert list(gestures.moves.values()) == game.legal_moves()
        for taps in gestures.moves:
            assert not gestures.following(taps)
            assert [gestures.after(taps[:n], tap) for n, tap in enumerate(taps)][-1] == taps
        game = game.play(rng.choice([move for move in gestures.moves.values() if move.kind == "play"] or ["stop"]))


def test_the_move_ant_asks_which_card_and_lights_where_it_may_go(sit):
    sat = sit("H O C", "C C C", "H 1, C 1, O 1, C 2")
    sat.tap("ant-move")
    assert sat.marked("lit") == ["mine-1"]
    sat.tap("mine-1")
    assert sat.marked("lit") == ["card-H", "card-O"]
    sat.tap("card-O", "mine-4")
    assert sat.moves[-1] == "move O 1 4"


def test_a_move_that_kills_a_column_is_asked_about_unless_explanations_are_off(sit):
    sat = sit("S Cl", "C C", "S 1, C 1")
    sat.tap("hand-Cl", "mine-1")
    assert (sat.stage, len(sat.moves)) == ("confirm", 2)
    sat.look()
    sat.post("explain")
    sat.tap("hand-Cl", "mine-1")
    assert sat.moves[-1] == "Cl 1"


def test_the_table_says_when_explanations_go_off(sit):
    sat = sit("H H O", "Cl S H")
    sat.post("explain")
    assert "won't be explained" in sat.words


def test_a_repeated_request_repeats_nothing(sit):
    sat = sit("H H O", "C C C")
    for step, fields, moves in [("tap", {"picked": "hand-H", "tap": "mine-1"}, 1), ("bot", {}, 2), ("undo", {}, 0)]:
        version = sat.version
        for _ in range(2):
            sat.post(step, **fields, at=version)
            assert (sat.page.status_code, len(sat.moves)) == (200, moves)


def test_a_hint_points_at_its_move_and_a_column_tells_what_it_can_become(sit):
    sat = sit("H H O", "Cl S H", "H 1, Cl 2, H 1, S 2")
    sat.look(hint=1)
    assert (sat.marked("pointed"), "Try the objection ant on column 2" in sat.words) == (["ant-object"], True)
    assert "type" not in sat.words.lower()
    sat.tap("mine-1")
    assert "can still become H2O" in sat.words


def test_a_hint_goes_on_pointing_while_it_is_followed(sit):
    sat = sit("H H O", "Cl S H", "H 1, Cl 2, H 1, S 2")
    sat.look(hint=1)
    assert '<input type="hidden" name="hint"' in sat.page.text
    sat.tap("ant-object", hint=1)
    assert (sat.marked("pointed"), "Try the objection ant on column 2" in sat.words) == (["theirs-2"], True)
    sat.tap("ant-wild", hint=1)
    assert (sat.marked("pointed"), sat.marked("picked")) == ([], ["ant-wild"])


def test_a_page_is_the_same_whatever_is_hidden(sit):
    def pages(covered, rest, theirs):
        sat = sit(f"{covered} H H H H H {rest}", theirs, f"{covered} 1, cover 1")
        found = [sat.web.get(sat.address + tail).text for tail in ("", "?at=0&look=mine-1", "/replay?move=1")]
        return [text.replace(sat.table.saved.id, "") for text in found]

    assert pages("N", "O S", "O N C") == pages("Cl", "S O", "S H C")


def test_two_people_hand_the_device_over(sit):
    sat = sit("H O", "C N", players=[{}, {}])
    assert (sat.stage, sat.hand) == ("hand-over", [])
    sat.look()
    assert sat.hand == ["H", "O"]
    sat.tap("hand-H", "mine-1")
    assert (sat.stage, sat.hand, "Pass the device to Player 2" in sat.words) == ("hand-over", [], True)
    sat.look(at=0)
    assert sat.hand == []
    sat.look()
    assert sat.hand == ["C", "N"]


def test_a_bot_warns_before_it_covers(sit, monkeypatch):
    monkeypatch.setattr(
        "chemforest.kagaku.bots.Bot.choose", lambda bot, view: next(m for m in view.legal_moves() if m.kind == "cover")
    )
    sat = sit("H O", "C N", "H 2")
    sat.post("bot")
    assert (sat.stage, sat.moves, "about to cover your column 2" in sat.words) == ("alert", ["H 2"], True)
    sat.post("bot", sure=1)
    assert sat.moves == ["H 2", "cover 2"]


def test_a_name_is_not_on_the_page_until_it_is_answered(sit):
    sat = sit("H H O N", "C C C", "H 1, C 1, O 1, C 2", ask=True)
    sat.tap("hand-H", "mine-1")
    assert sat.stage == "question"
    assert "water" not in sat.page.text + sat.web.get(sat.address + "/replay?move=5").text
    sat.post("answer", answer="H2O")
    assert (sat.stage, 'value="H2O"' in sat.page.text) == ("question", True)
    sat.post("answer", answer="water")
    assert (sat.stage, sat.table.naming.marks, "thought right" in sat.page.text) == ("bot", (True,), True)


def test_a_game_goes_from_the_command_line_to_the_browser_and_back(cli, web, host):
    cli("play", "--seed", 1, stdin="wild 1\n")
    address = re.search(r'href="(/play/kagaku-[\w-]+)"', web.get("/play").text)[1]
    sat = Sat(web, host.store, web.get(address))
    sat.tap(f"hand-{sat.hand[0]}", "mine-2")
    assert "Going on after 3 moves" in cli("play", "--resume").words
    assert len(sat.moves) == 4


def test_visitors_cannot_reach_each_others_games(visitors):
    one, other = visitors
    address = one.post("/play").url.path
    assert [client.get(address).status_code for client in visitors] == [200, 404]
    assert other.post(f"{address}/undo", data={"at": 0}).status_code == 404
    assert address not in other.get("/play").text


def test_a_move_that_cannot_be_saved_is_said_so_and_not_played(sit, monkeypatch):
    def fail(path, record):
        raise ChemforestError("files.disk-full", path=path)

    sat = sit("H O", "C N")
    monkeypatch.setattr(saving, "write_stored", fail)
    sat.post("tap", picked="hand-H", tap="mine-1")
    assert (sat.page.status_code, "disk is full" in sat.words, sat.moves) == (400, True, [])


def test_a_damaged_record_is_listed_and_left_alone(web, host):
    host.store.games.mkdir(parents=True)
    (host.store.games / "kagaku-1.json").write_text(json.dumps({"format": 1, "game": "kagaku"}), "utf-8")
    assert "left as it is" in web.get("/play").text
    assert web.get("/play/kagaku-1").status_code == 400


@pytest.mark.parametrize(
    "query", ["picked=x", "picked=ant-move&picked=mine-9", "look=mine-0", "cover=9", "picked=stop&hint=1"]
)
def test_an_odd_address_shows_the_table(sit, query):
    sat = sit("H O", "C N")
    assert (sat.web.get(f"{sat.address}?at=0&{query}").status_code, sat.moves) == (200, [])
