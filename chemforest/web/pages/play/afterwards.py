"""After a game: its review, another try from a move, and three questions."""

from starlette.responses import Response

from chemforest.activities.games.saving import SavedGame
from chemforest.activities.kagaku.afterwards import game_quiz, learning_at_device, retried, reviewing
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.web.pages.play.places import Place, at, own_place
from chemforest.web.pages.quizzes.learners import learner_of
from chemforest.web.pages.quizzes.starting import begin
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()


async def review(visit: Visit, place: Place) -> Response:
    table, player = place.table, _player(visit, place.table)
    return visit.page(
        "play/review.html",
        address=place.address,
        moments=await visit.host.work(reviewing(table, player)),
        player=player,
        people=table.people_here,
        seats=table.seating.seats,
        can_retry=not table.is_apart,
    )


async def questions(visit: Visit, place: Place) -> Response:
    table, player = place.table, _player(visit, place.table)
    learning = learning_at_device(table, player, visit.store, learner_of(visit))
    return begin(visit, game_quiz(table, player, learning, visit.host.rng))


async def retry(visit: Visit, place: Place) -> Response:
    record = retried(place.table, visit.number("move"))
    return visit.redirect(f"/play/{SavedGame.new(visit.store, record, visit.host.clock().astimezone()).id}", retried=1)


def _player(visit: Visit, table: KagakuTable) -> int:
    wish = visit.number("player", 0)
    return wish if wish in table.people_here else min(table.people_here, default=1)


routes.get("/play/{game}/review")(at(own_place, review))
routes.post("/play/{game}/questions")(at(own_place, questions))
routes.post("/play/{game}/retry")(at(own_place, retry))
