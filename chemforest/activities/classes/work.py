"""A seated pupil's quizzes. Nothing is stored but the answers, in the class folder, so the seat is the only way in."""

from collections.abc import Sequence
from typing import NamedTuple

from chemforest.activities.classes.rooms import PupilSeat
from chemforest.activities.quizzes.class_quiz import quiz_of_sitting
from chemforest.activities.quizzes.quiz import Quiz
from chemforest.activities.store import Store
from chemforest.classroom.file_names import digest
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.sittings import Sitting
from chemforest.classroom.folders.tasks import Task, tasks_of
from chemforest.core.clock import Clock
from chemforest.core.errors import ChemforestError
from chemforest.teaching.questions import Question

_MOST_OPEN = 1000


class _Whose(NamedTuple):
    handle: str
    student: str
    assignment: str
    attempt: int


class OpenQuizzes:
    """Keeps the latest quizzes open, one for an attempt however many tabs and browsers are at it."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._open: dict[_Whose, Quiz] = {}
        self._stale: set[_Whose] = set()

    def tasks(self, seat: PupilSeat) -> list[Task]:
        """As the folder has them now, with whatever the pupil has answered elsewhere."""
        self._stale |= {whose for whose in self._open if whose[:2] == (seat.room.handle, seat.pupil.id)}
        return tasks_of(seat.room.find_answers(), seat.pupil)

    def quiz(self, seat: PupilSeat, assignment: str, attempt: int) -> Quiz:
        """An attempt that the pupil has made, or the next that they may make."""
        whose = _Whose(seat.room.handle, seat.pupil.id, assignment, attempt)
        quiz = self._open.pop(whose, None)
        if not (quiz and quiz.sitting and quiz.sitting.folder is seat.room.folder) or whose in self._stale:
            self._stale.discard(whose)
            quiz = self._rebuilt(seat, whose, quiz)
        self._open[whose] = quiz
        if len(self._open) > _MOST_OPEN:
            oldest = next(iter(self._open))
            del self._open[oldest]
            self._stale.discard(oldest)
        return quiz

    def _rebuilt(self, seat: PupilSeat, whose: _Whose, earlier: Quiz | None) -> Quiz:
        folder = seat.room.find_answers()
        task = next((each for each in tasks_of(folder, seat.pupil) if each.assignment.id == whose.assignment), None)
        if not task or not 1 <= whose.attempt <= task.attempts + task.is_open:
            raise ChemforestError("joining.no-such-work")
        writer = digest(seat.room.writer, whose.attempt)
        sitting = Sitting(folder, task.assignment, seat.pupil, self._clock, writer, whose.attempt)
        quiz = quiz_of_sitting(self._store, sitting, _paper_of(earlier, task.assignment) or sitting.deal(), self._clock)
        # The next pupil to use the browser could read a profile that was kept for it.
        quiz.profile = None
        return quiz


def _paper_of(earlier: Quiz | None, assignment: Assignment) -> Sequence[Question] | None:
    """Dealing is the slow part of opening a quiz."""
    return earlier.questions if earlier and earlier.sitting and earlier.sitting.assignment == assignment else None
