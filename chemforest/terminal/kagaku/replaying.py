"""Stepping through a record."""

import contextlib
from itertools import pairwise
from random import Random
from typing import Any

from chemforest.activities.vocabulary import is_quit
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.kagaku.game import Game, positions
from chemforest.kagaku.records import read_record
from chemforest.teaching.commentary.narration import Commentator
from chemforest.teaching.commentary.remarks import Remark
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.games.pacing import at_a_terminal
from chemforest.terminal.kagaku.board import Board
from chemforest.terminal.kagaku.ending import show_ending
from chemforest.terminal.kagaku.page import show_page, show_remarks, wipe
from chemforest.terminal.kagaku.setup import Setup


def replay_kagaku(screen: Screen, stored: dict[str, Any], as_json: bool, explain: bool) -> None:
    record = read_record(stored)
    games = positions(record)
    if as_json:
        end = games[-1]
        screen.json({"over": end.over, "to_move": end.to_move, "chips": end.chips, "winner": end.winner})
        return
    if not record.has_whole_decks:
        screen.note(Message("table.odd-decks"))
    replay = _Replay(screen, games, Setup.of(stored), explain)
    if at_a_terminal(screen):
        with contextlib.suppress(EndOfInput):
            replay.step_through()
    else:
        replay.show_all()


class _Replay:
    """No hand is shown, since an unfinished game may yet be played on."""

    def __init__(self, screen: Screen, games: list[Game], setup: Setup, explain: bool) -> None:
        self._screen, self._seats, self._explain = screen, setup.seats, explain
        self._views = [game.view(2 if setup.players[0].bot else 1) for game in games]
        self._last = len(games) - 1
        title = Message("table.title", level=games[0].ladder.name, first=self._seats[0], second=self._seats[1])
        self._remarks = [[Remark([title])]]
        commentator = Commentator(self._seats, Random(setup.seed), explain=explain)
        for number, step in enumerate(pairwise(self._views), 1):
            event, *rest = commentator.on(*step)
            self._remarks.append([Remark([Message("table.move-number", number=number), *event.sentences]), *rest])

    def show_all(self) -> None:
        for remarks in self._remarks[:-1]:
            show_remarks(self._screen, remarks)
        self._show(self._last)

    def step_through(self) -> None:
        number: int | None = 0
        while number is not None:
            self._show(number)
            number = self._next(number) if number < self._last else None

    def _next(self, number: int) -> int | None:
        steps = {"": number + 1, "n": number + 1, "b": max(0, number - 1), "e": self._last}
        steps |= {str(each): each for each in range(self._last + 1)}
        while True:
            answer = fold(self._screen.ask(Message("table.replay-prompt", number=number, last=self._last)))
            if answer in steps:
                return steps[answer]
            if is_quit(answer):
                return None
            self._screen.say(Message("table.replay-keys", last=self._last))

    def _show(self, number: int) -> None:
        screen, view, remarks = self._screen, self._views[number], self._remarks[number]
        if view.over:
            show_ending(screen, self._views, self._seats, remarks, explain=self._explain)
            return
        if number and view.turns[-1].move.kind == "cover" and screen.interactive:
            wipe(screen)
        if number == self._last:
            remarks = [*remarks, Remark([Message("table.unfinished", player=self._seats[(view.to_move or 1) - 1])])]
        show_page(screen, remarks, Board(screen, view, self._seats).lines(with_hand=False))
