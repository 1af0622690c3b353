"""What a player can look up at the prompt: the commands, the rules, the ladder and a column."""

from collections.abc import Sequence

from chemforest.core.messages import Message
from chemforest.kagaku.view import View
from chemforest.ladders.ladder import Ladder, Role
from chemforest.ladders.names import named_role, role_name
from chemforest.teaching.commentary.prospects import judged, nearest
from chemforest.teaching.verdicts import dead_reason, needs_text
from chemforest.terminal.console.layout import Line, Span, pad, width_of, wrap
from chemforest.terminal.console.screen import Screen, Styled
from chemforest.terminal.kagaku.paging import screen_height

_TYPED = {
    "play": "H 3",
    "wild": "wild 3",
    "cover": "cover 3",
    "move": "move H 1 3",
    "discard": "discard H",
    "object": "object 3",
    "stop": "stop",
    "hint": "hint",
    "undo": "undo",
    "ladder": "ladder",
    "explain": "explain H2O",
    "why": "why",
    "rules": "rules",
    "quit": "quit",
}
_RULES = ("goal", "turn", "role", "chip", "dead", "ants", "cover", "end")
_MOST_PROSPECTS = 8


def show_help(screen: Screen, *, can_undo: bool) -> None:
    rows = [
        (Styled(typed, "bold"), Message(f"guide.help-{key}"))
        for key, typed in _TYPED.items()
        if can_undo or key != "undo"
    ]
    screen.table(rows)


def show_rules(screen: Screen) -> None:
    for rule in _RULES:
        screen.say(Message(f"guide.rule-{rule}"), bullet="- ")
    screen.say(Message("guide.credit"), style="dim")


def show_ladder(screen: Screen, ladder: Ladder) -> None:
    """With the names where that fits one screen."""
    screen.say(Message("guide.ladder", name=ladder.name), style="bold")
    layouts = [
        _in_columns([_rung(screen, rung, names) for rung in ladder.rungs], count, screen.width)
        for names, count in ((True, 1), (True, 2), (False, 3), (False, 2))
    ]
    room = screen_height() - 5
    screen.lines(next((lines for lines in layouts if len(lines) <= room), min(layouts, key=len)))
    screen.say(Message("guide.deck", cards=[f"{card}:{count}" for card, count in ladder.deck.items()]))


def show_column(screen: Screen, view: View, number: int) -> None:
    """One of the player's own, by the ladder alone."""
    column = judged(view, view.player, number)
    if not column or not column.cards:
        screen.say(Message("guide.column-empty" if column else "guide.column-covered", number=number))
        return
    if column.dead:
        screen.say(Message("guide.column-dead", number=number, reason=dead_reason(column)))
    if column.role:
        screen.say(Message("guide.column-makes", number=number, role=named_role(column.role), rung=column.role.rung))
    if prospects := nearest(column.can_become)[:_MOST_PROSPECTS]:
        screen.say(Message("guide.column-can-become", number=number))
        rows = [
            (f"+ {needs_text(needs)}", named_role(role), Message("guide.rung", rung=role.rung))
            for role, needs in prospects
        ]
        screen.table(rows, indent=2)


def _rung(screen: Screen, roles: Sequence[Role], with_names: bool) -> tuple[int, str]:
    if not with_names:
        return roles[0].rung, " ".join(role.formula for role in roles)
    return roles[0].rung, ", ".join(f"{role.formula} {screen.text(role_name(role) or '')}".strip() for role in roles)


def _in_columns(rungs: Sequence[tuple[int, str]], count: int, width: int) -> list[Line]:
    margin = len(str(len(rungs))) + 1
    room = max(4, width // count - margin - 1)
    lines = [
        [Span(pad("" if depth else f"{number} ", margin, ">"), "bold"), *line]
        for number, text in rungs
        for depth, line in enumerate(wrap([Span(text)], room))
    ]
    height = -(-len(lines) // count)
    rows: list[Line] = [[] for _ in range(height)]
    for index, line in enumerate(lines):
        row = rows[index % height]
        row += [Span(" " * (index // height * (width // count) - width_of(row))), *line]
    return rows
