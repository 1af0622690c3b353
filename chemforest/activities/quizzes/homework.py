"""A pupil's side of homework that came by a link."""

from datetime import datetime

from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.quizzes.saving import saved_quizzes
from chemforest.activities.store import Store
from chemforest.classroom.homework.codes import Ticket
from chemforest.classroom.homework.homework import Homework, fingerprint
from chemforest.classroom.pupils import Pupil, loosely
from chemforest.core.text import fold_name
from chemforest.teaching.sources import source_from_stored, source_name


def homework_quiz(store: Store, homework: Homework, pupil: Pupil, learner: str | None, now: datetime) -> Quiz:
    """The one that this pupil began here, finished or not, so that a lost code can be had again. Or else a new one."""
    for quiz in saved_quizzes(store):
        ticket = quiz.plan.homework
        if ticket and ticket.homework == homework.id and _folded(ticket.pupil) == _folded(pupil):
            return quiz
    paper = homework.paper(pupil.id)
    ticket = Ticket(homework.id, fingerprint(paper), int(now.timestamp()), *pupil)
    source = source_name(source_from_stored(homework.assignment.level))
    return Quiz(store, Plan("class", learner, source=source, homework=ticket), paper)


def _folded(pupil: Pupil) -> tuple[str, str]:
    return loosely(pupil.id), fold_name(pupil.name)
