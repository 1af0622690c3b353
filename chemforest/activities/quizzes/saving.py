"""A quiz in its store, from which it is rebuilt at any step. A class's quiz is kept by the class folder alone."""

import contextlib
import re
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from chemforest.activities.quizzes.quiz import Answered, Plan, Quiz, now
from chemforest.activities.store import Store
from chemforest.classroom.sittings import Clock
from chemforest.core.errors import ChemforestError
from chemforest.core.files import make_folder
from chemforest.core.shapes import ShapeError, shaped
from chemforest.core.stored import read_stored, write_stored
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
    make_folder(quiz.store.quizzes)
    write_stored(_path(quiz.store, quiz.plan.id), {"format": FORMAT, **asdict(stored)})
    quiz.save = save_quiz


def open_quiz(store: Store, quiz_id: str, clock: Clock = now) -> Quiz:
    path = _path(store, quiz_id)
    if not re.fullmatch("[0-9a-f]{12}", quiz_id) or not path.is_file():
        raise ChemforestError("practice.no-such-quiz")
    try:
        stored = shaped(read_stored(path, FORMAT), _Stored)
    except ShapeError as fault:
        raise ChemforestError("files.damaged-file", path=path) from fault
    quiz = Quiz(
        store, stored.plan, [Question.from_json(each) for each in stored.questions], stored.answers, clock=clock
    )
    quiz.save = save_quiz
    return quiz


def unfinished_quiz(store: Store, learner: str | None) -> Quiz | None:
    """The learner's latest, if it was left part of the way through."""
    for path in _newest_first(store)[:_MOST_OFFERED]:
        with contextlib.suppress(ChemforestError):
            quiz = open_quiz(store, path.stem)
            if quiz.plan.learner == learner and quiz.answers:
                return quiz if quiz.number else None
    return None


def forget_old_quizzes(store: Store) -> None:
    """Their answers stay in the profiles."""
    with contextlib.suppress(OSError):
        for path in _newest_first(store)[_MOST_KEPT:]:
            path.unlink()


def _newest_first(store: Store) -> list[Path]:
    with contextlib.suppress(OSError):
        return sorted(store.quizzes.glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
    return []


def _path(store: Store, quiz_id: str) -> Path:
    return store.quizzes / f"{quiz_id}.json"
