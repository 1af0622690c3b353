"""Steps through a record."""

import contextlib
from itertools import pairwise
from typing import Any

from chemforest.activities.vocabulary import is_quit
from chemforest.core.messages import Message
from chemforest.planets.bots import weigh
from chemforest.planets.game import Game
from chemforest.planets.match import Match
from chemforest.planets.moves import Move, Throw
from chemforest.planets.throwing import spread_of
from chemforest.planets.view import View
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.games.pacing import at_a_terminal
from chemforest.terminal.planets.board import show_board
from chemforest.terminal.planets.names import player_names
from chemforest.terminal.planets.telling import offer, show_result, tell_move


def replay_planets(screen: Screen, record: dict[str, Any], as_json: bool, explain: bool) -> None:
    if as_json:
        screen.json(Game.from_record(record).position())
        return
    match = Match.from_record(record)
    names = player_names(match.lineup.seats)
    screen.say(Message("planets.title"), style="bold")
    with contextlib.suppress(EndOfInput):
        for before, after in pairwise(match.game.history()):
            move, seat = after.moves[-1], match.lineup.seats[before.view.turn - 1]
            if isinstance(move, Throw):
                show_board(screen, before.view, names, move)
            tell_move(screen, before.view, move, after.view, names)
            if explain:
                _weigh_up(screen, before.view, move, spread_of(seat.skill))
            if after.view.throw is None and move != "country" and _wants_to_stop(screen):
                break
    if not match.game.over:
        show_board(screen, match.game.view, names, match.game.view.throw)
    show_result(screen, match)


def _weigh_up(screen: Screen, view: View, move: Move, spread: float) -> None:
    """What else could have been chosen after the throw, and what the bot would have done."""
    if view.throw is None:
        return
    advised = weigh(view, spread)
    for choice in view.choices():
        if choice != move:
            key = "planets.bot-prefers" if choice == advised else "planets.could-have"
            screen.say(Message(key, offer=offer(view, choice)), bullet="  - ", style="cyan")
    if view.throw.slot and (refusal := view.refusal("buy")):
        screen.say(refusal, bullet="  - ", style="cyan")


def _wants_to_stop(screen: Screen) -> bool:
    return at_a_terminal(screen) and is_quit(screen.ask(Message("planets.press-enter")))
