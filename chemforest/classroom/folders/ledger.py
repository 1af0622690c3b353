"""The teacher's decisions that stand, from every copy of the folder. Of two about one thing, the later does."""

import re
from collections.abc import Iterable
from typing import NamedTuple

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
from chemforest.classroom.folders.register import Register
from chemforest.core.text import fold_name, narrow
from chemforest.teaching.questions import Question

_CAPITALISED = re.compile(r"[A-Z][a-z]{2,}(?: [A-Z]?[a-z]{2,})*")


class Ruling(NamedTuple):
    order: int
    right: bool


class Paper(NamedTuple):
    title: str
    order: int  # of its first entry
    scores: dict[str, tuple[float, float]]  # by pupil: the points, and what they are out of


class Ledger:
    """Everything is by the id of an assignment, and then of a pupil."""

    def __init__(self, entries: Iterable[Entry], register: Register) -> None:
        once = sorted({entry.id: entry for entry in entries}.values(), key=lambda entry: (entry.order, entry.id))
        self.undone = {entry.decision.entry for entry in once if isinstance(entry.decision, Undo)}
        self.entries = [entry for entry in once if not isinstance(entry.decision, Undo)]
        self.corrections: dict[tuple[str, str, int, int], Ruling] = {}  # then by attempt and number
        self.acceptances: dict[str, list[tuple[int, Acceptance]]] = {}
        self.excused: dict[str, set[str]] = {}
        self.papers: dict[str, Paper] = {}
        self.released: dict[str, int] = {}
        self.deadlines: dict[str, tuple[int, str]] = {}
        for entry in self.standing:
            self._take(entry, register)

    @property
    def standing(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.id not in self.undone]

    def _take(self, entry: Entry, register: Register) -> None:
        match decision := entry.decision:
            case Correction(assignment, student, name, attempt, number, right):
                owner = register.owner(student, name)
                self.corrections[assignment, owner, attempt, number] = Ruling(entry.order, right)
            case Acceptance():
                self.acceptances.setdefault(decision.assignment, []).append((entry.order, decision))
            case Excuse(assignment, student, name):
                self.excused.setdefault(assignment, set()).add(register.owner(student, name))
            case PaperScores(assignment, title, out_of, scores):
                paper = self.papers.setdefault(assignment, Paper(title, entry.order, {}))
                paper.scores.update({register.owner(each.student, each.name): (each.points, out_of) for each in scores})
            case Release(assignment):
                self.released[assignment] = entry.order
            case NewDeadline(assignment, due):
                self.deadlines[assignment] = entry.order, due


def spelling(question: Question, text: str) -> str:
    """What two answers share if they are the same answer. Case counts except in words: Co is not CO."""
    plain = " ".join(narrow(text).split())
    if question.type.keyboard == "words":
        return fold_name(text)
    # A tablet gives a word its capital unasked.
    return plain.lower() if _CAPITALISED.fullmatch(plain) else plain
