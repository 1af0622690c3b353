"""Starting a live quiz, the projector's screens, and the teacher's own view of the answers."""

from starlette.responses import Response

from chemforest.activities.answering import Shown
from chemforest.activities.classes.live import leading
from chemforest.activities.classes.live.groups import (
    answer_digest,
    class_mistakes,
    commonest_mistake,
    groups_of,
    hardest_questions,
    standings,
)
from chemforest.activities.classes.live.picturing import picture_for
from chemforest.activities.classes.live.projectable import as_chemistry
from chemforest.activities.classes.live.quiz import LiveQuiz
from chemforest.activities.classes.live.state import MOST_TEAMS, Rules
from chemforest.activities.classes.room import Room
from chemforest.activities.quizzes.sources import LADDER_TOPICS, source_named, sources_in
from chemforest.classroom.folders.assignments import Assignment
from chemforest.core.messages import Message
from chemforest.teaching.marking import is_pass, mistake_title
from chemforest.teaching.questions import TOPICS, topic_title
from chemforest.teaching.questions.dealing import USUAL_COUNT
from chemforest.teaching.sources import source_from_stored
from chemforest.web.pages.served.access import TeacherRoutes
from chemforest.web.pages.served.seating import class_invitation
from chemforest.web.pages.served.seats import room_of, room_path, served
from chemforest.web.polling import unchanged, version_of
from chemforest.web.visit import Visit

routes = TeacherRoutes()

_LIVE = "/teacher/class/{class}/live"
_AS_BEFORE = "work:"  # goes before the id of an assignment whose source is used again
_MOST_EARLIER = 12
_MOST_QUESTIONS = 30
_LONGEST_TIMER = 600


@routes.get(_LIVE)
async def choose(visit: Visit) -> Response:
    room = room_of(visit)
    if (quiz := served(visit).live.latest(room)) and quiz.running:
        return _to(visit, room, "screen")
    set_work = [each for each in reversed(room.folder.assignments) if not each.terms.live][:_MOST_EARLIER]
    earlier: dict[str, object] = {_AS_BEFORE + each.id: each.name for each in set_work}
    if quiz and (last := quiz.assignment):
        earlier = {_AS_BEFORE + last.id: Message("live.as-last", source=source_from_stored(last.level).name), **earlier}
    return visit.page(
        "live/choose.html",
        room=room,
        base=room_path(room),
        last=quiz,
        rules=quiz.state.rules if quiz else Rules(),
        chosen=next(iter(earlier)) if quiz else None,
        sources=sources_in(visit.store, visit.lang),
        earlier=earlier,
        topics={topic: topic_title(topic) for topic in LADDER_TOPICS},
        most_teams=MOST_TEAMS,
    )


@routes.post(_LIVE)
async def start(visit: Visit) -> Response:
    room = room_of(visit)
    if (quiz := served(visit).live.latest(room)) and quiz.running:
        return _to(visit, room, "screen")
    teams = visit.number("teams", 0, most=MOST_TEAMS)
    own_pace = visit.one_of("pace", ["teacher", "own"]) == "own"
    rules = Rules(own_pace, teams if teams > 1 else 0, visit.number("seconds", 0, most=_LONGEST_TIMER))
    served(visit).live.start(room, _draft(visit, room), rules)
    return _to(visit, room, "screen")


@routes.get(_LIVE + "/screen")
async def screen(visit: Visit) -> Response:
    room = room_of(visit)
    if not (quiz := served(visit).live.latest(room)):
        return _to(visit, room)
    invitation = class_invitation(visit, room)
    version = _version(quiz, invitation)
    if same := unchanged(visit, version):
        return same
    values: dict[str, object] = {"standings": standings(quiz), "invitation": invitation}
    if quiz.state.stage == "ended":
        marks = [given.right for own in quiz.answers.values() for given in own.values()]
        values |= {"mistakes": class_mistakes(quiz), "right": sum(marks), "answered": len(marks)}
        values["hardest"] = hardest_questions(quiz)
    elif quiz.number:
        question, aim = quiz.questions[quiz.number - 1], quiz.state.aims.get(str(quiz.number))
        values |= {"shown": Shown.of(question), "aim": aim and mistake_title(aim)}
        if quiz.state.stage == "answers":
            values |= {"question": question, "groups": groups_of(quiz, quiz.number), "picture": picture_for(question)}
    return _page(visit, "race" if quiz.is_racing else quiz.state.stage, quiz, version, **values)


@routes.get(_LIVE + "/desk")
async def desk(visit: Visit) -> Response:
    """With names, and all that was typed, so it is not for the projector."""
    room = room_of(visit)
    if not (quiz := served(visit).live.latest(room)) or not quiz.running:
        return _to(visit, room)
    version = _version(quiz)
    if same := unchanged(visit, version):
        return same
    number = 0 if quiz.is_racing else quiz.number
    return _page(
        visit,
        "desk",
        quiz,
        version,
        number=number,
        given=quiz.given_to(number),
        reading=lambda typed: as_chemistry(quiz.questions[number - 1], typed),
        is_shown=lambda typed: answer_digest(number, typed) in quiz.state.shown,
        is_pass=is_pass,
        mistake_title=mistake_title,
    )


@routes.post(_LIVE + "/step")
async def step(visit: Visit) -> Response:
    """A step that names an earlier state is a double tap or a second window, and does nothing."""
    room = room_of(visit)
    quiz = served(visit).live.latest(room)
    if quiz and quiz.running and visit.text("step") == _step_of(quiz):
        steps = {
            "next": leading.go_on,
            "more-time": leading.give_more_time,
            "another": lambda quiz: leading.ask_another(quiz, visit.host.rng),
            "end": leading.end,
        }
        steps[visit.one_of("do", steps)](quiz)
    return _to(visit, room, visit.one_of("from", ["screen", "desk"]))


@routes.post(_LIVE + "/show")
async def show(visit: Visit) -> Response:
    room = room_of(visit)
    if (quiz := served(visit).live.latest(room)) and visit.text("quiz") == quiz.state.assignment:
        student = visit.text("show") or visit.text("hide")
        leading.show_or_hide(quiz, visit.number("number"), student, show=bool(visit.text("show")))
    return _to(visit, room, "desk")


def _draft(visit: Visit, room: Room) -> Assignment:
    count, name = visit.number("count", USUAL_COUNT, least=1, most=_MOST_QUESTIONS), visit.text("source")
    earlier = next((each for each in room.folder.assignments if name == _AS_BEFORE + each.id), None)
    basis, today = earlier or source_named(visit.store, name), visit.host.clock().astimezone().date()
    return leading.draft_from(basis, count, visit.ticked("topic", TOPICS), visit.lang, visit.host.rng, today)


def _version(quiz: LiveQuiz, *more: object) -> str:
    state, answered = quiz.state, sum(map(len, quiz.answers.values()))
    news = [len(quiz.players), answered, state.teams, state.shown, quiz.seconds_left == 0, quiz.room.version]
    return version_of(_step_of(quiz), *news, *more)


def _step_of(quiz: LiveQuiz) -> str:
    return f"{quiz.state.assignment}-{quiz.state.step}"


def _page(visit: Visit, name: str, quiz: LiveQuiz, version: str, **values: object) -> Response:
    is_aimed = quiz.state.stage == "answers" and bool(commonest_mistake(quiz, quiz.number))
    shared = {"base": room_path(quiz.room), "step": _step_of(quiz), "more_time": leading.MORE_TIME}
    return visit.page(f"live/{name}.html", 200, quiz=quiz, version=version, is_aimed=is_aimed, **shared, **values)


def _to(visit: Visit, room: Room, page: str = "") -> Response:
    return visit.redirect(f"{room_path(room)}/live/{page}".removesuffix("/"))
