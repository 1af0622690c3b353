"""Beginning a game's record, choosing one to go on with, and saying where it is."""

import contextlib
import re
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from chemforest.activities.games.held import HeldGame
from chemforest.activities.games.saving import Stored, UnfinishedGame, read_game, saved_games, unfinished_games
from chemforest.activities.store import Store
from chemforest.activities.vocabulary import is_quit
from chemforest.core.errors import ChemforestError
from chemforest.core.files import check_ending
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.terminal.console.command_line import command_line, offer_command, show_command
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen

# A record may be called game.log or game.1, but not what another program would claim.
_DOCUMENTS = re.compile(r"\.(?:docx?|xlsx?|pptx?|od[tsp]|rtf|pdf|[ct]sv|html?|xml|toml|png|jpe?g|zip)", re.IGNORECASE)


def start_record(record: Stored, path: Path | None, *, force: bool) -> HeldGame:
    if path and _DOCUMENTS.fullmatch(path.suffix):
        check_ending(path, ".json")
    store = Store.personal()
    return HeldGame.new_at(store, path, record, force=force) if path else HeldGame.new(store, record, datetime.now())


def resume_record(screen: Screen, game: str, path: Path | None, describe: Callable[[Stored], object]) -> HeldGame:
    """The game at `path` (--record), or else the latest unfinished one. At a terminal, one may choose among several."""
    store = Store.personal()
    if path is not None:
        if describe(record := read_game(path)) is None:
            raise ChemforestError("saving.already-over", path=path)
        return HeldGame(store, path, record)
    found, faults = unfinished_games(store, game, describe)
    if not found:
        raise faults[0] if faults else ChemforestError("saving.nothing-to-resume")
    screen.notes(faults)
    chosen = _choose(screen, found) if screen.interactive and len(found) > 1 else found[0]
    return HeldGame(store, chosen.path, chosen.record)


def show_notices(screen: Screen, held: HeldGame) -> None:
    screen.notes(held.take_notices())


def close_record(screen: Screen, held: HeldGame, resumed_by: str | None) -> None:
    """Says how to go on with the game by that command or, without one, how to watch it again."""
    is_saved = held.close(datetime.now())
    show_notices(screen, held)
    # Without a name, the commands find the latest game in the data folder.
    named = [] if held.path in saved_games(held.store) else [held.path]
    if is_saved and resumed_by:
        screen.say(Message("saving.saved"))
        show_command(screen, resumed_by, "--resume", *(["--record", *named] if named else []))
    elif is_saved:
        offer_command(screen, Message("saving.watch-again"), command_line("replay", "--explain", *named))


def _choose(screen: Screen, found: list[UnfinishedGame]) -> UnfinishedGame:
    choices = {str(number): each for number, each in enumerate(found, 1)}
    screen.table([(number, _last_played(each.path), each.description) for number, each in choices.items()], indent=2)
    while True:
        screen.say(Message("saving.which-game"))
        if (answer := fold(screen.ask()) or "1") in choices:
            return choices[answer]
        if is_quit(answer):
            raise EndOfInput


def _last_played(path: Path) -> str:
    with contextlib.suppress(OSError):
        return f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
    return ""
