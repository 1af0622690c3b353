"""A good move, and its reason in terms of chemistry."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.kagaku.bots import advise
from chemforest.kagaku.moves import COLUMNS, Move
from chemforest.kagaku.view import View, other
from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Judgement, Role
from chemforest.ladders.names import named_role
from chemforest.teaching.commentary.prospects import judged, role_at
from chemforest.teaching.commentary.remarks import Remark
from chemforest.teaching.verdicts import dead_reason, needs_text

Plan = Sequence[Role | None]  # the role that each column aims at


class Hint(NamedTuple):
    move: Move
    reasons: list[Message]

    def render(self, lang: Language) -> str:
        return Remark([Message("hints.try", move=str(self.move)), *self.reasons]).render(lang)


def hint(view: View, seed: int) -> Hint:
    """The adviser is given no past moves, so it knows no more of a covered column than the board shows."""
    advice = advise(view.without_memory(), seed)
    return Hint(advice.move, list(reasons(view, advice.move, advice.plan)))


def reasons(view: View, move: Move, plan: Plan) -> Iterator[Message]:
    number, card = move.column or 0, move.card or WILD
    match move.kind:
        case "play" | "wild":
            yield from _adding(view, number, card, plan)
        case "move":
            yield from _removing(view, number, card, plan)
            yield from _adding(view, move.to or 0, card, plan)
        case "discard" if number:
            yield from list(_removing(view, number, card, plan)) or [Message("hints.waiting")]
        case "discard":
            yield Message("hints.discard", card=card)
            yield from _aims(view, plan)
        case "cover":
            theirs = role_at(view, other(view.player), number)
            yield Message("hints.cover-role", role=theirs) if theirs else Message("hints.cover")
        case "object":
            # Visible cards that fit no role are dead whatever lies under them.
            yield _objection(view.ladder.judge(view.column(other(view.player), number).cards))
        case "stop":
            yield Message("hints.stop")
            yield from (Message("hints.covered", number=n) for n in COLUMNS if view.column(view.player, n).covered)


def _adding(view: View, number: int, card: str, plan: Plan) -> Iterator[Message]:
    old = judged(view, view.player, number)
    if not old:
        yield Message("hints.onto-cover", card=card, number=number)
        return
    gains = list(_gains(view, number, view.ladder.judge([*old.cards, card]), plan))
    if gains and not view.settled[number - 1]:
        yield from gains
    elif aim := plan[number - 1]:
        is_needed = not gains and old.cards.count(card) < aim.cards.count(card)
        yield Message("hints.needed" if is_needed else "hints.parked", card=card, number=number, role=aim)
    else:
        yield Message("hints.spare", card=card, number=number)
        yield from _aims(view, plan)


def _removing(view: View, number: int, card: str, plan: Plan) -> Iterator[Message]:
    if old := judged(view, view.player, number):
        cards = list(old.cards)
        cards.remove(card)
        if gains := list(_gains(view, number, view.ladder.judge(cards), plan)):
            yield Message("hints.in-the-way", card=card, number=number)
            yield from gains


def _gains(view: View, number: int, column: Judgement, plan: Plan) -> Iterator[Message]:
    aim = next((prospect for prospect in column.can_become if prospect.role == plan[number - 1]), None)
    if aim:
        needs = needs_text(aim.needs)
        yield Message("hints.towards", number=number, role=named_role(aim.role), rung=aim.role.rung, needs=needs)
    elif column.role:
        yield Message("hints.makes", number=number, role=named_role(column.role), rung=column.role.rung)
        if column.wild_as:
            yield Message("commentary.wild-as", element=column.wild_as)
    role, rival = aim.role if aim else column.role, role_at(view, other(view.player), number)
    if role and rival and role.rung < rival.rung:
        yield Message("hints.beats", role=rival, rung=rival.rung)


def _aims(view: View, plan: Plan) -> Iterator[Message]:
    aims = [
        Message("hints.aim", role=role, number=number)
        for number, role in zip(COLUMNS, plan, strict=True)
        if role and judged(view, view.player, number)
    ]
    if aims:
        yield Message("hints.aims", aims=aims)


def _objection(theirs: Judgement) -> Message:
    return Message("hints.object", reason=dead_reason(theirs)) if theirs.dead else Message("hints.waiting")
