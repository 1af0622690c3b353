"""What every player knows: all but the order of the deck."""

from typing import NamedTuple

from chemforest.core.games import IllegalMoveError
from chemforest.planets.cards import CITY, COUNTRY, CRYSTALS, CRYSTALS_PER_POINT, FACES, KINDS, STARTING_CRYSTALS
from chemforest.planets.moves import CHOICES, MISS, Choice, Move, Throw


class Holdings(NamedTuple):
    crystals: int = STARTING_CRYSTALS
    planets: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()  # city and country cards
    countries_in_force: int = 0

    @property
    def stars(self) -> int:
        return sum(KINDS[planet].stars for planet in self.planets)

    @property
    def score(self) -> int:
        return self.stars + self.crystals // CRYSTALS_PER_POINT


class View(NamedTuple):
    """Players and slots count from 1."""

    side: int
    effects: bool
    slots: tuple[str | None, ...]
    players: tuple[Holdings, ...]
    cards_left: int
    turn: int = 1  # whose it is; it means nothing once the game is over
    throw: Throw | None = None  # the one that waits for a choice
    turns_left: int | None = None  # in the last round, with this one

    @property
    def over(self) -> bool:
        return self.turns_left == 0

    @property
    def mover(self) -> Holdings:
        return self.players[self.turn - 1]

    @property
    def supply(self) -> int:
        return CRYSTALS - sum(player.crystals for player in self.players)

    @property
    def surcharge(self) -> int:
        """What others' country cards add to the mover's prices."""
        return sum(player.countries_in_force for player in self.players) - self.mover.countries_in_force

    @property
    def filled(self) -> tuple[int, ...]:
        return tuple(slot for slot, card in enumerate(self.slots, 1) if card)

    def card_at(self, slot: int | None) -> str | None:
        return None if slot is None else self.slots[slot - 1]

    def extra_cost(self, card: str) -> int:
        return KINDS[card].extra_cost if self.effects else 0

    def price(self, card: str, face: int) -> int:
        return face + self.extra_cost(card) + self.surcharge

    def refund(self, card: str, face: int) -> int:
        """The payment reaches the supply first."""
        return min(KINDS[card].refund, self.supply + self.price(card, face)) if self.effects else 0

    def fuel(self, throw: Throw) -> int:
        return min(throw.face, self.supply)

    def choices(self) -> tuple[Choice, ...]:
        """What the mover may choose now. A throw is chance, so it is not among them."""
        return tuple(choice for choice in CHOICES if not self.refusal(choice))

    def refusal(self, move: Move) -> IllegalMoveError | None:
        if self.over:
            return IllegalMoveError("planets.game-over")
        if isinstance(move, Throw):
            return self._throw_refusal(move)
        if move in (CITY, COUNTRY):
            if not self.effects:
                return IllegalMoveError("planets.no-effects")
            if move not in self.mover.unused:
                return IllegalMoveError("planets.no-city" if move == CITY else "planets.no-country")
        if self.throw is None:
            return None if move == COUNTRY else IllegalMoveError("planets.throw-first")
        return self._purchase_refusal(self.throw) if move == "buy" else None

    def slot_refusal(self, slot: int) -> IllegalMoveError | None:
        if not 1 <= slot <= len(self.slots):
            return IllegalMoveError("planets.no-such-slot", slot=slot, last=len(self.slots))
        return None

    def _throw_refusal(self, throw: Throw) -> IllegalMoveError | None:
        if self.throw is not None:
            return IllegalMoveError("planets.already-thrown", choices=self.choices())
        if throw.slot is None:
            return None if throw == MISS else IllegalMoveError("planets.unreadable-throw")
        if throw.face not in FACES:
            return IllegalMoveError("planets.no-such-face", face=throw.face)
        if refusal := self.slot_refusal(throw.slot):
            return refusal
        return None if self.card_at(throw.slot) else IllegalMoveError("planets.empty-slot", slot=throw.slot)

    def _purchase_refusal(self, throw: Throw) -> IllegalMoveError | None:
        if not (card := self.card_at(throw.slot)):
            return IllegalMoveError("planets.nothing-to-buy")
        if (price := self.price(card, throw.face)) > self.mover.crystals:
            return IllegalMoveError("planets.too-few-crystals", price=price, crystals=self.mover.crystals)
        return None
