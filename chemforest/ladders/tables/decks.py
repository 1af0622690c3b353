"""The deck of a table: checking the one that it has, or choosing one for it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from chemforest.chemistry.elements import elements
from chemforest.core.text import fold, narrow, shorten
from chemforest.ladders.cards import MOST_CARDS
from chemforest.ladders.levels import LEVELS, built_in_ladder
from chemforest.ladders.tables.diagnostics import Diagnostic, Place, diagnostic
from chemforest.ladders.tables.draft import DeckEntry

HAND = 5

_PAIR = re.compile(r"([^\W\d]+?)(?:\s*[=:×*]\s*|\s+x\s*|[\s,]*)(-?\d[\d.]*)枚?|[^\s,、;/・]+")
_TOTALS = ("total", "sum", "合計", "総計", "計")
_WHOLE = re.compile(r"[x×]?0*(\d{1,10})(?:[.,]0*)?\s*枚?")


def card_counts(text: str) -> Iterator[tuple[str, str]]:
    """The cards and copies in `H 7, O 5`, `H=7 O=5` or `H×7、O×5`. A card with no count gets an empty one."""
    for found in _PAIR.finditer(narrow(text)[:5000]):
        yield found[1] or found[0], found[2] or ""


def symbol_meant(card: str) -> str | None:
    """The element of a symbol in any case, or of a name."""
    return _symbols().get(fold(card))


def is_total(card: str, copies: str, above: Sequence[DeckEntry]) -> bool:
    """Whether the row is the sum under a column of counts, with or without a label."""
    if card:
        return fold(card).rstrip(": ") in _TOTALS
    return (
        len(above) > 1
        and whole_copies(copies) > 0
        and whole_copies(copies) == sum(whole_copies(entry.copies) for entry in above)
    )


def whole_copies(copies: str) -> int:
    """0 for anything but a whole number."""
    return int(whole[1]) if (whole := _WHOLE.fullmatch(fold(copies))) else 0


@cache
def _symbols() -> dict[str, str]:
    return {
        fold(text): each.symbol for each in elements().values() for text in (each.symbol, each.name.en, each.name.ja)
    }


def check_deck(entries: Sequence[DeckEntry]) -> tuple[dict[str, int | None], list[Diagnostic]]:
    """The copies of each card, None where the count is faulty; and the faults."""
    deck: dict[str, int | None] = {}
    faults = []
    for entry in entries:
        card, symbol = shorten(narrow(entry.card)), symbol_meant(entry.card)
        if card != symbol:
            example = symbol or "Ca"
            faults.append(
                diagnostic("tables.unknown-card", entry.place, fixable=bool(symbol), card=card, symbol=example)
            )
        if not symbol:
            continue
        copies = whole_copies(entry.copies)
        if not copies:
            faults.append(diagnostic("tables.bad-count", entry.place, card=symbol, copies=shorten(entry.copies)))
        if symbol in deck:
            faults.append(diagnostic("tables.duplicate-card", entry.place, card=symbol))
        deck[symbol] = None if symbol in deck else copies or None
    total, place = sum(filter(None, deck.values())), entries[0].place if entries else Place()
    if total > MOST_CARDS:
        largest = max(entries, key=lambda entry: deck.get(symbol_meant(entry.card) or "") or 0)
        faults.append(diagnostic("tables.deck-too-large", largest.place, count=total, limit=MOST_CARDS))
    elif total < HAND and all(deck.values()):
        faults.append(diagnostic("tables.deck-too-small", place, count=total, hand=HAND))
    return deck, faults


def smallest_level_with(roles: Sequence[Mapping[str, int]]) -> str | None:
    needed = {card for role in roles for card in role}
    return next((level for level in LEVELS if needed <= built_in_ladder(level).deck.keys()), None)


def proposed_deck(roles: Sequence[Mapping[str, int]]) -> dict[str, int]:
    """Enough of each card for every role; then more of the most used ones, up to the size of the beginner deck."""
    deck: Counter[str] = Counter()
    used: Counter[str] = Counter()
    for role in roles:
        used.update(role)
        for card, count in role.items():
            deck[card] = max(deck[card], count)
    while deck.total() < sum(built_in_ladder(LEVELS[0]).deck.values()):
        deck[max(deck, key=lambda card: used[card] / (deck[card] + 1))] += 1
    while deck.total() > MOST_CARDS:
        deck[max(deck, key=deck.__getitem__)] -= 1
    return dict(deck.most_common())
