"""A quiz in its store, from which it is rebuilt at any step. A class's quiz is kept by the class folder alone."""

import contextlib
from dataclasses import dataclass
from typing import Any

from chemforest.activities.quizzes.quiz import Answered, Plan, Quiz
from chemforest.activities.shelf import Shelf
from chemforest.activities.store import Store
from chemforest.core.clock import Clock, now
from chemforest.core.errors import ChemforestError
from chemforest.core.files import newest_first
from chemforest.teaching.questions import Question

FORMAT = 1
_MOST_KEPT = 60
_MOST_OFFERED = 3


@dataclass(frozen=True)
class _Stored:
    plan: Plan
    questions: list[Any]
    answers: list[Answered]


def save_quiz(quiz: Quiz) -> None:
    """With its questions as they were dealt. From now on it saves itself with each answer."""
    stored = _Stored(quiz.plan, [question.to_json() for question in quiz.questions], list(quiz.answers.values()))
    _shelf(quiz.store).write(quiz.plan.id, stored)
    quiz.save = save_quiz


def open_quiz(store: Store, quiz_id: str, clock: Clock = now) -> Quiz:
    stored = _shelf(store).read(quiz_id)
    questions = [Question.from_json(each) for each in stored.questions]
    quiz = Quiz(store, stored.plan, questions, stored.answers, clock=clock)
    quiz.save = save_quiz
    return quiz


def unfinished_quiz(store: Store, learner: str | None) -> Quiz | None:
    """The learner's latest, if it was left part of the way through."""
    for quiz_id in _shelf(store).ids()[:_MOST_OFFERED]:
        with contextlib.suppress(ChemforestError):
            quiz = open_quiz(store, quiz_id)
            if quiz.plan.learner == learner and quiz.answers:
                return quiz if quiz.number else None
    return None


def forget_old_quizzes(store: Store) -> None:
    """Their answers stay in the profiles."""
    with contextlib.suppress(OSError):
        for path in newest_first(store.quizzes, "*.json")[_MOST_KEPT:]:
            path.unlink()


def _shelf(store: Store) -> Shelf[_Stored]:
    return Shelf(store.quizzes, _Stored, FORMAT, "practice.no-such-quiz")
