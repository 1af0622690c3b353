"""A quiz in progress: which question is next, and what has been answered."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from chemforest.activities.answering import (
    NOT_MARKED,
    Reply,
    Shown,
    before_second_try,
    hint_for,
    overruled,
    take_answer,
    withheld,
)
from chemforest.activities.quizzes.names_to_pick import names_to_pick
from chemforest.activities.store import Store
from chemforest.classroom.albums import note_picked
from chemforest.classroom.file_names import unique_token
from chemforest.classroom.folders.sittings import Sitting
from chemforest.classroom.profiles import Occasion, Profile
from chemforest.core.clock import Clock, now
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.teaching.marking.marks import retype
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.question import has_points

Mode = Literal["practice", "review", "lesson", "teams", "class", "album"]


@dataclass(frozen=True)
class Plan:
    """What is settled when a quiz begins, apart from its questions."""

    mode: Mode
    learner: str | None = None
    teams: tuple[str, ...] = ()
    source: str = ""  # the level, unit, kept table or lesson that it is from
    second_tries: bool = False
    points: tuple[str, ...] = ()  # in a review, what each question stands in for
    id: str = field(default_factory=unique_token)


class Answered(NamedTuple):
    number: int
    typed: str
    right: bool
    mistake: str | None
    second: str | None = None  # as it was typed
    waits: bool = False  # for a second try


class Quiz:
    """Questions are numbered from 1. A front end shows `shown` and `feedback`, and never `questions`."""

    def __init__(
        self,
        store: Store,
        plan: Plan,
        questions: Sequence[Question],
        answers: Iterable[Answered] = (),
        sitting: Sitting | None = None,
        clock: Clock = now,
    ) -> None:
        self.store, self.plan, self.questions, self.sitting = store, plan, questions, sitting
        # While the teacher holds feedback back, no mark is here or in the learner's profile for a front end to show.
        self.held = bool(sitting and sitting.held)
        self.answers = {answer.number: self._as_shown(answer) for answer in answers}
        self.profile = None if plan.teams or self.held else Profile(plan.learner, store.learners, plan.id)
        self.profile_fault: ChemforestError | None = None  # the first; it doesn't stop the quiz
        self.save: Callable[[Quiz], None] | None = None  # set by `saving`
        self._clock = clock

    @property
    def total(self) -> int:
        return len(self.questions)

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers.values())

    @property
    def points(self) -> Message | None:
        """Those won, where some question is worth other than one."""
        if not has_points(self.questions):
            return None
        won = sum(self.questions[number - 1].points for number, answer in self.answers.items() if answer.right)
        return Message("banks.points", won=won, total=sum(question.points for question in self.questions))

    @property
    def has_hints(self) -> bool:
        """Not where the marks count for a teacher or a team."""
        return self.plan.mode not in ("class", "teams")

    @property
    def number(self) -> int | None:
        """That of the question being asked. None once all are answered."""
        return next((each for each in range(1, self.total + 1) if each not in self.answers or self.waits(each)), None)

    def offers_hint(self, number: int) -> bool:
        return self.has_hints and hint_for(self.questions[number - 1]) is not None

    def waits(self, number: int) -> bool:
        """Whether the question is waiting for its second try."""
        return number in self.answers and self.answers[number].waits

    def shown(self, number: int) -> Shown:
        return Shown.of(self.questions[number - 1])

    def feedback(self, number: int) -> Reply | None:
        """What was last said to an answer. None for a question that has none yet."""
        if not (answer := self.answers.get(number)):
            return None
        if self.held:
            return withheld(answer.typed)
        question = self.questions[number - 1]
        first = take_answer(question, answer.typed)
        if self.sitting and answer.right != first.mark.right:
            return overruled(question, first)
        if answer.waits:
            return self._before_second_try(question, first)
        return first if answer.second is None else take_answer(question, answer.second)._replace(first=first)

    def answer(self, number: int, typed: str, *, second: bool = False) -> Reply:
        """An answer is stored before this returns. After a ChemforestError it isn't, and can be given again."""
        if number != self.number or second != self.waits(number):
            return Reply("stale", typed, NOT_MARKED)
        question = self.questions[number - 1]
        reply = take_answer(question, typed, hints=self.has_hints)
        if reply.step != "answered":
            return reply
        if second:
            return self._try_again(self.answers[number], reply)
        # Of two choices, the second try would be no question.
        gave_up = reply.passed and not self._collects(question)
        is_settled = self.held or reply.mark.right or gave_up or len(question.choices) == 2
        waits = self.plan.second_tries and not is_settled
        if self.sitting:
            self.sitting.save(number, question, typed, reply.mark)
        self._keep(Answered(number, typed, reply.mark.right, reply.mark.mistake, waits=waits))
        self._add_to_profile(number, reply)
        if self.held:
            return withheld(typed)
        return self._before_second_try(question, reply) if waits else reply

    def _collects(self, question: Question) -> bool:
        return self.plan.mode == "album" and question.kind == "name"

    def _before_second_try(self, question: Question, first: Reply) -> Reply:
        offered = names_to_pick(question) if self._collects(question) else ()
        return before_second_try(question, first)._replace(offered=offered)

    def _as_shown(self, answer: Answered) -> Answered:
        return Answered(answer.number, answer.typed, False, None) if self.held else answer

    def _try_again(self, first: Answered, reply: Reply) -> Reply:
        if reply.typed.strip() == first.typed.strip() and not reply.passed:
            return Reply("retype", reply.typed, retype("unreadable", "practice.same-again"))
        self._keep(first._replace(second=reply.typed, waits=False))
        question = self.questions[first.number - 1]
        if reply.mark.right and self._collects(question) and self.profile and question.subject:
            with self._noting_a_fault():
                note_picked(self.profile, question.subject, self.plan.id)
        return self.feedback(first.number) or reply

    def _keep(self, answer: Answered) -> None:
        before = self.answers
        self.answers = before | {answer.number: self._as_shown(answer)}
        try:
            if self.save:
                self.save(self)
        except ChemforestError:
            self.answers = before
            raise

    def _add_to_profile(self, number: int, reply: Reply) -> None:
        plan = self.plan
        occasion = Occasion(plan.id, plan.mode, self.total, plan.source, plan.points[number - 1] if plan.points else "")
        if self.profile:
            with self._noting_a_fault():
                self.profile.record(self.questions[number - 1], reply.typed, reply.mark, self._clock(), occasion)

    @contextmanager
    def _noting_a_fault(self) -> Iterator[None]:
        try:
            yield
        except ChemforestError as error:
            self.profile_fault = self.profile_fault or error
