"""Finding the saved game to go on with."""

import contextlib
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from chemforest.activities.vocabulary import is_quit
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.games.saving import RecordFile, read_game, saved_games

_LONGEST_MENU = 9

# A few words on an unfinished game, or None for a finished one. Raises ChemforestError for a faulty record.
Describe = Callable[[dict[str, Any]], object | None]


class _Unfinished(NamedTuple):
    path: Path
    record: dict[str, Any]
    description: object


def resume_record(
    screen: Screen, game: str, path: Path | None, describe: Describe
) -> tuple[RecordFile, dict[str, Any]]:
    """The game at `path` (--record), or else the latest unfinished one. At a terminal, one may choose among several."""
    if path is not None:
        record = read_game(path)
        if describe(record) is None:
            raise ChemforestError("saving.already-over", path=path)
        return RecordFile(screen, path, record), record
    faults: list[ChemforestError] = []
    found = list(islice(_unfinished(game, describe, faults), _LONGEST_MENU))
    if not found:
        raise faults[0] if faults else ChemforestError("saving.nothing-to-resume")
    for fault in faults:
        screen.note(fault)
    # A game that was opened by mistake, and never played, mustn't hide the one before it.
    found = [each for each in found if each.record.get("moves")] or found[:1]
    chosen = _choose(screen, found) if screen.interactive and len(found) > 1 else found[0]
    return RecordFile(screen, chosen.path, chosen.record), chosen.record


def _unfinished(game: str, describe: Describe, faults: list[ChemforestError]) -> Iterator[_Unfinished]:
    for path in saved_games(game):
        try:
            record = read_game(path)
            if (description := describe(record)) is not None:
                yield _Unfinished(path, record, description)
        except ChemforestError as fault:
            names_the_file = "path" in fault.message.arguments and fault.message.arguments["path"] == path
            faults.append(fault if names_the_file else ChemforestError("saving.faulty-record", path=path, reason=fault))


def _choose(screen: Screen, found: list[_Unfinished]) -> _Unfinished:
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
