"""Looking back on a finished game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from chemforest.core.messages import Message
from chemforest.kagaku.moves import COLUMNS
from chemforest.kagaku.view import CHIPS_TO_WIN, PLAYERS, View, other
from chemforest.ladders.ladder import Judgement, Role
from chemforest.ladders.names import named_role
from chemforest.teaching.commentary.prospects import chip_reason, new_roles, role_at
from chemforest.teaching.commentary.remarks import Remark, Seat, Weight

_MOST_NEAR_MISSES = 2


def result(end: View, seats: Sequence[Seat]) -> Remark:
    most, fewest = sorted((end.chips.count(player) for player in PLAYERS), reverse=True)
    if most < CHIPS_TO_WIN:
        return Remark([Message("commentary.draw", most=most, fewest=fewest)])
    winner = seats[0] if end.chips.count(1) == most else seats[1]
    key = "commentary.you-win" if winner.is_you else "commentary.wins"
    return Remark([Message(key, player=winner, most=most, fewest=fewest)])


def chip_verdicts(views: Sequence[View], seats: Sequence[Seat]) -> Iterator[Remark]:
    """Why each chip ended where it did. `views` are one player's, from the deal to the end."""
    end = views[-1]
    for number, holder in zip(COLUMNS, end.chips, strict=True):
        reason = Message("commentary.by-objection") if _objected(views, number) else chip_reason(end, number)
        who = seats[holder - 1] if holder else Message("commentary.nobody")
        yield Remark([Message("commentary.chip-verdict", number=number, player=who, reason=reason)], Weight.ASIDE)


def recap(views: Sequence[View], seats: Sequence[Seat]) -> Iterator[Remark]:
    """What each player made along the way, and where a person came close."""
    for player, seat in zip(PLAYERS, seats, strict=True):
        if roles := roles_made(views, player):
            shown = roles if seat.bot else [named_role(role) for role in roles]
            yield Remark([Message("commentary.made-in-all", player=seat, roles=shown)])
    for player, seat in zip(PLAYERS, seats, strict=True):
        misses = [] if seat.bot else [miss for number in COLUMNS if (miss := _near_miss(views, seat, player, number))]
        misses.sort(key=lambda miss: not miss.arguments["ending"])  # first those that cost a chip
        yield from (Remark([miss]) for miss in misses[:_MOST_NEAR_MISSES])


def roles_made(views: Sequence[View], player: int) -> list[Role]:
    """Strongest first, with those that were finished under a cover."""
    steps = [(before, after) for before, after in pairwise(views) if after.turns[-1].player == player]
    made = {role for step in steps for _, role in new_roles(*step)}
    made |= {role for number in COLUMNS if (role := role_at(views[-1], player, number))}
    return [role for role in views[-1].ladder.roles if role in made]


def _objected(views: Sequence[View], number: int) -> bool:
    player, move = views[-1].turns[-1]
    if move.kind == "object" and move.column == number:
        return views[-1].ladder.judge(views[-1].column(other(player), number).cards).dead
    return views[-2].settled[number - 1]


def _near_miss(views: Sequence[View], seat: Seat, player: int, number: int) -> Message | None:
    """A column at a chip that wasn't won, which one card more or one fewer would have made a stronger role."""
    end = views[-1]
    column = end.ladder.judge(end.column(player, number).cards)
    if end.chips[number - 1] == player or not column.cards:
        return None
    misses = [miss for miss in _one_card_away(column) if not column.role or miss[0].rung < column.role.rung]
    if not misses:
        return None
    role, kind, card = min(misses, key=lambda miss: miss[0].rung)
    rival = role_at(end, other(player), number)
    wins = not _objected(views, number) and (not rival or role.rung < rival.rung)
    ending = Message("commentary.would-have-won", number=number) if wins else ""
    return Message(
        f"commentary.one-{kind}", column=seat.column(number), card=card, role=named_role(role), ending=ending
    )


def _one_card_away(column: Judgement) -> Iterator[tuple[Role, str, str]]:
    for role, needs in column.can_become:
        if sum(needs.values()) == 1:
            yield role, "short", next(iter(needs))
    for index, card in enumerate(column.cards):
        if smaller := column.ladder.judge(column.cards[:index] + column.cards[index + 1 :]).role:
            yield smaller, "over", card
