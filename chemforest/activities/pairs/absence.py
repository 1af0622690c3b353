"""When a pupil counts as having left their game."""

from collections.abc import Sequence
from datetime import datetime

from chemforest.activities.classes.room import Room
from chemforest.activities.pairs.lesson import Lesson
from chemforest.activities.pairs.match import Match

_PATIENCE = 120  # seconds. A page at a table asks for news every second, however long its pupil thinks


def absentees(matches: Sequence[Match], room: Room, lesson: Lesson, now: datetime) -> list[str]:
    """Those who have left a game that is not over."""
    playing = (student for match in matches if not match.is_over for student in match.students if student)
    return [student for student in playing if _has_left(student, room, lesson, now)]


def holding_up(match: Match, room: Room, lesson: Lesson, now: datetime) -> str | None:
    """The pupil who has left, where another is waiting for their move."""
    student = match.awaited
    return student if student and match.can_stand_in(student) and _has_left(student, room, lesson, now) else None


def _has_left(student: str, room: Room, lesson: Lesson, now: datetime) -> bool:
    """They gave up their seat in the class, or their device has been silent for a while in this round."""
    seen = room.seen[student].timestamp() if student in room.seen else 0
    return student not in room.seats.taken or now.timestamp() - max(seen, lesson.rounds[-1].began) > _PATIENCE
