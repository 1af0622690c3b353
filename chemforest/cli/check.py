from typing import Any

import click

from chemforest.cli.base import command
from chemforest.cli.options import json_option, level_option
from chemforest.cli.options.levels import open_level
from chemforest.core.messages import Message
from chemforest.ladders.cards import read_column
from chemforest.ladders.ladder import Judgement, contest
from chemforest.ladders.names import named_role
from chemforest.teaching.column_notes import off_ladder_notes
from chemforest.teaching.commentary.order import order_reason
from chemforest.teaching.commentary.remarks import Remark
from chemforest.teaching.verdicts import contest_reason, dead_reason, needs_text
from chemforest.terminal.console.screen import Screen


@command("check")
@click.argument("cards", metavar="CARD...", nargs=-1, required=True)
@level_option
@click.option("--against", metavar='"CARD..."')
@json_option
def cli(screen: Screen, cards: tuple[str, ...], level: str, against: str | None, as_json: bool) -> None:
    ladder = open_level(level)
    first = ladder.judge(read_column(" ".join(cards), ladder.deck))
    second = None if against is None else ladder.judge(read_column(against, ladder.deck))
    if as_json:
        screen.json(_fields(first) | (_contest_fields(first, second) if second else {}))
    elif second:
        _show(screen, first, "check.first-column")
        screen.line()
        _show(screen, second, "check.second-column")
        winner = contest(first, second).winner or "none"
        screen.heading(Message(f"check.winner-{winner}", reason=contest_reason(first, second)))
        if first.role and second.role and first.role.rung != second.role.rung:
            screen.say(Remark(order_reason(ladder, first.role, second.role)))
    else:
        _show(screen, first, "check.column")
        _show_prospects(screen, first)


def _fields(column: Judgement) -> dict[str, Any]:
    return {
        "cards": column.cards,
        "role": column.role and column.role.formula,
        "rung": column.role and column.role.rung,
        "wild_as": column.wild_as,
        "dead": column.dead,
        "dead_reason": dead_reason(column) if column.dead else None,
        "can_become": [{"role": role.formula, "needs": needs} for role, needs in column.can_become],
        "notes": list(off_ladder_notes(column)),
    }


def _contest_fields(first: Judgement, second: Judgement) -> dict[str, Any]:
    return {"against": _fields(second), **contest(first, second)._asdict()}


def _show(screen: Screen, column: Judgement, title: str) -> None:
    screen.say(Message(title, cards=column.cards), style="bold")
    if role := column.role:
        makes = Message("check.makes", role=named_role(role), rung=role.rung, rungs=len(column.ladder.rungs))
        screen.say(makes, style="green")
        if column.wild_as:
            screen.say(Message("check.wild-as", element=column.wild_as))
        if role.note:
            screen.note(role.note)
    elif column.dead:
        screen.say(Message("check.dead", reason=dead_reason(column)), style="red")
    else:
        screen.say(Message("check.no-role"))
    for note in off_ladder_notes(column):
        screen.say(note)


def _show_prospects(screen: Screen, column: Judgement) -> None:
    if column.can_become:
        screen.heading(Message("check.can-become"))
        rows = [(role.rung, named_role(role), needs_text(needs)) for role, needs in column.can_become]
        screen.table(rows, [Message("common.rung"), Message("common.role"), Message("check.add")], ">", indent=2)
    elif column.role:
        screen.say(Message("check.complete"))
