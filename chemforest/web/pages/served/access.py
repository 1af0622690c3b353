"""The pages that only the teacher may open, and which class an address means."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import School, handle_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit


class TeacherRoutes(Routes):
    """Each of its pages answers 403 to a browser that hasn't given the teacher's key."""

    def refusal(self, visit: Visit) -> Response | None:
        return None if visit.is_teacher else visit.page("teacher/key.html", 403, wrong=False)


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
