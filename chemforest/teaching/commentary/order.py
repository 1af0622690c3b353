"""Why one role stands above another."""

from chemforest.core.messages import Message
from chemforest.kagaku.view import PLAYERS, View
from chemforest.ladders.ladder import Ladder, Role
from chemforest.ladders.odds import USUAL_CARDS, chance, percent
from chemforest.teaching.commentary.prospects import role_at


def order_reason(ladder: Ladder, first: Role, second: Role) -> list[Message]:
    """For two roles on different rungs: whose choice it was, and how hard each is to draw."""
    higher, lower = sorted((first, second), key=lambda role: role.rung)
    whose = Message("commentary.designers-order" if ladder.level else "commentary.makers-order")
    odds, other_odds = (chance(role.cards, ladder.deck, USUAL_CARDS) for role in (higher, lower))
    if odds == other_odds:
        return [whose, Message("commentary.as-hard", role=higher, other=lower)]
    key = "commentary.harder" if odds < other_odds else "commentary.easier"
    figures = {"cards": USUAL_CARDS, "odds": percent(odds), "other_odds": percent(other_odds)}
    return [whose, Message(key, role=higher, other=lower, **figures)]


def rivals_at(view: View, number: int) -> tuple[Role, Role] | None:
    """The two roles at a chip, if both are in sight and on different rungs."""
    first, second = (role_at(view, player, number) for player in PLAYERS)
    return (first, second) if first and second and first.rung != second.rung else None
