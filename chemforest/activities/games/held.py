"""A game that is held in memory for a whole sitting, so that play can go on whatever happens to its file."""

import os
from datetime import datetime
from pathlib import Path
from typing import Self

from chemforest.activities.games.saving import SavedGame, Stored, new_path, read_game, unique_tag
from chemforest.activities.store import Store
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.stored import write_stored


class HeldGame(SavedGame):
    """Trouble with the file becomes a notice, for the front end to show."""

    def __init__(self, store: Store, path: Path, record: Stored) -> None:
        super().__init__(store, path, record)
        self._own = [_progress(record)]  # what the file holds, unless another window has written to it
        self._is_unsaved = False

    @classmethod
    def new_at(cls, store: Store, path: Path, record: Stored, *, force: bool) -> Self:
        if os.path.isfile(path) and not force:  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            raise ChemforestError("saving.file-exists", path=path)
        write_stored(path, record, overwrite=force)
        return cls(store, path, record)

    def keep(self, record: Stored) -> None:
        """A failure is told once, and the next save tries again."""
        self.record = record
        if self._was_changed_elsewhere():
            if self._own == [_progress(record)]:
                return
            self.path = self.path.with_name(f"{self.path.stem}-{unique_tag()}.json")
            self._notices.append(Message("saving.changed-elsewhere", path=self.path))
        # Ctrl-C may come on either side of the write.
        self._own.append(_progress(record))
        try:
            self._write(self.path, record)
        except ChemforestError as error:
            if not self._is_unsaved:
                self._notices.append(Message("saving.not-saved", reason=error))
            self._is_unsaved = True
        else:
            self._own, self._is_unsaved = self._own[-1:], False

    def close(self, now: datetime) -> bool:
        """Whether the game is saved. One that its own place won't take goes to the store."""
        self.keep(self.record)  # in case the last save failed, or Ctrl-C cut it short
        if not self._is_unsaved:
            return True
        spare = new_path(self.store, self.record, now)
        try:
            self._write(spare, self.record)
        except ChemforestError:
            self._notices.append(Message("saving.last-moves-lost"))
            return False
        self._notices.append(Message("saving.saved-elsewhere", path=self.path, spare=spare))
        self.path, self._is_unsaved = spare, False
        return True

    def _was_changed_elsewhere(self) -> bool:
        try:
            return _progress(read_game(self.path)) not in [*self._own, _progress(self.record)]
        except ChemforestError as fault:
            return fault.code in ("damaged-file", "foreign-file", "newer-format")


def _progress(record: Stored) -> list[object]:
    """The deal and what has been played. The rest of a record is settings."""
    return [record.get(key) or [] for key in ("deck", "decks", "moves", "answers")]
