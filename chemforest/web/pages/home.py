"""The front page."""

from starlette.responses import Response

from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()


@routes.get("/")
async def home(visit: Visit) -> Response:
    return visit.page("home.html")
