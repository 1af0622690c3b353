"""The teacher lets a class in: the projector's code, the seats, and personal codes to print."""

from typing import NamedTuple

from starlette.responses import Response

from chemforest.activities.classes.codes import in_groups
from chemforest.activities.classes.room import Room
from chemforest.core.errors import ChemforestError
from chemforest.web.pages.served.access import TeacherRoutes
from chemforest.web.pages.served.reaching import prefer_address, reachable_address
from chemforest.web.pages.served.seats import room_of, room_path, served
from chemforest.web.polling import unchanged, version_of
from chemforest.web.teacher_key import teacher_key
from chemforest.web.visit import Visit

routes = TeacherRoutes()

_LONGEST_NUMBER = 6


class Invitation(NamedTuple):
    address: str
    code: str

    @property
    def short_address(self) -> str:
        return self.address.removeprefix("http://") + "join"

    @property
    def link(self) -> str:
        return f"{self.address}join?code={self.code}"


def class_invitation(visit: Visit, room: Room) -> Invitation | None:
    """None while joining is closed."""
    code = room.class_code(teacher_key(visit.host.store))
    return Invitation(reachable_address(visit), in_groups(code)) if code else None


@routes.get("/teacher/class/{class}/join")
async def projector(visit: Visit) -> Response:
    room, addresses = room_of(visit), list(served(visit).addresses())
    here = [pupil.id for pupil in room.here(visit.host.clock())]
    invitation, reached = class_invitation(visit, room), served(visit).door.reached or bool(here)
    version = version_of(room.version, here, invitation, reached, addresses)
    return unchanged(visit, version) or visit.page(
        "joining/projector.html",
        room=room,
        base=room_path(room),
        version=version,
        invitation=invitation,
        here=here,
        reached=reached,
        addresses=addresses,
        # A longer id may be a login, which is as good as a name.
        numbered=all(len(student) <= _LONGEST_NUMBER for student in room.pupils),
    )


@routes.post("/teacher/class/{class}/join")
async def open_or_close(visit: Visit) -> Response:
    room = room_of(visit)
    {"open": room.seats.open, "close": room.seats.close}[visit.one_of("door", ["open", "close"])]()
    return visit.redirect(room_path(room) + "/join")


@routes.post("/teacher/class/{class}/address")
async def choose_address(visit: Visit) -> Response:
    return prefer_address(visit, visit.redirect(room_path(room_of(visit)) + "/join"), visit.text("address"))


@routes.get("/teacher/class/{class}/seats")
async def seats(visit: Visit) -> Response:
    room = room_of(visit)
    taken, here = sorted(room.seats.taken), [pupil.id for pupil in room.here(visit.host.clock())]
    version = version_of(room.version, taken, here)
    return unchanged(visit, version) or visit.page(
        "joining/seats.html", room=room, base=room_path(room), version=version, taken=taken, here=here
    )


@routes.post("/teacher/class/{class}/seats")
async def free(visit: Visit) -> Response:
    room, renewed = room_of(visit), visit.text("renew")
    student = renewed or visit.text("free")
    if visit.text("everyone"):
        room.seats.free_all()
    elif student in room.pupils:
        room.seats.free(student, new_code=bool(renewed))
    else:
        raise ChemforestError("web.unreadable")
    if renewed:
        return visit.redirect(room_path(room) + "/codes", pupil=renewed)
    return visit.redirect(room_path(room) + "/seats")


@routes.get("/teacher/class/{class}/codes")
async def personal_codes(visit: Visit) -> Response:
    room, secret, address = room_of(visit), teacher_key(visit.host.store), reachable_address(visit)
    pupils = [pupil for pupil in room.folder.pupils if visit.text("pupil") in ("", pupil.id)]
    slips = [(pupil, Invitation(address, in_groups(room.personal_code(secret, pupil)))) for pupil in pupils]
    return visit.page("joining/codes.html", room=room, base=room_path(room), slips=slips)
