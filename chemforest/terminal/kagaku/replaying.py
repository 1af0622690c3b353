"""Stepping through a record."""

import contextlib
from typing import Any

from chemforest.activities.kagaku.replay import Replay
from chemforest.activities.vocabulary import is_quit
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.kagaku.game import Game
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.kagaku.board import Board
from chemforest.terminal.kagaku.ending import show_ending
from chemforest.terminal.kagaku.paging import show_page, show_remarks, wipe


def replay_kagaku(screen: Screen, stored: dict[str, Any], as_json: bool, explain: bool) -> None:
    if as_json:
        end = Game.from_record(stored)
        screen.json({"over": end.over, "to_move": end.to_move, "chips": end.chips, "winner": end.winner})
        return
    replay = Replay(stored, explain=explain)
    if replay.note:
        screen.note(replay.note)
    if not screen.can_pause:
        for remarks in replay.remarks[:-1]:
            show_remarks(screen, remarks)
        _show(screen, replay, replay.last)
        return
    number: int | None = 0
    with contextlib.suppress(EndOfInput):
        while number is not None:
            _show(screen, replay, number)
            number = _next(screen, number, replay.last) if number < replay.last else None


def _next(screen: Screen, number: int, last: int) -> int | None:
    steps = {"": number + 1, "n": number + 1, "b": max(0, number - 1), "e": last}
    steps |= {str(each): each for each in range(last + 1)}
    while (answer := fold(screen.ask(Message("table.replay-prompt", number=number, last=last)))) not in steps:
        if is_quit(answer):
            return None
        screen.say(Message("table.replay-keys", last=last))
    return steps[answer]


def _show(screen: Screen, replay: Replay, number: int) -> None:
    view, remarks = replay.views[number], replay.remarks[number]
    if view.over:
        show_ending(screen, replay.views, replay.seats, remarks, explain=replay.explain)
        return
    if number and view.turns[-1].move.kind == "cover" and screen.interactive:
        wipe(screen)
    show_page(screen, remarks, Board(screen, view, replay.seats).lines(with_hand=False))
