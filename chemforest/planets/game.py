"""The rules. A game never changes: playing a move gives a new one."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from chemforest.core.games import IllegalRecordError, MoveError
from chemforest.planets.cards import CITY, COUNTRY, HOLE, PLANETS_TO_END, whole_deck
from chemforest.planets.moves import Move, Throw, parse_move
from chemforest.planets.records import Record, read_record, write_record
from chemforest.planets.view import Holdings, View


@dataclass(frozen=True, slots=True)
class Game:
    view: View
    deck: tuple[str, ...] = field(repr=False)  # as it was before the deal, top first
    moves: tuple[Move, ...] = ()

    @staticmethod
    def new(rng: random.Random, players: int = 2, grid: int = 3, *, effects: bool = True) -> "Game":
        deck = whole_deck(effects=effects)
        rng.shuffle(deck)
        return Game.from_record(write_record(Record(players, grid, effects, tuple(deck))))

    @staticmethod
    def from_record(stored: object) -> "Game":
        record = read_record(stored)
        game = _dealt(record.deck, record.players, record.grid, effects=record.effects)
        for number, text in enumerate(record.moves, 1):
            try:
                game = game.play(text)
            except MoveError as reason:
                raise IllegalRecordError(number, text, reason) from reason
        return game

    def to_record(self) -> dict[str, Any]:
        view = self.view
        return write_record(Record(len(view.players), view.side, view.effects, self.deck, tuple(map(str, self.moves))))

    @property
    def over(self) -> bool:
        return self.view.over

    @property
    def to_move(self) -> int | None:
        return None if self.over else self.view.turn

    @property
    def crystals(self) -> list[int]:
        return [player.crystals for player in self.view.players]

    @property
    def scores(self) -> list[int]:
        return [player.score for player in self.view.players]

    @property
    def winners(self) -> list[int]:
        """Empty until the end. Equal scores share the win."""
        return [number for number, score in enumerate(self.scores, 1) if self.over and score == max(self.scores)]

    def position(self) -> dict[str, Any]:
        """What `replay --json` prints."""
        return {
            "over": self.over,
            "to_move": self.to_move,
            "crystals": self.crystals,
            "scores": self.scores,
            "winners": self.winners,
        }

    def history(self) -> Iterator["Game"]:
        """The game as dealt, and after each of its moves."""
        game = _dealt(self.deck, len(self.view.players), self.view.side, effects=self.view.effects)
        yield game
        for move in self.moves:
            yield (game := game.play(move))

    def play(self, move: Move | str) -> "Game":
        move = move if isinstance(move, Throw) else parse_move(move)
        if refusal := self.view.refusal(move):
            raise refusal
        return Game(self._after(move), self.deck, (*self.moves, move))

    def _after(self, move: Move) -> View:
        view, mover = self.view, self.view.mover
        if isinstance(move, Throw):
            if view.card_at(move.slot) == HOLE:
                return _next_turn(self._refilled(view, move))
            return view._replace(throw=move)
        if move == "country":
            mover = mover._replace(countries_in_force=mover.countries_in_force + 1)
            return _with_mover(view, _using(mover, COUNTRY))
        if move == "city":
            return _with_mover(view, _using(mover, CITY))._replace(throw=None)
        assert view.throw is not None
        if move == "fuel":
            return _next_turn(_with_mover(view, mover._replace(crystals=mover.crystals + view.fuel(view.throw))))
        return _next_turn(self._refilled(_bought(view, view.throw), view.throw))

    def _refilled(self, view: View, throw: Throw) -> View:
        drawn = self.deck[-view.cards_left] if view.cards_left else None
        slots = tuple(drawn if slot == throw.slot else card for slot, card in enumerate(view.slots, 1))
        return view._replace(slots=slots, cards_left=max(0, view.cards_left - 1))


def _dealt(deck: Sequence[str], players: int, side: int, *, effects: bool) -> Game:
    size = side * side
    slots = (*deck, *[None] * size)[:size]
    return Game(View(side, effects, slots, (Holdings(),) * players, max(0, len(deck) - size)), tuple(deck))


def _bought(view: View, throw: Throw) -> View:
    card, mover = view.card_at(throw.slot), view.mover
    assert card is not None
    crystals = mover.crystals - view.price(card, throw.face) + view.refund(card, throw.face)
    unused = (*mover.unused, card) if view.effects and card in (CITY, COUNTRY) else mover.unused
    return _with_mover(view, mover._replace(crystals=crystals, planets=(*mover.planets, card), unused=unused))


def _using(player: Holdings, card: str) -> Holdings:
    index = player.unused.index(card)
    return player._replace(unused=player.unused[:index] + player.unused[index + 1 :])


def _with_mover(view: View, mover: Holdings) -> View:
    return view._replace(players=(*view.players[: view.turn - 1], mover, *view.players[view.turn :]))


def _next_turn(view: View) -> View:
    turns_left = view.turns_left
    if turns_left is not None:
        turns_left -= 1
    elif len(view.mover.planets) >= PLANETS_TO_END:
        turns_left = len(view.players) - 1
    view = view._replace(turn=view.turn % len(view.players) + 1, throw=None, turns_left=turns_left)
    return _with_mover(view, view.mover._replace(countries_in_force=0))
