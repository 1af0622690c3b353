"""Who is the teacher, and which class an address means."""

import hmac
from collections.abc import Callable
from hashlib import sha256

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import School, handle_of
from chemforest.web.routing import Page, Routes
from chemforest.web.teacher_key import teacher_key
from chemforest.web.visit import Visit

COOKIE = "chemforest-teacher"


class TeacherRoutes(Routes):
    """Each of its pages answers 403 to a browser that hasn't given the teacher's key."""

    def _adding(self, method: str, path: str) -> Callable[[Page], Page]:
        add = super()._adding(method, path)

        def add_guarded(page: Page) -> Page:
            async def guarded(visit: Visit) -> Response:
                return await page(visit) if is_teacher(visit) else visit.page("teacher/key.html", 403, wrong=False)

            add(guarded)
            return page

        return add_guarded


def is_teacher(visit: Visit) -> bool:
    return hmac.compare_digest(visit.request.cookies.get(COOKIE, "").encode(), pass_of(teacher_key(visit.host.store)))


def pass_of(key: str) -> bytes:
    """What the cookie holds."""
    return sha256(key.encode("utf-8", "replace")).hexdigest().encode()


def school_of(visit: Visit) -> School:
    school: School = visit.request.app.state.school
    return school


def class_of(visit: Visit) -> ClassFolder:
    """The class whose handle is the address's `{class}`."""
    if not (folder := school_of(visit).open(visit.path["class"])):
        raise HTTPException(404)
    return folder


def class_path(folder: ClassFolder) -> str:
    """The address of the teacher's page for it."""
    return f"/teacher/class/{handle_of(folder.root)}"
