"""A pupil opens the link or the file, says who they are, answers, and gets their code."""

from pathlib import Path

from starlette.responses import Response

from chemforest.activities.quizzes.homework import begin_homework, begun_homework, hand_in, open_homework
from chemforest.activities.quizzes.quiz import Quiz
from chemforest.classroom.homework.codes import typed_pupil
from chemforest.classroom.homework.homework import Homework
from chemforest.classroom.homework.links import read_file, read_link, token_of
from chemforest.core.errors import ChemforestError
from chemforest.web.pages.quizzes.asking import QuizPages
from chemforest.web.pages.quizzes.learners import learner_of
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit


class _HomeworkPages(QuizPages):
    async def _summary(self, visit: Visit) -> Response:
        quiz = self.opened(visit)
        if quiz.number:
            return visit.redirect("/homework")
        pupil, code = hand_in(quiz)
        return visit.page("homework/code.html", here=self._here(visit), quiz=quiz, pupil=pupil, code=code)


def _opened(visit: Visit) -> Quiz:
    return open_homework(visit.store, visit.path["id"], visit.host.clock)


routes = Routes()
_HomeworkPages("/homework/do/{id}", _opened).add_to(routes)


@routes.get("/homework")
@routes.post("/homework")
async def arrive(visit: Visit) -> Response:
    try:
        return _welcome(visit, await homework_sent(visit))
    except ChemforestError as error:
        return _welcome(visit, None, error)


@routes.post("/homework/start")
async def start(visit: Visit) -> Response:
    homework = await visit.host.work(read_link, visit.text("w"))
    try:
        pupil = typed_pupil(visit.text("number"), visit.text("name"))
    except ChemforestError as error:
        return _welcome(visit, homework, error)
    quiz = begin_homework(visit.store, homework, pupil, learner_of(visit), visit.host.clock())
    return visit.redirect(f"/homework/do/{quiz.plan.id}/{quiz.number or 'summary'}")


async def homework_sent(visit: Visit) -> Homework | None:
    if upload := await visit.upload("file"):
        return await visit.host.work(read_file, upload.content, Path(upload.name))
    link = visit.text("w")
    return await visit.host.work(read_link, link) if link or visit.request.method == "POST" else None


def _welcome(visit: Visit, homework: Homework | None, error: ChemforestError | None = None) -> Response:
    token = homework and token_of(homework)
    begun = begun_homework(visit.store, visit.host.clock)
    begun = [each for each in begun if not homework or each.ticket.homework == homework.id]
    values = {"homework": homework, "token": token, "begun": begun, "error": error}
    return visit.page("homework/welcome.html", 400 if error else 200, **values)
