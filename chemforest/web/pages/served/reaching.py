"""How another device finds this server."""

from urllib.parse import quote, unquote

from starlette.responses import Response

from chemforest.web.pages.served.seats import served
from chemforest.web.visit import Visit

_COOKIE = "chemforest-address"
_LONGEST = 200


def reachable_address(visit: Visit) -> str:
    """Of those that other devices can open, the one that was chosen, or else the one in use. It ends in a slash."""
    own = f"{visit.request.url.scheme}://{visit.request.url.netloc}{visit.host.base}/"
    addresses = served(visit).addresses()
    wishes = [unquote(visit.request.cookies.get(_COOKIE, "")), own]
    return next((wish for wish in wishes if wish in addresses), next(iter(addresses), own))


def prefer_address(visit: Visit, response: Response, address: str) -> Response:
    visit.set_cookie(response, _COOKIE, quote(address[:_LONGEST], safe=""))
    return response
