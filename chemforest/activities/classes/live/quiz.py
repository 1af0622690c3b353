"""A live quiz as the pupils meet it: which questions are open, and taking their answers."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, NamedTuple

from chemforest.activities.answering import NOT_MARKED, Reply, overruled, take_answer, withheld
from chemforest.activities.classes.live.state import State, save_state
from chemforest.activities.classes.room import Room
from chemforest.classroom.folders.answers import collect, file_prefix, prefix_of
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.sittings import Sitting
from chemforest.classroom.pupils import Pupil
from chemforest.core.clock import Clock
from chemforest.core.errors import ChemforestError
from chemforest.teaching.questions import Question

# For an answer that was sent as the timer ran out.
_GRACE = timedelta(seconds=2)


class Given(NamedTuple):
    typed: str
    right: bool
    mistake: str


class LiveQuiz:
    """A pupil's page shows `feedback` and `score`, and never `answers`."""

    def __init__(self, room: Room, state: State, clock: Clock) -> None:
        self.room, self.state, self.clock = room, state, clock
        self.questions = [Question.from_json(each) for each in state.questions]
        self.answers: dict[str, dict[int, Given]] = {}  # by pupil, and then by number
        self.watching: set[str] = set()  # after a restart, their next polls fill it again
        self._folder: ClassFolder | None = None
        self._sittings: dict[str, Sitting] = {}

    @property
    def assignment(self) -> Assignment | None:
        """None once the teacher has withdrawn it."""
        return next((each for each in reversed(self.room.folder.assignments) if each.id == self.state.assignment), None)

    @property
    def counted(self) -> Sequence[Question]:
        """Those in the class's record, which the ending cuts to what was asked."""
        return self.questions[: self.assignment.count if self.assignment else 0]

    @property
    def running(self) -> bool:
        return self.state.stage != "ended"

    @property
    def players(self) -> set[str]:
        return (self.watching & self.room.seats.taken) | self.answers.keys()

    @property
    def is_racing(self) -> bool:
        """Whether each pupil is going through the questions at their own pace."""
        return self.state.rules.own_pace and self.state.stage == "asking" and not self.state.gone_over

    @property
    def open_numbers(self) -> Sequence[int]:
        if self.state.stage != "asking":
            return ()
        return range(1, self.state.asked + 1) if self.is_racing else (self.state.asked,)

    @property
    def number(self) -> int:
        """That of the question on the projector."""
        return self.state.gone_over[-1] if self.state.stage == "answers" else self.state.asked

    @property
    def seconds_left(self) -> float | None:
        deadline = self.state.deadline
        return max(0, (deadline - self.clock()).total_seconds()) if deadline else None

    def catch_up(self) -> None:
        """Reads the answers again if the teacher has changed anything, which may be a mark."""
        if self._folder is self.room.folder:
            return
        folder, key = self.room.find_answers(), self.state.assignment
        wanted = {None, *(file_prefix(key, student) for student in self.room.pupils)}
        self.answers = {}
        for each in collect(folder, [path for path in folder.journals if prefix_of(path) in wanted]).answers:
            if each.assignment == key and each.student in self.room.pupils and each.number <= self.state.asked:
                self.answers.setdefault(each.student, {})[each.number] = Given(each.text, each.right, each.mistake)
        self._folder, self._sittings = folder, {}

    def change(self, **changes: Any) -> None:
        """It counts only once it is on the disk."""
        state = replace(self.state, **changes)
        save_state(self.room.root, state)
        self.state = state

    def given_to(self, number: int) -> dict[str, Given]:
        return {student: own[number] for student, own in self.answers.items() if number in own}

    def next_for(self, student: str) -> int | None:
        return next((number for number in self.open_numbers if number not in self.answers.get(student, ())), None)

    def is_marked(self, number: int) -> bool:
        """Whether those who have answered it may know how they did."""
        return not self.running or self.is_racing or number not in self.open_numbers

    def feedback(self, student: str, number: int) -> Reply | None:
        if not (given := self.answers.get(student, {}).get(number)):
            return None
        if not self.is_marked(number):
            return withheld(given.typed)
        question = self.questions[number - 1]
        reply = take_answer(question, given.typed)
        return reply if reply.mark.right == given.right else overruled(question, reply)

    def score(self, student: str) -> float:
        own = self.answers.get(student, {})
        return sum(self.questions[each - 1].points for each in own if own[each].right and self.is_marked(each))

    def team_of(self, student: str) -> int | None:
        return self.state.teams.get(self.room.tags[student])

    def needs_team(self, student: str) -> bool:
        return self.running and bool(self.state.rules.teams) and self.team_of(student) is None

    def join_team(self, student: str, team: int) -> None:
        """Nobody goes over to the winners: a team can be changed only before the pupil's first answer."""
        if self.running and 0 <= team < self.state.rules.teams and student not in self.answers:
            self.change(teams=self.state.teams | {self.room.tags[student]: team})

    def answer(self, pupil: Pupil, number: int, typed: str) -> Reply:
        """An answer is in the class's record before this returns. Its mark is for `feedback` to tell."""
        assignment, deadline = self.assignment, self.state.deadline
        if not assignment or number != self.next_for(pupil.id) or self.needs_team(pupil.id):
            return Reply("stale", typed, NOT_MARKED)
        if deadline and self.clock() > deadline + _GRACE:
            raise ChemforestError("live.too-late")
        question = self.questions[number - 1]
        reply = take_answer(question, typed)
        if reply.step != "answered":
            return reply
        if pupil.id not in self._sittings:
            self._sittings[pupil.id] = Sitting(self.room.folder, assignment, pupil, self.clock, self.room.writer, 1)
        self._sittings[pupil.id].save(number, question, typed, reply.mark)
        self.answers.setdefault(pupil.id, {})[number] = Given(typed, reply.mark.right, reply.mark.mistake or "")
        return withheld(typed)
