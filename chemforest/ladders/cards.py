"""Cards as people type them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from chemforest.chemistry.elements import elements
from chemforest.chemistry.notation import parse
from chemforest.core.errors import ChemforestError
from chemforest.core.text import fold, listed_words, shorten

WILD = "wild"
MOST_CARDS = 500

_WILD_NAMES = (WILD, "何でもアリ", "なんでもアリ", "なんでもあり", "ワイルド")


class CardError(ChemforestError, ValueError):
    pass


def check_card(card: str, others: Sequence[str]) -> None:
    if card == WILD and WILD in others:
        raise CardError("ladders.two-wild-ants")
    if card != WILD and card not in elements():
        raise CardError("ladders.unknown-card", card=shorten(str(card)))


def card_named(word: str, deck: Mapping[str, int]) -> str | None:
    """A card of the deck or the wild ant, typed in any case or width."""
    folded = fold(word)
    return WILD if folded in _WILD_NAMES else next((card for card in deck if card.lower() == folded), None)


def read_column(text: str, deck: Mapping[str, int]) -> list[str]:
    """Symbols, `wild` or formulas, apart by spaces or commas. Refuses cards that the deck doesn't have."""
    cards: list[str] = []
    for word in listed_words(text):
        # CO is carbon monoxide, even where the deck has cobalt.
        card = None if word.isupper() and all(letter in elements() for letter in word) else card_named(word, deck)
        cards += [card] if card else _cards_of_formula(word)
        if len(cards) > MOST_CARDS:
            raise CardError("ladders.too-many-cards", limit=MOST_CARDS)
    for card, count in Counter(cards).items():
        if card == WILD:
            check_card(card, [WILD] * (count - 1))
        elif card not in deck:
            raise CardError("ladders.not-in-deck", card=card, cards=list(deck))
        elif count > deck[card]:
            raise CardError("ladders.too-many-copies", card=card, count=count, copies=deck[card])
    return cards


def _cards_of_formula(word: str) -> list[str]:
    formula = parse(word)
    if formula.charge or any(count.denominator != 1 for count in formula.atoms.values()):
        raise CardError("ladders.not-whole-cards", formula=formula)
    return [key for key, count in formula.atoms.items() for _ in range(min(int(count), MOST_CARDS + 1))]
