"""A pupil in a lesson of rounds: finding their table, playing at it, and how it all ended."""

from starlette.responses import Response

from chemforest.activities.pairs.absence import holding_up
from chemforest.activities.pairs.lesson import Lesson
from chemforest.activities.pairs.match import Match
from chemforest.activities.pairs.quiz import closing_quiz
from chemforest.web.pages.play.places import Place
from chemforest.web.pages.play.scene import forest_of
from chemforest.web.pages.served.pairs.seat import add_seat
from chemforest.web.pages.served.pairs.substances import substances_of
from chemforest.web.pages.served.seats import SeatRoutes, seat_of
from chemforest.web.pages.served.summons import summonses
from chemforest.web.polling import unchanged, version_of
from chemforest.web.visit import Visit

routes = SeatRoutes()

_HALL = "/class/kagaku"


@routes.get(_HALL)
async def hall(visit: Visit) -> Response:
    room, pupil = seat_of(visit)
    if not (lesson := Lesson.latest(room.root)):
        return visit.redirect("/class")
    if lesson.ended:
        return _ending(visit, lesson)
    match = lesson.match_of(pupil.id)
    if match and not match.is_kept_for(pupil.id):
        return visit.redirect(f"{_HALL}/{match.saved.id}")
    stage = "kept" if match else "late" if lesson.is_playing else "between"
    calls = summonses(visit)
    version = version_of(lesson.stage, stage, calls)
    return unchanged(visit, version) or visit.page(
        "pairs/hall.html",
        stage=stage,
        bot=lesson.bot,
        forest=forest_of(lesson.ladder),
        version=version,
        summonses=calls,
    )


@routes.post(_HALL)
async def sit(visit: Visit) -> Response:
    room, pupil = seat_of(visit)
    if lesson := Lesson.latest(room.root):
        lesson.seat(pupil, visit.host.rng)
    return visit.redirect(_HALL)


@routes.post(_HALL + "/{game}/stand-in")
async def stand_in(visit: Visit) -> Response:
    if found := _own_match(visit):
        lesson, match = found
        if absent := _absent_partner(visit, lesson, match):
            lesson.stand_in_for(absent)
    return visit.redirect(_HALL)


def _place(visit: Visit) -> Place | Response:
    if not (found := _own_match(visit)):
        return visit.redirect(_HALL)
    lesson, match = found
    is_held_up = bool(_absent_partner(visit, lesson, match))
    calls = summonses(visit) if match.is_over else []
    version = version_of(match.saved.id, match.saved.version, is_held_up, calls)
    if same := unchanged(visit, version):
        return same
    values = {"version": version, "round": len(lesson.rounds), "was_timed": match.was_timed, "summonses": calls}
    return Place(
        match.table_for(seat_of(visit).pupil.id),
        f"{_HALL}/{match.saved.id}",
        "pairs/class_table.html",
        values | {"stand_in": lesson.bot if is_held_up else None},
    )


def _own_match(visit: Visit) -> tuple[Lesson, Match] | None:
    """The seat says which game it is. The address only keeps a late tap out of the next round."""
    room, pupil = seat_of(visit)
    lesson = Lesson.running(room.root)
    if not lesson or not (match := lesson.match_of(pupil.id)):
        return None
    return (lesson, match) if match.saved.id == visit.path["game"] and not match.is_kept_for(pupil.id) else None


def _absent_partner(visit: Visit, lesson: Lesson, match: Match) -> str | None:
    return holding_up(match, seat_of(visit).room, lesson, visit.host.clock())


def _ending(visit: Visit, lesson: Lesson) -> Response:
    room, pupil = seat_of(visit)
    quiz, calls = closing_quiz(lesson, room.folder), summonses(visit)
    version = version_of(lesson.stage, "ended", quiz and quiz.id, calls)
    return unchanged(visit, version) or visit.page(
        "pairs/own_ending.html",
        standing=next((each for each in lesson.standings() if each.student == pupil.id), None),
        substances=substances_of(lesson),
        student=pupil.id,
        quiz=quiz,
        summonses=calls,
        forest=forest_of(lesson.ladder),
        version=version,
    )


add_seat(routes, _HALL + "/{game}", _place)
