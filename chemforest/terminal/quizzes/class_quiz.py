"""A pupil takes the quiz that the teacher set."""

import contextlib
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from chemforest.classroom.assignments import Assignment
from chemforest.classroom.folder import ClassFolder
from chemforest.classroom.pupils import Pupil, find_pupil
from chemforest.classroom.sittings import Sitting, unfinished
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.teaching.marking import Mark
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.quizzes.asking import Answered, ask_question, show_advice

_RECENT_ASSIGNMENTS = 5


def run_class_quiz(
    screen: Screen, folder: Path, student: str | None, assignment: str | None, keep_language: bool
) -> None:
    """`keep_language` keeps the screen's language, in place of the assignment's."""
    the_class = ClassFolder(folder)
    the_class.require_roster()
    # The file that can't be read may be the very quiz that the pupil is meant to take.
    for problem in the_class.problems[:3]:
        screen.note(problem)
    chosen = the_class.assignment_named(assignment)
    if not keep_language:
        screen.lang = chosen.lang
    screen.say(Message("class.quiz-title", name=chosen.name, count=chosen.count), style="bold")
    pupil = _identify(screen, the_class, student)
    sitting = Sitting(the_class, chosen, pupil, lambda: datetime.now(UTC))
    try:
        sitting.open()
    except ChemforestError as error:
        raise ChemforestError("class.cannot-start", cause=_cause(error)) from error
    try:
        _say_where_we_are(screen, sitting, chosen)
        answered = _ask_all(screen, sitting, chosen.count)
    finally:
        sitting.close()
    show_advice(screen, answered)
    _say_what_is_left(screen, the_class, pupil, chosen)
    screen.line()
    screen.say(_farewell(sitting, chosen))
    screen.heading(Message("quiz.score", right=sitting.right, total=chosen.count))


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


def _say_where_we_are(screen: Screen, sitting: Sitting, assignment: Assignment) -> None:
    if sitting.attempt > 1:
        screen.say(Message("class.further-attempt", right=sitting.first_score, attempt=sitting.attempt))
    if sitting.marks:
        screen.say(Message("class.resuming", answered=len(sitting.marks), count=assignment.count))
    screen.say(Message("quiz.how-to-answer"))


def _ask_all(screen: Screen, sitting: Sitting, count: int) -> list[Answered]:
    answered = []
    with contextlib.suppress(EndOfInput, KeyboardInterrupt):
        for number, question in sitting.remaining():
            heading = Message("quiz.number-of", number=number, total=count)
            typed, mark = ask_question(screen, question, heading, partial(_save, screen, sitting, number))
            answered.append(Answered(question, typed, mark))
    return answered


def _save(screen: Screen, sitting: Sitting, number: int, typed: str, mark: Mark) -> None:
    """Nothing goes on until the answer is saved. A person can put the stick back and try again."""
    while True:
        try:
            sitting.save(number, typed, mark)
            return
        except ChemforestError as error:
            unsaved = ChemforestError("class.answer-not-saved", cause=_cause(error), number=number)
            if not screen.interactive:
                raise unsaved from error
            screen.error(unsaved)
            try:
                screen.ask(Message("class.enter-to-retry"))
            except EndOfInput:
                raise unsaved from error


def _cause(error: ChemforestError) -> object:
    return Message("class.folder-gone") if error.code == "no-such-folder" else error


def _say_what_is_left(screen: Screen, the_class: ClassFolder, pupil: Pupil, taken: Assignment) -> None:
    others = [each for each in the_class.assignments[-_RECENT_ASSIGNMENTS:] if each is not taken]
    if left := unfinished(the_class, pupil, others):
        screen.line()
        screen.say(Message("class.also-to-do", names=[Message("class.quoted", name=each.name) for each in left]))


def _farewell(sitting: Sitting, assignment: Assignment) -> Message:
    if len(sitting.marks) >= assignment.count:
        return Message("class.handed-in")
    return Message("class.stopped", answered=len(sitting.marks), count=assignment.count)
