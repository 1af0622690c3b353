"""Coming into a class: a code, a number in the register, and "is this you?"."""

import hmac
from datetime import datetime, timedelta

from chemforest.activities.classes.codes import PERSONAL_LENGTH, read_code
from chemforest.activities.classes.guessing import Allowance
from chemforest.activities.classes.room import Room
from chemforest.activities.classes.rooms import PupilSeat, Rooms
from chemforest.classroom.pupils import LONGEST_NAME, Pupil, find_pupil
from chemforest.core.errors import ChemforestError


class Door:
    """`secret` is the teacher's key. No refusal names a pupil."""

    def __init__(self, rooms: Rooms) -> None:
        self.rooms = rooms
        self.reached = False  # by any browser but the teacher's, since the server started
        self._misses = Allowance(10, timedelta(minutes=1))
        self._names = Allowance(5, timedelta(minutes=5))

    def find(self, secret: str, browser: str, typed: str, number: str | None, now: datetime) -> PupilSeat | None:
        """The seat that this browser may take. None where the code is a class's, and there is no number yet."""
        code = read_code(typed)
        tried = f"{code} {number}"[:LONGEST_NAME]
        if self._misses.is_spent(browser, tried, now):
            raise ChemforestError("joining.too-many-tries")
        try:
            room, pupil = self._opened_by(secret, code)
            if pupil or number is None:
                return PupilSeat(room, pupil) if pupil else None
            pupil = _free_seat(room, browser, number)
        except ChemforestError:
            self._misses.count(browser, tried, now)
            raise
        if self._names.is_spent(browser, pupil.id, now):
            raise ChemforestError("joining.too-many-names")
        self._names.count(browser, pupil.id, now)
        return PupilSeat(room, pupil)

    def admit(self, seat: PupilSeat, browser: str) -> None:
        """A browser has one seat, so a tablet that goes from class to class leaves none taken behind it."""
        if seat.room.seats.held_by(browser) != seat.pupil.id:
            self.rooms.leave(browser)
            seat.room.seats.take(seat.pupil.id, browser)

    def _opened_by(self, secret: str, code: str) -> tuple[Room, Pupil | None]:
        for room in self.rooms.all():
            if code and hmac.compare_digest(code, room.class_code(secret) or ""):
                return room, None
            for pupil in room.folder.pupils if len(code) == PERSONAL_LENGTH else ():
                if hmac.compare_digest(code, room.personal_code(secret, pupil)):
                    return room, pupil
        raise ChemforestError("joining.wrong-code")


def _free_seat(room: Room, browser: str, number: str) -> Pupil:
    try:
        pupil = find_pupil(room.folder.pupils, number[: 2 * LONGEST_NAME])
    except ChemforestError as error:
        key = "joining.several-pupils" if error.code == "ambiguous-student" else "joining.wrong-number"
        raise ChemforestError(key) from error
    if pupil.id in room.seats.taken and room.seats.held_by(browser) != pupil.id:
        raise ChemforestError("joining.seat-taken")
    return pupil
