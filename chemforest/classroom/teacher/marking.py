"""The teacher's last word on marks. Each function gives the entry that it saved."""

from datetime import datetime

from chemforest.classroom.folders.answers import Answer, choice_made, collect_all_own, collect_own
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.decisions import (
    Acceptance,
    Correction,
    Entry,
    Excuse,
    NewDeadline,
    PaperScores,
    Release,
    Undo,
)
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import School
from chemforest.classroom.folders.terms import due_text
from chemforest.classroom.pupils import Pupil
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold, shorten
from chemforest.teaching.marking import is_pass

SHORT_ID = 6


def last_answered(folder: ClassFolder, pupil: Pupil) -> Assignment:
    """The newest assignment that has an answer of theirs, or else the newest."""
    own = collect_all_own(folder, [each.id for each in folder.assignments], pupil.id)
    return next((each for each in reversed(folder.assignments) if own[each.id]), folder.assignment_named(None))


def answer_given(folder: ClassFolder, assignment: Assignment, pupil: Pupil, number: int, attempt: int = 1) -> Answer:
    if number > assignment.count:
        raise ChemforestError("marks.no-such-question", name=assignment.name, count=assignment.count, number=number)
    for answer in collect_own(folder, assignment.id, pupil.id):
        if (answer.attempt, answer.number) == (attempt, number):
            return answer
    raise ChemforestError("marks.not-answered", pupil=pupil, name=assignment.name, number=number, attempt=attempt)


def correct(folder: ClassFolder, answer: Answer, now: datetime, *, right: bool) -> Entry:
    place = answer.assignment, answer.student, answer.student_name, answer.attempt, answer.number
    return folder.decide(Correction(*place, right), now)


def mark_for_everyone(folder: ClassFolder, answer: Answer, now: datetime, *, right: bool = True) -> Entry:
    """For all who gave this answer to the same question in this assignment, wherever it came in their papers."""
    if not (question := answer.question):
        raise ChemforestError("quiz.damaged-question")
    if is_pass(answer.text):
        raise ChemforestError("marks.a-pass")
    choice = choice_made(question, answer.text, "en")
    return folder.decide(Acceptance(answer.assignment, question.id, choice or answer.text, bool(choice), right), now)


def excuse(folder: ClassFolder, assignment: str, pupil: Pupil, now: datetime) -> Entry:
    return folder.decide(Excuse(assignment, pupil.id, pupil.name), now)


def release(folder: ClassFolder, assignment: Assignment, now: datetime) -> Entry:
    if not folder.holds(assignment):
        raise ChemforestError("marks.not-held", name=assignment.name)
    return folder.decide(Release(assignment.id), now)


def held_elsewhere(school: School, folder: ClassFolder, name: str) -> list[tuple[ClassFolder, Assignment]]:
    """The other classes whose marks for an assignment of that name are still held back."""
    others = [ClassFolder(root) for root in school.classes().values() if root != folder.root]
    return [(other, each) for other in others for each in other.assignments if each.name == name and other.holds(each)]


def move_deadline(folder: ClassFolder, assignment: Assignment, due: str, now: datetime) -> Entry:
    return folder.decide(NewDeadline(assignment.id, due), now)


def undo(folder: ClassFolder, typed: str | None, now: datetime) -> Entry:
    """The entry whose id begins so, or else the newest that stands. Gives the one that was undone."""
    standing = folder.ledger.standing
    if not standing:
        raise ChemforestError("marks.nothing-to-undo")
    found = standing[-1:] if typed is None else [each for each in standing if each.id.startswith(fold(typed) or "-")]
    if len(found) != 1:
        raise ChemforestError("marks.unknown-entry", id=shorten(typed or ""))
    folder.decide(Undo(found[0].id), now)
    return found[0]


def described(folder: ClassFolder, entry: Entry) -> Message:
    decision = entry.decision
    if isinstance(decision, Undo):
        return Message("marks.undone", what=decision.entry)
    titles = {key: paper.title for key, paper in folder.ledger.papers.items()}
    title = (titles | {each.id: each.name for each in folder.assignments}).get(decision.assignment, "?")
    match decision:
        case Correction(_, student, name, attempt, number, right):
            where = Message("marks.in-attempt", name=title, attempt=attempt) if attempt > 1 else title
            verdict = _verdict(right)
            return Message("marks.correct", name=where, pupil=Pupil(student, name), number=number, verdict=verdict)
        case Acceptance():
            verdict = _verdict(decision.right)
            return Message("marks.accept", name=title, answer=shorten(decision.answer), verdict=verdict)
        case Excuse(_, student, name):
            return Message("marks.excuse", name=title, pupil=Pupil(student, name))
        case PaperScores():
            count, out_of = len(decision.scores), f"{decision.out_of:g}"
            return Message("marks.paper", name=decision.title, count=count, out_of=out_of)
        case NewDeadline(_, due):
            return Message("marks.due", name=title, due=due_text(due)) if due else Message("marks.no-due", name=title)
    return Message("marks.release", name=title)


def _verdict(right: bool) -> Message:
    return Message("marks.right" if right else "marks.wrong")
