"""A teacher makes a link, and gives it out."""

import re
from dataclasses import replace
from urllib.parse import urlsplit

from starlette.responses import Response

from chemforest.activities.quizzes.sources import quiz_length, source_named, sources_in
from chemforest.activities.set_homework import SetHomework, all_set, discard_set, find_set, keep_set, set_homework
from chemforest.classroom.homework.homework import MOST_QUESTIONS, Homework
from chemforest.classroom.homework.links import PAGE, file_of, link_to, page_at
from chemforest.core.errors import ChemforestError
from chemforest.web.pages.homework.doing import homework_sent
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit, download_name

routes = Routes()

_THIS_COMPUTER = re.compile(r"localhost|127\.[\d.]+|::1")


@routes.get("/homework/set")
async def choose(visit: Visit) -> Response:
    sources = sources_in(visit.store, visit.lang)
    return visit.page("homework/set.html", kept=all_set(visit.store), sources=sources, most=MOST_QUESTIONS)


@routes.post("/homework/set")
async def make(visit: Visit) -> Response:
    source = source_named(visit.store, visit.text("source"))
    count = quiz_length(source, visit.number("count", 0, least=1, most=MOST_QUESTIONS))
    name = visit.text("name").strip() or source.name.render(visit.lang)
    return _keep(visit, Homework.of(name, source, count, visit.host.rng.getrandbits(32), visit.lang))


@routes.post("/homework/adopt")
async def adopt(visit: Visit) -> Response:
    """Homework that was made on another computer, to collect its codes here."""
    if not (homework := await homework_sent(visit)):
        raise ChemforestError("homework.not-a-link")
    return _keep(visit, homework)


@routes.get("/homework/set/{id}")
async def share(visit: Visit) -> Response:
    kept = find_set(visit.store, visit.path["id"])
    homework = kept.homework
    link = link_to(homework, kept.page)
    return visit.page(
        "homework/share.html",
        kept=kept,
        homework=homework,
        link=link,
        is_local=_is_local(kept.page),
    )


@routes.post("/homework/set/{id}/address")
async def move(visit: Visit) -> Response:
    kept = keep_set(visit.store, replace(find_set(visit.store, visit.path["id"]), page=page_at(visit.text("page"))))
    return visit.redirect(f"/homework/set/{kept.id}")


@routes.get("/homework/set/{id}/file")
async def as_file(visit: Visit) -> Response:
    kept = find_set(visit.store, visit.path["id"])
    return visit.download(file_of(kept.homework), file_name(kept, "txt"))


@routes.post("/homework/set/{id}/delete")
async def delete(visit: Visit) -> Response:
    discard_set(visit.store, visit.path["id"])
    return visit.redirect("/homework/set")


def file_name(kept: SetHomework, ending: str) -> str:
    return download_name(kept.name, "homework", ending)


def _keep(visit: Visit, homework: Homework) -> Response:
    """Only the browser knows a static site's address. Without scripts there is a server, which knows its own."""
    own = visit.request.url
    page = page_at(visit.text("page") or f"{own.scheme}://{own.netloc}{visit.url(PAGE)}")
    return visit.redirect(f"/homework/set/{set_homework(visit.store, homework, page).id}")


def _is_local(page: str) -> bool:
    try:
        return bool(_THIS_COMPUTER.fullmatch(urlsplit(page).hostname or ""))
    except ValueError:
        return False
