"""A game as JSON: the ladder, the deal and the moves. A record may be hand-written, so nothing in it is trusted."""

from collections import Counter
from typing import Any, NamedTuple

from chemforest.core.games import RECORD_FORMAT, RecordError, checked, record_fields
from chemforest.core.text import shorten
from chemforest.kagaku.moves import ANTS, Ant
from chemforest.ladders import loading
from chemforest.ladders.cards import MOST_CARDS, WILD, card_named
from chemforest.ladders.ladder import Cards, Ladder

GAME = "kagaku"


class Record(NamedTuple):
    ladder: Ladder
    decks: tuple[Cards, ...]  # top first
    ants: tuple[tuple[Ant, ...], ...]
    moves: tuple[str, ...] = ()

    @property
    def has_whole_decks(self) -> bool:
        """A hand-written position may have fewer cards than the level's deck, or other numbers of them."""
        return all(Counter(deck) == Counter(self.ladder.deck) for deck in self.decks)


def read_record(stored: object) -> Record:
    """Checks everything but the moves' legality. Keys that it doesn't know are ignored."""
    fields = record_fields(stored)
    if fields.get("game") != GAME:
        raise RecordError("kagaku.other-game")
    ladder = loading.stored_ladder(fields.get("level", "beginner"))
    if not ladder:
        raise RecordError("kagaku.bad-level", levels=loading.LEVELS)
    decks = tuple(_deck(cards, ladder) for cards in _pair(fields.get("decks"), "kagaku.bad-decks"))
    given_ants = fields.get("ants")
    ants = (ANTS, ANTS) if given_ants is None else tuple(map(_ants, _pair(given_ants, "kagaku.bad-ants")))
    return Record(ladder, decks, ants, checked(fields.get("moves", []), tuple[str, ...], "kagaku.bad-moves"))


def write_record(record: Record) -> dict[str, Any]:
    return {
        "format": RECORD_FORMAT,
        "game": GAME,
        "level": loading.stored_level(record.ladder),
        "decks": [list(deck) for deck in record.decks],
        "ants": [list(ants) for ants in record.ants],
        "moves": list(record.moves),
    }


def _deck(words: list[str], ladder: Ladder) -> Cards:
    if len(words) > max(MOST_CARDS, sum(ladder.deck.values())):
        raise RecordError("kagaku.deck-too-long", limit=MOST_CARDS)
    cards = []
    for word in words:
        card = card_named(word, ladder.deck)
        if card is None or card == WILD:
            raise RecordError("kagaku.foreign-card", card=shorten(word), cards=list(ladder.deck))
        cards.append(card)
    return tuple(cards)


def _ants(words: list[str]) -> tuple[Ant, ...]:
    ants = tuple(ant for ant in ANTS if ant in words)
    if len(ants) != len(words):
        raise RecordError("kagaku.bad-ants")
    return ants


def _pair(value: object, fault: str) -> list[list[str]]:
    if len(pair := checked(value, list[list[str]], fault)) != 2:
        raise RecordError(fault)
    return pair
