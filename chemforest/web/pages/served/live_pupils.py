"""A pupil's own screen in a live quiz."""

from starlette.responses import Response

from chemforest.activities.answering import Reply, Shown
from chemforest.activities.classes.live.groups import standings
from chemforest.activities.classes.live.quiz import LiveQuiz
from chemforest.web.pages.quizzes.asking import typed_answer
from chemforest.web.pages.served.seats import SeatRoutes, seat_of, served
from chemforest.web.pages.served.summons import summonses
from chemforest.web.polling import unchanged, version_of
from chemforest.web.visit import Visit

routes = SeatRoutes()


@routes.get("/class/live")
async def follow(visit: Visit) -> Response:
    quiz = served(visit).live.latest(seat_of(visit).room)
    if not quiz:
        return visit.redirect("/class")
    if quiz.running:
        quiz.watching.add(seat_of(visit).pupil.id)
    return _screen(visit, quiz)


@routes.post("/class/live/{quiz}/team")
async def join_team(visit: Visit) -> Response:
    if quiz := _meant(visit):
        quiz.join_team(seat_of(visit).pupil.id, visit.number("team"))
    return visit.redirect("/class/live")


@routes.post("/class/live/{quiz}/{number:int}")
async def answer(visit: Visit) -> Response:
    quiz, pupil, number, typed = _meant(visit), seat_of(visit).pupil, visit.path["number"], typed_answer(visit)
    if not quiz:
        return visit.redirect("/class/live", note="missed")
    reply = quiz.answer(pupil, number, typed)
    if reply.step not in ("answered", "stale"):
        return _screen(visit, quiz, reply._replace(typed=typed if reply.step == "retype" else ""))
    kept = quiz.feedback(pupil.id, number) if reply.step == "stale" else reply
    note = "missed" if not kept else "twice" if kept.typed != typed else None
    return visit.redirect("/class/live", after=number if quiz.is_racing else None, note=note)


def _meant(visit: Visit) -> LiveQuiz | None:
    """A tablet may wake with a form of an earlier quiz."""
    quiz = served(visit).live.latest(seat_of(visit).room)
    return quiz if quiz and quiz.state.assignment == visit.path["quiz"] else None


def _screen(visit: Visit, quiz: LiveQuiz, aside: Reply | None = None) -> Response:
    student, state = seat_of(visit).pupil.id, quiz.state
    own, after = quiz.answers.get(student, {}), visit.number("after", 0)
    after = after if quiz.is_racing and after in own else 0
    number = (after or quiz.next_for(student)) if quiz.is_racing else quiz.number
    calls = [] if quiz.running else summonses(visit)
    # No mark goes into it, since a pupil could work out which one gives their version.
    news = [len(own), quiz.team_of(student), quiz.seconds_left == 0, quiz.room.version, calls]
    version = version_of(state.assignment, state.step, number, *news)
    return unchanged(visit, version) or visit.page(
        "live/pupil.html" if quiz.running else "live/own_ending.html",
        quiz=quiz,
        student=student,
        version=version,
        after=after or None,
        number=number,
        shown=Shown.of(quiz.questions[number - 1]) if number else None,
        reply=quiz.feedback(student, number) if number else None,
        aside=aside,
        summonses=calls,
        standings=[] if quiz.running else standings(quiz),
        shown_of=Shown.of,
    )
