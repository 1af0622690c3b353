"""The teacher's decisions. Each leads back to the page that it was made on, which offers to undo it."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.classroom.file_names import digest
from chemforest.classroom.folders.decisions import Entry
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.terms import due_from
from chemforest.classroom.rosters import Choices
from chemforest.classroom.teacher import marking
from chemforest.classroom.teacher.paper_scores import (
    ScoredWork,
    ScoreSheet,
    columns_found,
    read_scores,
    take_scores,
    total_from,
)
from chemforest.core.errors import ChemforestError
from chemforest.web.own_words import in_own_words
from chemforest.web.pages.served.access import TeacherRoutes, class_of, class_path, school_of
from chemforest.web.pages.served.teacher.shared import (
    Carried,
    assignment_of,
    carried_file,
    class_page,
    pupil_of,
)
from chemforest.web.visit import Visit

routes = TeacherRoutes()

_LONGEST_KEPT = 220  # a question's number and a pupil's id
_PAGES = {"class": "", "report": "/report", "pupil": "/pupil", "changes": "/changes"}


@routes.post("/teacher/class/{class}/mark")
async def mark(visit: Visit) -> Response:
    folder, verdict = class_of(visit), visit.one_of("verdict", ("right", "wrong", "accept"))
    place = visit.number("number", least=1), visit.number("attempt", 1, least=1)
    answer = marking.answer_given(folder, assignment_of(visit, folder), pupil_of(visit, folder), *place)
    decide = marking.mark_for_everyone if verdict == "accept" else marking.correct
    return _back(visit, folder, decide(folder, answer, visit.host.clock(), right=verdict != "wrong"))


@routes.post("/teacher/class/{class}/excuse")
async def excuse(visit: Visit) -> Response:
    folder, work = class_of(visit), visit.text("work")
    if work not in folder.set_at and work not in folder.ledger.papers:
        raise HTTPException(404)
    return _back(visit, folder, marking.excuse(folder, work, pupil_of(visit, folder), visit.host.clock()))


@routes.post("/teacher/class/{class}/release")
async def release(visit: Visit) -> Response:
    folder = class_of(visit)
    assignment = assignment_of(visit, folder)
    if not visit.text("everywhere"):
        return _back(visit, folder, marking.release(folder, assignment, visit.host.clock()))
    # This class is last, so that its page offers the rest again if one of them fails.
    for each, its_own in [*marking.held_elsewhere(school_of(visit), folder, assignment.name), (folder, assignment)]:
        marking.release(each, its_own, visit.host.clock())
    return visit.redirect(class_path(folder) + "/report", work=assignment.id, released=1)


@routes.post("/teacher/class/{class}/due")
async def move_deadline(visit: Visit) -> Response:
    folder = class_of(visit)
    return _back(
        visit, folder, marking.move_deadline(folder, assignment_of(visit, folder), due_in(visit), visit.host.clock())
    )


@routes.post("/teacher/class/{class}/withdraw")
async def withdraw(visit: Visit) -> Response:
    folder = class_of(visit)
    folder.withdraw(assignment_of(visit, folder), visit.host.clock())
    return visit.redirect(class_path(folder))


@routes.post("/teacher/class/{class}/undo")
async def undo(visit: Visit) -> Response:
    folder = class_of(visit)
    if visit.text("entry") not in folder.ledger.undone:
        marking.undo(folder, visit.text("entry"), visit.host.clock())
    return _back(visit, folder, None)


@routes.get("/teacher/class/{class}/changes")
async def changes(visit: Visit) -> Response:
    folder = class_of(visit)
    ledger = folder.ledger
    listed = [(each.id, marking.described(folder, each), each.id in ledger.undone) for each in reversed(ledger.entries)]
    return class_page(visit, folder, "teacher/changes.html", changes=listed)


@routes.get("/teacher/class/{class}/scores")
async def choose_scores(visit: Visit) -> Response:
    return class_page(visit, class_of(visit), "teacher/scores.html", file=None)


@routes.post("/teacher/class/{class}/scores")
async def scores(visit: Visit) -> Response:
    if not (file := await carried_file(visit)):
        raise ChemforestError("teacher.no-file")
    folder, choices = class_of(visit), Choices(visit.text("sheet") or None)
    work = ScoredWork.named(folder, visit.text("name"))
    sheets, columns = await visit.host.work(columns_found, file.content, file.path, choices)
    sheet, error = None, None
    try:
        total = total_from(visit.text("out-of")) if visit.text("out-of").strip() else None
        sheet = await visit.host.work(_read, folder.root, work, file, choices, visit.text("column") or None, total)
    except ChemforestError as fault:
        error = in_own_words(fault)
    seen = digest(work.id, sheet)
    if sheet and visit.text("store") and visit.text("seen") == seen:
        entry = take_scores(class_of(visit), work, sheet, visit.host.clock())
        return visit.redirect(class_path(folder) + "/report", work=work.id, done=entry.id)
    values = {"file": file, "sheets": sheets, "columns": columns, "sheet": sheet, "error": error, "seen": seen}
    return class_page(visit, folder, "teacher/scores.html", 400 if error else 200, **values)


def due_in(visit: Visit) -> str:
    day = visit.text("due").strip()
    return day and due_from(f"{day} {visit.text('due-time')}")


def _read(
    root: Path, work: ScoredWork, file: Carried, choices: Choices, column: str | None, total: float | None
) -> ScoreSheet:
    return read_scores(ClassFolder(root), work, file.content, file.path, choices, column, total)


def _back(visit: Visit, folder: ClassFolder, entry: Entry | None) -> Response:
    kept = {
        name: visit.text(f"back-{name}")[:_LONGEST_KEPT] or None
        for name in ("work", "pupil", "answer", "counting", "again")
    }
    page = _PAGES.get(visit.text("back"), "")
    return visit.redirect(class_path(folder) + page, **kept, done=entry and entry.id)
