"""Moves as the things that are tapped, in order: "hand-H" and then "mine-3". A drag is two taps at once."""

from collections.abc import Sequence

from chemforest.core.messages import Message
from chemforest.kagaku.moves import Move
from chemforest.kagaku.view import View, ant_name

Taps = tuple[str, ...]


class Gestures:
    def __init__(self, board: View, moves: Sequence[Move]) -> None:
        self.moves = {taps_of(board, move): move for move in moves}

    def following(self, picked: Taps) -> list[str]:
        """What may be tapped next."""
        longer = (taps for taps in self.moves if taps[: len(picked)] == picked and taps != picked)
        return list(dict.fromkeys(taps[len(picked)] for taps in longer))

    def begins_a_move(self, picked: Taps) -> bool:
        return picked in self.moves or bool(self.following(picked))

    def after(self, picked: Taps, tap: str) -> Taps:
        """A tap that doesn't go on from what is picked puts that down, or picks something else up."""
        if picked[-1:] == (tap,) and not self.begins_a_move((*picked, tap)):
            return picked[:-1]
        return next((taps for taps in ((*picked, tap), (tap,), picked) if self.begins_a_move(taps)), ())


def taps_of(board: View, move: Move) -> Taps:
    ant, mine = f"ant-{move.kind}", f"mine-{move.column}"
    match move.kind:
        case "stop":
            return ("stop",)
        case "play":
            return f"hand-{move.card}", mine
        case "wild":
            return ant, mine
        case "cover" | "object":
            return ant, f"theirs-{move.column}"
    if not move.column:
        return ant, f"hand-{move.card}"
    has_choice = len(set(board.column(board.player, move.column).cards)) > 1
    return ant, mine, *([f"card-{move.card}"] if has_choice else []), *([f"mine-{move.to}"] if move.to else [])


def prompt(picked: Taps, following: Sequence[str]) -> Message:
    """What to tap next."""
    if not picked:
        return Message("play.pick-a-card" if any(tap.startswith("hand") for tap in following) else "play.pick-an-ant")
    kind, _, name = picked[0].partition("-")
    if kind == "hand":
        return Message("play.pick-a-column")
    if len(picked) == 1:
        return Message(f"play.aim-{name}")
    return Message("play.which-card" if following[0].startswith("card") else "play.carry-where")


def in_words(move: Move) -> Message:
    kind = "discard-from-hand" if move.kind == "discard" and not move.column else move.kind
    card = ant_name("wild") if move.card == "wild" else move.card
    return Message(f"play.try-{kind}", card=card, number=move.column, to=move.to)
