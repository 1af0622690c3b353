"""Beginning a class's quiz."""

from collections.abc import Sequence

from chemforest.activities.quizzes.quiz import Answered, Plan, Quiz, now
from chemforest.activities.store import Store
from chemforest.classroom.file_names import unique_token
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.sittings import Clock, Sitting
from chemforest.classroom.pupils import Pupil
from chemforest.core.errors import ChemforestError
from chemforest.teaching.questions import Question
from chemforest.teaching.sources import source_from_stored, source_name


def class_quiz(
    store: Store,
    folder: ClassFolder,
    assignment: Assignment,
    pupil: Pupil,
    *,
    again: bool,
    learner: str | None = None,
    clock: Clock = now,
) -> Quiz:
    """The pupil's unfinished attempt. Where all are finished it is the last of them, or a further one if `again`.

    Once the attempts are used up it is the last, whatever was asked for, so it has no question left.
    """
    if assignment.terms.live:
        raise ChemforestError("joining.was-live", name=assignment.name)
    if not assignment.terms.is_for(pupil.id):
        raise ChemforestError("work.not-for-you", name=assignment.name)
    writer = unique_token()
    sitting = Sitting(folder, assignment, pupil, clock, writer)
    if sitting.attempt > 1 and not sitting.earlier and not (again and assignment.terms.allows(sitting.attempt)):
        sitting = Sitting(folder, assignment, pupil, clock, writer, sitting.attempt - 1)
    quiz = quiz_of(store, sitting, sitting.deal(), clock, learner)
    try:
        if quiz.number:
            sitting.open()
    except ChemforestError as error:
        raise ChemforestError("class.cannot-start", cause=error) from error
    return quiz


def quiz_of(
    store: Store, sitting: Sitting, paper: Sequence[Question], clock: Clock, learner: str | None = None
) -> Quiz:
    plan = Plan("class", learner, source=source_name(source_from_stored(sitting.assignment.level)))
    answers = [Answered(each.number, each.text, each.right, each.mistake or None) for each in sitting.earlier]
    return Quiz(store, plan, paper, answers, sitting, clock)
