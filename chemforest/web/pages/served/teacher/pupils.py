"""Who is in a class, and each one's own page."""

from pathlib import Path

from starlette.responses import Response

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.pupils import Pupil, checked_name
from chemforest.classroom.report import make_report
from chemforest.classroom.teacher.erasing import erase, is_stand_in
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.web.pages.served.access import TeacherRoutes, class_of, class_path
from chemforest.web.pages.served.teacher.shared import class_page, pupil_of
from chemforest.web.report_view import ReportView, report_view
from chemforest.web.visit import Visit

routes = TeacherRoutes()


@routes.get("/teacher/class/{class}/pupils")
async def pupils(visit: Visit) -> Response:
    folder = class_of(visit)
    removed = [pupil for pupil in folder.register.removed if not is_stand_in(pupil)]
    return class_page(visit, folder, "teacher/pupils.html", removed=removed, next_id=folder.register.id_for(None))


@routes.get("/teacher/class/{class}/pupil")
async def one_pupil(visit: Visit) -> Response:
    folder = class_of(visit)
    pupil = pupil_of(visit, folder)
    view = await visit.host.work(_own_report, folder.root, pupil.id, visit.lang) if pupil in folder.pupils else None
    return class_page(visit, folder, "teacher/pupil.html", pupil=pupil, view=view)


@routes.post("/teacher/class/{class}/pupils")
async def add(visit: Visit) -> Response:
    folder = class_of(visit)
    pupil = Pupil(folder.register.id_for(visit.text("id").strip() or None), checked_name(visit.text("name")))
    folder.enrol([pupil], visit.host.clock(), rename=False)
    return visit.redirect(class_path(folder) + "/pupils")


@routes.post("/teacher/class/{class}/pupil")
async def change(visit: Visit) -> Response:
    folder, now = class_of(visit), visit.host.clock()
    pupil, action = pupil_of(visit, folder), visit.one_of("do", ("rename", "remove", "restore", "erase"))
    if action == "rename":
        folder.enrol([Pupil(pupil.id, checked_name(visit.text("name")))], now, rename=True)
        return visit.redirect(class_path(folder) + "/pupil", pupil=pupil.id)
    if action == "remove":
        folder.remove(pupil, now)
    elif action == "restore":
        folder.enrol([pupil], now, rename=False)
    elif visit.text("sure"):
        erase(folder, pupil, now)
    else:
        raise ChemforestError("teacher.tick-to-erase")
    return visit.redirect(class_path(folder) + "/pupils", erased=1 if action == "erase" else None)


def _own_report(root: Path, student: str, lang: Language) -> ReportView:
    return report_view(make_report(ClassFolder(root), student=student), lang)
