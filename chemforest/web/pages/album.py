"""The forest album."""

from starlette.responses import Response

from chemforest.activities.album import album_of, naming_quiz
from chemforest.classroom.profiles import named_learners
from chemforest.teaching.particles.pictures import picture_of
from chemforest.web.pages.quizzes.learners import learner_of
from chemforest.web.pages.quizzes.starting import begin
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()


@routes.get("/album")
async def album(visit: Visit) -> Response:
    return visit.page(
        "album.html",
        album=album_of(visit.store, _learner(visit)),
        learners=named_learners(visit.store.learners),
        picture_of=picture_of,
    )


@routes.post("/album")
async def name_them(visit: Visit) -> Response:
    return begin(visit, naming_quiz(visit.store, _learner(visit), visit.host.rng, visit.text("first")))


def _learner(visit: Visit) -> str | None:
    """A game may have been played under another name than the one that was last chosen."""
    return visit.text("learner").strip() or None if visit.texts("learner") else learner_of(visit)
