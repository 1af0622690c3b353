"""One question on a screen, its feedback, and the summary. Any saved quiz is taken here, a class's too."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.activities.answering import Reply
from chemforest.activities.quizzes.advice import advice
from chemforest.activities.quizzes.quiz import Quiz
from chemforest.activities.quizzes.saving import open_quiz
from chemforest.activities.quizzes.teams import outcome, scores, team_asked
from chemforest.teaching.lessons.library import lesson_after
from chemforest.teaching.questions import topic_title
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

# The marker refuses a much shorter answer. This only bounds what is shown again.
_LONGEST_ANSWER = 5000


@routes.get("/quiz/{id}")
async def go_on(visit: Visit) -> Response:
    quiz = _opened(visit)
    return _redirect(visit, quiz, quiz.number or "summary")


@routes.get("/quiz/{id}/summary")
async def summary(visit: Visit) -> Response:
    quiz = _opened(visit)
    advised, teams = advice(quiz), quiz.plan.teams
    return visit.page(
        "quiz/summary.html",
        quiz=quiz,
        advice=advised,
        topic=advised.topic and topic_title(advised.topic),
        scores=scores(quiz),
        outcome=outcome(quiz) if teams else [],
        next_lesson=lesson_after(quiz.plan.source) if quiz.plan.mode == "lesson" else None,
    )


@routes.get("/quiz/{id}/{number:int}")
async def question(visit: Visit) -> Response:
    quiz = _opened(visit)
    number = _number(visit, quiz)
    if number != quiz.number and number not in quiz.answers:
        return _redirect(visit, quiz, quiz.number or "summary")
    return _asking(visit, quiz, number)


@routes.post("/quiz/{id}/{number:int}")
async def answer(visit: Visit) -> Response:
    quiz = _opened(visit)
    number, typed = _number(visit, quiz), visit.text("answer")[:_LONGEST_ANSWER].strip()
    wants_hint = bool(visit.text("hint"))
    reply = quiz.answer(number, "hint" if wants_hint else typed, second=bool(visit.text("second")))
    if reply.step in ("retype", "hint", "help"):
        in_the_box = typed if wants_hint or reply.step == "retype" else ""
        return _asking(visit, quiz, number, reply._replace(typed=in_the_box))
    if reply.step == "quit":
        return _redirect(visit, quiz, "summary")
    kept = quiz.feedback(number)
    if reply.step == "stale" and kept and kept.typed != typed:
        return _redirect(visit, quiz, number, note="late")
    return _redirect(visit, quiz, number, note="not-kept" if quiz.profile_fault else None)


def _opened(visit: Visit) -> Quiz:
    return open_quiz(visit.store, visit.path["id"], visit.host.clock)


def _number(visit: Visit, quiz: Quiz) -> int:
    number: int = visit.path["number"]
    if not 1 <= number <= quiz.total:
        raise HTTPException(404)
    return number


def _redirect(visit: Visit, quiz: Quiz, place: int | str, note: str | None = None) -> Response:
    return visit.redirect(f"/quiz/{quiz.plan.id}/{place}", note=note)


def _asking(visit: Visit, quiz: Quiz, number: int, aside: Reply | None = None) -> Response:
    return visit.page(
        "quiz/question.html",
        quiz=quiz,
        number=number,
        shown=quiz.shown(number),
        reply=quiz.feedback(number),
        aside=aside,
        team=team_asked(quiz, number) if quiz.plan.teams else None,
        scores=scores(quiz),
    )
