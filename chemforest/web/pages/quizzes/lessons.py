"""The guided lessons: a step on each screen, and then their questions as a quiz."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.activities.quizzes.progress import progress_of
from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.ladders.names import named_role
from chemforest.teaching.lessons.lesson import Lesson
from chemforest.teaching.lessons.lesson_file import read_lesson
from chemforest.teaching.lessons.library import built_in_lessons
from chemforest.teaching.particles.pictures import picture_of
from chemforest.web.pages.quizzes.learners import learner_of, memory_of
from chemforest.web.pages.quizzes.starting import begin
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()


@routes.get("/lessons")
async def lessons(visit: Visit) -> Response:
    finished = {each.id: each for each in progress_of(memory_of(visit)).lessons if each.state == "finished"}
    return visit.page("quiz/lessons.html", listings=built_in_lessons(), finished=finished, learner=learner_of(visit))


@routes.get("/lessons/{name}/{number:int}")
async def step(visit: Visit) -> Response:
    lesson, number = _lesson(visit), visit.path["number"]
    if not 1 <= number <= len(lesson.steps):
        raise HTTPException(404)
    shown = lesson.steps[number - 1]
    role = shown.column.role if shown.column else None
    return visit.page(
        "quiz/step.html",
        title=lesson.title,
        name=visit.path["name"],
        number=number,
        steps=len(lesson.steps),
        step=shown,
        role=role and named_role(role),
        picture=role and picture_of(role.parsed),
    )


@routes.post("/lessons/{name}")
async def ask(visit: Visit) -> Response:
    plan = Plan("lesson", learner_of(visit), source=visit.path["name"], second_tries=True)
    return begin(visit, Quiz(visit.store, plan, _lesson(visit).questions))


def _lesson(visit: Visit) -> Lesson:
    for listing in built_in_lessons():
        if listing.name == visit.path["name"]:
            return read_lesson(listing.path)
    raise HTTPException(404)
