"""One pupil at one computer, from opening an assignment until they leave."""

from collections.abc import Sequence
from typing import Any

from chemforest.classroom.folders.answers import collect_own, file_prefix
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.scanning import ANSWERS
from chemforest.classroom.folders.tasks import open_attempt
from chemforest.classroom.journal import Journal
from chemforest.classroom.pupils import Pupil
from chemforest.core.clock import Clock
from chemforest.core.errors import ChemforestError
from chemforest.teaching.marking import Mark
from chemforest.teaching.questions import Question


class Sitting:
    """Unless given its `attempt`, it goes on with the pupil's earliest unfinished one, or else begins a further one."""

    def __init__(
        self, folder: ClassFolder, assignment: Assignment, pupil: Pupil, clock: Clock, writer: str, attempt: int = 0
    ) -> None:
        self.folder, self.assignment, self.pupil = folder, assignment, pupil
        own = collect_own(folder, assignment.id, pupil.id)
        self.attempt = attempt or open_attempt(own, assignment.count)
        self.held = folder.holds(assignment)
        self.earlier = sorted((each for each in own if each.attempt == self.attempt), key=lambda each: each.number)
        self.first_score = sum(answer.right for answer in own if answer.attempt == 1)
        self._clock = clock
        self._prefix = file_prefix(assignment.id, pupil.id)
        self._journal = Journal(folder.root / ANSWERS, self._prefix, writer)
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
        return self.assignment.paper(self.folder.register.seat(self.pupil.id), self.attempt, self.pupil.id)

    def open(self) -> None:
        """Proves that answers can be saved, by saving."""
        self._append("start", {})
        if self.folder.spares:
            self.folder.spares.clear_old()

    def save(self, number: int, question: Question, typed: str, mark: Mark) -> None:
        verdict = {"verdict": mark.verdict, "mistake": mark.mistake}
        line = self._append("answer", {"number": number, "answer": typed, **verdict, "question": question.to_json()})
        if self.folder.spares:
            self.folder.spares.keep(self._prefix, line)

    def close(self) -> None:
        self._journal.close()

    def _append(self, event: str, fields: dict[str, Any]) -> bytes:
        try:
            return self._journal.append({"event": event, "time": self._clock().isoformat(), **self._heading, **fields})
        except ChemforestError as error:
            if error.code == "no-such-folder":
                raise ChemforestError("class.folder-gone") from error
            raise
