"""How a formula or an equation is being read while it is typed. Nothing is marked, and no slip is pointed out."""

from contextlib import suppress

from starlette.responses import HTMLResponse, Response

from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.notation import parse
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import render
from chemforest.web.markup import with_scripts
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

_LONGEST = 200


@routes.get("/preview")
async def preview(visit: Visit) -> Response:
    typed = visit.text("text")
    if len(typed) <= _LONGEST:
        for read in (parse, parse_equation):
            with suppress(ChemforestError):
                return HTMLResponse(with_scripts(render(read(typed), visit.lang)))
    return HTMLResponse("")
