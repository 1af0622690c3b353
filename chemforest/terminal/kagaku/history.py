"""The positions of the game in play, kept in step with its file."""

from itertools import pairwise
from typing import Any

from chemforest.core.errors import ChemforestError
from chemforest.kagaku.game import Game
from chemforest.kagaku.moves import Move
from chemforest.kagaku.view import other
from chemforest.terminal.games.saving import RecordFile


class History:
    def __init__(self, games: list[Game], file: RecordFile, record: dict[str, Any]) -> None:
        """`games` are the deal and the position after each move. Keys of `record` that are no part of them are kept."""
        self.games, self.file, self._record = games, file, record

    def add(self, game: Game) -> None:
        self.games.append(game)
        self.save()

    def save(self) -> None:
        self.file.save(self._record | self.games[-1].to_record())

    def undo(self) -> Move:
        """Goes back to before the last move of the player to move, and gives that move."""
        turns, player = self.games[-1].turns, self.games[-1].to_move
        index = max((index for index, turn in enumerate(turns) if turn.player == player), default=None)
        if index is None:
            raise ChemforestError("table.nothing-to-undo")
        for game, (mover, move) in zip(self.games[index:], turns[index:], strict=False):
            if move.kind == "cover":
                raise ChemforestError("table.no-undo-of-cover")
            # Its result tells something of the covered cards, which must cost the ant.
            if move.kind == "object" and game.view().column(other(mover), move.column or 0).covered:
                raise ChemforestError("table.no-undo-of-objection")
        del self.games[index + 1 :]
        self.save()
        return turns[index].move

    def last_round(self) -> list[tuple[Game, Game]]:
        """The positions before and after each of the last two moves, but none from before a cover."""
        steps = list(pairwise(self.games[-3:]))
        return steps[-1:] if steps and steps[-1][1].turns[-1].move.kind == "cover" else steps
