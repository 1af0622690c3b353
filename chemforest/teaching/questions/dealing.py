"""Deals a quiz: which kind comes when, about which substance, and never twice while others remain."""

import random
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import filterfalse

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.substances.entries import substances
from chemforest.chemistry.substances.salts import salt_of, school_salts
from chemforest.core.errors import ChemforestError
from chemforest.ladders.ladder import Ladder, Role
from chemforest.teaching.questions import amounts, columns, contests, counting, ionic, naming, reactions
from chemforest.teaching.questions.aims import draws_out, kinds_aimed_at
from chemforest.teaching.questions.dealer import Dealer, off_ladder
from chemforest.teaching.questions.giveaways import Giveaways
from chemforest.teaching.questions.question import Question
from chemforest.teaching.questions.topics import KINDS, TOPICS, USUAL_KINDS, kinds_of

MOST_QUESTIONS = 1000
_MOST_PASSED_OVER = 12

Maker = Callable[[Dealer, Role], Iterator[Question]]

_MAKERS: dict[str, Maker] = {
    "role": columns.what_it_makes,
    "complete": columns.which_card,
    "dead": columns.is_it_dead,
    "winner": contests.which_wins,
    "best": contests.best_in_hand,
    "wild": contests.best_with_wild,
    "formula": naming.write_the_formula,
    "choose-formula": naming.choose_the_formula,
    "name": naming.write_the_name,
    "atoms": counting.how_many_atoms,
    "mass": counting.molar_mass,
    "ions": ionic.from_ions,
    "split": ionic.into_ions,
    "bonding": ionic.what_it_is_made_of,
    "amount": amounts.convert_an_amount,
    "balance": reactions.balance_it,
}
_ABOUT_THE_SUBSTANCE = ("formula", "name", "role", "choose-formula", "atoms", "mass")


def deal_quiz(
    ladder: Ladder,
    count: int,
    rng: random.Random,
    topics: Sequence[str] = (),
    conventions: Conventions | None = None,
    kinds: Sequence[str] | None = None,
    subjects: Sequence[str | Formula] | None = None,
    mistakes: Sequence[str] | None = None,
) -> list[Question]:
    """Always `count` questions, or ChemforestError where the ladder has none on these topics.

    `kinds`, `subjects` and `mistakes` each go round in order, one to a question: its kind, the formula that it is
    about (on this ladder or not), and the mistake that it draws out. A wish that can't be met gives way.
    """
    if count > MOST_QUESTIONS:
        raise ChemforestError("quiz.too-many-questions", limit=MOST_QUESTIONS)
    deal = _Deal(Dealer(ladder, rng, conventions or Conventions(weights="school")), kinds_of(topics))
    questions = []
    for number in range(count):
        kind = kinds[number % len(kinds)] if kinds else None
        question = deal.aimed_at(mistakes[number % len(mistakes)], kind) if mistakes else None
        if not question and subjects:
            question = deal.about(subjects[number % len(subjects)], kind, any_kind=not topics)
        questions.append(question or deal.of_kind(kind) or deal.next(any_kind=not topics))
    return questions


def deal_rounds(
    ladder: Ladder,
    count: int,
    teams: int,
    rng: random.Random,
    topics: Sequence[str] = (),
    conventions: Conventions | None = None,
) -> list[Question]:
    """At least `count` questions in whole rounds. For fairness, every team gets the same kind in a round."""
    deal = _Deal(Dealer(ladder, rng, conventions or Conventions(weights="school")), kinds_of(topics))
    questions: list[Question] = []
    while len(questions) < count:
        first = deal.next(any_kind=not topics)
        questions += [first, *(deal.unasked(first.kind) or deal.next(any_kind=not topics) for _ in range(teams - 1))]
    return questions


class _Deal:
    def __init__(self, dealer: Dealer, kinds: Sequence[str]) -> None:
        self.dealer = dealer
        self.kinds = kinds
        self.asked: Counter[object] = Counter()
        self.subjects_used: set[str | None] = set()
        self.streams: dict[object, Iterator[Question]] = {}
        self.passed_over: dict[object, list[Question]] = {}
        self.giveaways = Giveaways()
        self.round: deque[str] = deque()

    def next(self, *, any_kind: bool) -> Question:
        """The kinds take turns. Questions come round again only when every kind has run out."""
        for kinds in (self.kinds, self.kinds, *([KINDS] if any_kind else [])):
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
        return self._recycling(kind, lambda: self._stream(kind)) if kind in _MAKERS else None

    def about(self, subject: str | Formula, kind: str | None, *, any_kind: bool) -> Question | None:
        formula = parse(subject) if isinstance(subject, str) else subject
        roles = (role for role in self.dealer.ladder.roles if role.formula == str(formula))
        role = next(roles, None) or off_ladder(formula)
        kinds = [kind] if kind in _MAKERS else self.dealer.shuffled(_ABOUT_THE_SUBSTANCE if any_kind else self.kinds)
        return self._recycling(
            (role.formula, kind), lambda: _interleaved([_MAKERS[each](self.dealer, role) for each in kinds if each])
        )

    def aimed_at(self, mistake: str, kind: str | None) -> Question | None:
        kinds = kinds_aimed_at(mistake)
        kinds = (kind,) if kind in kinds else kinds

        def questions() -> Iterator[Question]:
            # The beginner's ladder has no brackets to drop, so other school substances follow its own.
            for roles in (self.dealer.ladder.roles, _school_substances()):
                streams = [self._through(each, roles) for each in self.dealer.shuffled(kinds) if each]
                yield from _interleaved([filter(lambda asked: draws_out(asked, mistake), each) for each in streams])

        self.dealer.aim = mistake
        question = self._recycling((mistake, kinds), questions)
        self.dealer.aim = None
        return question

    def _order(self, kinds: Sequence[str]) -> list[str]:
        """A quiz opens with the game's own question."""
        return sorted(self.dealer.shuffled(kinds), key=lambda kind: bool(self.asked) or kind != USUAL_KINDS[0])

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
        return self._take(question or waiting[0]) if waiting else None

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
        ladder = self.dealer.ladder
        # The beginner's own salts all have one of each ion.
        others = _salts_of_its_ions(ladder) if ladder.level and kind in TOPICS["ions"] else ()
        return self._through(kind, [*ladder.roles, *others])

    def _through(self, kind: str, roles: Sequence[Role]) -> Iterator[Question]:
        """A question about each role before a second about any, and those not yet met in this quiz first."""
        return _interleaved(_MAKERS[kind](self.dealer, role) for role in self._unused_first(roles))

    def _unused_first(self, roles: Sequence[Role]) -> Iterator[Role]:
        used = []
        for role in self.dealer.drawn(roles):
            if role.formula in self.subjects_used:
                used.append(role)
            else:
                yield role
        yield from used


def _interleaved(streams: "Sequence[Iterator[Question]] | Iterator[Iterator[Question]]") -> Iterator[Question]:
    while True:
        unfinished = []
        for stream in streams:
            if question := next(stream, None):
                unfinished.append(stream)
                yield question
        if not unfinished:
            return
        streams = unfinished


def _identity(question: Question) -> object:
    """The same cards in another order, or among other candidates, are the same question."""
    if question.cards:
        return question.kind, frozenset([tuple(sorted(question.cards)), tuple(sorted(question.against))])
    if question.kind == "ions":
        return question.kind, question.subject
    return question.prompt, question.given


@cache
def _school_substances() -> tuple[Role, ...]:
    return tuple(off_ladder(parse(substance.formula)) for substance in substances())


@cache
def _salts_of_its_ions(ladder: Ladder) -> tuple[Role, ...]:
    """For a built-in ladder: the other real salts that the ions of its roles make."""
    own = [salt for role in ladder.roles if (salt := salt_of(role.parsed))]
    ions = {ion for salt in own for ion in (salt.cation, salt.anion)}
    salts = (salt for salt in school_salts() if salt not in own and {salt.cation, salt.anion} <= ions)
    return tuple(off_ladder(salt.formula) for salt in salts)
