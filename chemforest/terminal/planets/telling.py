"""What happened, in words."""

from collections.abc import Iterator, Sequence

from chemforest.core.messages import Message
from chemforest.planets.cards import HOLE, KINDS
from chemforest.planets.match import Match
from chemforest.planets.moves import Choice, Move, Throw
from chemforest.planets.throwing import Landing
from chemforest.planets.view import View
from chemforest.terminal.console.screen import Screen, Styled
from chemforest.terminal.planets.names import PLAYER_STYLES, card_name, player_names


def tell_move(
    screen: Screen, before: View, move: Move, after: View, names: Sequence[object], landing: Landing | None = None
) -> None:
    name = names[before.turn - 1]
    sentences = _thrown(before, move, name, landing) if isinstance(move, Throw) else _chosen(before, move, name)
    screen.say(Message("common.sentences", sentences=list(sentences)))
    if before.turns_left is None and after.turns_left is not None:
        screen.say(Message("planets.last-round", name=name), style="bold")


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


def show_result(screen: Screen, match: Match) -> None:
    game, names = match.game, player_names(match.lineup.seats)
    columns = ["player", "stars", "crystals", "points", *(["answers"] if match.lineup.mode == "quiz" else [])]
    rows = []
    for index, player in sorted(enumerate(game.view.players), key=lambda each: -each[1].score):
        answers = match.answers_of(index + 1)
        crystals = Message("planets.crystal-points", count=player.crystals, points=player.score - player.stars)
        right = f"{sum(answers)}/{len(answers)}" if answers else "-"
        rows.append([Styled(names[index], PLAYER_STYLES[index]), player.stars, crystals, player.score, right])
    screen.heading(Message("planets.the-end" if game.over else "planets.so-far"))
    headers = [Message(f"planets.column-{column}") for column in columns]
    screen.table([row[: len(columns)] for row in rows], headers, "<>>>>"[: len(columns)], indent=2)
    if winners := [names[number - 1] for number in game.winners]:
        screen.line()
        screen.say(Message("planets.wins" if len(winners) == 1 else "planets.share", names=winners), style="bold green")
