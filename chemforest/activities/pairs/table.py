"""A table as one player's own device has it. That player sees their own hand, and moves for nobody else."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from chemforest.activities.games.saving import SavedGame, Stored
from chemforest.activities.kagaku.seating import Contestant, Seating
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.core.errors import ChemforestError
from chemforest.core.games import IllegalMoveError
from chemforest.core.messages import Message
from chemforest.kagaku.moves import ANTS, Ant, Move
from chemforest.ladders.ladder import Ladder
from chemforest.teaching.commentary.remarks import Seat


@dataclass(frozen=True)
class _SeenBy(Seating):
    looker: int = 1

    def _seat(self, number: int, player: Contestant) -> Seat:
        if number == self.looker:
            return Seat(Message("table.you"), is_you=True)
        return super()._seat(number, player) if player.bot or player.name else Seat(Message("pairs.your-friend"))


class ApartTable(KagakuTable):
    """As onlookers have it."""

    is_apart = True


class OwnTable(ApartTable):
    def __init__(self, saved: SavedGame, player: int) -> None:
        super().__init__(saved)
        self._player = player
        self.seating = _SeenBy(self.seating.players, self.seating.seed, explain=True, looker=player)

    @property
    def viewer(self) -> int:
        return self._player

    @property
    def hides_hands(self) -> bool:
        return False

    def play(self, player: int, move: Move | str, version: int) -> None:
        if player != self._player and not self.seating.players[player - 1].bot:
            raise IllegalMoveError("games.not-your-turn")
        super().play(player, move, version)

    def undo_point(self) -> int:
        """Not against a bot either: it would show the next card, in a game that counts."""
        raise ChemforestError("table.no-undo-between-people")


def deal_apart(
    players: tuple[Contestant, Contestant],
    ladder: Ladder,
    rng: Random,
    ants: tuple[Iterable[Ant], ...] = (ANTS, ANTS),
) -> Stored:
    """The seed is too long to be searched for from one's own cards, which would tell the other's."""
    return Seating(players, rng.getrandbits(96), explain=True).deal(ladder, ants=ants)


def seated(record: Stored, player: int, contestant: Contestant) -> Stored:
    """The change to a record that puts someone else in a seat."""
    seating = Seating.of(record)
    players = tuple(contestant if number == player else each for number, each in enumerate(seating.players, 1))
    return {"table": replace(seating, players=players).to_json()}
