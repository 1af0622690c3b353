"""Giving the teacher's key, and the list of classes behind it."""

import hmac
from pathlib import Path
from urllib.parse import parse_qs

from starlette.responses import Response

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.core.text import fold
from chemforest.web.pages.served.access import school_of
from chemforest.web.routing import Routes
from chemforest.web.teacher_key import COOKIE, pass_of, teacher_key
from chemforest.web.visit import Visit

routes = Routes()


@routes.get("/teacher")
async def classes(visit: Visit) -> Response:
    if visit.text("key"):
        return await sign_in(visit)
    if not visit.is_teacher:
        return visit.page("teacher/key.html", 403, wrong=False)
    school = school_of(visit)
    at_a_glance = await visit.host.work(_at_a_glance, school.classes())
    return visit.page("teacher/classes.html", classes=at_a_glance, root=school.root.absolute())


@routes.post("/teacher/key")
async def sign_in(visit: Visit) -> Response:
    """Takes the key or the whole address. It is too long to guess, so no limit on tries can lock the teacher out."""
    typed = visit.text("key").strip()
    given = parse_qs(typed.partition("?")[2]).get("key", [typed])[0]
    key = teacher_key(visit.host.store)
    if not hmac.compare_digest(pass_of(fold(given)), pass_of(fold(key))):
        return visit.page("teacher/key.html", 403, wrong=True)
    # The key must not stay in the address bar of a screen that is projected.
    response = visit.redirect("/teacher")
    visit.set_cookie(response, COOKIE, pass_of(key).decode())
    return response


@routes.post("/teacher/leave")
async def sign_out(visit: Visit) -> Response:
    response = visit.redirect("/")
    visit.set_cookie(response, COOKIE, "")
    return response


def _at_a_glance(paths: dict[str, Path]) -> dict[str, tuple[str, int, str]]:
    """Each class's name, its size and its newest assignment."""
    folders = {handle: ClassFolder(path) for handle, path in paths.items()}
    return {
        handle: (folder.root.name, len(folder.pupils), folder.assignments[-1].name if folder.assignments else "")
        for handle, folder in folders.items()
    }
