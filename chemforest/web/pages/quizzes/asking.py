"""One question on a screen, its feedback, and the summary. A class has these pages too, at its own address."""

from collections.abc import Callable
from dataclasses import dataclass

from starlette.exceptions import HTTPException
from starlette.responses import Response

from chemforest.activities.album import newly_collected
from chemforest.activities.answering import Reply
from chemforest.activities.quizzes.advice import advice
from chemforest.activities.quizzes.quiz import Quiz
from chemforest.activities.quizzes.saving import open_quiz
from chemforest.activities.quizzes.teams import outcome, scores, team_asked
from chemforest.teaching.lessons.library import lesson_after
from chemforest.teaching.particles.pictures import picture_of
from chemforest.teaching.questions import topic_title
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

# The marker refuses a much shorter answer. This only bounds what is shown again.
_LONGEST_ANSWER = 5000


@dataclass(frozen=True)
class QuizPages:
    """`opened` gives the quiz that an address under `path` means."""

    path: str
    opened: Callable[[Visit], Quiz]

    def add_to(self, routes: Routes) -> None:
        routes.get(self.path)(self._go_on)
        routes.get(self.path + "/summary")(self._summary)
        routes.get(self.path + "/{number:int}")(self._question)
        routes.post(self.path + "/{number:int}")(self._answer)

    async def _go_on(self, visit: Visit) -> Response:
        return self._redirect(visit, self.opened(visit).number or "summary")

    async def _summary(self, visit: Visit) -> Response:
        quiz = self.opened(visit)
        advised, teams = advice(quiz), quiz.plan.teams
        return visit.page(
            "quiz/summary.html",
            here=self._here(visit),
            quiz=quiz,
            advice=advised,
            topic=advised.topic and topic_title(advised.topic),
            scores=scores(quiz),
            outcome=outcome(quiz) if teams else [],
            next_lesson=lesson_after(quiz.plan.source) if quiz.plan.mode == "lesson" else None,
            collected=newly_collected(quiz) if quiz.plan.mode == "album" else None,
            picture_of=picture_of,
        )

    async def _question(self, visit: Visit) -> Response:
        quiz = self.opened(visit)
        number = _number(visit, quiz)
        if number != quiz.number and number not in quiz.answers:
            return self._redirect(visit, quiz.number or "summary")
        return self._asking(visit, quiz, number)

    async def _answer(self, visit: Visit) -> Response:
        quiz = self.opened(visit)
        number, typed = _number(visit, quiz), typed_answer(visit)
        wants_hint = bool(visit.text("hint"))
        reply = quiz.answer(number, "hint" if wants_hint else typed, second=bool(visit.text("second")))
        if reply.step in ("retype", "hint", "help"):
            in_the_box = typed if wants_hint or reply.step == "retype" else ""
            return self._asking(visit, quiz, number, reply._replace(typed=in_the_box))
        if reply.step == "quit":
            return self._redirect(visit, "summary")
        if reply.step == "stale" and (kept := quiz.feedback(number)) and kept.typed != typed:
            return self._redirect(visit, number, note="late")
        return self._redirect(visit, number, note="not-kept" if quiz.profile_fault else None)

    def _here(self, visit: Visit) -> str:
        return self.path.replace(":int", "").format_map(visit.path)

    def _redirect(self, visit: Visit, place: int | str, note: str | None = None) -> Response:
        return visit.redirect(f"{self._here(visit)}/{place}", note=note)

    def _asking(self, visit: Visit, quiz: Quiz, number: int, aside: Reply | None = None) -> Response:
        return visit.page(
            "quiz/question.html",
            here=self._here(visit),
            quiz=quiz,
            number=number,
            shown=quiz.shown(number),
            reply=quiz.feedback(number),
            aside=aside,
            team=team_asked(quiz, number) if quiz.plan.teams else None,
            scores=scores(quiz),
        )


def typed_answer(visit: Visit) -> str:
    return visit.text("answer")[:_LONGEST_ANSWER].strip()


def _number(visit: Visit, quiz: Quiz) -> int:
    number: int = visit.path["number"]
    if not 1 <= number <= quiz.total:
        raise HTTPException(404)
    return number


QuizPages("/quiz/{id}", lambda visit: open_quiz(visit.store, visit.path["id"], visit.host.clock)).add_to(routes)
