"""What the teacher's pages have in common."""

import base64
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.teacher.marking import described
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import printable, shorten
from chemforest.web.pages.served.access import class_path
from chemforest.web.visit import Visit


class Carried(NamedTuple):
    """A file that goes to and fro in the form until the teacher has seen how it is read. The server keeps no copy."""

    name: str
    content: bytes

    @property
    def path(self) -> Path:
        """For messages. It is never opened."""
        return Path(self.name)

    @property
    def packed(self) -> str:
        return base64.urlsafe_b64encode(self.content).decode()


async def carried_file(visit: Visit) -> Carried | None:
    """The one that was just chosen or pasted, or else the one from before."""
    if upload := await visit.upload("file"):
        return Carried(*upload)
    if pasted := visit.text("pasted").strip("\r\n"):
        file = Carried(Message("teacher.pasted").render(visit.lang), pasted.encode("utf-8-sig", "replace"))
    elif packed := visit.text("packed"):
        try:
            file = Carried(shorten(printable(visit.text("packed-name")), 120), base64.urlsafe_b64decode(packed))
        except ValueError as fault:
            raise ChemforestError("web.unreadable") from fault
    else:
        return None
    visit.check_size(*file)
    return file


def class_page(visit: Visit, folder: ClassFolder, template: str, /, status: int = 200, **values: object) -> Response:
    """With the decision that was just made, so that it can be undone."""
    entry = next((each for each in folder.ledger.standing if each.id == visit.text("done")), None)
    done = entry and (entry.id, described(folder, entry))
    return visit.page(template, status, folder=folder, base=class_path(folder), done=done, **values)


def assignment_of(visit: Visit, folder: ClassFolder, field: str = "work") -> Assignment:
    if not (found := [each for each in folder.assignments if each.id == visit.text(field)]):
        raise HTTPException(404)
    return found[0]


def pupil_of(visit: Visit, folder: ClassFolder) -> Pupil:
    """One who was removed too."""
    if not (found := [each for each in (*folder.pupils, *folder.register.removed) if each.id == visit.text("pupil")]):
        raise HTTPException(404)
    return found[0]
