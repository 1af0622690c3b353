"""The teacher runs a lesson of rounds. No page here shows a hand, so any of them may be projected."""

from collections.abc import Callable

from starlette.responses import Response

from chemforest.activities.classes.room import Room
from chemforest.activities.pairs.absence import absentees
from chemforest.activities.pairs.lesson import Lesson
from chemforest.activities.pairs.quiz import closing_quiz, set_quiz
from chemforest.core.messages import Message
from chemforest.kagaku.bots import BOT_NAMES, USUAL_BOT
from chemforest.web.pages.play.drawing import Moment, draw
from chemforest.web.pages.play.lobby import chosen_ladder, forest_choices
from chemforest.web.pages.play.places import Place
from chemforest.web.pages.play.scene import forest_of, half
from chemforest.web.pages.play.thoughts import Thought, thoughts_on
from chemforest.web.pages.served.access import TeacherRoutes
from chemforest.web.pages.served.pairs.substances import substances_of
from chemforest.web.pages.served.seating import class_invitation
from chemforest.web.pages.served.seats import has_live_quiz, room_of, room_path
from chemforest.web.polling import unchanged, version_of
from chemforest.web.visit import Visit

routes = TeacherRoutes()

_ADDRESS = "/teacher/class/{class}/kagaku"

Step = Callable[[Visit, Room, Lesson], None]


@routes.get(_ADDRESS)
async def overview(visit: Visit) -> Response:
    room = room_of(visit)
    lesson = Lesson.latest(room.root)
    if not lesson or (lesson.ended and not visit.text("results")):
        return _start(visit, room, has_results=bool(lesson))
    if lesson.ended:
        quiz = closing_quiz(lesson, room.folder)
        return _page(visit, room, "ending", lesson, substances=substances_of(lesson), quiz=quiz)
    matches = lesson.matches()
    away = absentees(matches, room, lesson, visit.host.clock())
    version = version_of(lesson.stage, [match.saved.version for match in matches], away)
    return unchanged(visit, version) or _page(
        visit,
        room,
        "boards",
        lesson,
        matches=matches,
        away=away,
        half=half,
        version=version,
        invitation=class_invitation(visit, room),
    )


@routes.post(_ADDRESS)
async def begin(visit: Visit) -> Response:
    room, now = room_of(visit), visit.host.clock()
    bot = visit.one_of("bot", BOT_NAMES, USUAL_BOT)
    Lesson.begin(room.root, chosen_ladder(visit), bot, room.here(now), visit.host.rng, now)
    return visit.redirect(_address(room))


@routes.get(_ADDRESS + "/table/{number:int}")
async def projected(visit: Visit) -> Response:
    room, number = room_of(visit), visit.path["number"]
    lesson = Lesson.running(room.root)
    if not lesson or not (match := lesson.match_at(number)):
        return visit.redirect(_address(room))
    version = version_of(match.saved.id, match.saved.version)
    if same := unchanged(visit, version):
        return same
    view = match.glance.view
    thoughts = thoughts_on(view) or [Thought([Message("play.goal")], "tip")]
    values = {"version": version, "lesson": lesson, "match": match, "base": _address(room)}
    place = Place(match.table, f"{_address(room)}/table/{number}", "pairs/projected.html", values)
    return draw(visit, place, view, Moment("watch", thoughts, view.result))


def step(name: str) -> Callable[[Step], Step]:
    """It is taken only in the round that its page showed."""

    def add(take: Step) -> Step:
        @routes.post(f"{_ADDRESS}/{name}")
        async def page(visit: Visit) -> Response:
            room = room_of(visit)
            lesson = Lesson.latest(room.root)
            if lesson and lesson.stage == visit.text("stage"):
                take(visit, room, lesson)
            return visit.redirect(_address(room), results=1 if lesson and lesson.ended else None)

        return take

    return add


@step("next")
def next_round(visit: Visit, room: Room, lesson: Lesson) -> None:
    now = visit.host.clock()
    lesson.next_round(room.here(now), visit.host.rng, now)


@step("time")
def call_time(_visit: Visit, _room: Room, lesson: Lesson) -> None:
    lesson.call_time()


@step("stand-in")
def stand_in(visit: Visit, _room: Room, lesson: Lesson) -> None:
    lesson.stand_in_for(visit.text("pupil"))


@step("end")
def end(_visit: Visit, _room: Room, lesson: Lesson) -> None:
    lesson.end()


@step("quiz")
def make_quiz(visit: Visit, room: Room, lesson: Lesson) -> None:
    set_quiz(lesson, room.folder, visit.lang, visit.host.rng, visit.host.clock().astimezone())


def _start(visit: Visit, room: Room, *, has_results: bool) -> Response:
    here, is_live = len(room.here(visit.host.clock())), has_live_quiz(visit)
    version = version_of("start", here, is_live)
    return unchanged(visit, version) or visit.page(
        "pairs/start.html",
        room=room,
        class_page=room_path(room),
        base=_address(room),
        here=here,
        is_live=is_live,
        bots=BOT_NAMES,
        usual_bot=USUAL_BOT,
        has_results=has_results,
        invitation=class_invitation(visit, room),
        version=version,
        **forest_choices(visit),
    )


def _page(visit: Visit, room: Room, name: str, lesson: Lesson, /, **values: object) -> Response:
    return visit.page(
        f"pairs/{name}.html",
        200,
        room=room,
        class_page=room_path(room),
        base=_address(room),
        lesson=lesson,
        standings=lesson.standings(),
        forest=forest_of(lesson.ladder),
        **values,
    )


def _address(room: Room) -> str:
    return f"{room_path(room)}/kagaku"
