"""Where one pupil stands with each assignment, and what they should do next."""

import itertools
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from chemforest.classroom.folders.answers import Answer, collect_all_own
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.pupils import Pupil


class Task(NamedTuple):
    assignment: Assignment
    answers: Sequence[Answer]  # of the first attempt. Their marks must not be shown while it is `held`
    attempts: int  # how many are finished
    owed: bool  # not if finished, excused, marked on paper, or set before the pupil joined
    held: bool

    @property
    def finished(self) -> bool:
        return self.attempts > 0

    @property
    def begun(self) -> bool:
        return bool(self.answers) and not self.finished

    @property
    def is_open(self) -> bool:
        """Whether there is an attempt left to make."""
        return self.assignment.terms.allows(self.attempts + 1)

    @property
    def right(self) -> int | None:
        return None if self.held else sum(answer.right for answer in self.answers)

    def is_overdue(self, now: datetime) -> bool:
        deadline = self.assignment.terms.deadline
        return self.owed and deadline is not None and now > deadline


def tasks_of(folder: ClassFolder, pupil: Pupil) -> list[Task]:
    """All that the pupil may take, oldest first."""
    assignments = [each for each in folder.assignments if each.terms.is_for(pupil.id) and not each.terms.live]
    own = collect_all_own(folder, [each.id for each in assignments], pupil.id)
    return [_task(folder, each, pupil, own[each.id]) for each in assignments]


def owed(tasks: Sequence[Task]) -> list[Task]:
    """In the order to do them: what was begun, then by due date, then the oldest."""

    def urgency(task: Task) -> tuple[bool, float]:
        deadline = task.assignment.terms.deadline
        return not task.begun, deadline.timestamp() if deadline else float("inf")

    return sorted((task for task in tasks if task.owed), key=urgency)


def open_attempt(answers: Sequence[Answer], count: int) -> int:
    """The earliest that isn't finished."""
    answered = Counter(answer.attempt for answer in answers)
    return next(attempt for attempt in itertools.count(1) if answered[attempt] < count)


def _task(folder: ClassFolder, assignment: Assignment, pupil: Pupil, answers: Sequence[Answer]) -> Task:
    key, ledger = assignment.id, folder.ledger
    first = [answer for answer in answers if answer.attempt == 1]
    attempts = open_attempt(answers, assignment.count) - 1
    on_paper = key in ledger.papers and pupil.id in ledger.papers[key].scores
    settled = attempts > 0 or on_paper or pupil.id in ledger.excused.get(key, ())
    is_owed = not settled and (bool(first) or folder.was_set_for(assignment, pupil.id))
    return Task(assignment, first, attempts, is_owed, folder.holds(assignment))
