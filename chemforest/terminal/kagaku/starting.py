"""Setting the table for a new game, or for a saved one."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from chemforest.core.messages import Message
from chemforest.kagaku.bots import BOT_NAMES
from chemforest.kagaku.game import Game, positions
from chemforest.kagaku.records import GAME, read_record
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.games.resuming import resume_record
from chemforest.terminal.games.saving import saved_games, start_record
from chemforest.terminal.kagaku.history import History
from chemforest.terminal.kagaku.setup import Player, Setup
from chemforest.terminal.kagaku.table import Table


def play_new(screen: Screen, game: Game, setup: Setup, path: Path | None, *, force: bool) -> None:
    # A school computer has seen many first games, so the weakest opponent always comes with tips.
    with_tips = setup.bot == BOT_NAMES[0] or not saved_games(GAME)
    record = game.to_record() | {"table": setup.to_json()}
    file = start_record(screen, record, path, force=force, now=datetime.now())
    Table(screen, History([game], file, record), setup, with_tips=with_tips).run()


def play_on(screen: Screen, path: Path | None, opponent: Player | None, *, explain: bool, ask: bool) -> None:
    """`opponent` takes the place of the bot, or else of player 2. `explain` and `ask` only turn those on."""
    file, record = resume_record(screen, GAME, path, _describe)
    setup = Setup.of(record)
    setup = replace(setup, explain=explain or setup.explain, ask=ask or setup.ask)
    if opponent:
        first, second = setup.players
        setup = replace(setup, players=(opponent, second) if first.bot else (first, opponent))
    history = History(positions(read_record(record)), file, record | {"table": setup.to_json()})
    Table(screen, history, setup, with_tips=setup.bot == BOT_NAMES[0]).run()


def _describe(record: dict[str, Any]) -> Message | None:
    game, seats = Game.from_record(record), Setup.of(record).seats
    if game.over:
        return None
    return Message("table.saved-game", first=seats[0], second=seats[1], level=game.ladder.name, count=len(game.turns))
