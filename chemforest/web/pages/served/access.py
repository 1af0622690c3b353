"""The pages that only the teacher may open, and which class an address means."""

from collections.abc import Callable

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import School, handle_of
from chemforest.web.routing import Page, Routes
from chemforest.web.visit import Visit


class TeacherRoutes(Routes):
    """Each of its pages answers 403 to a browser that hasn't given the teacher's key."""

    def _adding(self, method: str, path: str) -> Callable[[Page], Page]:
        add = super()._adding(method, path)

        def add_guarded(page: Page) -> Page:
            async def guarded(visit: Visit) -> Response:
                return await page(visit) if visit.is_teacher else visit.page("teacher/key.html", 403, wrong=False)

            add(guarded)
            return page

        return add_guarded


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
