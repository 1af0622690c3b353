"""What happened, in words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from chemforest.core.messages import Message
from chemforest.planets.bots import weigh
from chemforest.planets.cards import HOLE, KINDS
from chemforest.planets.game import Game
from chemforest.planets.lineups import PlanetsSeat
from chemforest.planets.moves import Choice, Move, Throw
from chemforest.planets.throwing import Landing, landing_chances, spread_of
from chemforest.planets.view import View


class Told(NamedTuple):
    """A move, and what is said of it."""

    before: View
    move: Move
    after: View
    landing: Landing | None
    words: Message
    last_round: Message | None  # if this move began it

    @property
    def settles_a_throw(self) -> bool:
        """Whether nothing more comes of the die as it lies. The country card is used before a throw."""
        return self.after.throw is None and self.move != "country"


def tell(before: View, move: Move, after: View, names: Sequence[object], landing: Landing | None = None) -> Told:
    name = names[before.turn - 1]
    sentences = _thrown(before, move, name, landing) if isinstance(move, Throw) else _chosen(before, move, name)
    begins_last_round = before.turns_left is None and after.turns_left is not None
    last_round = Message("planets.last-round", name=name) if begins_last_round else None
    return Told(before, move, after, landing, Message("common.sentences", sentences=list(sentences)), last_round)


def story(game: Game, names: Sequence[object]) -> Iterator[Told]:
    """Each move so far. A record keeps where a die landed, but not where it was aimed."""
    return (tell(before.view, after.moves[-1], after.view, names) for before, after in pairwise(game.history()))


def _thrown(view: View, throw: Throw, name: object, landing: Landing | None) -> Iterator[Message]:
    yield Message("planets.aims", name=name, slot=landing.aim) if landing else Message("planets.throws", name=name)
    if landing and landing.rethrows:
        yield Message("planets.two-cards")
    if not (card := view.card_at(throw.slot)):
        yield Message("planets.missed")
    elif card == HOLE:
        yield Message("planets.swallowed", slot=throw.slot)
    else:
        if landing:
            yield Message("planets.on-target" if landing.aim == throw.slot else "planets.off-target")
        yield Message("planets.landed", slot=throw.slot, card=card_name(card), face=throw.face)


def _chosen(view: View, choice: Choice, name: object) -> Iterator[Message]:
    if choice in ("city", "country"):
        yield Message(f"planets.uses-{choice}", name=name)
        return
    assert view.throw is not None
    if choice == "fuel":
        yield Message("planets.refuels", name=name, count=view.fuel(view.throw))
        if view.fuel(view.throw) < view.throw.face:
            yield Message("planets.supply-is-dry")
    elif card := view.card_at(view.throw.slot):
        price = view.price(card, view.throw.face)
        yield Message("planets.buys", name=name, card=card_name(card), stars=KINDS[card].stars, price=price)
        if refund := view.refund(card, view.throw.face):
            yield Message("planets.refunded", count=refund)


def offer(view: View, choice: Choice) -> Message:
    """What a choice would do now, or why a planet can't be bought."""
    if view.throw is None or choice in ("city", "country"):
        return Message(f"planets.offer-{choice}")
    card = view.card_at(view.throw.slot)
    if choice == "fuel":
        return Message("planets.offer-fuel", count=view.fuel(view.throw))
    if card is None:
        return Message("planets.offer-nothing")
    face = view.throw.face
    parts = [part for part in (face, view.extra_cost(card), view.surcharge) if part]
    key = "planets.price-with-extras" if len(parts) > 1 else "planets.price"
    price = Message(key, price=view.price(card, face), parts="+".join(map(str, parts)))
    if view.refusal("buy"):
        return Message("planets.offer-too-dear", price=price)
    bought = Message("planets.offer-buy", price=price, card=card_name(card), stars=KINDS[card].stars)
    refund = view.refund(card, face)
    return Message("planets.offer-refund", offer=bought, count=refund) if refund else bought


def hint(view: View, spread: float, *, by_name: bool) -> Message:
    decision = weigh(view, spread)
    if not isinstance(decision, int):
        advised = offer(view, decision)
        return Message("planets.hint-choice", choice=decision, offer=advised) if by_name else advised
    chances = landing_chances(view, decision, spread)
    holes = sum(chance for slot, chance in chances.items() if view.card_at(slot) == HOLE)
    risk = Message("planets.hint-holes", chance=holes) if holes else ""
    return Message("planets.hint-aim", slot=decision, hit=chances.get(decision, 0), miss=chances[None], holes=risk)


def steadiness(view: View, skill: str, *, is_steadied: bool) -> Message:
    """What a right answer does, or would have done, for a throw at the middle card."""
    aim = view.filled[len(view.filled) // 2] if view.filled else 1
    usual, steadied = (landing_chances(view, aim, spread_of(skill, steadied=on)).get(aim, 0) for on in (False, True))
    return Message("planets.steadied" if is_steadied else "planets.not-steadied", usual=usual, steadied=steadied)


def turn_notes(view: View) -> list[Message]:
    """What to bear in mind before a throw."""
    notes = [Message("planets.last-turn")] if view.turns_left else []
    notes += [Message("planets.dearer", count=view.surcharge)] if view.surcharge else []
    return [*notes, Message("planets.may-use-country")] if view.choices() else notes


def alternatives(view: View, move: Move, skill: str) -> Iterator[object]:
    """For a replay: what else could have been chosen after the throw, and what the bot would have done."""
    if view.throw is None:
        return
    advised = weigh(view, spread_of(skill))
    for choice in view.choices():
        if choice != move:
            yield Message(
                "planets.bot-prefers" if choice == advised else "planets.could-have", offer=offer(view, choice)
            )
    if view.throw.slot and (refusal := view.refusal("buy")):
        yield refusal


def player_names(seats: Sequence[PlanetsSeat]) -> list[object]:
    return [_player_name(seats, index) for index in range(len(seats))]


def card_name(card: str) -> Message:
    return Message(f"planets.card-{card}")


def _player_name(seats: Sequence[PlanetsSeat], index: int) -> object:
    seat = seats[index]
    if seat.name:
        return seat.name
    if not seat.is_bot:
        return Message("common.player", number=index + 1)
    name = Message(f"planets.name-of-{seat.kind}")
    is_only_one = sum(other.kind == seat.kind for other in seats) == 1
    return name if is_only_one else Message("planets.numbered", name=name, number=index + 1)
