"""Cards to cut out. A set is for one pair: a light deck and a dark one, each with its ants, and five chips."""

from typing import NamedTuple

from chemforest.chemistry.elements import elements
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.classroom.paper.pictures import pictures
from chemforest.classroom.paper.typesetting import runs
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.kagaku.moves import ANTS, COLUMNS
from chemforest.kagaku.view import ant_name
from chemforest.ladders.ladder import Ladder
from chemforest.teaching.particles.colours import element_colour

MOST_PLAYERS = 100
_MOST_CARDS = 10_000
_SHADES = ("light", "dark")
_LIGHT_CHIPS = 3  # printed with the light deck; with the other two, the largest built-in deck fills a small sheet

Card = dict[str, object]


class Cutting(NamedTuple):
    """Which cards to print."""

    ladder: Ladder
    players: int = 2
    small: bool = False
    conventions: Conventions = Conventions()

    @classmethod
    def for_class(cls, ladder: Ladder, pupils: int, conventions: Conventions) -> "Cutting":
        """Small cards in whole sets, so an odd pupil has one to share."""
        return cls(ladder, pupils + pupils % 2, True, conventions)

    @property
    def across(self) -> int:
        """A sheet has as many rows as this."""
        return 6 if self.small else 3

    def sheets(self, lang: Language) -> list[list[Card]]:
        """Where it fits, each pupil has a sheet of their own to cut. Otherwise the cards run on."""
        if self.players * len(self.ladder.deck_cards) > _MOST_CARDS:
            raise ChemforestError("kit.too-many-cards", limit=_MOST_CARDS)
        faces = {symbol: _element_card(symbol, self.conventions, lang) for symbol in self.ladder.deck}
        deck = [*(faces[symbol] for symbol in self.ladder.deck_cards), *(_ant_card(ant, lang) for ant in ANTS)]
        shares, room = [self._share(deck, player, lang) for player in range(self.players)], self.across**2
        if self.small and max(map(len, shares)) <= room:
            return shares
        cards = [card for share in shares for card in share]
        return [cards[start : start + room] for start in range(0, len(cards), room)]

    def _share(self, deck: list[Card], player: int, lang: Language) -> list[Card]:
        pair, seat = divmod(player, len(_SHADES))
        owner = Message("kit.owner", shade=Message(f"kit.{_SHADES[seat]}"), player=player + 1)
        label = Message(f"kit.{_SHADES[seat]}") if self.small else owner
        marks = {"set": str(pair + 1), "dark": bool(seat), "owner": runs(label, lang)}
        is_alone = player == self.players - 1 and not seat
        chips = COLUMNS if is_alone else COLUMNS[_LIGHT_CHIPS:] if seat else COLUMNS[:_LIGHT_CHIPS]
        return [*(card | marks for card in deck), *(_chip(number, lang) | {"set": marks["set"]} for number in chips)]


def cards_data(cutting: Cutting, lang: Language) -> dict[str, object]:
    return {
        "sheets": cutting.sheets(lang),
        "across": cutting.across,
        "small": cutting.small,
        "pictures": pictures([*(f"ant-{ant}" for ant in ANTS), *(f"food-{number}" for number in COLUMNS)]),
        "footer": runs(Message("paper.credit"), lang),
    }


def _element_card(symbol: str, conventions: Conventions, lang: Language) -> Card:
    element = elements()[symbol]
    kind = Message("paper.metal" if element.metal else "paper.non-metal")
    is_standard = conventions.weights == "standard" and symbol not in conventions.overrides
    weight = f"{conventions.weight(symbol):.4g}" if is_standard else conventions.weight_text(symbol)
    return {
        "kind": "element",
        "face": symbol,
        "colour": element_colour(symbol),
        "name": runs(element.name, lang),
        "reading": element.reading if lang == "ja" and element.reading != element.name.ja else "",
        "text": runs(Message("paper.element-facts", kind=kind, number=element.number, weight=weight), lang),
    }


def _ant_card(ant: str, lang: Language) -> Card:
    name, text = ant_name(ant), Message(f"paper.ant-{ant}")
    return {"kind": "ant", "picture": f"ant-{ant}", "name": runs(name, lang), "text": runs(text, lang)}


def _chip(number: int, lang: Language) -> Card:
    name = runs(Message("paper.chip"), lang)
    return {"kind": "chip", "face": str(number), "picture": f"food-{number}", "name": name}
