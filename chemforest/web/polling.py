"""Pages that keep themselves up to date. Their templates call `poll` of polling.html with the same version."""

from starlette.responses import Response

from chemforest.classroom.file_names import digest
from chemforest.web.visit import Visit


def version_of(*shown: object) -> str:
    """From plain values that settle what a page shows. It is no counter, so a restart doesn't change it."""
    return digest(*shown)


def unchanged(visit: Visit, version: str) -> Response | None:
    """The answer to a browser that already shows this version."""
    return Response(status_code=204) if visit.request.headers.get("seen-version") == version else None
