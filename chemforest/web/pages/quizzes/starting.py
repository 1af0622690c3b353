"""Choosing a quiz, and beginning it."""

from starlette.responses import Response

from chemforest.activities.quizzes.progress import last_unit
from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.quizzes.review import review_quiz
from chemforest.activities.quizzes.saving import forget_old_quizzes, save_quiz, unfinished_quiz
from chemforest.activities.quizzes.sources import (
    LADDER_TOPICS,
    TABLE,
    for_practice,
    source_named,
    sources_in,
    topics_within,
    unit_topics,
)
from chemforest.activities.quizzes.teams import MOST_TEAMS, team_names
from chemforest.core.errors import ChemforestError
from chemforest.ladders.levels import LEVELS
from chemforest.teaching.questions import TOPICS, deal_quiz, topic_title
from chemforest.teaching.questions.dealing import USUAL_COUNT, deal_rounds
from chemforest.web.pages.quizzes.learners import learner_of, memory_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

_MOST_QUESTIONS = 40


@routes.get("/quiz")
async def choose(visit: Visit) -> Response:
    return _choosing(visit)


@routes.post("/quiz")
async def start(visit: Visit) -> Response:
    name, rng = _source_name(visit), visit.host.rng
    source = source_named(visit.store, name, visit.text("mix"))
    source, count = for_practice(source, visit.number("count", 0, least=1, most=_MOST_QUESTIONS))
    topics = topics_within(source, visit.ticked("topic", TOPICS))
    # Enter in the box of names presses the form's first button, which is the one for a single learner.
    if not visit.text("in-teams") and not visit.text("names").strip():
        plan = Plan("practice", learner_of(visit), source=name, second_tries=True)
        return begin(visit, Quiz(visit.store, plan, deal_quiz(source, count, rng, topics)))
    if not (teams := team_names(visit.text("names").strip() or visit.text("teams", "2"), visit.lang)):
        return _choosing(visit, team_fault=ChemforestError("quizzing.bad-teams", most=MOST_TEAMS))
    questions = deal_rounds(source, count, len(teams), rng, topics)
    return begin(visit, Quiz(visit.store, Plan("teams", teams=teams, source=name), questions))


@routes.post("/review")
async def review(visit: Visit) -> Response:
    if not (due := memory_of(visit).due_reviews()):
        return visit.redirect("/progress")
    plan = Plan("review", learner_of(visit), second_tries=True)
    return begin(visit, review_quiz(visit.store, plan, due[:USUAL_COUNT], visit.host.rng))


def begin(visit: Visit, quiz: Quiz) -> Response:
    save_quiz(quiz)
    forget_old_quizzes(visit.store)
    return visit.redirect(f"/quiz/{quiz.plan.id}/{quiz.number or 1}")


def _source_name(visit: Visit, usual: str | None = None) -> str:
    if table := visit.text("table"):
        return TABLE + table
    return visit.text("source") or visit.text("unit") or visit.text("level") or usual or LEVELS[0]


def _choosing(visit: Visit, team_fault: ChemforestError | None = None) -> Response:
    memory, topics = memory_of(visit), {"usual": list(LADDER_TOPICS), **unit_topics()}
    chosen = _source_name(visit, last_unit(memory))
    return visit.page(
        "quiz/choose.html",
        400 if team_fault else 200,
        sources=sources_in(visit.store, visit.lang),
        chosen=chosen,
        titles={topic: topic_title(topic) for topic in TOPICS},
        topics=topics,
        offered=[*topics.get(chosen, LADDER_TOPICS), *visit.ticked("topic", TOPICS)],
        learner=learner_of(visit),
        unfinished=unfinished_quiz(visit.store, learner_of(visit)),
        due=len(memory.due_reviews()),
        team_fault=team_fault,
    )
