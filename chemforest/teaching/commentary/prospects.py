"""What the visible cards of a column make, and what they can still become."""

from collections import Counter
from collections.abc import Sequence

from chemforest.core.messages import Message
from chemforest.kagaku.moves import COLUMNS, Move
from chemforest.kagaku.view import PLAYERS, View
from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Judgement, Prospect, Role
from chemforest.teaching.verdicts import contest_reason, dead_reason, needs_text

_MOST_EXAMPLES = 3
_FEW_ROLES = 2


def judged(view: View, player: int, number: int) -> Judgement | None:
    """None for a covered column."""
    column = view.column(player, number)
    return None if column.covered else view.ladder.judge(column.cards)


def role_at(view: View, player: int, number: int) -> Role | None:
    column = judged(view, player, number)
    return column.role if column else None


def new_roles(before: View, after: View) -> list[tuple[int, Role]]:
    """The columns in which the last move made a role, in full view."""
    player = after.turns[-1].player
    roles = ((number, role_at(after, player, number)) for number in COLUMNS if judged(before, player, number))
    return [(number, role) for number, role in roles if role and role != role_at(before, player, number)]


def chip_reason(view: View, number: int) -> Message:
    """Only for a chip at which nothing is covered."""
    columns = sorted((view.column(player, number) for player in PLAYERS), key=lambda column: column.changed)
    return contest_reason(*(view.ladder.judge(column.cards) for column in columns))


def within_reach(view: View, player: int, column: Judgement) -> list[Prospect]:
    """The prospects for which the player may still have the cards, strongest first."""
    pool = cards_to_come(view, player)
    return [prospect for prospect in column.can_become if Counter(prospect.needs) <= pool]


def outlook(view: View, player: int, number: int) -> Message | None:
    """What a visible column can still become: the nearest roles."""
    column = judged(view, player, number)
    if not column or not column.cards or column.dead or not _may_reckon(view, player):
        return None
    if prospects := within_reach(view, player, column):
        # With cards under a cover, those that aren't in sight needn't be still to come.
        key = "commentary.might-become" if _has_cover(view, player) else "commentary.can-become"
        return Message(key, number=number, roles=_examples(prospects))
    if prospects := _with_wild_ant(view, player, column):
        return Message("commentary.can-become-with-wild", number=number, roles=_examples(prospects))
    if column.role:
        return Message("commentary.complete", number=number)
    return Message("commentary.out-of-reach", number=number, role=with_needs(nearest(column.can_become)[0]))


def outlook_news(before: View, after: View, player: int, number: int) -> Message | None:
    """Only what is near or has just changed. A lone card is near to nearly everything."""
    old, new = judged(before, player, number), judged(after, player, number)
    if not old or not new or len(new.cards) < 2 or new.dead or not _may_reckon(after, player):
        return None
    prospects = within_reach(after, player, new)
    one_away = [each for each in prospects if sum(each.needs.values()) == 1]
    if gains := [each for each in one_away if not new.role or each.role.rung < new.role.rung]:
        key = "commentary.one-to-stronger" if new.role else "commentary.one-to-go"
        return Message(key, number=number, roles=[with_needs(each) for each in gains[:_FEW_ROLES]])
    if new.role:
        return None
    if not prospects:
        return outlook(after, player, number) if within_reach(before, player, old) else None
    if len(new.can_become) <= _FEW_ROLES < len(old.can_become):
        return Message(
            "commentary.narrowed", number=number, roles=[with_needs(each) for each in nearest(new.can_become)]
        )
    return None


def warning(view: View, move: Move) -> Message | None:
    """For a legal move that would kill one of the player's own columns, where a chip is still at stake."""
    number = move.to or move.column
    if move.kind not in ("play", "wild", "move") or not number or view.settled[number - 1]:
        return None
    column = judged(view, view.player, number)
    if not column or column.dead or not (killed := view.ladder.judge([*column.cards, move.card or WILD])).dead:
        return None
    if column.role:
        return Message("commentary.would-spoil", role=column.role, number=number, reason=dead_reason(killed))
    return Message("commentary.would-kill", number=number, reason=dead_reason(killed))


def with_needs(prospect: Prospect) -> Message:
    return Message("commentary.prospect", role=prospect.role, needs=needs_text(prospect.needs))


def nearest(prospects: Sequence[Prospect]) -> list[Prospect]:
    return sorted(prospects, key=lambda prospect: sum(prospect.needs.values()))


def _examples(prospects: Sequence[Prospect]) -> Message:
    shown = [with_needs(prospect) for prospect in nearest(prospects)[:_MOST_EXAMPLES]]
    return Message("commentary.some-roles" if len(shown) < len(prospects) else "commentary.all-roles", roles=shown)


def _with_wild_ant(view: View, player: int, column: Judgement) -> list[Prospect]:
    if WILD not in view.side(player).ants:
        return []
    pool = cards_to_come(view, player)
    found = []
    for role, needs in column.can_become:
        lacking = Counter(needs) - pool
        cards = [*column.cards, *(Counter(needs) - lacking).elements(), WILD]
        if lacking.total() == 1 and view.ladder.judge(cards).role is role:
            found.append(Prospect(role, needs))
    return found


def _has_cover(view: View, player: int) -> bool:
    return any(column.covered for column in view.side(player).columns)


def _may_reckon(view: View, player: int) -> bool:
    """Once the deck is used up, the cards out of sight are just the hand and the covered ones."""
    return player == view.player or bool(view.side(player).cards_left) or not _has_cover(view, player)


def cards_to_come(view: View, player: int) -> Counter[str]:
    """Covered cards count as out of sight, like those in the deck. Never show this: it would single them out."""
    side = view.side(player)
    if player == view.player and not side.cards_left:
        return Counter(view.hand)
    in_sight = Counter([*side.discards, *(card for column in side.columns for card in column.cards)])
    return Counter(view.ladder.deck) - in_sight
