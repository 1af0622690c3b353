"""The visitor's tables, and the ways to start another."""

from pathlib import Path

from starlette.responses import Response

from chemforest.activities.role_tables import discard, keep_new, kept_tables
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.ladders.levels import LEVELS, built_in_ladder, level_named
from chemforest.ladders.tables.editor.opening import Opened, from_content, from_level
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()


@routes.get("/ladders")
async def shelf(visit: Visit) -> Response:
    return _shelf(visit)


@routes.post("/ladders/new/level")
async def new(visit: Visit) -> Response:
    return _edit(visit, from_level(level_named(visit.text("level"))))


@routes.post("/ladders/new/file")
async def open_file(visit: Visit) -> Response:
    try:
        if not (upload := await visit.upload("file")):
            raise ChemforestError("editor.no-file")
        source = Path(upload.name)
        return _edit(visit, await visit.host.work(from_content, upload.content, source, source.stem))
    except ChemforestError as error:
        return _shelf(visit, 400, file=error)


@routes.post("/ladders/new/text")
async def paste(visit: Visit) -> Response:
    source, content = Path(Message("editor.pasted").render(visit.lang)), visit.text("text").encode("utf-8", "replace")
    try:
        visit.check_size(source, content)
        return _edit(visit, await visit.host.work(from_content, content, source, ""))
    except ChemforestError as error:
        return _shelf(visit, 400, text=error)


@routes.post("/ladders/{id}/delete")
async def delete(visit: Visit) -> Response:
    discard(visit.store, visit.path["id"])
    return visit.redirect("/ladders")


def _edit(visit: Visit, opened: Opened) -> Response:
    return visit.redirect(f"/ladders/{keep_new(visit.store, *opened).id}")


def _shelf(visit: Visit, status: int = 200, **errors: ChemforestError) -> Response:
    levels = [built_in_ladder(level) for level in LEVELS]
    return visit.page("ladders/shelf.html", status, tables=kept_tables(visit.store), levels=levels, errors=errors)
