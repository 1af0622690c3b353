"""A class's work and its report, on the screen and to download; and several classes side by side."""

from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.activities.pairs.lesson import Lesson
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.report import COUNTINGS, Counting, Report, make_report
from chemforest.classroom.report.comparison import Line, compare
from chemforest.classroom.report.gradebook import comparison_content, gradebook_content
from chemforest.classroom.teacher.marking import held_elsewhere
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.web.pages.served.access import TeacherRoutes, class_of, school_of
from chemforest.web.pages.served.seats import has_live_quiz
from chemforest.web.pages.served.teacher.shared import assignment_of, class_page
from chemforest.web.report_view import ReportView, WorkSummary, report_view, work_in
from chemforest.web.visit import Visit

routes = TeacherRoutes()

_FORMATS = ("xlsx", "csv")
_VARIANTS = 2


class Wanted(NamedTuple):
    """A year takes seconds to read, so each report is made by `host.work`."""

    root: Path
    work: str | None
    student: str | None
    counting: Counting
    mark_again: bool
    lang: Language

    def report(self) -> Report:
        folder = ClassFolder(self.root)
        return make_report(folder, (), self.student, self.counting, mark_again=self.mark_again, only=self.work)

    def view(self) -> ReportView:
        return report_view(self.report(), self.lang)

    def summary(self) -> tuple[list[WorkSummary], list[Message]]:
        report = self.report()
        return work_in(report), list(report.problems)

    def gradebook(self, file_format: str) -> bytes:
        return gradebook_content(self.report(), file_format, self.lang)

    def slips(self) -> bytes:
        from chemforest.classroom.report.slips import newest_answered, slips_pdf

        report = self.report()
        return slips_pdf(report, report.outcomes if self.student else newest_answered(report), self.lang)[0]

    def worksheets(self) -> bytes:
        from chemforest.classroom.paper.worksheets import worksheets_pdf

        assignment = next(each for each in ClassFolder(self.root).assignments if each.id == self.work)
        papers = [list(assignment.paper(seat, 1)) for seat in range(1 if assignment.terms.same else _VARIANTS)]
        return worksheets_pdf(papers, assignment.name, assignment.seed, assignment.lang)


@routes.get("/teacher/class/{class}")
async def work(visit: Visit) -> Response:
    folder = class_of(visit)
    summary, problems = await visit.host.work(_wanted(visit, folder)._replace(work=None).summary)
    running = {"live": _is_live(visit, folder), "kagaku": Lesson.is_on(folder.root)}
    return class_page(visit, folder, "teacher/class.html", work=summary[::-1], problems=problems, running=running)


@routes.get("/teacher/class/{class}/report")
async def report(visit: Visit) -> Response:
    folder = class_of(visit)
    wanted = _wanted(visit, folder)._replace(student=None)
    view = await visit.host.work(wanted.view)
    if wanted.work and not view.work:
        raise HTTPException(404)
    assignment = next((each for each in folder.assignments if each.id == wanted.work), None)
    held = held_elsewhere(school_of(visit), folder, assignment.name) if assignment and folder.holds(assignment) else []
    others = [each.root.name for each, _ in held]
    return class_page(
        visit, folder, "teacher/report.html", view=view, wanted=wanted, assignment=assignment, also_held=others
    )


@routes.get("/teacher/class/{class}/download")
async def download(visit: Visit) -> Response:
    folder, what = class_of(visit), visit.one_of("what", (*_FORMATS, "slips", "worksheets"))
    wanted = _wanted(visit, folder)
    title = [folder.root.name, *(each.name for each in folder.assignments if each.id == wanted.work)]
    if what in _FORMATS:
        return visit.download(await visit.host.work(wanted.gradebook, what), f"{' '.join(title)}.{what}")
    if what == "worksheets":
        assignment_of(visit, folder)
    pdf = await visit.host.work(wanted.slips if what == "slips" else wanted.worksheets)
    kind = Message(f"teacher.file-{what}").render(visit.lang)
    return visit.download(pdf, f"{' '.join(title)} {kind}.pdf", "application/pdf")


@routes.get("/teacher/compare")
async def side_by_side(visit: Visit) -> Response:
    classes = school_of(visit).classes()
    chosen = visit.ticked("class", classes) or await visit.host.work(_with_work, classes) or list(classes)
    roots = [classes[handle] for handle in chosen]
    if visit.text("download"):
        name = Message("gradebook.word-classes").render(visit.lang)
        return visit.download(await visit.host.work(_comparison_file, roots, visit.lang), f"{name}.xlsx")
    lines = await visit.host.work(_compared, roots)
    return visit.page("teacher/compare.html", classes=classes, chosen=chosen, lines=lines)


def _is_live(visit: Visit, folder: ClassFolder) -> bool:
    return any(each.terms.live for each in folder.assignments) and has_live_quiz(visit)


def _wanted(visit: Visit, folder: ClassFolder) -> Wanted:
    counting = visit.one_of("counting", COUNTINGS)
    student, again = visit.text("pupil") or None, bool(visit.text("again"))
    return Wanted(folder.root, visit.text("work") or None, student, counting, again, visit.lang)


def _with_work(classes: dict[str, Path]) -> list[str]:
    return [handle for handle, root in classes.items() if ClassFolder(root).assignments]


def _compared(roots: list[Path]) -> list[Line]:
    return compare(roots).lines


def _comparison_file(roots: list[Path], lang: Language) -> bytes:
    return comparison_content(compare(roots), "xlsx", lang)
