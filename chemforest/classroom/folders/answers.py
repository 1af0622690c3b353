"""Pupils' answers as they are stored. Each line stands alone, so that it counts whatever else is lost."""

import math
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, NotRequired, TypedDict

from chemforest.classroom.answer_lines import AnswerLine, question_in, time_of
from chemforest.classroom.file_names import digest
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.ledger import Ledger, Ruling, spelling
from chemforest.classroom.journal import read_journal
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.core.shapes import shaped
from chemforest.core.text import fold, fold_name
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.dealing import MOST_QUESTIONS

_WHOSE = re.compile(r"(answers-[0-9a-f]{12})-[0-9a-f]{12}")


_InClass = TypedDict("_InClass", {"class": str})


class _Asked(TypedDict):
    kind: str
    subject: NotRequired[str | None]
    points: NotRequired[float]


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
    points: float = 1  # what the question is worth
    by_teacher: bool = False  # whether the mark is the teacher's

    @property
    def question(self) -> Question | None:
        """None where it is damaged. The stored mark still counts."""
        return question_in(self.line)

    def marked_again(self) -> "Answer":
        """By today's marker. What it would now ask to be retyped keeps its mark, since the pupil can't be asked."""
        question = None if self.by_teacher else self.question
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
    """Every answer once, however many copies of it there are, with the teacher's mark where there is one."""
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
    return Collected([_as_ruled(each, folder.ledger) for each in first.values()], twice, problems)


def collect_own(folder: ClassFolder, assignment: str, student: str) -> list[Answer]:
    return collect_all_own(folder, [assignment], student)[assignment]


def collect_all_own(folder: ClassFolder, assignments: Sequence[str], student: str) -> dict[str, list[Answer]]:
    """By assignment. Opens only the files that may be this pupil's, since a shared drive is slow."""
    wanted = {None, *(file_prefix(assignment, student) for assignment in assignments)}
    own: dict[str, list[Answer]] = {assignment: [] for assignment in assignments}
    for answer in collect(folder, [path for path in folder.journals if prefix_of(path) in wanted]).answers:
        if answer.student == student and answer.assignment in own:
            own[answer.assignment].append(answer)
    return own


def prefix_of(path: Path) -> str | None:
    """None for a file that has lost its name."""
    found = _WHOSE.search(path.name)
    return found[1] if found else None


def choice_made(question: Question, typed: str, lang: Language) -> str:
    """The words of the choice whose number was typed. Empty for any other answer."""
    label = fold(typed).strip("().")
    labelled = zip(question.key.labels, question.choices, strict=True)
    return next((choice.text.render(lang) for each, choice in labelled if each == label), "")


def _as_ruled(answer: Answer, ledger: Ledger) -> Answer:
    place = answer.assignment, answer.student, answer.attempt, answer.number
    rulings = [ledger.corrections[place]] if place in ledger.corrections else []
    for order, accepted in ledger.acceptances.get(answer.assignment, ()):
        # Reading a question is slow, so first rule out the answers that can't be the same.
        may_fit = len(answer.text) < 6 if accepted.is_choice else fold_name(answer.text) == fold_name(accepted.answer)
        if may_fit and (question := answer.question) and question.id == accepted.question:
            given = choice_made(question, answer.text, "en") or answer.text
            if spelling(question, given) == spelling(question, accepted.answer):
                rulings.append(Ruling(order, accepted.right))
    if not rulings:
        return answer
    right = max(rulings).right
    return answer._replace(right=right, mistake="" if right else answer.mistake, by_teacher=True)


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
        stored["question"].get("points", 1),
    )
    if not 0 <= answer.points < math.inf:
        raise ValueError(answer.points)
    if not 1 <= answer.number <= answer.length <= MOST_QUESTIONS or answer.attempt < 1:
        raise ValueError(answer.number)
    return answer
