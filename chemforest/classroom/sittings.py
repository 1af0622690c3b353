"""One pupil at one computer, from opening an assignment until they leave."""

import itertools
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from chemforest.classroom.answers import collect_own, file_prefix
from chemforest.classroom.assignments import Assignment
from chemforest.classroom.folder import ClassFolder
from chemforest.classroom.journal import Journal
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.scanning import ANSWERS
from chemforest.core.errors import ChemforestError
from chemforest.teaching.marking import Mark
from chemforest.teaching.questions import Question

Clock = Callable[[], datetime]

_RECENT_ASSIGNMENTS = 5


class Sitting:
    """Unless given its `attempt`, it goes on with the pupil's earliest unfinished one, or else begins a further one."""

    def __init__(
        self, folder: ClassFolder, assignment: Assignment, pupil: Pupil, clock: Clock, writer: str, attempt: int = 0
    ) -> None:
        self.folder, self.assignment, self.pupil = folder, assignment, pupil
        own = collect_own(folder, assignment.id, pupil.id)
        answered = Counter(answer.attempt for answer in own)
        self.attempt = attempt or next(each for each in itertools.count(1) if answered[each] < assignment.count)
        self.earlier = sorted((each for each in own if each.attempt == self.attempt), key=lambda each: each.number)
        self.first_score = sum(answer.right for answer in own if answer.attempt == 1)
        self._clock = clock
        self._journal = Journal(folder.root / ANSWERS, file_prefix(assignment.id, pupil.id), writer)
        self._heading = {
            "class": folder.id,
            "assignment": assignment.id,
            "title": assignment.name,
            "count": assignment.count,
            "student": pupil.id,
            "name": pupil.name,
            "attempt": self.attempt,
        }

    def deal(self) -> Sequence[Question]:
        return self.assignment.paper(self.folder.register.seat(self.pupil.id), self.attempt)

    def open(self) -> None:
        """Proves that answers can be saved, by saving."""
        self._append("start", {})

    def save(self, number: int, question: Question, typed: str, mark: Mark) -> None:
        verdict = {"verdict": mark.verdict, "mistake": mark.mistake}
        self._append("answer", {"number": number, "answer": typed, **verdict, "question": question.to_json()})

    def close(self) -> None:
        self._journal.close()

    def _append(self, event: str, fields: dict[str, Any]) -> None:
        try:
            self._journal.append({"event": event, "time": self._clock().isoformat(), **self._heading, **fields})
        except ChemforestError as error:
            if error.code == "no-such-folder":
                raise ChemforestError("class.folder-gone") from error
            raise


def also_to_do(sitting: Sitting) -> list[Assignment]:
    """The other recent assignments whose first attempt the pupil has yet to finish."""
    folder, left = sitting.folder, []
    for assignment in folder.assignments[-_RECENT_ASSIGNMENTS:]:
        answered = sum(answer.attempt == 1 for answer in collect_own(folder, assignment.id, sitting.pupil.id))
        if assignment is not sitting.assignment and answered < assignment.count:
            left.append(assignment)
    return left
