"""What each move changed and, with explanations on, why."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from chemforest.core.messages import Message
from chemforest.kagaku.moves import ANTS, COLUMNS, Move
from chemforest.kagaku.view import PLAYERS, View, other
from chemforest.ladders.cards import WILD
from chemforest.ladders.names import named_role
from chemforest.teaching.commentary.facts import FactTeller
from chemforest.teaching.commentary.order import order_reason, rivals_at
from chemforest.teaching.commentary.prospects import (
    chip_reason,
    judged,
    nearest,
    new_roles,
    outlook_news,
    role_at,
    with_needs,
)
from chemforest.teaching.commentary.remarks import Remark, Seat, Weight
from chemforest.teaching.verdicts import dead_reason


class Commentator:
    """It tells no fact and no rule twice, so it must hear the moves in order, from the first."""

    def __init__(self, seats: Sequence[Seat], seed: int, *, explain: bool) -> None:
        self._seats, self._explain = seats, explain
        self._facts = FactTeller(seed)
        self._taught: set[str] = set()

    def on_last(self, views: Sequence[View], moves: int) -> list[list[Remark]]:
        """Remarks on each of the last moves. `views` are one player's, from the deal on."""
        steps = list(pairwise(views))
        passed = max(0, len(steps) - moves)
        for step in steps[:passed] if self._explain and moves else ():
            self._lessons(*step)
        return [self.on(*step) for step in steps[passed:]]

    def on(self, before: View, after: View) -> list[Remark]:
        """Remarks on the move between two views, which are those of the player who will read them."""
        player, move = after.turns[-1]
        event = [self._deed(player, move)]
        if move.kind == "object":
            event += self._objection(after)
        for number in _changed(after):
            event += [*self._column_news(before, after, number), *self._chip_news(before, after, number)]
        details = [*self._lessons(before, after), *self._futures(before, after)] if self._explain else []
        return [Remark(event), *details, *self._forced_stops(before, after), *self._lifted_covers(before, after)]

    def _deed(self, player: int, move: Move) -> Message:
        kind = "discard-from-hand" if move.kind == "discard" and not move.column else move.kind
        owner = other(player) if kind in ("cover", "object") else player
        return Message(
            f"commentary.did-{kind}",
            player=self._seat(player),
            card=Message("commentary.the-wild-ant") if move.card == WILD else move.card,
            number=move.column,
            column=self._seat(owner).column(move.column or 0),
            to=move.to,
        )

    def _objection(self, after: View) -> Iterator[Message]:
        player, move = after.turns[-1]
        number = move.column or 0
        column = judged(after, other(player), number)
        # At the end every chip counts as settled, but by then no column is covered.
        if column.dead if column else after.settled[number - 1]:
            yield Message("commentary.objection-held", player=self._seat(player), number=number)
            yield from self._reasons(dead_reason(column) if column else Message("commentary.judged-unseen"))
            return
        yield Message("commentary.objection-failed")
        if not column:
            yield from self._reasons(Message("commentary.judged-unseen"))
        elif column.role:
            yield from self._reasons(Message("commentary.already-a-role", role=column.role))
        else:
            yield from self._reasons(Message("commentary.still-alive", role=with_needs(nearest(column.can_become)[0])))

    def _column_news(self, before: View, after: View, number: int) -> Iterator[Message]:
        player, move = after.turns[-1]
        old, new = judged(before, player, number), judged(after, player, number)
        if not old or not new:
            return
        if new.role and new.role != old.role:
            key = "commentary.column-makes" if move.to else "commentary.that-makes"
            yield Message(key, role=named_role(new.role), rung=new.role.rung, number=number)
            if new.wild_as:
                yield from self._reasons(Message("commentary.wild-as", element=new.wild_as))
        elif old.role and not new.role:
            yield Message("commentary.no-longer", role=old.role, number=number)

    def _chip_news(self, before: View, after: View, number: int) -> Iterator[Message]:
        player, holder = after.turns[-1].player, after.chips[number - 1]
        made_role = number in dict(new_roles(before, after))
        if before.settled[number - 1] or before.is_covered(number):
            if made_role and not after.over:
                key = "commentary.stays-settled" if before.settled[number - 1] else "commentary.stays-covered"
                yield from self._reasons(Message(key, number=number))
        elif holder != before.chips[number - 1]:
            yield self._chip_goes(number, holder)
            if all(role_at(after, each, number) for each in PLAYERS):
                yield from self._reasons(chip_reason(after, number))
        elif made_role and holder and holder != player:
            stays = Message("commentary.chip-stays", number=number, player=self._seat(holder))
            yield from self._reasons(stays, chip_reason(after, number))

    def _lessons(self, before: View, after: View) -> list[Remark]:
        """All that is told only once."""
        player, move = after.turns[-1]
        rules: list[list[Message]] = []
        if move.kind in ANTS and not after.over and self._is_new(move.kind):
            rules.append([Message(f"commentary.ant-{move.kind}")])
        made = new_roles(before, after)
        for number, _ in made:
            if (rivals := rivals_at(after, number)) and not before.settled[number - 1] and self._is_new("order"):
                rules.append(order_reason(after.ladder, *rivals))
        weight = Weight.ASIDE if self._seat(player).bot else Weight.FACT
        facts = [Remark([fact], weight, is_detail=True) for _, role in made if (fact := self._facts.about(role))]
        return [*(Remark(rule, Weight.RULE, is_detail=True) for rule in rules), *facts]

    def _is_new(self, lesson: str) -> bool:
        is_new = lesson not in self._taught
        self._taught.add(lesson)
        return is_new

    def _futures(self, before: View, after: View) -> Iterator[Remark]:
        player = after.turns[-1].player
        can_use_it = not self._seat(player).bot and not after.side(player).stopped
        for number in _changed(after):
            old, new = judged(before, player, number), judged(after, player, number)
            if not old or not new or after.settled[number - 1]:
                continue
            if new.dead and not old.dead:
                death = Message("commentary.now-dead", column=self._seat(player).column(number))
                yield Remark([death, dead_reason(new)], Weight.FACT, is_detail=True)
            elif can_use_it and (future := outlook_news(before, after, player, number)):
                yield Remark([future], Weight.OUTLOOK, is_detail=True)

    def _forced_stops(self, before: View, after: View) -> Iterator[Remark]:
        last = after.turns[-1].player
        for player in (other(last), last):
            if after.side(player).stopped == "no-moves" and not before.side(player).stopped:
                yield Remark([Message("commentary.had-to-stop", player=self._seat(player))])

    def _lifted_covers(self, before: View, after: View) -> Iterator[Remark]:
        for number in COLUMNS:
            if not after.over or not before.is_covered(number):
                continue
            news = [
                self._uncovered(after, player, number) for player in PLAYERS if before.column(player, number).covered
            ]
            if after.chips[number - 1] != before.chips[number - 1]:
                news.append(self._chip_goes(number, after.chips[number - 1]))
            yield Remark(news)

    def _uncovered(self, view: View, player: int, number: int) -> Message:
        role, column = role_at(view, player, number), self._seat(player).column(number)
        if role:
            return Message("commentary.uncovered-role", column=column, role=named_role(role))
        return Message("commentary.uncovered-nothing", column=column)

    def _chip_goes(self, number: int, holder: int | None) -> Message:
        if holder:
            return Message("commentary.chip-goes", number=number, player=self._seat(holder))
        return Message("commentary.chip-returns", number=number)

    def _reasons(self, *reasons: Message) -> Sequence[Message]:
        return reasons if self._explain else ()

    def _seat(self, player: int) -> Seat:
        return self._seats[player - 1]


def _changed(after: View) -> list[int]:
    """The mover's columns whose cards the last move changed."""
    return [number for number in COLUMNS if after.column(after.turns[-1].player, number).changed == len(after.turns)]
