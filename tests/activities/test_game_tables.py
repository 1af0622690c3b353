"""Both games as a server plays them: every step loads the table afresh."""

import contextlib
import json
import pickle
import subprocess
import sys
from datetime import datetime

import pytest

from chemforest import ChemforestError, load_ladder
from chemforest.activities.games import saving
from chemforest.activities.games.saving import SavedGame, StaleStepError
from chemforest.activities.kagaku.seating import Contestant, Seating
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.activities.kagaku.views import view_of
from chemforest.activities.planets.table import PlanetsTable, deal
from chemforest.activities.store import Store
from chemforest.kagaku import make_bot
from chemforest.planets.bots import weigh
from chemforest.planets.lineups import Lineup, PlanetsSeat
from chemforest.planets.moves import Throw

NOW = datetime(2026, 4, 1)
AGAINST_RABBIT = Seating((Contestant(), Contestant("rabbit")), 3, explain=True, ask=True)
QUIZ = Lineup((PlanetsSeat(ladder=load_ladder()), PlanetsSeat(), PlanetsSeat("bot")), 5, "quiz", ("naming",))


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "store")


def elsewhere(work):
    return pickle.loads(pickle.dumps(work))()


def kagaku_step(table):
    view = view_of(table, 1)
    if view.question:
        assert not view.news
        return table.answer("water", view.version)
    think = table.thinking()
    move = elsewhere(think) if think else make_bot("rabbit").choose(view.board)
    return table.play(view.board.to_move, move, view.version)


def planets_step(table):
    view = table.view()
    if view.question:
        reply = table.answer(view.board.turn, "?", view.version)
        assert table.view().reply == reply
    elif table.match.needs_answer:
        table.answer_unasked(view.version)
    else:
        think = table.thinking()
        told = table.play(view.board.turn, elsewhere(think) if think else weigh(view.board, 3), view.version)
        assert table.view().last == told


@pytest.mark.parametrize(
    ("kind", "record", "step", "is_over"),
    [
        (KagakuTable, AGAINST_RABBIT.deal(load_ladder()), kagaku_step, lambda table: table.game.over),
        (PlanetsTable, deal(QUIZ), planets_step, lambda table: table.match.game.over),
    ],
    ids=["kagaku", "planets"],
)
def test_a_game_is_the_same_whether_or_not_it_is_rebuilt_at_every_step(store, kind, record, step, is_over):
    game_id = SavedGame.new(store, record, NOW).id
    while not is_over(rebuilt := kind.load(store, game_id)):
        step(rebuilt)
    kept = kind(SavedGame.new(store, record, NOW))
    while not is_over(kept):
        step(kept)
    assert rebuilt.saved.record == kept.saved.record
    assert rebuilt.saved.record.get("answers") or rebuilt.saved.record["naming"]["marks"]
    assert len(list(store.games.iterdir())) == 2


def test_the_tables_need_no_front_end():
    modules = "kagaku.views", "kagaku.replay", "planets.table", "games.held"
    code = "".join(f"import chemforest.activities.{module}\n" for module in modules) + "import sys; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "chemforest.activities.kagaku.table" in loaded
    assert "chemforest.terminal" not in loaded


def kagaku(store, decks, moves=(), seating=AGAINST_RABBIT):
    record = {"format": 1, "game": "kagaku", "decks": decks, "moves": list(moves), "table": seating.to_json()}
    return KagakuTable(SavedGame.new(store, record, NOW))


def test_a_repeated_step_is_refused_even_after_an_undo_and_from_a_second_window(store):
    table = kagaku(store, [["H", "O", "C"], ["C", "C"]])
    second_window = KagakuTable.load(store, table.saved.id)
    table.play(1, "H 1", 0)
    table.play(2, "C 1", 1)
    table.undo(2)
    for window in (table, second_window):
        with pytest.raises(StaleStepError):
            window.play(1, "H 1", 0)
    assert KagakuTable.load(store, table.saved.id).game.turns == ()


def test_a_step_that_cannot_be_saved_does_not_count(store, monkeypatch):
    def fail(path, record):
        raise ChemforestError("files.disk-full", path=path)

    table = kagaku(store, [["H"], ["C"]])
    monkeypatch.setattr(saving, "write_stored", fail)
    with pytest.raises(ChemforestError, match="full"):
        table.play(1, "H 1", 0)
    assert (table.version, table.game.turns) == (0, ())


def test_nobody_moves_out_of_turn_or_past_a_question(store):
    table = kagaku(store, [["H", "H", "O"], ["C", "C"]], ["H 1", "C 1"])
    with pytest.raises(ChemforestError, match="not your turn"):
        table.play(2, "C 1", 0)
    table.play(1, "H 1", 0)
    assert table.thinking() is None
    assert "hydrogen" not in repr(view_of(table, 1))
    with pytest.raises(ChemforestError, match="question first"):
        table.play(2, "C 1", 1)
    assert (table.answer(" ", 1).step, table.version) == ("retype", 1)
    assert table.answer("hydrogen", 1).mark.right


def test_a_view_is_the_same_whatever_is_hidden(store):
    def seen(covered, hand, deck):
        decks = [[covered, "H", "H", "H", "H", "H", *deck], [*hand, "C"]]
        view = view_of(kagaku(store, decks, [f"{covered} 1", "cover 1"]), 1)
        return repr(view.board), [remark.render("en") for told in view.news for remark in told.remarks]

    assert seen("N", ["O", "N"], ["O", "S"]) == seen("Cl", ["S", "H"], ["S", "O"])


@pytest.mark.parametrize("game_id", ["../outside", "/outside", "", "kagaku-none", "a\0", "x" * 999, "水" * 100])
def test_an_id_names_nothing_outside_the_store(store, game_id):
    store.games.mkdir(parents=True)
    (store.root / "outside.json").write_text(json.dumps(AGAINST_RABBIT.deal(load_ladder())), "utf-8")
    with pytest.raises(ChemforestError, match="not among"):
        KagakuTable.load(store, game_id)


def test_a_stored_level_is_never_a_path(store, tmp_path):
    (tmp_path / "t.toml").write_text('rungs = [["H2"]]\n[deck]\nH = 9', "utf-8")
    with contextlib.chdir(tmp_path), pytest.raises(ChemforestError) as refusal:
        KagakuTable(SavedGame.new(store, AGAINST_RABBIT.deal(load_ladder()) | {"level": "t.toml"}, NOW))
    assert refusal.value.code == "bad-level"


def test_a_player_cannot_choose_where_the_die_lands(store):
    table = PlanetsTable(SavedGame.new(store, deal(Lineup((PlanetsSeat(), PlanetsSeat()), 1)), NOW))
    for entry in (Throw(1, 1), 0, 10):
        with pytest.raises(ChemforestError):
            table.play(1, entry, 0)
    assert table.match.game.moves == ()
