"""Two friends start a game from a link."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.activities.games.saving import NoSuchGameError
from chemforest.activities.pairs.friends import FriendsGame
from chemforest.core.errors import ChemforestError
from chemforest.web.pages.play.lobby import FRIEND_COOKIE, chosen_ants, chosen_ladder
from chemforest.web.pages.play.places import Place
from chemforest.web.pages.play.scene import forest_of
from chemforest.web.pages.served.pairs.seat import add_seat
from chemforest.web.pages.served.reaching import reachable_address
from chemforest.web.polling import unchanged, version_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()


@routes.post("/friends")
async def invite(visit: Visit) -> Response:
    if not visit.host.shared:
        raise ChemforestError("pairs.not-shared")
    game = FriendsGame.offer(
        visit.host.store,
        visit.visitor,
        visit.text("my-name"),
        chosen_ladder(visit),
        visit.host.rng,
        first=visit.text("first"),
        ants=chosen_ants(visit),
    )
    return _go_to(visit, game.saved.id)


@routes.post("/friends/{game}/sit")
async def sit(visit: Visit) -> Response:
    """Opening the link takes no seat, since a chat program opens it too."""
    game = _game_of(visit)
    game.accept(visit.visitor, visit.text("name"))
    return _go_to(visit, game.saved.id)


@routes.post("/friends/{game}/again")
async def again(visit: Visit) -> Response:
    game = _game_of(visit)
    if not game.player_at(visit.visitor):
        raise HTTPException(403)
    return _go_to(visit, game.rematch(visit.host.rng))


def _place(visit: Visit) -> Place | Response:
    game = _game_of(visit)
    address, version = f"/friends/{game.saved.id}", version_of(game.saved.id, game.saved.version)
    if same := unchanged(visit, version):
        return same
    if table := game.table_for(visit.visitor):
        return Place(table, address, "pairs/friends_table.html", {"version": version, "is_asked": game.has_rematch})
    if visit.request.method == "POST":
        raise HTTPException(403)
    stage = "waiting" if game.player_at(visit.visitor) else "full" if game.is_full else "invited"
    link = reachable_address(visit) + address.lstrip("/")
    return visit.page(
        "pairs/invitation.html",
        stage=stage,
        game=game,
        forest=forest_of(game.ladder),
        address=address,
        version=version,
        link=link,
    )


def _game_of(visit: Visit) -> FriendsGame:
    try:
        return FriendsGame.open(visit.host.store, visit.path["game"])
    except NoSuchGameError as fault:
        raise HTTPException(404) from fault


def _go_to(visit: Visit, game_id: str) -> Response:
    """The lobby leads back to it, in case its tab is closed."""
    response = visit.redirect(f"/friends/{game_id}")
    visit.set_cookie(response, FRIEND_COOKIE, game_id)
    return response


add_seat(routes, "/friends/{game}", _place)
