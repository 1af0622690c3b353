"""From codes to marks. A code is marked only against the very questions that its pupil saw."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from chemforest.classroom.folders.answers import Answer
from chemforest.classroom.homework.codes import HandIn
from chemforest.classroom.homework.finding import Found
from chemforest.classroom.homework.homework import Homework, fingerprint
from chemforest.classroom.homework.rulings import as_ruled
from chemforest.classroom.pupils import Pupil, loosely
from chemforest.classroom.report import Report
from chemforest.classroom.report.scores import report_of_answers
from chemforest.core.messages import Message
from chemforest.core.text import fold_name
from chemforest.teaching.marking import Mark
from chemforest.teaching.questions import Question


class Note(NamedTuple):
    """About one code."""

    message: Message
    pupil: Pupil | None = None
    line: int | None = None

    def told(self) -> Message:
        where = [Message("homework.line", line=self.line)] if self.line else []
        about = [*where, *([self.pupil] if self.pupil else [])]
        return Message("homework.about", about=about, message=self.message) if about else self.message


class PupilWork(NamedTuple):
    hand_in: HandIn
    paper: Sequence[Question]

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(self.hand_in.ticket.begun, UTC)

    def marked(self) -> Iterator[tuple[int, Question, str, Mark]]:
        """The pupil can't be asked to retype now, so such an answer is wrong, with no mistake to its name."""
        for number, (question, typed) in enumerate(zip(self.paper, self.hand_in.answers, strict=True), 1):
            mark = question.mark(typed)
            yield number, question, typed, Mark("wrong", None, mark.feedback) if mark.verdict == "retype" else mark


class Collected(NamedTuple):
    work: list[PupilWork]  # the earliest first
    notes: list[Note]  # one for each code that is left out


def collect(homework: Homework, found: Iterable[Found], known: Collection[str] = ()) -> Collected:
    """Codes that are `known` were taken before, and are passed over without a word."""
    work, notes = [], []
    lines: dict[str, int] = {}
    for line, pupil, hand_in, fault in found:
        if hand_in and hand_in.code in lines:
            fault = Message("homework.repeated", line=lines[hand_in.code])
        elif hand_in and hand_in.ticket.homework != homework.id:
            fault = Message("homework.other-homework")
        elif hand_in:
            lines[hand_in.code] = line
            if hand_in.code in known:
                continue
            paper = homework.paper(hand_in.ticket.student)
            if fingerprint(paper) == hand_in.ticket.paper and len(hand_in.answers) == len(paper):
                work.append(PupilWork(hand_in, paper))
            else:
                fault = Message("homework.dealt-differently")
        if fault:
            notes.append(Note(fault, pupil, line))
    return Collected(sorted(work, key=lambda each: each.time), notes)


def report_on(
    homework: Homework, work: Sequence[PupilWork], rulings: Mapping[str, bool] | None = None
) -> tuple[Report, list[Note]]:
    """With no roster, a pupil is a number and a name. Two names with one number are two pupils."""
    pupils: dict[tuple[str, str], Pupil] = {}
    holders: dict[str, Pupil] = {}
    attempts: dict[str, int] = {}
    answers, notes = [], []
    for each in work:
        typed = each.hand_in.ticket.pupil
        key = loosely(typed.id), fold_name(typed.name)
        if key in pupils:
            notes.append(Note(Message("homework.again"), typed))
        elif (holder := holders.setdefault(key[0], typed)) != typed:
            notes.append(Note(Message("homework.shared-number", other=holder.name), typed))
            pupils[key] = Pupil(f"{typed.id} ({sum(number == key[0] for number, _ in pupils) + 1})", typed.name)
        pupil = pupils.setdefault(key, typed)
        attempts[pupil.id] = attempts.get(pupil.id, 0) + 1
        answers += _answers(homework, each, pupil, attempts[pupil.id])
    answers = [as_ruled(answer, rulings) for answer in answers] if rulings else answers
    in_order = sorted(pupils.items(), key=lambda pair: (len(pair[0][0]), pair[0]))
    return report_of_answers([pupil for _, pupil in in_order], homework.assignment, answers), notes


def _answers(homework: Homework, work: PupilWork, pupil: Pupil, attempt: int) -> list[Answer]:
    assignment = homework.assignment
    return [
        Answer(
            work.time,
            typed,
            json.dumps({"question": question.to_json()}).encode(),
            "",
            assignment.id,
            assignment.name,
            assignment.count,
            pupil.id,
            pupil.name,
            attempt,
            number,
            mark.right,
            mark.mistake or "",
            question.kind,
            question.subject or "",
            question.points,
        )
        for number, question, typed, mark in work.marked()
    ]
