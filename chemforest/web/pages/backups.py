"""Saving one's games and progress to a file, loading them, and erasing them."""

from starlette.responses import Response

from chemforest.activities.backups import LARGEST_UNPACKED, backup_of, erase, file_count, load_backup
from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE
from chemforest.web.pages.quizzes.learners import forget_learner
from chemforest.web.routing import Routes
from chemforest.web.visit import LARGEST_REQUEST, Visit

routes = Routes()


@routes.get("/backup")
async def backups(visit: Visit) -> Response:
    _allow_a_whole_backup(visit)
    return visit.page("backup.html", count=file_count(visit.store))


@routes.get("/backup/file")
async def save(visit: Visit) -> Response:
    content = await visit.host.work(backup_of, visit.store)
    return visit.download(content, f"my-forest-{visit.host.clock().astimezone():%Y-%m-%d}.chemforest")


@routes.post("/backup")
async def load(visit: Visit) -> Response:
    _allow_a_whole_backup(visit)
    if not (upload := await visit.upload("file")):
        raise ChemforestError("backup.choose-a-file")
    loaded = await visit.host.work(load_backup, visit.store, upload.content, upload.name)
    return visit.redirect("/backup", added=loaded.added)


@routes.post("/backup/erase")
async def erase_all(visit: Visit) -> Response:
    if not visit.text("sure"):
        raise ChemforestError("backup.tick-first")
    erase(visit.store)
    if visit.host.shared:
        from chemforest.activities.pairs.friends import erase_name

        erase_name(visit.host.store, visit.visitor)
    return forget_learner(visit, visit.redirect("/backup", erased=1))


def _allow_a_whole_backup(visit: Visit) -> None:
    """It may be larger than any other upload. Only a server has to bound a request."""
    visit.largest_upload = LARGEST_REQUEST - MEGABYTE if visit.host.has_server else LARGEST_UNPACKED
