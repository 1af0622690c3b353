"""Every class on a server, and which seat a browser holds."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from chemforest.activities.classes.room import Room
from chemforest.classroom.folders.school import School
from chemforest.classroom.pupils import Pupil
from chemforest.core.errors import ChemforestError


class PupilSeat(NamedTuple):
    room: Room
    pupil: Pupil


class Rooms:
    def __init__(self, school: School) -> None:
        self._school = school
        self._open: dict[str, Room] = {}

    def room(self, handle: str) -> Room | None:
        """Up to date with its folder."""
        if handle in self._open and self._open[handle].root.is_dir():
            return self._opened(handle, self._open[handle].root)
        path = self._school.classes().get(handle)
        return self._opened(handle, path) if path else None

    def all(self) -> list[Room]:
        """One class that can't be read keeps no other out."""
        found = []
        for handle, path in self._school.classes().items():
            with suppress(ChemforestError):
                found.append(self._opened(handle, path))
        return found

    def seat_of(self, browser: str, now: datetime) -> PupilSeat | None:
        """Also notes that its pupil is here."""
        known = (room for room in self._open.values() if room.seats.held_by(browser))
        room = next((each for each in known if each.root.is_dir()), None)
        room = room or next((each for each in self.all() if each.seats.held_by(browser)), None)
        if not room:
            self._require_present(browser)
            return None
        room.refresh()
        if not (pupil := room.pupils.get(room.seats.held_by(browser) or "")):
            return None
        room.seen[pupil.id] = now
        return PupilSeat(room, pupil)

    def leave(self, browser: str) -> None:
        for room in self.all():
            if room.seats.held_by(browser):
                room.seats.leave(browser)

    def _require_present(self, browser: str) -> None:
        """A stick that was pulled out must not look like a freed seat, or what the pupil has typed would go."""
        if not self._school.root.is_dir() and any(room.seats.held_by(browser) for room in self._open.values()):
            raise ChemforestError("joining.class-away")

    def _opened(self, handle: str, path: Path) -> Room:
        if handle in self._open:
            self._open[handle].refresh()
        else:
            self._open[handle] = Room(path, self._school.spares_in)
        return self._open[handle]
