"""Where both games keep their records, and saving after each move."""

import contextlib
import os
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from chemforest.core.errors import ChemforestError
from chemforest.core.files import data_folder, make_folder
from chemforest.core.games import RECORD_FORMAT
from chemforest.core.messages import Message
from chemforest.core.stored import read_stored, write_stored
from chemforest.terminal.console.command_line import command_line, offer_command
from chemforest.terminal.console.screen import Screen


class RecordFile:
    """One game's file. Play goes on whatever happens to it: trouble becomes a notice, for the table to show."""

    def __init__(self, screen: Screen, path: Path, stored: Mapping[str, Any]) -> None:
        self._screen = screen
        self.path = path
        self._own = [_progress(stored)]  # what the file holds, unless another window has written to it
        self._unsaved: Mapping[str, Any] | None = None
        self._notices: list[Message] = []

    def save(self, record: Mapping[str, Any]) -> None:
        """A failure is told once, and the next save tries again."""
        if self._was_changed_elsewhere(record):
            if self._own == [_progress(record)]:
                return
            self.path = self.path.with_name(f"{self.path.stem}-{_tag()}.json")
            self._notices.append(Message("saving.changed-elsewhere", path=self.path))
        # Ctrl-C may come on either side of the write.
        self._own.append(_progress(record))
        try:
            _write(self.path, record)
        except ChemforestError as error:
            if self._unsaved is None:
                self._notices.append(Message("saving.not-saved", reason=error))
            self._unsaved = record
        else:
            self._own, self._unsaved = self._own[-1:], None

    def take_notices(self) -> list[Message]:
        notices, self._notices = self._notices, []
        return notices

    def show_notices(self) -> None:
        for notice in self.take_notices():
            self._screen.note(notice)

    def say_how_to_resume(self, command: str) -> None:
        if self._close():
            self._screen.say(Message("saving.saved"))
            self._screen.line("  ", command_line(command, "--resume", *self._naming("--record")))

    def say_how_to_replay(self) -> None:
        if self._close():
            offer_command(
                self._screen, Message("saving.watch-again"), command_line("replay", "--explain", *self._naming())
            )

    def _close(self) -> bool:
        """Whether the game is saved. One that its own place won't take goes to the data folder."""
        self.show_notices()
        if self._unsaved is None:
            return True
        spare = _new_path(self._unsaved, datetime.now())
        try:
            _write(spare, self._unsaved)
        except ChemforestError:
            self._screen.note(Message("saving.last-moves-lost"))
            return False
        self._screen.note(Message("saving.saved-elsewhere", path=self.path, spare=spare))
        self.path, self._unsaved = spare, None
        return True

    def _was_changed_elsewhere(self, record: Mapping[str, Any]) -> bool:
        try:
            return _progress(read_game(self.path)) not in [*self._own, _progress(record)]
        except ChemforestError as fault:
            return fault.code in ("damaged-file", "foreign-file", "newer-format")

    def _naming(self, *lead: str) -> tuple[object, ...]:
        """Without a name, both commands find the latest game in the data folder."""
        return () if self.path in saved_games() else (*lead, self.path)


def games_folder() -> Path:
    return data_folder() / "games"


def saved_games(game: str = "*") -> list[Path]:
    """The last played first."""
    times = {}
    with contextlib.suppress(OSError):
        for path in games_folder().glob(f"{game}-*.json"):
            with contextlib.suppress(OSError):
                times[path] = path.stat().st_mtime_ns
    return sorted(times, key=lambda path: (times[path], path.name), reverse=True)


def read_game(path: Path) -> dict[str, Any]:
    return read_stored(path, RECORD_FORMAT)


def start_record(
    screen: Screen, record: Mapping[str, Any], path: Path | None, *, force: bool, now: datetime
) -> RecordFile:
    """Saves a new game at `path` (--record), or else under a name that no other game has."""
    if path is None:
        file = RecordFile(screen, _new_path(record, now), record)
        file.save(record)
        return file
    if os.path.isfile(path) and not force:  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        raise ChemforestError("saving.file-exists", path=path)
    write_stored(path, record, overwrite=force)
    return RecordFile(screen, path, record)


def _progress(record: Mapping[str, Any]) -> list[object]:
    """The deal and what has been played. The rest of a record is settings."""
    return [record.get(key) or [] for key in ("deck", "decks", "moves", "answers")]


def _new_path(record: Mapping[str, Any], now: datetime) -> Path:
    return games_folder() / f"{record['game']}-{now:%Y%m%d-%H%M%S}-{_tag()}.json"


def _tag() -> str:
    return os.urandom(3).hex()


def _write(path: Path, record: Mapping[str, Any]) -> None:
    if path.parent == games_folder():
        make_folder(path.parent)
    write_stored(path, record)
