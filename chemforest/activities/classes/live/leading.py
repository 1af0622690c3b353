"""A live quiz as the teacher leads it. In the class's record it is an assignment, of the questions that were asked."""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from chemforest.activities.classes.live.groups import answer_digest, commonest_mistake
from chemforest.activities.classes.live.quiz import LiveQuiz
from chemforest.activities.classes.live.state import Rules, State, load_state, save_state
from chemforest.activities.classes.room import Room
from chemforest.activities.quizzes.sources import quiz_length, topics_within
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.classroom.file_names import unique_token
from chemforest.classroom.folders.assignments import Assignment, Slot, open_slots
from chemforest.classroom.folders.terms import Terms
from chemforest.core.clock import Clock
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.dealing import deal_one_by_one, draws_out
from chemforest.teaching.sources import AnySource, course_of, source_from_stored, stored_source

MOST_QUESTIONS = 60
MORE_TIME = 30
_MOST_TRIED = 12


class LiveQuizzes:
    """The latest of each class."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._latest: dict[Room, LiveQuiz | None] = {}

    def latest(self, room: Room) -> LiveQuiz | None:
        if room not in self._latest:
            self._latest[room] = self._stored(room)
        quiz = self._latest[room]
        if not quiz or not quiz.assignment:
            return None
        quiz.catch_up()
        return quiz

    def start(self, room: Room, draft: Assignment, rules: Rules) -> None:
        """Ends the one before. The draft's name gets a number if it is taken."""
        terms = Terms(same=True, attempts=1, live=unique_token())
        assignment = replace(draft, name=room.folder.unused_name(draft.name), terms=terms)
        questions = list(assignment.paper(0, 1))
        if (earlier := self.latest(room)) and earlier.running:
            end(earlier)
        state = State(assignment.id, rules, tuple(question.to_json() for question in questions))
        save_state(room.root, state)
        self._latest[room] = LiveQuiz(room, state, self._clock)
        room.folder.assign(replace(assignment, slots=_slots(questions)), self._clock())
        room.refresh()

    def _stored(self, room: Room) -> LiveQuiz | None:
        try:
            state = load_state(room.root)
            return LiveQuiz(room, state, self._clock) if state else None
        except ChemforestError as error:
            # Its answers are safe elsewhere, and it must not keep the class from its homework or the next quiz.
            if error.code in ("damaged-file", "foreign-file", "not-text", "damaged-question"):
                return None
            raise


def draft_from(
    basis: AnySource | Assignment, count: int, topics: Sequence[str], lang: Language, rng: random.Random, today: date
) -> Assignment:
    """Earlier work lends its source and its conventions, and its topics where none are chosen."""
    if isinstance(basis, Assignment):
        source, usual_topics, conventions = source_from_stored(basis.level), basis.topics, basis.conventions
    else:
        source, usual_topics, conventions = basis, (), Conventions.for_class(course_of(basis))
    name = Message("live.name", date=today.isoformat()).render(lang)
    slots, topics = open_slots(quiz_length(source, count)), tuple(topics_within(source, topics) or usual_topics)
    return Assignment(name, stored_source(source), slots, rng.getrandbits(48), lang, topics, conventions)


def go_on(quiz: LiveQuiz) -> None:
    """Shows the answers to a question that is closed, or else asks the next, or else ends."""
    state = quiz.state
    if waiting := [number for number in range(1, state.asked + 1) if number not in state.gone_over]:
        number = waiting[0] if quiz.is_racing or state.stage == "answers" else state.asked
        _step(quiz, stage="answers", gone_over=(*state.gone_over, number), closes="")
    elif state.asked < len(quiz.questions):
        asked = len(quiz.questions) if state.rules.own_pace else state.asked + 1
        _step(quiz, stage="asking", asked=asked, closes=_closing(quiz, state.rules.seconds * (asked - state.asked)))
    else:
        end(quiz)


def give_more_time(quiz: LiveQuiz) -> None:
    if (left := quiz.seconds_left) is not None:
        _step(quiz, closes=_closing(quiz, left + MORE_TIME))


def ask_another(quiz: LiveQuiz, rng: random.Random) -> None:
    """Aimed at the commonest mistake in the answers on the projector, or else of the same kind."""
    state, assignment = quiz.state, quiz.assignment
    if state.stage != "answers" or not assignment:
        return
    question, aim = _another(quiz, assignment, rng)
    questions = [*quiz.questions[: state.asked], question, *quiz.questions[state.asked :]]
    _record(quiz, replace(assignment, slots=_slots(questions)))
    _step(
        quiz,
        questions=tuple(each.to_json() for each in questions),
        stage="asking",
        asked=state.asked + 1,
        aims=state.aims | ({str(state.asked + 1): aim} if aim else {}),
        closes=_closing(quiz, state.rules.seconds),
    )
    quiz.questions = questions


def end(quiz: LiveQuiz) -> None:
    """Nobody loses marks for a question that wasn't asked, and nobody who was away owes the quiz."""
    if not (assignment := quiz.assignment) or not quiz.running:
        return
    if answered := [number for own in quiz.answers.values() for number in own]:
        terms = replace(assignment.terms, pupils=tuple(quiz.answers))
        _record(quiz, replace(assignment, slots=_slots(quiz.questions[: max(answered)]), terms=terms))
    else:
        quiz.room.folder.withdraw(assignment, quiz.clock())
    _step(quiz, stage="ended", closes="")


def show_or_hide(quiz: LiveQuiz, number: int, student: str, *, show: bool) -> None:
    """An answer as it was typed, without its pupil's name."""
    if given := quiz.given_to(number).get(student):
        key = answer_digest(number, given.typed)
        others = tuple(each for each in quiz.state.shown if each != key)
        quiz.change(shown=(*others, key) if show else others)


def _another(quiz: LiveQuiz, assignment: Assignment, rng: random.Random) -> tuple[Question, str]:
    kind, mistake = quiz.questions[quiz.number - 1].kind, commonest_mistake(quiz, quiz.number)
    known = {question.id for question in quiz.questions}
    for aim in dict.fromkeys([mistake, ""]) if len(quiz.questions) < MOST_QUESTIONS else ():
        dealt = deal_one_by_one(
            assignment.source, _MOST_TRIED, rng, assignment.topics, assignment.conventions, [kind], None, [aim]
        )
        for question in dealt:
            if question.id not in known and (draws_out(question, aim) if aim else question.kind == kind):
                return question, aim
    raise ChemforestError("live.no-other-question")


def _record(quiz: LiveQuiz, assignment: Assignment) -> None:
    quiz.room.folder.amend(assignment, quiz.clock())
    quiz.room.refresh()


def _step(quiz: LiveQuiz, **changes: object) -> None:
    quiz.change(step=quiz.state.step + 1, **changes)


def _closing(quiz: LiveQuiz, seconds: float) -> str:
    return (quiz.clock() + timedelta(seconds=seconds)).isoformat() if seconds else ""


def _slots(questions: Sequence[Question]) -> tuple[Slot, ...]:
    return tuple(Slot(question.kind, subject=question.subject or "", points=question.points) for question in questions)
