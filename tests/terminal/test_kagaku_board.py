import io
import unicodedata
from random import Random

import pytest
from rich.cells import cell_len

from chemforest import load_ladder
from chemforest.activities.kagaku.seating import Contestant, Seating
from chemforest.kagaku import Game
from chemforest.teaching.commentary.narration import Commentator
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.kagaku.board import Board
from chemforest.terminal.kagaku.paging import show_page

SEATS = Seating((Contestant(name="山田はなこ🌳 with a long name"[:20]), Contestant("squirrel"))).seats


def pages(lang, seed):
    """What a terminal shows at each of player 1's turns in a random game, and the events that led to it."""
    rng = Random(seed)
    game, commentator, remarks = Game.new(load_ladder("expert"), rng), Commentator(SEATS, 1, explain=True), []
    while not game.over:
        before, game = game, game.play(rng.choice(game.legal_moves()[:-1]))
        remarks += commentator.on(before.view(1), game.view(1))
        if game.to_move == 1:
            stream = io.StringIO()
            screen = Screen(lang, stream)
            screen.is_terminal = True
            show_page(screen, remarks, Board(screen, game.view(1), SEATS).lines(with_hand=True))
            yield stream.getvalue().strip("\n").split("\n"), [each for each in remarks if not each.is_detail]
            remarks = []


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("width", [80, 60])
def test_the_board_lines_up_and_fits_with_the_commentary(lang, width, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(width))
    monkeypatch.setenv("LINES", "24")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    for lines, events in pages(lang, seed=width):
        assert len(lines) < 24
        assert max(map(cell_len, lines)) <= width
        grid = [line for line in lines if line[:1] in ("+", "|") and line[-1] == line[0]]
        assert len(grid) >= 7
        assert len({cell_len(line) for line in grid}) == 1
        for event in events:
            assert "".join(event.render(lang).split()) in "".join("".join(lines).split())
        if lang == "ja":
            assert not any(unicodedata.east_asian_width(char) == "A" for char in "".join(grid))
