"""A pupil's side of homework that came by a link."""

import contextlib
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.quizzes.saving import open_quiz, save_quiz
from chemforest.activities.store import Store
from chemforest.classroom.file_names import digest
from chemforest.classroom.homework.codes import Ticket, code_of
from chemforest.classroom.homework.homework import Homework, fingerprint
from chemforest.classroom.pupils import Pupil, loosely
from chemforest.core.clock import Clock
from chemforest.core.errors import ChemforestError
from chemforest.core.files import make_folder, newest_first
from chemforest.core.stored import check_shape, read_stored, write_stored
from chemforest.core.text import fold_name

FORMAT = 1
_MOST_LISTED = 12


class _HomeworkStore(Store):
    """Old practice quizzes are cleared away, and homework must not go with them."""

    @property
    def quizzes(self) -> Path:
        return self.homework


class Begun(NamedTuple):
    title: str
    ticket: Ticket
    quiz: Quiz


def begin_homework(store: Store, homework: Homework, pupil: Pupil, learner: str | None, now: datetime) -> Quiz:
    """The quiz that this pupil began here, finished or not, so that a lost code can be had again. Or else a new one."""
    quiz_id = digest(homework.id, loosely(pupil.id), fold_name(pupil.name))
    with contextlib.suppress(ChemforestError):
        return open_homework(store, quiz_id, lambda: now)
    paper = homework.paper(pupil.id)
    source = homework.assignment.source_name
    quiz = Quiz(_HomeworkStore(store.root), Plan("class", learner, source=source, id=quiz_id), paper)
    ticket = Ticket(homework.id, fingerprint(paper), int(now.timestamp()), *pupil)
    make_folder(store.homework)
    write_stored(_ticket_path(quiz), {"format": FORMAT, **asdict(ticket), "title": homework.name})
    save_quiz(quiz)
    return quiz


def open_homework(store: Store, quiz_id: str, clock: Clock) -> Quiz:
    return open_quiz(_HomeworkStore(store.root), quiz_id, clock)


def begun_homework(store: Store, clock: Clock) -> list[Begun]:
    """The latest, so that neither the link nor the very name that was typed is needed to get back to it."""
    found = []
    for path in newest_first(store.homework, "*-ticket.json")[:_MOST_LISTED]:
        with contextlib.suppress(ChemforestError):
            stored, quiz = read_stored(path, FORMAT), open_homework(store, path.name.partition("-")[0], clock)
            found.append(Begun(str(stored.get("title", "")), check_shape(stored, Ticket, path.name), quiz))
    return found


def hand_in(quiz: Quiz) -> tuple[Pupil, str]:
    """Whose finished quiz it is, and their code."""
    path = _ticket_path(quiz)
    ticket = check_shape(read_stored(path, FORMAT), Ticket, path.name)
    return ticket.pupil, code_of(ticket, [quiz.answers[number].typed for number in sorted(quiz.answers)])


def _ticket_path(quiz: Quiz) -> Path:
    return quiz.store.homework / f"{quiz.plan.id}-ticket.json"
