"""A table as a file, or on paper."""

from importlib.util import find_spec

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.activities.role_tables import KeptTable
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.classroom.paper.cards import MOST_PLAYERS, Cutting
from chemforest.classroom.paper.game_parts import cards_pdf, kit_pdf, ladder_pdf
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.names import role_name
from chemforest.ladders.tables.writing import FORMATS, table_content
from chemforest.web.pages.ladders.editor import table_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit, download_name

routes = Routes()


@routes.get("/ladders/{id}/share")
async def share(visit: Visit) -> Response:
    return visit.page(
        "ladders/share.html",
        table=table_of(visit),
        makes_pdf=bool(find_spec("typst")),
        most_pupils=MOST_PLAYERS,
    )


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
    table, part = table_of(visit), visit.text("part")
    ladder, work = table.ladder(), visit.host.work
    try:
        if part == "kit":
            content = await work(kit_pdf, _class_cards(visit, ladder), visit.lang)
        elif part == "cards":
            content = await work(cards_pdf, Cutting(ladder), visit.lang)
        else:
            content = await work(ladder_pdf, ladder, visit.lang)
    except ChemforestError as error:
        if error.message.key.startswith("paper."):  # those say what to install or type
            raise ChemforestError("editor.no-pdf") from error
        raise
    ending = f"{part}.pdf" if part in ("kit", "cards") else "pdf"
    return visit.download(content, _file_name(table, ending, visit.lang), "application/pdf")


def _class_cards(visit: Visit, ladder: Ladder) -> Cutting:
    pupils, course = visit.number("pupils", least=1, most=MOST_PLAYERS), visit.text("course")
    return Cutting.for_class(ladder, pupils, Conventions.for_class(course))


def _file_name(table: KeptTable, ending: str, lang: Language) -> str:
    return download_name(table.name.render(lang), "table", ending)
