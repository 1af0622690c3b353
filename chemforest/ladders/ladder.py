"""A ladder of roles with its deck, and what it says of a column of cards."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual
from chemforest.ladders.cards import WILD, check_card

Cards = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Role:
    formula: str
    rung: int  # 1 is strongest
    cards: Cards  # in the order of the formula
    name: Bilingual | None = None  # the table's own
    note: Bilingual | None = None

    @property
    def parsed(self) -> Formula:
        return parse(self.formula)

    def render(self, lang: Language) -> str:
        return self.parsed.unicode()


class Prospect(NamedTuple):
    """A role that a column can still become, and the cards to add."""

    role: Role
    needs: Mapping[str, int]


@dataclass(frozen=True)
class Judgement:
    cards: Cards
    role: Role | None
    wild_as: str | None
    ladder: "Ladder" = field(repr=False, compare=False)

    @cached_property
    def can_become(self) -> tuple[Prospect, ...]:
        """Strongest first."""
        return self.ladder.prospects(self.cards)

    @property
    def dead(self) -> bool:
        return self.role is None and not self.can_become


class Contest(NamedTuple):
    """Who holds a chip, and by which rule."""

    winner: Literal["first", "second"] | None
    rule: Literal["no-role", "only-role", "higher-rung", "no-wild", "finished-first"]


def contest(first: Judgement, second: Judgement) -> Contest:
    """`first` is the column that was finished first."""
    if not first.role or not second.role:
        return Contest("first" if first.role else "second", "only-role") if first.role or second.role else _NO_ROLE
    if first.role.rung != second.role.rung:
        return Contest("first" if first.role.rung < second.role.rung else "second", "higher-rung")
    if bool(first.wild_as) != bool(second.wild_as):
        return Contest("second" if first.wild_as else "first", "no-wild")
    return Contest("first", "finished-first")


_NO_ROLE = Contest(None, "no-role")


class Ladder:
    """Built from a table in the teachers' format that is known to be sound; `load_ladder` checks one."""

    def __init__(self, table: Mapping[str, Any], level: str | None = None) -> None:
        self.level = level  # beginner, middle or expert; None for a teacher's table
        self.name = Bilingual.of(table.get("name", ""))
        self.deck: Mapping[str, int] = MappingProxyType(dict(table["deck"]))
        texts = table.get("roles", {})
        self.rungs = tuple(
            tuple(_role(formula, number, texts.get(formula, {})) for formula in rung)
            for number, rung in enumerate(table["rungs"], 1)
        )
        self.roles = tuple(role for rung in self.rungs for role in rung)
        self._counts = [(role, Counter(role.cards)) for role in self.roles]
        self._by_cards = {_key(role.cards): role for role in reversed(self.roles)}
        # A page asks about the same few columns again at every step of a game.
        self._known_prospects = lru_cache(maxsize=1024)(self._prospects)

    @property
    def deck_cards(self) -> list[str]:
        """Every card of the deck, unshuffled."""
        return list(Counter(self.deck).elements())

    def judge(self, cards: Iterable[str]) -> Judgement:
        """Cards are element symbols in any order, and at most one "wild"."""
        column = tuple(cards)
        for position, card in enumerate(column):
            if card not in self.deck:
                check_card(card, column[:position])
        return Judgement(column, *self._read(column), self)

    def prospects(self, cards: Sequence[str]) -> tuple[Prospect, ...]:
        return tuple(Prospect(role, dict(needs)) for role, needs in self._known_prospects(_key(cards)))

    def _prospects(self, cards: Cards) -> tuple[Prospect, ...]:
        held = Counter(card for card in cards if card != WILD)
        found = (
            self._prospect(role, counts - held, cards)
            for role, counts in self._counts
            if len(role.cards) > len(cards) and all(counts[card] >= count for card, count in held.items())
        )
        return tuple(prospect for prospect in found if prospect)

    def to_table(self) -> dict[str, Any]:
        """The keys of the TOML format, from which this ladder can be built again."""
        table: dict[str, Any] = {
            "name": self.name.to_toml(),
            "rungs": [[role.formula for role in rung] for rung in self.rungs],
            "deck": dict(self.deck),
        }
        texts = {
            role.formula: {key: text.to_toml() for key, text in (("name", role.name), ("note", role.note)) if text}
            for role in self.roles
            if role.name or role.note
        }
        return table | {"roles": texts} if texts else table

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (json.dumps(self.to_table()), self.level)

    def _read(self, cards: Sequence[str]) -> tuple[Role | None, str | None]:
        if WILD not in cards:
            return self._by_cards.get(_key(cards)), None
        return self._with_wild.get(_key(card for card in cards if card != WILD), (None, None))

    @cached_property
    def _with_wild(self) -> dict[Cards, tuple[Role, str]]:
        """For the cards beside a wild ant: the strongest role that fits, and the element that it lacks."""
        fits = {}
        for role, counts in reversed(self._counts):
            cards = _key(role.cards)
            for element in counts:
                index = cards.index(element)
                fits[cards[:index] + cards[index + 1 :]] = (role, element)
        return fits

    def _prospect(self, role: Role, missing: Counter[str], cards: Sequence[str]) -> Prospect | None:
        """The wild ant is always read as the best role, so it can put a weaker one out of reach."""
        if WILD not in cards:
            return Prospect(role, dict(missing))
        needed = Counter(role.cards)
        for element in sorted(missing, key=lambda element: self.deck.get(element, 0) - needed[element]):
            needs = missing - Counter([element])
            if self._read([*cards, *needs.elements()])[0] is role:
                return Prospect(role, dict(needs))
        return None


@lru_cache(maxsize=32)
def _unpickled(table: str, level: str | None) -> Ladder:
    """One object for one table, so that a bot in a worker process keeps what it has worked out about it."""
    return Ladder(json.loads(table), level)


def _key(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards))


def _role(formula: str, rung: int, texts: Mapping[str, Any]) -> Role:
    cards = tuple(symbol for symbol, count in parse(formula).atoms.items() for _ in range(int(count)))
    name, note = (Bilingual.of(texts[key]) if texts.get(key) else None for key in ("name", "note"))
    return Role(formula, rung, cards, name, note)
