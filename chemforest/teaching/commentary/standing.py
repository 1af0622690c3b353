"""How a player's roles and columns stand, for looking up between moves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chemforest.core.messages import Message
from chemforest.kagaku.moves import COLUMNS
from chemforest.kagaku.view import PLAYERS, View
from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Role
from chemforest.ladders.names import named_role
from chemforest.teaching.commentary.order import order_reason, rivals_at
from chemforest.teaching.commentary.prospects import (
    cards_to_come,
    chip_reason,
    judged,
    nearest,
    outlook,
    role_at,
    within_reach,
)
from chemforest.teaching.commentary.remarks import Remark, Seat
from chemforest.teaching.verdicts import dead_reason


class RoleStanding(NamedTuple):
    role: Role
    made_by: tuple[int, ...]  # the players who have it on the table
    is_within_reach: bool
    needs: Mapping[str, int]  # by the nearest column that is begun, if there is one


def standings(view: View) -> list[RoleStanding]:
    """Each role, strongest first. A column at a settled chip leads to nothing worth reaching."""
    made = {(role_at(view, player, number), player) for player in PLAYERS for number in COLUMNS}
    in_play = [] if view.mine.stopped else [number for number in COLUMNS if not view.settled[number - 1]]
    columns = {column.cards: column for number in in_play if (column := judged(view, view.player, number))}
    begun = [
        prospect for cards, column in columns.items() if cards for prospect in within_reach(view, view.player, column)
    ]
    needs = dict(reversed(nearest(begun)))
    reachable = _reachable(view, in_play)
    return [
        RoleStanding(
            role, tuple(each for each in PLAYERS if (role, each) in made), role in reachable, needs.get(role, {})
        )
        for role in view.ladder.roles
    ]


def _reachable(view: View, numbers: Sequence[int]) -> set[Role]:
    """With the unused ants' help. It errs on the hopeful side, so a role that is left out truly can't be made."""
    side = view.mine
    laid = Counter(card for column in side.columns for card in column.cards)
    to_come, unseen = cards_to_come(view, view.player), Counter(view.ladder.deck) - laid - Counter(side.discards)
    can_move, can_discard = "move" in side.ants, "discard" in side.ants
    found = set()
    for column in {side.columns[number - 1]._replace(changed=0) for number in numbers}:
        held = Counter(card for card in column.cards if card != WILD)
        at_hand = held + (unseen if column.covered else to_come)
        has_wild = WILD in side.ants or WILD in column.cards
        for role in view.ladder.roles:
            wanted = Counter(role.cards)
            surplus, lacking = (held - wanted).total(), wanted - at_hand
            can_fetch = can_move and surplus <= can_discard and any((laid - held)[card] for card in [*lacking, WILD])
            if surplus <= can_move + can_discard and lacking.total() <= has_wild + can_fetch:
                found.add(role)
    return found


def about_contest(view: View, number: int) -> list[Remark]:
    """Why one of the two roles at a chip beats the other. Nothing unless both are in sight."""
    if not all(role_at(view, player, number) for player in PLAYERS):
        return []
    rivals = rivals_at(view, number)
    return [Remark([chip_reason(view, number)]), *([Remark(order_reason(view.ladder, *rivals))] if rivals else [])]


def about_column(view: View, seats: Sequence[Seat], player: int, number: int) -> Remark:
    column, name = judged(view, player, number), seats[player - 1].column(number)
    if not column or not column.cards:
        return Remark([Message("commentary.is-empty" if column else "commentary.is-covered", column=name)])
    if column.dead:
        return Remark([Message("commentary.now-dead", column=name), dead_reason(column)])
    future = None if view.side(player).stopped else outlook(view, player, number)
    if column.role:
        present = Message("commentary.makes", column=name, role=named_role(column.role), rung=column.role.rung)
    else:
        present = Message("commentary.makes-nothing", column=name)
    return Remark([present, future] if future else [present])
