"""Where a table is found, and who is looking at it. The same pages serve every place."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.activities.games.saving import NoSuchGameError
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.web.routing import Page
from chemforest.web.visit import Visit


@dataclass(frozen=True)
class Place:
    table: KagakuTable
    address: str
    template: str = "play/table.html"
    values: Mapping[str, object] = field(default_factory=dict)  # for that template


TablePage = Callable[[Visit, Place], Awaitable[Response]]
# It answers for itself where this visitor has no table to look at.
Finder = Callable[[Visit], Place | Response]


def at(find: Finder, show: TablePage) -> Page:
    async def page(visit: Visit) -> Response:
        found = find(visit)
        return await show(visit, found) if isinstance(found, Place) else found

    return page


def own_place(visit: Visit) -> Place:
    """A game in the visitor's own store."""
    try:
        table = KagakuTable.load(visit.store, visit.path["game"])
    except NoSuchGameError as fault:
        raise HTTPException(404) from fault
    return Place(table, f"/play/{table.saved.id}")
