"""What players and cards are called."""

from collections.abc import Sequence

from chemforest.core.messages import Message
from chemforest.planets.lineups import Seat

PLAYER_STYLES = ("bold cyan", "bold yellow", "bold green", "bold magenta")


def player_names(seats: Sequence[Seat]) -> list[object]:
    return [_player_name(seats, index) for index in range(len(seats))]


def card_name(card: str) -> Message:
    return Message(f"planets.card-{card}")


def _player_name(seats: Sequence[Seat], index: int) -> object:
    seat = seats[index]
    if seat.name:
        return seat.name
    if not seat.is_bot:
        return Message("common.player", number=index + 1)
    name = Message(f"planets.name-of-{seat.kind}")
    is_only_one = sum(other.kind == seat.kind for other in seats) == 1
    return name if is_only_one else Message("planets.numbered", name=name, number=index + 1)
