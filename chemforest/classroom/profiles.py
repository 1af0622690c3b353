"""Each learner's answers on this computer. A quiz only adds a file of its own, so it never reads or spoils another."""

import contextlib
import re
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, NotRequired

from chemforest.chemistry.formulas.formula import FormulaError
from chemforest.chemistry.notation import parse
from chemforest.classroom.answer_lines import AnswerLine, question_in, time_of
from chemforest.classroom.file_names import digest, hint, unique_token
from chemforest.classroom.journal import Journal, read_journal
from chemforest.classroom.pupils import checked_name
from chemforest.core.files import data_folder, make_folder
from chemforest.core.messages import Message
from chemforest.core.shapes import shaped
from chemforest.core.text import fold
from chemforest.teaching.marking import Mark
from chemforest.teaching.questions import KINDS, Question

_FILE = re.compile(r"practice-(\d{1,9})-.*\.jsonl")


@dataclass(frozen=True)
class Occasion:
    """The quiz in which an answer was given. An older answer has only its file's number, as `quiz`."""

    quiz: str = ""
    mode: str = ""
    count: int = 0
    source: str = ""
    point: str = ""  # that of the missed question which this one stands in for


class _Line(AnswerLine):
    kind: str
    subject: NotRequired[str | None]
    learner: NotRequired[str | None]
    mistake: NotRequired[str | None]
    id: NotRequired[str]
    occasion: NotRequired[Occasion]


class Practice(NamedTuple):
    """One answer."""

    time: datetime
    kind: str
    subject: str
    right: bool
    learner: str
    line: bytes
    mistake: str = ""
    id: str = ""  # the question's
    occasion: Occasion = Occasion()

    @property
    def own_point(self) -> str:
        """Dealt questions of one kind about one substance make the same point. Any other makes its own."""
        if self.kind in KINDS and self.subject:
            return f"{self.kind} {self.subject}"
        question = None if self.id else self.question
        return question.id if question else self.id

    @property
    def point(self) -> str:
        return self.occasion.point or self.own_point

    @property
    def question(self) -> Question | None:
        """Kept only with a wrong answer. None too where it is damaged."""
        question = question_in(self.line)
        try:
            if question and question.subject:
                parse(question.subject)
        except FormulaError:
            return None
        return question


class Profile:
    """Names that differ only in case, width or spaces are one learner. None is whoever gives no name."""

    def __init__(self, learner: str | None, learners: Path | None = None, writer: str | None = None) -> None:
        """`learners` is a store's folder of profiles. A `writer` that has been here before goes on in the same file."""
        self.name = None if learner is None else checked_name(learner)
        key = "".join(fold(self.name or "").split())
        learners = learners or data_folder() / "learners"
        self.folder = learners / (f"learner-{hint(key)}-{digest(key)}" if key else "unnamed")
        self._writer = writer or unique_token()
        self._journal: Journal | None = None

    def record(
        self, question: Question, typed: str, mark: Mark, now: datetime, occasion: Occasion | None = None
    ) -> None:
        if self._journal is None:
            make_folder(self.folder)
            # Files are numbered, because a school computer's clock can't be trusted to order them.
            files = _files_in(self.folder)
            following = max((number for number, _ in files), default=0) + 1
            number = next((number for number, path in files if self._writer in path.name), following)
            self._journal = Journal(self.folder, f"practice-{number:05}", self._writer)
        entry: dict[str, Any] = {"time": now.isoformat(), "learner": self.name, "kind": question.kind}
        entry |= {"subject": question.subject, "answer": typed, "verdict": mark.verdict, "mistake": mark.mistake}
        entry |= {"id": question.id, "occasion": asdict(occasion or Occasion())}
        self._journal.append(entry if mark.right else entry | {"question": question.to_json()})

    def history(self) -> tuple[list[Practice], list[Message]]:
        """Every answer once, oldest first, and what is wrong with the files."""
        read = [read_journal(path, partial(_practice, number)) for number, path in _files_in(self.folder)]
        answers = dict.fromkeys(answer for entries, _ in read for answer in entries)
        return list(answers), [problem for _, problem in read if problem]


def named_learners(learners: Path) -> list[str]:
    names = []
    for folder in _listed(learners):
        answers = (
            answer for _, path in _files_in(folder) for answer in read_journal(path, partial(_practice, 0)).entries
        )
        if (first := next(answers, None)) and first.learner:
            names.append(first.learner)
    return sorted(names, key=fold)


def _files_in(folder: Path) -> list[tuple[int, Path]]:
    return sorted((int(found[1]), path) for path in _listed(folder) if (found := _FILE.fullmatch(path.name)))


def _listed(folder: Path) -> list[Path]:
    with contextlib.suppress(OSError):
        return list(folder.iterdir())
    return []


def _practice(file_number: int, entry: dict[str, Any], line: bytes) -> Practice:
    stored = shaped(entry, _Line)
    return Practice(
        time_of(stored),
        stored["kind"],
        stored.get("subject") or "",
        stored["verdict"] == "right",
        stored.get("learner") or "",
        line.strip(),
        stored.get("mistake") or "",
        stored.get("id", ""),
        stored.get("occasion", Occasion(quiz=str(file_number))),
    )
