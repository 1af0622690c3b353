"""All that one player may be shown of a table. It depends on the record alone, so a reload shows the same."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from chemforest.activities.answering import Reply, Shown
from chemforest.activities.kagaku.first_game import Guidance
from chemforest.activities.kagaku.table import KagakuTable, wants_tips
from chemforest.core.messages import Message
from chemforest.kagaku.moves import Move
from chemforest.kagaku.view import Turn, View, other
from chemforest.ladders.ladder import Role
from chemforest.teaching.commentary.narration import Commentator
from chemforest.teaching.commentary.recap import chip_verdicts, recap, result
from chemforest.teaching.commentary.remarks import Remark, Seat
from chemforest.teaching.commentary.tips import Coach


class Told(NamedTuple):
    turn: Turn
    remarks: list[Remark]


@dataclass(frozen=True)
class KagakuView:
    version: int
    seats: Sequence[Seat]
    board: View  # without the past moves, which would tell what lies under a cover
    shows_hand: bool
    last: Turn | None
    news: list[Told]  # none while a question waits, since they name what was made
    moves: list[Move] = field(default_factory=list)  # those on offer
    question: Shown | None = None
    reply: Reply | None = None
    asked_about: Role | None = None
    guidance: Guidance | None = None
    tip: Message | None = None
    result: Remark | None = None
    looking_back: list[Remark] = field(default_factory=list)
    is_apart: bool = False  # each player has a device of their own


def view_of(table: KagakuTable, player: int) -> KagakuView:
    """For that player's eyes alone."""
    views = table.views(player)
    # Two people at one screen each read of their own move at once. A bot or another device may reply too soon for that.
    was_answered = table.is_apart and any(turn.player != player for turn in table.game.turns[-1:])
    view = _of_the_table(table, views, told=2 if table.seating.bot or was_answered else 1)
    guidance = table.guidance
    moves = [] if view.question else views[-1].legal_moves()
    if moves and guidance and guidance.move:
        moves = [guidance.move]
    has_tips = moves and not guidance and table.seating.explain and wants_tips(table.seating)
    return replace(
        view,
        board=views[-1].without_memory(),
        shows_hand=not views[-1].over,
        moves=moves,
        reply=view.reply if table.seating.bot or not table.hides_hands else None,
        guidance=guidance,
        tip=_tip(views, can_undo=not table.is_apart) if has_tips else None,
    )


def shared_view(table: KagakuTable, *, is_handed_over: bool) -> KagakuView:
    """For a screen that the players share. Until it is handed over, it shows no hand, from the last mover's side."""
    is_between_people = not table.seating.bot and (table.question or (table.hides_hands and not is_handed_over))
    if not is_between_people:
        return view_of(table, table.viewer)
    turns = table.game.turns
    return _public_view(table, len(turns), turns[-1].player if turns else table.viewer)


def watched_view(table: KagakuTable) -> KagakuView:
    """For onlookers, from player 1's side."""
    return _public_view(table, len(table.game.turns), 1)


def replayable(table: KagakuTable) -> range:
    """After how many moves the table may be looked at again. Until the end, that is not before a cover."""
    turns = table.game.turns
    covers = [number for number, turn in enumerate(turns, 1) if turn.move.kind == "cover" and not table.game.over]
    return range(max(covers, default=0), len(turns) + 1)


def replay_view(table: KagakuTable, number: int) -> KagakuView:
    """The table after a `replayable` number of moves, with explanations and no hand."""
    side = table.viewer if table.is_apart else min(table.seating.people, default=1)
    view = _public_view(table, number, side, in_replay=True)
    return replace(view, question=None, reply=None)


def looking_back(views: Sequence[View], seats: Sequence[Seat], *, explain: bool) -> list[Remark]:
    """What is said after the result."""
    verdicts = chip_verdicts(views, seats) if explain and views[-1].turns else ()
    return [*verdicts, *recap(views, seats)]


def _public_view(table: KagakuTable, number: int, side: int, *, in_replay: bool = False) -> KagakuView:
    """What the mover's opponent is told of a move depends on neither hand."""
    listener = other(table.game.turns[number - 1].player) if number else side
    view = _of_the_table(table, table.views(listener)[: number + 1], told=1, in_replay=in_replay)
    return replace(view, board=replace(view.board, player=side))


def _of_the_table(table: KagakuTable, views: list[View], told: int, *, in_replay: bool = False) -> KagakuView:
    now, seats, explain = views[-1], table.seating.seats, in_replay or table.seating.explain
    question = table.question if len(now.turns) == len(table.game.turns) else None
    news: list[Told] = []
    remarks = Commentator(seats, table.seating.seed, explain=explain).on_last(views, 0 if question else told)
    for turn, on_it in zip(now.turns[len(now.turns) - len(remarks) :], remarks, strict=True):
        # Anything said before a cover could name the cards under it.
        earlier = [] if turn.move.kind == "cover" else news
        news = [*earlier, Told(turn, on_it)]
    board, last = replace(now, hand=()).without_memory(), now.turns[-1] if now.turns else None
    view = KagakuView(table.version, seats, board, False, last, news, is_apart=table.is_apart)
    view = replace(view, question=question, reply=table.naming.reply(now.ladder))
    if question:
        role = next(role for role in now.ladder.roles if role.formula == table.naming.waiting[0])
        return replace(view, asked_about=role)
    if not now.over:
        return view
    score = [Remark([table.naming.score])] if table.naming.score else []
    return replace(view, result=result(now, seats), looking_back=[*score, *looking_back(views, seats, explain=explain)])


def _tip(views: list[View], *, can_undo: bool) -> Message | None:
    """Each tip comes once in a game, so the coach goes through the earlier turns first."""
    coach = Coach(can_undo=can_undo)
    return [coach.next_tip(view) for view in views if view.to_move == view.player][-1]
