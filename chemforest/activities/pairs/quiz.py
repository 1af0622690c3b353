"""The quiz on what a class made in its games."""

from datetime import datetime
from itertools import cycle, islice
from random import Random

from chemforest.activities.pairs.lesson import Lesson
from chemforest.classroom.folders.assignments import Assignment, Slot
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.terms import Terms
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.ladders.loading import stored_level

_FEWEST_QUESTIONS, _MOST_QUESTIONS = 5, 20
# What the game itself teaches, so no masses.
_TOPICS = ("formula", "name", "atoms")


def closing_quiz(lesson: Lesson, folder: ClassFolder) -> Assignment | None:
    return next((each for each in folder.assignments if each.name == lesson.quiz), None)


def set_quiz(lesson: Lesson, folder: ClassFolder, lang: Language, rng: Random, now: datetime) -> None:
    """A question on each substance, in their order. It is named before it is set, so it is never set twice."""
    if not lesson.ended or closing_quiz(lesson, folder):
        return
    if not (made := lesson.made()):
        raise ChemforestError("pairs.nothing-made")
    lesson.name_quiz(folder.unused_name(Message("pairs.quiz-name", date=f"{now:%Y-%m-%d}").render(lang)))
    length = min(max(len(made), _FEWEST_QUESTIONS), _MOST_QUESTIONS)
    slots = tuple(Slot("", subject=role.formula) for role in islice(cycle(made), length))
    draft = Assignment(
        lesson.quiz, stored_level(lesson.ladder), slots, rng.randrange(10**9), lang, _TOPICS, terms=Terms(same=True)
    )
    folder.assign(draft.with_kinds_settled(), now)
