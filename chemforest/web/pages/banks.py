"""A teacher's own bank or unit: opening its file, and seeing how it was read."""

import random
from pathlib import Path

from starlette.responses import Response

from chemforest.activities.own_questions import all_own, discard_own, keep_own, kept_own, read_own
from chemforest.activities.quizzes.sources import OWN, sources_in
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.teaching.banks.template import template_content
from chemforest.teaching.questions import deal_quiz
from chemforest.teaching.units.unit import Unit
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

_ROWS_ON_A_PAGE = 100
_SAMPLES = 6


@routes.get("/banks")
async def shelf(visit: Visit) -> Response:
    return _shelf(visit)


@routes.get("/banks/template")
async def template(visit: Visit) -> Response:
    content = await visit.host.work(template_content, "xlsx", visit.lang)
    return visit.download(content, f"{Message('banks.sheet').render(visit.lang)}.xlsx")


@routes.post("/banks")
async def open_file(visit: Visit) -> Response:
    try:
        if not (upload := await visit.upload("file")):
            raise ChemforestError("editor.no-file")
        own = await visit.host.work(read_own, upload.content, Path(upload.name))
        return visit.redirect(f"/banks/{keep_own(visit.store, own, visit.text('in-place-of')).id}")
    except ChemforestError as error:
        return _shelf(visit, error)


@routes.get("/banks/{id}")
async def as_read(visit: Visit) -> Response:
    own = kept_own(visit.store, visit.path["id"])
    start = visit.number("from", 0)
    try:
        unit = None if own.rows or own.errors else own.source()
        if unit and not isinstance(unit, Unit):
            raise ChemforestError("units.damaged-source")
        readings = own.readings(start, start + _ROWS_ON_A_PAGE)
    except ChemforestError:
        own, unit, readings = own.as_damaged(), None, []
    return visit.page(
        "banks/as_read.html",
        own=own,
        name=OWN + own.id,
        readings=readings,
        start=start,
        step=_ROWS_ON_A_PAGE,
        unit=unit,
        samples=deal_quiz(unit, _SAMPLES, random.Random(0)) if unit else [],
        courses=sources_in(visit.store, visit.lang).courses,
    )


@routes.post("/banks/{id}/delete")
async def delete(visit: Visit) -> Response:
    discard_own(visit.store, visit.path["id"])
    return visit.redirect("/banks")


def _shelf(visit: Visit, error: ChemforestError | None = None) -> Response:
    return visit.page("banks/shelf.html", 400 if error else 200, kept=all_own(visit.store), error=error)
