"""A quiz in progress: which question is next, and what has been answered."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from chemforest.activities.answering import NOT_MARKED, Reply, Shown, take_answer
from chemforest.activities.store import Store
from chemforest.classroom.file_names import unique_token
from chemforest.classroom.profiles import Profile
from chemforest.classroom.sittings import Clock, Sitting
from chemforest.core.errors import ChemforestError
from chemforest.teaching.questions import Question

Mode = Literal["practice", "review", "lesson", "teams", "class"]


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Plan:
    """What is settled when a quiz begins, apart from its questions."""

    mode: Mode
    learner: str | None = None
    teams: tuple[str, ...] = ()
    id: str = field(default_factory=unique_token)


class Answered(NamedTuple):
    number: int
    typed: str
    right: bool
    mistake: str | None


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
        self.answers = {answer.number: answer for answer in answers}
        self.profile = Profile(plan.learner, store.learners, plan.id) if plan.mode in ("practice", "review") else None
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
    def number(self) -> int | None:
        """That of the question being asked. None once all are answered."""
        return next((number for number in range(1, self.total + 1) if number not in self.answers), None)

    def shown(self, number: int) -> Shown:
        return Shown.of(self.questions[number - 1])

    def feedback(self, number: int) -> Reply | None:
        """What was said to the answer. None for a question that has none yet."""
        answer = self.answers.get(number)
        return answer and take_answer(self.questions[number - 1], answer.typed)

    def answer(self, number: int, typed: str) -> Reply:
        """An answer is stored before this returns. After a ChemforestError it isn't, and can be given again."""
        if number != self.number:
            return Reply("stale", typed, NOT_MARKED)
        reply = take_answer(self.questions[number - 1], typed)
        if reply.step == "answered":
            self._keep(number, reply)
        return reply

    def _keep(self, number: int, reply: Reply) -> None:
        question, mark = self.questions[number - 1], reply.mark
        self.answers[number] = Answered(number, reply.typed, mark.right, mark.mistake)
        try:
            if self.sitting:
                self.sitting.save(number, question, reply.typed, mark)
            elif self.save:
                self.save(self)
        except ChemforestError:
            del self.answers[number]
            raise
        try:
            if self.profile:
                self.profile.record(question, reply.typed, mark, self._clock())
        except ChemforestError as error:
            self.profile_fault = self.profile_fault or error
