"""A pupil takes the quiz that the teacher set."""

from functools import partial
from pathlib import Path

from chemforest.activities.answering import Reply
from chemforest.activities.quizzes.advice import advice
from chemforest.activities.quizzes.class_quiz import class_quiz
from chemforest.activities.quizzes.quiz import Quiz
from chemforest.activities.store import Store
from chemforest.classroom.folder import ClassFolder
from chemforest.classroom.pupils import Pupil, find_pupil
from chemforest.classroom.sittings import also_to_do
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.quizzes.asking import ask_all, show_advice, show_score


def run_class_quiz(
    screen: Screen, folder: Path, student: str | None, assignment: str | None, learner: str | None, keep_language: bool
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
    quiz = class_quiz(
        Store.personal(), the_class, chosen, _identify(screen, the_class, student), again=True, learner=learner
    )
    assert quiz.sitting
    sitting, earlier = quiz.sitting, set(quiz.answers)
    if sitting.attempt > 1:
        screen.say(Message("class.further-attempt", right=sitting.first_score, attempt=sitting.attempt))
    if earlier:
        screen.say(Message("class.resuming", answered=len(earlier), count=quiz.total))
    try:
        ask_all(screen, quiz, partial(_answer, screen))
    finally:
        sitting.close()
    show_advice(screen, advice(quiz, leaving_out=earlier))
    if left := also_to_do(sitting):
        screen.line()
        screen.say(Message("class.also-to-do", names=[Message("class.quoted", name=each.name) for each in left]))
    screen.line()
    farewell = "class.stopped" if quiz.number else "class.handed-in"
    screen.say(Message(farewell, answered=len(quiz.answers), count=quiz.total))
    show_score(screen, quiz)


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
