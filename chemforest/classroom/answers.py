"""Pupils' answers as they are stored. Each line stands alone, so that it counts whatever else is lost."""

import re
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, NotRequired, TypedDict

from chemforest.classroom.answer_lines import AnswerLine, question_in, time_of
from chemforest.classroom.file_names import digest
from chemforest.classroom.folder import ClassFolder
from chemforest.classroom.journal import read_journal
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.core.shapes import shaped
from chemforest.core.text import fold
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.dealing import MOST_QUESTIONS

_WHOSE = re.compile(r"answers-([0-9a-f]{12})-[0-9a-f]{12}")


_InClass = TypedDict("_InClass", {"class": str})


class _Asked(TypedDict):
    kind: str
    subject: NotRequired[str | None]


class _Line(AnswerLine, _InClass):
    assignment: str
    title: str
    count: int
    student: str
    name: str
    attempt: int
    number: int
    answer: str
    mistake: NotRequired[str | None]
    question: _Asked


class Answer(NamedTuple):
    """Of two answers to one question, the lesser was given first."""

    time: datetime
    text: str  # as it was typed
    line: bytes  # the question is read from it when it is needed: a year has thousands
    class_id: str
    assignment: str  # its id
    assignment_name: str
    length: int  # of the assignment
    student: str
    student_name: str
    attempt: int
    number: int
    right: bool
    mistake: str
    kind: str
    subject: str

    @property
    def question(self) -> Question | None:
        """None where it is damaged. The stored mark still counts."""
        return question_in(self.line)

    def marked_again(self) -> "Answer":
        """By today's marker. What it would now ask to be retyped keeps its mark, since the pupil can't be asked."""
        question = self.question
        mark = question.mark(self.text) if question else None
        if mark is None or mark.verdict == "retype":
            return self
        return self._replace(right=mark.right, mistake=mark.mistake or "")


class Collected(NamedTuple):
    answers: list[Answer]  # one to each question of each attempt
    twice: list[Answer]  # given later to a question that had been answered elsewhere
    problems: list[Message]


def file_prefix(assignment: str, student: str) -> str:
    return f"answers-{digest(assignment, student)}"


def collect(folder: ClassFolder, paths: Iterable[Path] | None = None) -> Collected:
    """Every answer once, however many copies of it there are."""
    first: dict[tuple[str, str, int, int], Answer] = {}
    twice, problems = [], []
    for path in folder.journals if paths is None else paths:
        entries, problem = read_journal(path, _answer)
        if problem:
            problems.append(problem)
        for answer in entries:
            if answer is None or answer.class_id in folder.other_classes:
                continue
            owner = folder.register.owner(answer.student, answer.student_name)
            if owner != answer.student:
                answer = answer._replace(student=owner)
            key = answer.assignment, answer.student, answer.attempt, answer.number
            other = first.setdefault(key, answer)
            if other is not answer and other[:2] != answer[:2]:
                first[key] = min(other, answer)
                twice.append(max(other, answer))
    return Collected(list(first.values()), twice, problems)


def collect_own(folder: ClassFolder, assignment: str, student: str) -> list[Answer]:
    """Opens only the files that may be this pupil's, since a shared drive is slow."""
    prefix = file_prefix(assignment, student)
    paths = [path for path in folder.journals if prefix in path.name.lower() or not _WHOSE.search(path.name)]
    return [each for each in collect(folder, paths).answers if (each.assignment, each.student) == (assignment, student)]


def choice_made(question: Question, typed: str, lang: Language) -> str:
    """The words of the choice whose number was typed. Empty for any other answer."""
    label = fold(typed).strip("().")
    labelled = zip(question.key.labels, question.choices, strict=True)
    return next((choice.text.render(lang) for each, choice in labelled if each == label), "")


def _answer(entry: dict[str, Any], line: bytes) -> Answer | None:
    """None for the line that opens a file."""
    if entry.get("event") == "start":
        return None
    stored = shaped(entry, _Line)
    answer = Answer(
        time_of(stored),
        stored["answer"],
        line,
        stored["class"],
        stored["assignment"],
        stored["title"],
        stored["count"],
        stored["student"],
        stored["name"],
        stored["attempt"],
        stored["number"],
        stored["verdict"] == "right",
        stored.get("mistake") or "",
        stored["question"]["kind"],
        stored["question"].get("subject") or "",
    )
    if not 1 <= answer.number <= answer.length <= MOST_QUESTIONS or answer.attempt < 1:
        raise ValueError(answer.number)
    return answer
