"""A move that mattered, beside another, with the reasons in terms of the compounds."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.kagaku.moves import COLUMNS, Move
from chemforest.kagaku.review.moments import Capture, Moment
from chemforest.kagaku.review.weighing import uncovered
from chemforest.kagaku.view import PLAYERS, View, ant_name, other
from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Judgement
from chemforest.teaching.commentary.hints import Plan, reasons
from chemforest.teaching.commentary.prospects import cards_to_come, role_at
from chemforest.teaching.commentary.remarks import Remark
from chemforest.teaching.verdicts import dead_reason

_OTHER_MOVE = {"mistake": "better", "good": "tempting", "close": "another"}


class Weighed(NamedTuple):
    move: Move
    label: str  # played, better, tempting or another
    why: Remark

    @property
    def heading(self) -> Message:
        move = self.move
        kind = "discard-from-hand" if move.kind == "discard" and not move.column else move.kind
        card = Message("commentary.the-wild-ant") if move.card == WILD else move.card
        words = Message(f"review.move-{kind}", card=card, number=move.column, to=move.to)
        return Message(f"review.label-{self.label}", move=words)


class Hindsight(NamedTuple):
    number: int
    verdict: str  # mistake, good, close or chip
    board: View  # before the move, with the covers off
    notes: list[Message]
    played: Weighed
    other: Weighed | None = None
    chip: int | None = None  # that the move took

    @property
    def moves(self) -> list[Weighed]:
        return [each for each in (self.played, self.other) if each]

    @property
    def title(self) -> Message:
        return Message(f"review.title-{self.verdict}", number=self.number, chip=self.chip)

    def to_json(self, lang: Language) -> dict[str, Any]:
        moves = {"played": self.played, "other": self.other}
        told = {key: each and {"move": str(each.move), "why": each.why.render(lang)} for key, each in moves.items()}
        return {"number": self.number, "verdict": self.verdict, **told}


def hindsight(moment: Moment | Capture) -> Hindsight:
    board = uncovered(moment.view)
    if isinstance(moment, Capture):
        played = Weighed(moment.played, "played", Remark(list(reasons(board, moment.played, [None] * len(COLUMNS)))))
        return Hindsight(moment.number, "chip", board, _covers(moment.view), played, chip=moment.chip)
    plan = moment.plan.aims
    drawbacks = list(_drawbacks(board, moment.weaker, plan))
    if moment.is_clear and all(each.code == "makes-now" for each in drawbacks):
        drawbacks.append(Message("review.leaves-less"))
    why = {moment.stronger: Remark(list(_merits(board, moment))), moment.weaker: Remark(drawbacks)}
    played = Weighed(moment.played, "played", why.pop(moment.played))
    [(move, reason)] = why.items()
    notes = [] if moment.is_clear else [Message("review.too-close")]
    notes += _covers(moment.view)
    return Hindsight(
        moment.number, moment.verdict, board, notes, played, Weighed(move, _OTHER_MOVE[moment.verdict], reason)
    )


def _covers(view: View) -> list[Message]:
    columns = [
        Message("review.my-column" if player == view.player else "review.their-column", number=number)
        for player in PLAYERS
        for number in COLUMNS
        if view.column(player, number).covered
    ]
    return [Message("review.uncovered", columns=columns)] if columns else []


def _merits(board: View, moment: Moment) -> Iterator[Message]:
    move, plan = moment.stronger, moment.plan
    if move.kind == "play" and not _leads_to_its_aim(board, move, plan.aims):
        yield Message("review.parks", card=move.card, number=move.column)
    else:
        yield from (reason for reason in reasons(board, move, plan.aims) if reason.code != "aims")
    aims = [
        Message("review.aim", role=role, number=number)
        for number, role in zip(COLUMNS, plan.aims, strict=True)
        if role and number != (move.to or move.column) and role != role_at(board, board.player, number)
    ]
    if aims and move.kind != "stop":
        yield Message("review.aims-with-ant" if plan.needs_repairs else "review.aims", aims=aims)


def _leads_to_its_aim(board: View, move: Move, plan: Plan) -> bool:
    [(number, column)] = _columns_after(board, move).items()
    aim = plan[number - 1]
    return aim is not None and aim in (column.role, *(role for role, _ in column.can_become))


def _drawbacks(board: View, move: Move, plan: Plan) -> Iterator[Message]:
    """`plan` is what the other move leaves open."""
    if move.kind == "stop":
        unmade = [
            role for n, role in zip(COLUMNS, plan, strict=True) if role and role != role_at(board, board.player, n)
        ]
        yield Message("review.stops-short", roles=unmade) if unmade else Message("review.stops-early")
        return
    columns = _columns_after(board, move)
    for number, column in columns.items():
        if not board.settled[number - 1]:
            yield from _harm(board, number, column, plan)
    if move.kind == "play" and move.card:
        yield from _shortage(board, move.card, columns, plan)
    elif move.kind in ("wild", "move", "discard"):
        yield Message("review.spends-ant", ant=ant_name(move.kind))


def _columns_after(board: View, move: Move) -> dict[int, Judgement]:
    """The player's own that the move changes."""
    if move.kind in ("cover", "object") or not move.column:
        return {}
    card, cards = move.card or WILD, list(board.column(board.player, move.column).cards)
    if move.kind in ("play", "wild"):
        return {move.column: board.ladder.judge([*cards, card])}
    cards.remove(card)
    gets_it = {move.to: board.ladder.judge([*board.column(board.player, move.to).cards, card])} if move.to else {}
    return {move.column: board.ladder.judge(cards), **gets_it}


def _harm(board: View, number: int, new: Judgement, plan: Plan) -> Iterator[Message]:
    old, rival = (
        board.ladder.judge(board.column(board.player, number).cards),
        role_at(board, other(board.player), number),
    )
    if old.role and not new.role:
        yield Message("review.spoils", role=old.role, number=number)
    if new.dead and not old.dead:
        yield from (Message("review.kills", number=number), dead_reason(new))
        return
    # A target that needs an ant first is not this move's doing.
    aim = next((role for role, _ in old.can_become if role == plan[number - 1]), None)
    if new.role and rival and aim and aim.rung < rival.rung < new.role.rung:
        yield Message("review.too-weak", role=new.role, rival=rival, number=number)
    elif new.role and new.role != old.role:
        yield Message("review.makes-now", role=new.role, rung=new.role.rung, number=number)
    if aim and not (new.role and new.role.rung <= aim.rung) and all(role != aim for role, _ in new.can_become):
        yield Message("review.shuts-out", role=aim, rung=aim.rung, number=number)


def _shortage(board: View, card: str, changed: dict[int, Judgement], plan: Plan) -> Iterator[Message]:
    wanted: Counter[int] = Counter()
    for number, role in zip(COLUMNS, plan, strict=True):
        held = changed[number].cards if number in changed else board.column(board.player, number).cards
        wanted[number] = max(0, role.cards.count(card) - held.count(card)) if role else 0
    needy = [number for number in +wanted if number not in changed]
    if needy and wanted.total() >= cards_to_come(board, board.player)[card]:
        aims = [Message("review.aim", role=plan[number - 1], number=number) for number in needy]
        yield Message("review.uses-up", card=card, aims=aims)
