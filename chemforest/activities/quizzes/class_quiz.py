"""Beginning a class's quiz."""

from chemforest.activities.quizzes.quiz import Plan, Quiz, now
from chemforest.activities.quizzes.saving import class_answers
from chemforest.activities.store import Store
from chemforest.classroom.assignments import Assignment
from chemforest.classroom.folder import ClassFolder
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.sittings import Clock, Sitting
from chemforest.core.errors import ChemforestError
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
    if not assignment.terms.is_for(pupil.id):
        raise ChemforestError("work.not-for-you", name=assignment.name)
    plan = Plan("class", learner, source=source_name(source_from_stored(assignment.level)))
    sitting = Sitting(folder, assignment, pupil, clock, plan.id)
    if sitting.attempt > 1 and not sitting.earlier and not (again and assignment.terms.allows(sitting.attempt)):
        sitting = Sitting(folder, assignment, pupil, clock, plan.id, sitting.attempt - 1)
    quiz = Quiz(store, plan, sitting.deal(), class_answers(sitting), sitting, clock)
    try:
        if quiz.number:
            sitting.open()
    except ChemforestError as error:
        raise ChemforestError("class.cannot-start", cause=error) from error
    return quiz
