"""One tip a turn for a new player, each when it first matters."""

from collections.abc import Iterator

from chemforest.core.messages import Message
from chemforest.kagaku.moves import COLUMNS
from chemforest.kagaku.view import CHIPS_TO_WIN, View, other
from chemforest.ladders.cards import WILD
from chemforest.teaching.commentary.prospects import judged, nearest
from chemforest.teaching.commentary.remarks import Remark
from chemforest.teaching.verdicts import needs_text


class Coach:
    def __init__(self, *, can_undo: bool) -> None:
        self._can_undo = can_undo
        self._given: set[str] = set()

    def tip(self, view: View) -> Remark | None:
        tip = self.next_tip(view)
        return Remark([Message("tips.tip", tip=tip)]) if tip else None

    def next_tip(self, view: View) -> Message | None:
        tip = next((tip for tip in _tips(view, self._can_undo) if tip.key not in self._given), None)
        if tip:
            self._given.add(tip.key)
        return tip


def _tips(view: View, can_undo: bool) -> Iterator[Message]:
    """Those that fit the position, the most pressing first."""
    own_turns = sum(turn.player == view.player for turn in view.turns)
    if not own_turns:
        yield from _first_move(view)
        return
    yield from _objections(view)
    if view.chips.count(view.player) >= CHIPS_TO_WIN and own_turns >= 8:
        yield Message("tips.stop")
    yield from _finishes(view)
    yield Message("tips.hint-and-undo" if can_undo else "tips.hint")
    yield Message("tips.ladder")
    if own_turns >= 5:
        yield Message("tips.spare-column")
    if own_turns >= 7 and view.mine.ants:
        yield Message("tips.ants")
    if not view.mine.cards_left:
        yield Message("tips.stop")


def _first_move(view: View) -> Iterator[Message]:
    """The strongest role that the opening hand holds, or else any card."""
    for role in view.ladder.roles:
        if len(role.cards) > 1 and all(role.cards.count(card) <= view.hand.count(card) for card in role.cards):
            yield Message("tips.first-role", role=role, cards=role.cards, card=role.cards[0])
            return
    if view.hand:
        yield Message("tips.first-card", card=view.hand[0])


def _objections(view: View) -> Iterator[Message]:
    for number in COLUMNS:
        theirs, mine = judged(view, other(view.player), number), judged(view, view.player, number)
        if view.settled[number - 1]:
            continue
        if theirs and theirs.cards and theirs.dead and "object" in view.mine.ants:
            yield Message("tips.object", number=number)
        if mine and mine.cards and mine.dead and "discard" in view.mine.ants:
            for index, card in enumerate(mine.cards):
                if not view.ladder.judge(mine.cards[:index] + mine.cards[index + 1 :]).dead:
                    yield Message("tips.revive", number=number, card=card)


def _finishes(view: View) -> Iterator[Message]:
    for number in COLUMNS:
        column = judged(view, view.player, number)
        if not column or not column.cards or column.role or view.settled[number - 1]:
            continue
        for role, needs in nearest(column.can_become):
            card = needs_text(needs)
            if card in view.hand:
                yield Message("tips.finish", card=card, number=number, role=role)
        with_wild = view.ladder.judge([*column.cards, WILD]) if WILD in view.mine.ants else None
        if with_wild and with_wild.role and len(column.cards) > 2 and with_wild.wild_as not in view.hand:
            yield Message("tips.wild", number=number, role=with_wild.role, element=with_wild.wild_as)
