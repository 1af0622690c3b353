"""What a server remembers between pages changes none of them."""

import random

from chemforest.activities.games.saving import SavedGame
from chemforest.activities.kagaku.positions import positions_of
from chemforest.activities.kagaku.seating import Contestant, Seating
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.kagaku.game import positions
from chemforest.kagaku.records import read_record
from chemforest.ladders.levels import built_in_ladder
from chemforest.web import rendering


def test_a_table_is_drawn_as_it_would_be_afresh(web, host, monkeypatch):
    seating, rng = Seating((Contestant(), Contestant("rabbit")), 3, True), random.Random(3)
    table = KagakuTable(SavedGame.new(host.store, seating.deal(built_in_ladder("beginner")), host.clock()))
    for _ in range(24):
        view = table.game.view()
        table.play(view.player, rng.choice([move for move in view.legal_moves() if move.kind != "stop"]), table.version)
        record = read_record(table.saved.record)
        assert [game.view(1) for game in positions_of(record)] == [game.view(1) for game in positions(record)]
        asked = {"at": table.version, "picked": f"hand-{table.game.view(1).hand[0]}" if rng.random() < 0.5 else ""}
        remembered = web.get(f"/play/{table.saved.id}", params=asked).text
        with monkeypatch.context() as patch:
            patch.setattr(rendering, "_fragments", {})
            assert web.get(f"/play/{table.saved.id}", params=asked).text == remembered
