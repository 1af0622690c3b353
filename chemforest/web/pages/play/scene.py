"""A view as things to draw. Each card has a key by which it glides from one page to the next."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from chemforest.activities.kagaku.views import KagakuView
from chemforest.kagaku.moves import COLUMNS, Move
from chemforest.kagaku.view import View, other
from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Judgement, Ladder
from chemforest.teaching.commentary.prospects import judged
from chemforest.teaching.commentary.remarks import Seat
from chemforest.web.colours import level_forest


class Card(NamedTuple):
    symbol: str
    key: str
    came_from: str | None = None  # only for the one that has just been laid


class Pile(NamedTuple):
    tap: str
    number: int
    cards: list[Card]
    covered: int
    judgement: Judgement | None
    holds_chip: bool
    previews: dict[str, Judgement]  # what it would be after each first tap


class Half(NamedTuple):
    """One player's side of the table."""

    player: int
    seat: Seat
    is_dark: bool
    piles: list[Pile]


def forest_of(ladder: Ladder) -> str:
    return level_forest(ladder.level)


def half(view: KagakuView, player: int, *, with_previews: bool = False) -> Half:
    board, side = view.board, "mine" if player == view.board.player else "theirs"
    piles = [
        Pile(
            f"{side}-{number}",
            number,
            _laid(view, player, number),
            board.column(player, number).covered,
            judged(board, player, number),
            board.chips[number - 1] == player,
            _previews(board, view.moves, number) if with_previews else {},
        )
        for number in COLUMNS
    ]
    seat = view.seats[player - 1]
    # Against a bot, the person's cards are the light ones, whoever starts. One that only stands in changes no colour.
    is_dark = bool(seat.bot) if any(each.bot for each in view.seats) and not view.is_apart else player == 2
    return Half(player, seat, is_dark, piles)


def keyed(cards: Sequence[str], place: str) -> list[Card]:
    seen: Counter[str] = Counter()
    found = []
    for card in cards:
        found.append(Card(card, f"{place}-{card}-{seen[card]}"))
        seen[card] += 1
    return found


def _laid(view: KagakuView, player: int, number: int) -> list[Card]:
    cards = keyed(view.board.column(player, number).cards, f"laid-{player}-{number}")
    if not view.last or view.last.player != player or not cards:
        return cards
    move = view.last.move
    if move.kind in ("play", "wild", "move") and number == (move.to or move.column):
        cards[-1] = cards[-1]._replace(came_from=_origin(view.board, player, move))
    return cards


def _origin(board: View, player: int, move: Move) -> str:
    if move.kind == "move":
        left = board.column(player, move.column or 0).cards.count(move.card or WILD)
        return f"laid-{player}-{move.column}-{move.card}-{left}"
    if move.kind == "wild":
        return f"ant-{player}-wild"
    return f"hand-of-{player}" if player == other(board.player) else "picked"


def _previews(board: View, moves: Sequence[Move], number: int) -> dict[str, Judgement]:
    if not (column := judged(board, board.player, number)) or board.settled[number - 1]:
        return {}
    added = (move for move in moves if move.kind in ("play", "wild") and move.column == number)
    return {
        f"hand-{move.card}" if move.card else "ant-wild": board.ladder.judge([*column.cards, move.card or WILD])
        for move in added
    }
