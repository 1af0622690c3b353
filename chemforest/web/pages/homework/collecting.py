"""A teacher pastes the codes, or opens the form's sheet, reads the report, and changes marks."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.activities.set_homework import SetHomework, add_codes, find_set, set_ruling
from chemforest.classroom.homework.collecting import Note
from chemforest.classroom.homework.finding import codes_in_file, codes_in_text
from chemforest.classroom.report.gradebook import gradebook_content
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.web.pages.homework.setting import file_name
from chemforest.web.report_view import ReportView, report_view
from chemforest.web.routing import Routes
from chemforest.web.visit import Upload, Visit

routes = Routes()


@routes.get("/homework/set/{id}/report")
async def report(visit: Visit) -> Response:
    return await _report(visit, find_set(visit.store, visit.path["id"]))


@routes.post("/homework/set/{id}/report")
async def take(visit: Visit) -> Response:
    """The answer names the codes that were left out, so it is no redirect. Sending it again adds nothing."""
    kept = find_set(visit.store, visit.path["id"])
    codes, left_out = await visit.host.work(_sorted_out, kept, visit.text("codes"), await visit.upload("file"))
    kept = add_codes(visit.store, kept.id, codes)
    return await _report(visit, kept, Message("homework.taken", count=len(codes), total=len(kept.codes)), *left_out)


@routes.get("/homework/set/{id}/pupil")
async def pupil(visit: Visit) -> Response:
    return _back(visit, f"all {visit.text('pupil')}")


@routes.post("/homework/set/{id}/mark")
async def mark(visit: Visit) -> Response:
    kept, verdict = find_set(visit.store, visit.path["id"]), visit.one_of("verdict", ("right", "wrong", "accept"))
    key = await visit.host.work(kept.key_for_ruling, visit.text("pupil"), visit.number("number"), verdict == "accept")
    if not key:
        raise HTTPException(404)
    set_ruling(visit.store, kept.id, key, verdict != "wrong")
    return _back(visit, visit.text("back-answer"))


@routes.post("/homework/set/{id}/undo")
async def undo(visit: Visit) -> Response:
    set_ruling(visit.store, visit.path["id"], visit.text("ruling"), None)
    return _back(visit, "")


@routes.get("/homework/set/{id}/gradebook")
async def gradebook(visit: Visit) -> Response:
    kept, file_format = find_set(visit.store, visit.path["id"]), visit.one_of("format", ("xlsx", "csv"))
    content = await visit.host.work(_gradebook, kept, file_format, visit.lang)
    return visit.download(content, file_name(kept, file_format))


def _back(visit: Visit, answer: str) -> Response:
    return visit.redirect(f"/homework/set/{visit.path['id']}/report", answer=answer or None)


def _sorted_out(kept: SetHomework, pasted: str, upload: Upload | None) -> tuple[list[str], list[Note]]:
    found = [*codes_in_text(pasted), *(codes_in_file(upload.content, Path(upload.name)) if upload else ())]
    return kept.sorted_out(found)


def _gradebook(kept: SetHomework, file_format: str, lang: Language) -> bytes:
    return gradebook_content(kept.report()[0], file_format, lang)


def _view(kept: SetHomework, lang: Language) -> tuple[ReportView, list[Note]]:
    made, notes = kept.report()
    return report_view(made, lang), notes


async def _report(visit: Visit, kept: SetHomework, taken: Message | None = None, *left_out: Note) -> Response:
    view, notes = await visit.host.work(_view, kept, visit.lang)
    return visit.page("homework/report.html", kept=kept, view=view, taken=taken, left_out=left_out, notes=notes)
