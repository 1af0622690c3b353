"""What a learner knows."""

from itertools import islice

from starlette.responses import Response

from chemforest.activities.quizzes.progress import last_ladder, mastery_counts, progress_of, role_standings
from chemforest.activities.quizzes.sources import ladder_named, sources_in, unit_titles
from chemforest.classroom.profiles import Profile, named_learners
from chemforest.classroom.scheduling import Memory
from chemforest.ladders.names import role_name
from chemforest.web.pages.quizzes.learners import learner_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

_MOST_ROLES = 300


@routes.get("/progress")
async def progress(visit: Visit) -> Response:
    learner, sources = learner_of(visit), sources_in(visit.store, visit.lang)
    history, problems = Profile(learner, visit.store.learners).history()
    memory, ladders = Memory(history, visit.host.clock()), sources.levels | sources.tables
    chosen = visit.text("level") if visit.text("level") in ladders else last_ladder(memory, ladders)
    standings = role_standings(memory, ladder_named(visit.store, chosen))
    next_due = memory.next_due()
    return visit.page(
        "quiz/progress.html",
        learner=learner,
        learners=named_learners(visit.store.learners),
        progress=progress_of(memory),
        due=len(memory.due_reviews()),
        next_due=next_due and next_due.astimezone(),
        ladders=ladders,
        units=unit_titles(),
        chosen=chosen,
        roles=[(role, role_name(role), standing) for role, standing in islice(standings.items(), _MOST_ROLES)],
        counts=mastery_counts(standings),
        has_problems=bool(problems),
    )
