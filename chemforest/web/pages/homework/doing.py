"""A pupil opens the link or the file, says who they are, and begins. The quiz's own summary shows their code."""

from pathlib import Path

from starlette.responses import Response

from chemforest.activities.quizzes.homework import homework_quiz
from chemforest.activities.quizzes.saving import forget_old_quizzes, save_quiz
from chemforest.classroom.homework.codes import typed_pupil
from chemforest.classroom.homework.homework import Homework
from chemforest.classroom.homework.links import read_file, read_link, token_of
from chemforest.core.errors import ChemforestError
from chemforest.web.pages.quizzes.learners import learner_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()


@routes.get("/homework")
@routes.post("/homework")
async def arrive(visit: Visit) -> Response:
    try:
        return _welcome(visit, await homework_sent(visit))
    except ChemforestError as error:
        return _welcome(visit, None, error)


@routes.post("/homework/start")
async def start(visit: Visit) -> Response:
    homework = read_link(visit.text("w"))
    try:
        pupil = typed_pupil(visit.text("number"), visit.text("name"))
    except ChemforestError as error:
        return _welcome(visit, homework, error)
    quiz = homework_quiz(visit.store, homework, pupil, learner_of(visit), visit.host.clock())
    save_quiz(quiz)
    forget_old_quizzes(visit.store)
    return visit.redirect(f"/quiz/{quiz.plan.id}/{quiz.number or 'summary'}")


async def homework_sent(visit: Visit) -> Homework | None:
    if upload := await visit.upload("file"):
        return read_file(upload.content, Path(upload.name))
    return read_link(visit.text("w")) if visit.text("w") or visit.request.method == "POST" else None


def _welcome(visit: Visit, homework: Homework | None, error: ChemforestError | None = None) -> Response:
    token = homework and token_of(homework)
    return visit.page("homework/welcome.html", 400 if error else 200, homework=homework, token=token, error=error)
