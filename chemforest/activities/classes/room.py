"""A class as a server keeps it open, so that an answer or a poll doesn't read the folder again."""

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from chemforest.activities.classes.codes import CLASS_LENGTH, PERSONAL_LENGTH, make_code
from chemforest.activities.classes.seats import Seats
from chemforest.classroom.file_names import digest, unique_token
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.scanning import ASSIGNMENTS, MARKS, ROSTER, scan
from chemforest.classroom.folders.school import handle_of
from chemforest.classroom.pupils import Pupil

# Long enough for a tablet to doze while its pupil works on paper.
_STILL_HERE = timedelta(minutes=15)


class Room:
    """All but `seen` can be rebuilt from the class folder, so a restart loses nothing."""

    def __init__(self, root: Path, spares_in: Path | None) -> None:
        self.root, self.handle, self._spares_in = root, handle_of(root), spares_in
        self.writer = unique_token()  # of this server's files of answers
        self.seen: dict[str, datetime] = {}  # when each seated pupil's browser last asked for anything
        self._read(self._listing())

    @property
    def name(self) -> str:
        return self.root.name

    def refresh(self) -> None:
        """`folder` is a new object after anything that the teacher does, here or with a command."""
        if (listing := self._listing()) != self._listed:
            self._read(listing)

    def find_answers(self) -> ClassFolder:
        """The folder, knowing of every file of answers that it now holds."""
        found = scan(self.root)
        if (found.records, found.decisions) != self._scanned:
            self._read(self._listing())
        self.folder.journals = found.journals
        return self.folder

    def here(self, now: datetime) -> list[Pupil]:
        """Those who have a seat and have used it lately, in the register's order."""
        lately = {student for student, time in self.seen.items() if now - time < _STILL_HERE} & self.seats.taken
        return [pupil for pupil in self.folder.pupils if pupil.id in lately]

    def class_code(self, secret: str) -> str | None:
        seating = self.seats.seating
        if seating.closed:
            return None
        return make_code(secret, CLASS_LENGTH, self.handle, self.folder.id, seating.closings)

    def personal_code(self, secret: str, pupil: Pupil) -> str:
        tag, renewals = self.tags[pupil.id], self.seats.renewals(pupil.id)
        return make_code(secret, PERSONAL_LENGTH, self.handle, self.folder.id, tag, renewals)

    def _read(self, listing: Sequence[str]) -> None:
        found = scan(self.root)
        folder = ClassFolder(self.root, self._spares_in)
        # A pupil who is given an erased pupil's number must not come into their seat or their code.
        tags = {pupil.id: digest(pupil.id, folder.register.joined[pupil.id]) for pupil in folder.pupils}
        self.seats, self.folder, self.tags = Seats(self.root, tags), folder, tags
        self._listed, self._scanned = listing, (found.records, found.decisions)
        self.pupils = {pupil.id: pupil for pupil in folder.pupils}
        self.version = digest([str(path) for path in (*found.records, *found.decisions)])

    def _listing(self) -> list[str]:
        """Each change is a new file, so the names tell of it where a disk's coarse times wouldn't."""
        names = []
        for part in (ROSTER, ASSIGNMENTS, MARKS):
            with suppress(OSError):
                names += os.listdir(self.root / part)  # noqa: PTH208 - names alone are much quicker
        return names
