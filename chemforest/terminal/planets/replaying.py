"""Steps through a record."""

import contextlib
from typing import Any

from chemforest.activities.planets.telling import alternatives, player_names, story
from chemforest.activities.vocabulary import is_quit
from chemforest.core.messages import Message
from chemforest.planets.game import Game
from chemforest.planets.match import Match
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.planets.board import show_board, show_move, show_result


def replay_planets(screen: Screen, record: dict[str, Any], as_json: bool, explain: bool) -> None:
    if as_json:
        screen.json(Game.from_record(record).position())
        return
    match = Match.from_record(record)
    names = player_names(match.lineup.seats)
    screen.say(Message("planets.title"), style="bold")
    with contextlib.suppress(EndOfInput):
        for told in story(match.game, names):
            seat = match.lineup.seats[told.before.turn - 1]
            show_move(screen, told, names)
            for remark in alternatives(told.before, told.move, seat.skill) if explain else ():
                screen.say(remark, bullet="  - ", style="cyan")
            if told.settles_a_throw and _wants_to_stop(screen):
                break
    if not match.game.over:
        show_board(screen, match.game.view, names, match.game.view.throw)
    show_result(screen, match)


def _wants_to_stop(screen: Screen) -> bool:
    return screen.can_pause and is_quit(screen.ask(Message("planets.press-enter")))
