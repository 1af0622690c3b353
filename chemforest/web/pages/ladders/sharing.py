"""A table as a file, or on paper."""

import re
from importlib.util import find_spec

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.activities.role_tables import KeptTable
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.ladders.names import role_name
from chemforest.ladders.tables.writing import FORMATS, table_content
from chemforest.web.pages.ladders.editor import table_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

_PLAYERS = 2


@routes.get("/ladders/{id}/share")
async def share(visit: Visit) -> Response:
    return visit.page("ladders/share.html", table=table_of(visit), makes_pdf=bool(find_spec("typst")))


@routes.get("/ladders/{id}/download")
async def download(visit: Visit) -> Response:
    """Faults and all, so that unfinished work can be taken home."""
    table, file_format = table_of(visit), visit.text("format")
    if file_format not in FORMATS:
        raise HTTPException(404)
    content = await visit.host.work(table_content, table.sketch.draft(), file_format, visit.lang)
    return visit.download(content, _file_name(table, file_format, visit.lang))


@routes.get("/ladders/{id}/print")
async def on_paper(visit: Visit) -> Response:
    table = table_of(visit)
    return visit.page("ladders/print.html", table=table, ladder=table.ladder(), role_name=role_name)


@routes.get("/ladders/{id}/pdf")
async def pdf(visit: Visit) -> Response:
    from chemforest.classroom.paper.game_parts import cards_pdf, ladder_pdf

    table, is_cards = table_of(visit), visit.text("part") == "cards"
    ladder, work = table.ladder(), visit.host.work
    try:
        content = await (
            work(cards_pdf, ladder, _PLAYERS, visit.lang) if is_cards else work(ladder_pdf, ladder, visit.lang)
        )
    except ChemforestError as error:
        if error.message.key.startswith("paper."):  # those say what to install or type
            raise ChemforestError("editor.no-pdf") from error
        raise
    return visit.download(content, _file_name(table, "cards.pdf" if is_cards else "pdf", visit.lang), "application/pdf")


def _file_name(table: KeptTable, ending: str, lang: Language) -> str:
    words = re.findall(r"\w+", table.name.render(lang))
    return f"{'-'.join(words)[:60] or 'table'}.{ending}"
