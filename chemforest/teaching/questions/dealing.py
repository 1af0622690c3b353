"""Deals a quiz: which kind comes when, about which substance, and never twice while others remain."""

import math
import random
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import filterfalse
from typing import ParamSpec

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.core.errors import ChemforestError
from chemforest.ladders.ladder import Ladder
from chemforest.teaching.marking.distractors import distractors
from chemforest.teaching.marking.mistakes import MISTAKES
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.questions.giveaways import Giveaways
from chemforest.teaching.questions.kinds import ALL_KINDS
from chemforest.teaching.questions.ladder_setting import USUAL_KINDS, LadderSource
from chemforest.teaching.questions.question import Question
from chemforest.teaching.questions.setting import Setting, Source, interleaved
from chemforest.teaching.questions.topics import KINDS, kinds_of

USUAL_COUNT = 10
MOST_QUESTIONS = 1000
_MOST_PASSED_OVER = 12

Wishes = ParamSpec("Wishes")


def deal_one_by_one(
    source: Ladder | Source | Bank,
    count: int,
    rng: random.Random,
    topics: Sequence[str] = (),
    conventions: Conventions | None = None,
    kinds: Sequence[str] | None = None,
    subjects: Sequence[str | Formula] | None = None,
    mistakes: Sequence[str] | None = None,
) -> Iterator[Question]:
    """Always `count` questions, or ChemforestError where the source has none on these topics.

    `kinds`, `subjects` and `mistakes` each go round in order, one to a question: its kind, the formula that it is
    about (in the source or not), and the mistake that it draws out. A wish that can't be met gives way.
    A bank's own questions are wished for by their ids, as subjects.
    """
    if isinstance(source, Bank):
        yield from _from_bank(source, count, rng, topics, conventions, kinds, subjects)
        return
    if count > MOST_QUESTIONS:
        raise ChemforestError("quiz.too-many-questions", limit=MOST_QUESTIONS)
    deal = _Deal(source, rng, topics, conventions)
    for number in range(count):
        kind = kinds[number % len(kinds)] if kinds else None
        question = deal.aimed_at(mistakes[number % len(mistakes)], kind) if mistakes else None
        if not question and subjects and (subject := subjects[number % len(subjects)]):
            question = deal.about(subject, kind)
        yield question or deal.of_kind(kind) or deal.next()


def _from_bank(
    bank: Bank,
    count: int,
    rng: random.Random,
    topics: Sequence[str],
    conventions: Conventions | None,
    kinds: Sequence[str] | None,
    subjects: Sequence[str | Formula] | None,
) -> Iterator[Question]:
    places = bank.own_places(count)
    own = dict(zip(places, bank.drawn(len(places), rng), strict=True))
    if subjects:
        by_id = {question.id: question for question in bank.questions}
        own = {place: by_id.get(str(subjects[place % len(subjects)]), drawn) for place, drawn in own.items()}
    if not bank.mixed:
        yield from own.values()
        return
    kinds = [kind for kind in kinds or () if kind in KINDS]
    others = deal_one_by_one(bank.mixed, count - len(own), rng, topics, conventions, kinds)
    yield from (own.get(place) or next(others) for place in range(count))


def _at_once(deal: Callable[Wishes, Iterator[Question]]) -> Callable[Wishes, list[Question]]:
    return lambda *args, **kwargs: list(deal(*args, **kwargs))


deal_quiz = _at_once(deal_one_by_one)


def deal_rounds(
    source: Ladder | Source | Bank,
    count: int,
    teams: int,
    rng: random.Random,
    topics: Sequence[str] = (),
    conventions: Conventions | None = None,
) -> list[Question]:
    """At least `count` questions in whole rounds. For fairness, every team gets the same kind in a round.

    A bank has fewer where a question would otherwise come twice.
    """
    if isinstance(source, Bank):
        rounds = source.length(math.ceil(count / teams) * teams) // teams
        if not rounds:
            raise ChemforestError("banks.too-few-for-teams", teams=teams)
        return deal_quiz(source, rounds * teams, rng, topics, conventions)
    deal = _Deal(source, rng, topics, conventions)
    questions: list[Question] = []
    while len(questions) < count:
        first = deal.next()
        questions += [first, *(deal.unasked(first.kind) or deal.next() for _ in range(teams - 1))]
    return questions


class _Deal:
    def __init__(
        self, source: Ladder | Source, rng: random.Random, topics: Sequence[str], conventions: Conventions | None
    ) -> None:
        self.setting = (LadderSource(source) if isinstance(source, Ladder) else source).setting(rng, conventions)
        self.chosen = kinds_of(topics)
        self.kinds = self.chosen or self.setting.usual_kinds
        self.asked: Counter[object] = Counter()
        self.subjects_used: set[str | None] = set()
        self.streams: dict[object, Iterator[Question]] = {}
        self.passed_over: dict[object, list[Question]] = {}
        self.giveaways = Giveaways()
        self.round: deque[str] = deque()

    def next(self) -> Question:
        """The kinds take turns. Questions come round again only when every kind has run out."""
        for kinds in (self.kinds, self.kinds, () if self.chosen else self.setting.kinds):
            for _ in range(2 * len(kinds)):
                if not self.round:
                    self.round = deque(self._order(kinds))
                if question := self.unasked(self.round.popleft()):
                    return question
            self._start_again()
        raise ChemforestError("quiz.no-questions")

    def unasked(self, kind: str) -> Question | None:
        return self._fresh(kind, lambda: self._stream(kind))

    def of_kind(self, kind: str | None) -> Question | None:
        return self._recycling(kind, lambda: self._stream(kind)) if kind in KINDS else None

    def about(self, subject: str | Formula, kind: str | None) -> Question | None:
        formula = str(parse(subject) if isinstance(subject, str) else subject)
        kinds = [kind] if kind in KINDS else self.setting.shuffled(self.chosen or self.setting.kinds_on_a_subject)
        return self._recycling(
            (formula, kind),
            lambda: interleaved([ALL_KINDS[each].questions(self.setting, formula) for each in kinds if each]),
        )

    def aimed_at(self, mistake: str, kind: str | None) -> Question | None:
        aimed = MISTAKES[mistake].kinds if mistake in MISTAKES else ()
        kinds = tuple(each for each in aimed if each in (kind, *self.chosen, *self.setting.kinds))
        kinds = (kind,) if kind in kinds else kinds

        def questions() -> Iterator[Question]:
            for setting in filter(None, (self.setting, self.setting.wider())):
                streams = [self._through(each, setting) for each in setting.shuffled(kinds) if each]
                yield from interleaved([filter(lambda asked: draws_out(asked, mistake), each) for each in streams])

        self.setting.aim = mistake
        question = self._recycling((mistake, kinds), questions)
        self.setting.aim = None
        return question

    def _order(self, kinds: Sequence[str]) -> list[str]:
        """A quiz opens with the game's own question."""
        return sorted(self.setting.shuffled(kinds), key=lambda kind: bool(self.asked) or kind != USUAL_KINDS[0])

    def _recycling(self, name: object, start: Callable[[], Iterator[Question]]) -> Question | None:
        """A new question of this stream, or else the one of them that was asked least."""
        if question := self._fresh(name, start):
            return question
        again = min(start(), key=lambda question: self.asked[_identity(question)], default=None)
        return again and self._take(again)

    def _fresh(self, name: object, start: Callable[[], Iterator[Question]]) -> Question | None:
        if name not in self.streams:
            self.streams[name] = start()
        # Those that were passed over wait their turn, so that nothing repeats while they remain.
        waiting = self.passed_over[name] = [each for each in self.passed_over.get(name, ()) if self._is_new(each)]
        question = next(filterfalse(self.giveaways.clash_with, waiting), None)
        while not question and len(waiting) < _MOST_PASSED_OVER:
            if not (drawn := next(filter(self._is_new, self.streams[name]), None)):
                break
            waiting.append(drawn)
            question = None if self.giveaways.clash_with(drawn) else drawn
        return self._take(question or min(waiting, key=self.giveaways.clash_with)) if waiting else None

    def _is_new(self, question: Question) -> bool:
        return not self.asked[_identity(question)]

    def _take(self, question: Question) -> Question:
        self.asked[_identity(question)] += 1
        self.subjects_used.add(question.subject)
        self.giveaways.add(question)
        return question

    def _start_again(self) -> None:
        for record in (self.asked, self.subjects_used, self.streams, self.passed_over, self.round):
            record.clear()
        self.giveaways = Giveaways()

    def _stream(self, kind: str) -> Iterator[Question]:
        further = ALL_KINDS[kind].about.further(self.setting)
        return self._through(kind, self.setting, [species.formula for species in further])

    def _through(self, name: str, setting: Setting, further: Sequence[str] = ()) -> Iterator[Question]:
        """A question about each subject before a second about any, and those not yet met in this quiz first."""
        kind = ALL_KINDS[name]
        subjects = self._unused_first([*kind.about.subjects(setting), *further])
        return interleaved(kind.questions(setting, subject) for subject in subjects)

    def _unused_first(self, subjects: Sequence[str]) -> Iterator[str]:
        used = []
        for subject in self.setting.drawn(subjects):
            if subject in self.subjects_used:
                used.append(subject)
            else:
                yield subject
        yield from used


def _identity(question: Question) -> object:
    return question.kind, ALL_KINDS[question.kind].same_if(question)


def draws_out(question: Question, code: str) -> bool:
    """Whether the question gives a pupil the chance to make this mistake."""
    mistake = MISTAKES[code]
    if mistake.always or any(choice.mistake == code for choice in (*question.choices, *question.key.foreseen)):
        return True
    if not question.type.is_substance:
        return False
    formula = parse(question.key.answers[0])
    if mistake.invited_by:
        return mistake.invited_by(formula)
    return any(each.mark.mistake == (mistake.like or code) for each in distractors(formula))
