"""Every way to make a role, indexed so that a search can ask which ones fit in a few integer operations.

A `Pile` is a multiset of cards with one bit field for each kind, so piles add and subtract as integers.
A `Shape` is the index of a pile that makes a role, strongest first, and a `ShapeSet` has one bit for each shape.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Ladder, Role

Pile = int
Shape = int
ShapeSet = int

NO_SHAPE: Shape = -1

_FIELD_BITS = 12
_FIELD = (1 << _FIELD_BITS) - 1
_MOST_WILD_SHAPES = 10_000
_MEMO_BITS = 20_000_000

_K = TypeVar("_K")
_V = TypeVar("_V")


class Memo(dict[_K, _V]):
    """A function's results by subscript, which is several times faster than a call."""

    def __init__(self, function: Callable[[_K], _V], limit: int = 50_000) -> None:
        self._function, self._limit = function, limit

    def __missing__(self, key: _K) -> _V:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._function(key)
        return value


class Shapes:
    def __init__(self, ladder: Ladder) -> None:
        kinds = dict.fromkeys([WILD, *ladder.deck, *(card for role in ladder.roles for card in role.cards)])
        self._shifts = {card: place * _FIELD_BITS for place, card in enumerate(kinds)}
        self.unit = {card: 1 << shift for card, shift in self._shifts.items()}
        ways: dict[Pile, tuple[Role, Counter[str]]] = {}
        for role, counts in sorted(_ways(ladder), key=lambda way: (way[0].rung, WILD in way[1])):
            ways.setdefault(self.pile(counts.elements()), (role, counts))
        self.piles = list(ways)
        self.roles = [role for role, _ in ways.values()]
        self.sizes = [len(role.cards) for role in self.roles]
        self.strengths = [2 * (len(ladder.rungs) - role.rung) + 2 - (WILD in counts) for role, counts in ways.values()]
        self.made_by = {pile: shape for shape, pile in enumerate(self.piles)}
        self.everything: ShapeSet = (1 << len(ways)) - 1
        self._more_than = self._index([counts for _, counts in ways.values()])
        limit = _MEMO_BITS // (len(ways) + len(kinds) * _FIELD_BITS + 200)
        self.within: Memo[Pile, ShapeSet] = Memo(self._within, limit)
        self.holding: Memo[Pile, ShapeSet] = Memo(self._holding, limit)
        self.counts: Memo[Pile, dict[str, int]] = Memo(self._counts, limit // 10)

    def pile(self, cards: Iterable[str]) -> Pile:
        return sum(self.unit[card] for card in cards)

    def count(self, pile: Pile, card: str) -> int:
        return pile >> self._shifts[card] & _FIELD

    def size(self, pile: Pile) -> int:
        # Each field is a digit in base _FIELD + 1, so this is casting out nines.
        return pile % _FIELD

    def lowest(self, share: float) -> ShapeSet:
        """The shapes on this share of the rungs, from the bottom up."""
        rungs = self.roles[-1].rung if self.roles else 0
        skipped = bisect_right(self.roles, int(rungs * (1 - share)), key=lambda role: role.rung)
        return self.everything >> skipped << skipped

    def no_longer_than(self, cards: int) -> ShapeSet:
        return _bits((shape for shape, size in enumerate(self.sizes) if size <= cards), len(self.sizes))

    def _counts(self, pile: Pile) -> dict[str, int]:
        return {card: count for card, shift in self._shifts.items() if (count := pile >> shift & _FIELD)}

    def _within(self, pile: Pile) -> ShapeSet:
        """The shapes that can be made from these cards."""
        too_big = 0
        for more_than in self._more_than.values():
            if (count := pile & _FIELD) < len(more_than):
                too_big |= more_than[count]
            pile >>= _FIELD_BITS
        return self.everything ^ too_big

    def _holding(self, pile: Pile) -> ShapeSet:
        """The shapes that a column of these cards is or can become. None, if it is dead."""
        found = self.everything
        for card, count in self.counts[pile].items():
            more_than = self._more_than[card]
            found &= more_than[count - 1] if count <= len(more_than) else 0
        return found

    def _index(self, shapes: list[Counter[str]]) -> dict[str, list[ShapeSet]]:
        """For each card, the shapes with more than none of it, more than one, and so on."""
        exactly: dict[str, dict[int, list[Shape]]] = {card: defaultdict(list) for card in self.unit}
        for shape, counts in enumerate(shapes):
            for card, count in counts.items():
                exactly[card][count].append(shape)
        index: dict[str, list[ShapeSet]] = {}
        for card, by_count in exactly.items():
            index[card], found = [], 0
            for count in range(max(by_count, default=0), 0, -1):
                found |= _bits(by_count[count], len(shapes))
                index[card].insert(0, found)
        return index


@lru_cache(maxsize=4)
def shapes_of(ladder: Ladder) -> Shapes:
    return Shapes(ladder)


def strongest(shapes: ShapeSet) -> Shape:
    """NO_SHAPE for the empty set."""
    return (shapes & -shapes).bit_length() - 1


def members(shapes: ShapeSet) -> Iterator[Shape]:
    while shapes:
        yield strongest(shapes)
        shapes &= shapes - 1


def _ways(ladder: Ladder) -> Iterator[tuple[Role, Counter[str]]]:
    """On a huge table the wild ant stands only for each role's scarcest cards."""
    stand_ins = max(1, _MOST_WILD_SHAPES // max(1, len(ladder.roles)))
    for role in ladder.roles:
        counts = Counter(role.cards)
        yield role, counts
        for card in sorted(counts, key=lambda card: ladder.deck.get(card, 0) - counts[card])[:stand_ins]:
            yield role, counts - Counter([card]) + Counter([WILD])


def _bits(places: Iterable[int], length: int) -> int:
    bits = bytearray(length // 8 + 1)
    for place in places:
        bits[place >> 3] |= 1 << (place & 7)
    return int.from_bytes(bits, "little")
