"""Moves and their written form."""

import re
from functools import cache
from typing import Literal, NamedTuple

from chemforest.chemistry.elements import elements
from chemforest.core.games import InvalidMoveError
from chemforest.core.text import fold, fold_name, shorten
from chemforest.ladders.cards import WILD, card_named

Ant = Literal["wild", "cover", "move", "discard", "object"]
Kind = Literal["play", "stop"] | Ant

ANTS: tuple[Ant, ...] = ("wild", "cover", "move", "discard", "object")
COLUMNS = (1, 2, 3, 4, 5)

_OTHER_WORDS: dict[Kind, tuple[str, ...]] = {
    "wild": ("何でも", "なんでも"),
    "cover": ("邪魔", "じゃま"),
    "move": ("移動", "いどう"),
    "discard": ("破棄", "はき"),
    "object": ("objection", "異議", "いぎ"),
    "stop": ("すとっぷ",),
}
# What follows each kind's word: c is a card, and n a column's number.
_SHAPES: dict[Kind, tuple[str, ...]] = {
    "play": ("cn",),
    "wild": ("n",),
    "cover": ("n",),
    "move": ("cnn",),
    "discard": ("c", "cn"),
    "object": ("n",),
    "stop": ("",),
}
_LONGEST_MOVE = 100


class Move(NamedTuple):
    """Columns count from 1. The move ant takes `card` from `column` to `to`; a discard from the hand has no column."""

    kind: Kind
    card: str | None = None
    column: int | None = None
    to: int | None = None

    def __str__(self) -> str:
        words = (None if self.kind == "play" else self.kind, self.card, self.column, self.to)
        return " ".join(str(word) for word in words if word is not None)


STOP = Move("stop")


def kind_named(word: str) -> Kind | None:
    """An ant or `stop`, by its English or Japanese word."""
    if card_named(word, {}) == WILD:
        return "wild"
    typed = fold_name(word).removesuffix("あり") if word.isalpha() else None
    return next((kind for kind, others in _OTHER_WORDS.items() if typed in (kind, *others)), None)


def parse_move(text: str) -> Move:
    """A move as the rules write it, in any case or width. A card may go by its name, and a number needs no space."""
    words = re.findall(r"[0-9]+|[^\s0-9,、]+", fold(text)) if len(text) <= _LONGEST_MOVE else []
    kind = kind_named(words[0]) if words else None
    rest = words[1:] if kind else words
    if not kind and not (words and _card(words[0])):
        raise InvalidMoveError("kagaku.not-a-move", text=shorten(text))
    kind = kind or "play"
    if (
        "".join("n" if re.fullmatch("[0-9]+", word) else "c" if _card(word) else "?" for word in rest)
        not in _SHAPES[kind]
    ):
        raise InvalidMoveError(f"kagaku.how-to-{kind}")
    card = _card(rest[0]) if rest else None
    columns = [int(word) for word in rest[bool(card) :]]
    for column in columns:
        if column not in COLUMNS:
            raise InvalidMoveError("kagaku.no-such-column", column=shorten(str(column)))
    return Move(kind, card, *columns)


def _card(word: str) -> str | None:
    symbol = word.capitalize()
    return symbol if symbol in elements() else card_named(word, {}) or _symbols_by_name().get(fold_name(word))


@cache
def _symbols_by_name() -> dict[str, str]:
    return {
        fold_name(name): symbol
        for symbol, element in elements().items()
        for name in (element.name.en, element.name.ja, element.reading)
    }
