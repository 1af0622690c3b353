"""The whole state of a game, hidden cards included, and what a move does to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from chemforest.core.games import IllegalRecordError, MoveError
from chemforest.kagaku.moves import ANTS, COLUMNS, Ant, Move, parse_move
from chemforest.kagaku.records import Record, read_record, write_record
from chemforest.kagaku.view import CHIPS_TO_WIN, HAND_SIZE, PLAYERS, Column, Side, Turn, View, other
from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Cards, Judgement, Ladder, contest

_T = TypeVar("_T")


class Outcome(NamedTuple):
    winner: int | None
    reason: Literal["three-chips", "too-few-chips"]
    score: tuple[int, int]  # each player's chips


class _Hidden(NamedTuple):
    hand: Cards
    deck: Cards  # top first
    covered: Cards = ()  # the opponent has one cover ant, so these lie in one column


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable: `play` gives the next position. Players and columns count from 1."""

    ladder: Ladder = field(repr=False)
    sides: tuple[Side, ...]
    _hidden: tuple[_Hidden, ...] = field(repr=False)
    _deal: Record = field(repr=False)
    chips: tuple[int | None, ...] = (None,) * len(COLUMNS)
    settled: tuple[bool, ...] = (False,) * len(COLUMNS)
    to_move: int | None = 1
    turns: tuple[Turn, ...] = ()

    @classmethod
    def new(cls, ladder: Ladder, rng: Random, ants: Sequence[Iterable[Ant]] = (ANTS, ANTS)) -> "Game":
        """Shuffles both decks. `ants` are those that each player starts with."""
        cards = ladder.deck_cards
        decks = tuple(tuple(rng.sample(cards, len(cards))) for _ in PLAYERS)
        return cls.dealt(Record(ladder, decks, tuple(map(tuple, ants))))

    @classmethod
    def dealt(cls, record: Record) -> "Game":
        """The position before the record's first move."""
        hidden = tuple(_Hidden(deck[:HAND_SIZE], deck[HAND_SIZE:]) for deck in record.decks)
        sides = tuple(
            Side((Column(),) * len(COLUMNS), tuple(ant for ant in ANTS if ant in ants), len(own.hand), len(own.deck))
            for own, ants in zip(hidden, record.ants, strict=True)
        )
        return cls(record.ladder, sides, hidden, record._replace(moves=()))._turn_goes_to(1)

    @classmethod
    def from_record(cls, record: object) -> "Game":
        """The position after the moves of a record, which is given as parsed JSON."""
        return positions(read_record(record))[-1]

    @classmethod
    def imagined(cls, view: View, unseen: Sequence[Cards], covered: Sequence[Cards]) -> "Game":
        """A game to try moves on. Each player's `unseen` cards fill their deck, and the other player's hand."""
        hidden = []
        for player, side, cards, under in zip(PLAYERS, view.sides, unseen, covered, strict=True):
            hand = view.hand if player == view.player else cards[side.cards_left :]
            hidden.append(_Hidden(hand, cards[: side.cards_left], under))
        deal = Record(view.ladder, (), ())
        return cls(view.ladder, view.sides, tuple(hidden), deal, view.chips, view.settled, view.to_move, view.turns)

    def to_record(self) -> dict[str, Any]:
        return write_record(self._deal._replace(moves=tuple(str(turn.move) for turn in self.turns)))

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        winner = next((player for player in PLAYERS if self.chips.count(player) >= CHIPS_TO_WIN), None)
        return Outcome(winner, "three-chips" if winner else "too-few-chips", (self.chips.count(1), self.chips.count(2)))

    @property
    def winner(self) -> int | None:
        """None for a draw, and until the game is over."""
        return outcome.winner if (outcome := self.outcome) else None

    def view(self, player: int | None = None) -> View:
        """What a player sees: by default the one to move, or player 1 at the end."""
        player = (self.to_move or 1) if player is None else player
        if player not in PLAYERS:
            raise ValueError(f"players are 1 and 2, not {player!r}")
        hand = self._hidden[player - 1].hand
        return View(self.ladder, player, hand, self.sides, self.chips, self.settled, self.to_move, self.turns)

    def legal_moves(self) -> list[Move]:
        return self.view().legal_moves()

    def play(self, move: Move | str) -> "Game":
        """Raises a MoveError, with the reason, for a move that is refused."""
        # A Move goes through its text too: a malformed one is refused, and the record will say what was played.
        move = parse_move(str(move))
        view = self.view()
        view.check(move)
        player = view.player
        game = replace(self, turns=(*self.turns, Turn(player, move)))
        if move.kind in ANTS:
            game = game._with_side(player, ants=tuple(ant for ant in view.mine.ants if ant != move.kind))
        return game._after(player, move)._turn_goes_to(other(player))

    def _after(self, player: int, move: Move) -> "Game":
        game, card, number = self, move.card or WILD, move.column or 0
        match move.kind:
            case "play":
                game = game._taken_from_hand(player, card)._added(player, number, card)
            case "wild":
                game = game._added(player, number, WILD)
            case "move":
                game = game._removed(player, number, card)._added(player, move.to or 0, card)
            case "discard":
                game = game._removed(player, number, card) if number else game._taken_from_hand(player, card)
                game = game._with_side(player, discards=(*game.sides[player - 1].discards, card))
            case "cover":
                game = game._covered(other(player), number)
            case "object" if game._judge(other(player), number).dead:
                chips, settled = _with(game.chips, number, player), _with(game.settled, number, True)
                game = replace(game, chips=chips, settled=settled)
            case "stop":
                game = game._with_side(player, stopped="by-choice")
        return game

    def _turn_goes_to(self, first: int) -> "Game":
        game = self
        for player in (first, other(first)):
            side = game.sides[player - 1]
            if side.stopped:
                continue
            if side.hand_size or any(game.view(player).moves_but_stop()):
                return replace(game, to_move=player)
            game = game._with_side(player, stopped="no-moves")
        return game._ended()

    def _ended(self) -> "Game":
        game = replace(self, to_move=None, _hidden=tuple(own._replace(covered=()) for own in self._hidden))
        for player, side in zip(PLAYERS, self.sides, strict=True):
            lifted = (Column(self._cards(player, n), 0, side.columns[n - 1].changed) for n in COLUMNS)
            game = game._with_side(player, columns=tuple(lifted))
        for number in COLUMNS:
            game = game._with_chip_judged(number)
        return replace(game, settled=(True,) * len(COLUMNS))

    def _taken_from_hand(self, player: int, card: str) -> "Game":
        """And the next card is drawn."""
        hand, deck, covered = self._hidden[player - 1]
        own = _Hidden(_without(hand, card) + deck[:1], deck[1:], covered)
        game = replace(self, _hidden=_with(self._hidden, player, own))
        return game._with_side(player, hand_size=len(own.hand), cards_left=len(own.deck))

    def _added(self, player: int, number: int, card: str) -> "Game":
        return self._with_cards(player, number, (*self._column(player, number).cards, card))

    def _removed(self, player: int, number: int, card: str) -> "Game":
        return self._with_cards(player, number, _without(self._column(player, number).cards, card))

    def _covered(self, player: int, number: int) -> "Game":
        cards, _, changed = self._column(player, number)
        game = replace(self, _hidden=_with(self._hidden, player, self._hidden[player - 1]._replace(covered=cards)))
        return game._with_column(player, number, Column((), len(cards), changed))

    def _with_cards(self, player: int, number: int, cards: Cards) -> "Game":
        column = Column(cards, self._column(player, number).covered, len(self.turns))
        return self._with_column(player, number, column)._with_chip_judged(number)

    def _with_chip_judged(self, number: int) -> "Game":
        if self.settled[number - 1] or any(self._column(player, number).covered for player in PLAYERS):
            return self
        first, second = sorted(PLAYERS, key=lambda player: self._column(player, number).changed)
        winner = contest(self._judge(first, number), self._judge(second, number)).winner
        holder = {"first": first, "second": second, None: None}[winner]
        return replace(self, chips=_with(self.chips, number, holder))

    def _with_column(self, player: int, number: int, column: Column) -> "Game":
        return self._with_side(player, columns=_with(self.sides[player - 1].columns, number, column))

    def _with_side(self, player: int, **changes: Any) -> "Game":
        return replace(self, sides=_with(self.sides, player, self.sides[player - 1]._replace(**changes)))

    def _column(self, player: int, number: int) -> Column:
        return self.sides[player - 1].columns[number - 1]

    def _cards(self, player: int, number: int) -> Cards:
        """The true cards, covered or not."""
        column = self._column(player, number)
        return self._hidden[player - 1].covered + column.cards if column.covered else column.cards

    def _judge(self, player: int, number: int) -> Judgement:
        return self.ladder.judge(self._cards(player, number))


def positions(record: Record) -> list[Game]:
    """The deal, then the position after each move."""
    games = [Game.dealt(record)]
    for number, text in enumerate(record.moves, 1):
        try:
            games.append(games[-1].play(text))
        except MoveError as refusal:
            raise IllegalRecordError(number, text, refusal) from refusal
    return games


def _with(items: tuple[_T, ...], number: int, item: _T) -> tuple[_T, ...]:
    """`number` counts from 1."""
    return (*items[: number - 1], item, *items[number:])


def _without(cards: Cards, card: str) -> Cards:
    index = len(cards) - 1 - cards[::-1].index(card)
    return cards[:index] + cards[index + 1 :]
