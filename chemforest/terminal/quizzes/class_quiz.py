"""A pupil takes the quiz that the teacher set."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from chemforest.activities.answering import Reply
from chemforest.activities.quizzes.advice import advice
from chemforest.activities.quizzes.class_quiz import class_quiz, first_to_do, take_up_released
from chemforest.activities.quizzes.quiz import Quiz
from chemforest.activities.store import Store
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.tasks import Task, owed, tasks_of
from chemforest.classroom.folders.terms import due_text
from chemforest.classroom.pupils import Pupil, find_pupil
from chemforest.core.clock import now
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.quizzes.asking import ask_all, look_back, show_advice, show_score

_MOST_OWED = 8


def run_class_quiz(
    screen: Screen, folder: Path, student: str | None, assignment: str | None, learner: str | None, keep_language: bool
) -> None:
    """`keep_language` keeps the screen's language, in place of the assignment's."""
    the_class = ClassFolder(folder, Store.personal().spare_answers)
    the_class.require_roster()
    # The file that can't be read may be the very quiz that the pupil is meant to take.
    screen.notes(the_class.problems[:3])
    chosen = the_class.assignment_named(assignment)
    if not keep_language:
        screen.lang = chosen.lang
    pupil = _identify(screen, the_class, student)
    if assignment is None:
        chosen = _next_for(screen, tasks_of(the_class, pupil), is_named=student is not None)
    if not keep_language:
        screen.lang = chosen.lang
    try:
        for released in take_up_released(Store.personal(), the_class, pupil, learner):
            if released is not chosen:
                screen.say(Message("work.marks-out", name=released.name))
    except ChemforestError as error:
        screen.note(Message("practice.not-kept", cause=error))
    screen.say(Message("class.quiz-title", name=chosen.name, count=chosen.count), style="bold")
    start = partial(class_quiz, Store.personal(), the_class, chosen, pupil, learner=learner)
    quiz = start(again=False)
    if not quiz.number:
        if chosen.terms.hold and not quiz.held:
            look_back(screen, quiz)
            show_score(screen, quiz)
        quiz = start(again=True)
    was_open = bool(quiz.number)
    if was_open:
        _take(screen, quiz)
    if left := [task for task in owed(tasks_of(the_class, pupil)) if task.assignment is not chosen]:
        screen.line()
        screen.say(Message("class.also-to-do", names=[_with_its_date(task) for task in left[:_MOST_OWED]]))
    screen.line()
    farewell = "work.no-attempts-left" if not was_open else "class.stopped" if quiz.number else "class.handed-in"
    screen.say(Message(farewell, answered=len(quiz.answers), count=quiz.total))
    show_score(screen, quiz)


def _next_for(screen: Screen, tasks: Sequence[Task], *, is_named: bool) -> Assignment:
    """The newest, unless the pupil takes up the offer of an earlier one.

    Piped input for a named pupil holds nothing but answers, and those are for the newest.
    """
    if not tasks:
        raise ChemforestError("work.nothing-for-you")
    newest, first = tasks[-1], first_to_do(tasks)
    if first is not newest:
        key = "work.unfinished" if first.begun else "work.not-begun"
        screen.say(Message(key, name=_with_its_date(first), answered=len(first.answers), count=first.assignment.count))
        if (screen.interactive or (first.begun and not is_named)) and screen.confirm(Message("work.that-first")):
            return first.assignment
    return newest.assignment


def _with_its_date(task: Task) -> Message:
    name, due = Message("class.quoted", name=task.assignment.name), due_text(task.assignment.terms.due)
    return Message("work.with-date", name=name, due=due) if due else name


def _take(screen: Screen, quiz: Quiz) -> None:
    assert quiz.sitting
    sitting, earlier, terms = quiz.sitting, set(quiz.answers), quiz.sitting.assignment.terms
    if terms.deadline and sitting.attempt == 1:
        screen.say(Message("work.overdue" if now() > terms.deadline else "work.due", due=due_text(terms.due)))
    if sitting.attempt > 1:
        key = "work.further-attempt" if quiz.held else "class.further-attempt"
        screen.say(Message(key, right=sitting.first_score, attempt=sitting.attempt))
    if terms.attempts:
        screen.say(Message("work.attempts", count=terms.attempts))
    if earlier:
        screen.say(Message("class.resuming", answered=len(earlier), count=quiz.total))
    try:
        ask_all(screen, quiz, partial(_answer, screen))
    finally:
        sitting.close()
    show_advice(screen, advice(quiz, leaving_out=earlier))


def _identify(screen: Screen, the_class: ClassFolder, student: str | None) -> Pupil:
    if student is not None:
        pupil = find_pupil(the_class.pupils, student)
        if not screen.interactive:
            screen.say(Message("class.answering-as", pupil=pupil))
            return pupil
        if screen.confirm(Message("class.are-you", pupil=pupil)):
            return pupil
    while True:
        screen.say(Message("class.type-your-id"))
        try:
            pupil = find_pupil(the_class.pupils, screen.ask())
        except ChemforestError as error:
            screen.say(error, style="yellow")
            continue
        if screen.confirm(Message("class.are-you", pupil=pupil)):
            return pupil


def _answer(screen: Screen, quiz: Quiz, number: int, typed: str) -> Reply:
    """Nothing goes on until the answer is saved. A person can put the stick back and try again."""
    while True:
        try:
            return quiz.answer(number, typed)
        except ChemforestError as error:
            unsaved = ChemforestError("class.answer-not-saved", cause=error, number=number)
            if not screen.interactive:
                raise unsaved from error
            screen.error(unsaved)
            try:
                screen.ask(Message("class.enter-to-retry"))
            except EndOfInput:
                raise unsaved from error
