"""A game's record in its file. Each step names the version that it follows, and is saved before it counts."""

import os
import re
from collections.abc import Callable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, Self

from chemforest.activities.store import Store
from chemforest.core.errors import ChemforestError
from chemforest.core.files import make_folder, newest_first
from chemforest.core.games import RECORD_FORMAT, shaped_or
from chemforest.core.messages import Message
from chemforest.core.stored import read_stored, write_stored

Stored = dict[str, Any]

_ID = re.compile(r"[\w -]{1,100}")


class StaleStepError(ChemforestError):
    """The step was meant for an earlier position: a double tap, a reload or a second window."""


class NoSuchGameError(ChemforestError):
    pass


class SavedGame:
    def __init__(self, store: Store, path: Path, record: Stored) -> None:
        self.store, self.path, self.record = store, path, record
        self._notices: list[Message] = []

    @classmethod
    def new(cls, store: Store, record: Stored, now: datetime) -> Self:
        return cls.named(store, new_path(store, record, now).stem, record)

    @classmethod
    def named(cls, store: Store, game_id: str, record: Stored) -> Self:
        """A new game, under an id that the program chose."""
        saved = cls(store, store.games / f"{game_id}.json", record)
        saved.keep(record)
        return saved

    @classmethod
    def open(cls, store: Store, game_id: str) -> Self:
        """An id comes from a request, so it can name nothing outside the store."""
        if not _ID.fullmatch(game_id) or not os.path.isfile(path := store.games / f"{game_id}.json"):  # noqa: PTH113
            raise NoSuchGameError("saving.no-such-game")
        return cls(store, path, read_game(path))

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def version(self) -> int:
        """It goes up with every step, an undo too."""
        return shaped_or(0, self.record.get("version"), int)

    def expect(self, version: int) -> None:
        if version != self.version:
            raise StaleStepError("saving.stale-step")

    def advance(self, changes: Mapping[str, Any]) -> None:
        self.keep({**self.record, **changes, "version": self.version + 1})

    def keep(self, record: Stored) -> None:
        """Raises, and changes nothing, if the file can't be written or has moved on since it was read."""
        if record is not self.record and read_game(self.path) != self.record:
            raise StaleStepError("saving.stale-step")
        self._write(self.path, record)
        self.record = record

    def notice(self, trouble: Message) -> None:
        """Of something that doesn't stop the game."""
        self._notices.append(trouble)

    def take_notices(self) -> list[Message]:
        notices, self._notices = self._notices, []
        return notices

    def _write(self, path: Path, record: Stored) -> None:
        if path.parent == self.store.games:
            make_folder(path.parent)
        write_stored(path, record)


class UnfinishedGame(NamedTuple):
    path: Path
    record: Stored
    description: object


def saved_games(store: Store, game: str = "*") -> list[Path]:
    """The last played first."""
    return newest_first(store.games, f"{game}-*.json")


def unfinished_games(
    store: Store, game: str, describe: Callable[[Stored], object | None], most: int = 9
) -> tuple[list[UnfinishedGame], list[ChemforestError]]:
    """The latest, and the faults of the files passed on the way. `describe` gives None for a finished game."""
    found: list[UnfinishedGame] = []
    faults: list[ChemforestError] = []
    for path in saved_games(store, game):
        try:
            record = read_game(path)
            if (description := describe(record)) is not None:
                found.append(UnfinishedGame(path, record, description))
        except ChemforestError as fault:
            names_the_file = fault.message.arguments.get("path") == path
            faults.append(fault if names_the_file else ChemforestError("saving.faulty-record", path=path, reason=fault))
        if len(found) == most:
            break
    # A game that was opened by mistake, and never played, mustn't hide the one before it.
    return [each for each in found if each.record.get("moves")] or found[:1], faults


def read_game(path: Path) -> Stored:
    return read_stored(path, RECORD_FORMAT)


def new_path(store: Store, record: Stored, now: datetime) -> Path:
    return store.games / f"{record['game']}-{now:%Y%m%d-%H%M%S}-{unique_tag()}.json"


def unique_tag() -> str:
    return os.urandom(3).hex()
