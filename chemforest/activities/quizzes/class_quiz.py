"""A pupil's attempt at a class's quiz, and the marks that reach their progress once they are released."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from chemforest.activities.answering import NOT_MARKED
from chemforest.activities.quizzes.quiz import Answered, Plan, Quiz
from chemforest.activities.store import Store
from chemforest.classroom.file_names import digest, unique_token
from chemforest.classroom.folders.answers import collect_all_own
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.sittings import Sitting
from chemforest.classroom.folders.tasks import Task, owed
from chemforest.classroom.profiles import Occasion, Profile
from chemforest.classroom.pupils import Pupil
from chemforest.core.clock import Clock, now
from chemforest.core.errors import ChemforestError
from chemforest.teaching.questions import Question

_SAME_ANSWER_WITHIN = timedelta(minutes=1)  # the class folder and the profile each read the clock


def first_to_do(tasks: Sequence[Task]) -> Task:
    """What was begun; else the newest, unless that is done and other work is owed."""
    newest = tasks[-1]
    return next((task for task in owed(tasks) if task.begun or not newest.owed), newest)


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
    quiz = quiz_of_sitting(store, sitting, sitting.deal(), clock, learner)
    try:
        if quiz.number:
            sitting.open()
    except ChemforestError as error:
        raise ChemforestError("class.cannot-start", cause=error) from error
    return quiz


def quiz_of_sitting(
    store: Store, sitting: Sitting, paper: Sequence[Question], clock: Clock, learner: str | None = None
) -> Quiz:
    plan = Plan("class", learner, source=sitting.assignment.source_name)
    answers = [Answered(each.number, each.text, each.right, each.mistake or None) for each in sitting.earlier]
    return Quiz(store, plan, paper, answers, sitting, clock)


def take_up_released(store: Store, folder: ClassFolder, pupil: Pupil, learner: str | None) -> list[Assignment]:
    """Adds to the learner's progress the answers whose marks were held back. Gives the work that had any."""
    released = {each.id: each for each in folder.assignments if each.terms.hold and not folder.holds(each)}
    if not released:
        return []
    profile, added = Profile(learner, store.learners), {}
    known = [each for each in profile.history()[0] if each.occasion.mode == "class"]
    for key, answers in collect_all_own(folder, list(released), pupil.id).items():
        work = released[key]
        for answer in sorted(answers):
            at_that_time = (each.id for each in known if abs(each.time - answer.time) < _SAME_ANSWER_WITHIN)
            if not (question := answer.question) or question.id in at_that_time:
                continue
            occasion = Occasion(digest(key, pupil.id, answer.attempt), "class", work.count, work.source_name)
            mark = replace(NOT_MARKED, verdict="right" if answer.right else "wrong", mistake=answer.mistake or None)
            profile.record(question, answer.text, mark, answer.time, occasion)
            added[key] = work
    return list(added.values())
