"""How a kind of question is defined: what it is about, and the function that makes its questions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from chemforest.chemistry.elements import elements
from chemforest.core.messages import Message
from chemforest.ladders.ladder import Role
from chemforest.teaching.glossary import Term
from chemforest.teaching.marking.mistakes import check_code
from chemforest.teaching.questions.ladder_setting import LadderSetting
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.respelling import respelt
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species

T = TypeVar("T")


def _substances(setting: Setting) -> list[str]:
    return [species.formula for species in setting.substances]


def _species(setting: Setting, formula: str) -> list[Species]:
    return [setting.species(formula)]


def _ion(setting: Setting, formula: str) -> list[Species]:
    return [species for species in _species(setting, formula) if species.parsed.charge]


def _element(setting: Setting, symbol: str) -> list[Species]:
    return [Species(symbol)] if symbol in elements() else []


def _role(setting: Setting, formula: str) -> list[Role]:
    return [setting.roles[formula]] if isinstance(setting, LadderSetting) and formula in setting.roles else []


@dataclass(frozen=True)
class About(Generic[T]):
    """A deal goes through the `subjects`, and a maker takes each thing that `look_up` finds for one."""

    look_up: Callable[[Setting, str], Iterable[T]]
    subjects: Callable[[Setting], Sequence[str]] = _substances
    further: Callable[[Setting], Sequence[Species]] = lambda setting: ()
    formulas: Callable[[T], Sequence[str]] | None = None  # that a thing is about, if not just the subject


SUBSTANCE = About(_species)
SALT = About(_species, further=lambda setting: setting.further_salts())
ROLE = About(_role)
ION = About(_ion, lambda setting: [ion.formula for ion in setting.ions])
ELEMENT = About(_element, lambda setting: [element.formula for element in setting.elements])
REACTION: About[Reaction] = About(
    lambda setting, formula: setting.shuffled(setting.reactions_with(formula)),
    formulas=lambda reaction: reaction.formulas,
)
TERM: About[Term] = About(
    lambda setting, name: [term for term in setting.terms if term.id == name],
    lambda setting: [term.id for term in setting.terms],
    formulas=lambda term: (),
)


@dataclass(frozen=True)
class Kind:
    name: str
    about: About[Any]
    make: Callable[[Any, Any], Iterable[Question]]
    hint: str  # a catalogue key, for a question with no hint of its own
    usual_after: Sequence[str] | None  # a unit that names no kinds asks it, once these ideas are taught
    hides: Callable[[Question], Iterable[str]]  # the formulas that no other question on its sheet should print
    same_if: Callable[[Question], object]  # what makes two of its questions the same in one quiz

    def questions(self, setting: Setting, subject: str) -> Iterator[Question]:
        things = self.about.look_up(setting, subject)
        return (question for thing in things for question in self._made(setting, subject, thing))

    def suits(self, setting: Setting) -> bool:
        subjects = [*self.about.subjects(setting), *(each.formula for each in self.about.further(setting))]
        return any(next(self.questions(setting, subject), None) for subject in subjects)

    def _made(self, setting: Setting, subject: str, thing: object) -> Iterator[Question]:
        formulas = self.about.formulas(thing) if self.about.formulas else [subject]
        hint = both(Message(self.hint))
        for question in self.make(setting, thing):
            for choice in (*question.choices, *question.key.foreseen):
                check_code(choice.mistake)
            whole = replace(
                question,
                subject=question.subject or (subject if formulas else None),
                substances=setting.as_listed(question.substances or formulas),
                hint=question.hint if question.hint.en else hint,
                untaught=setting.untaught,
            )
            yield respelt(whole, setting.conventions.syllabus.spelling)


def kind(
    name: str,
    about: About[T],
    *,
    hint: str,
    usual_after: Sequence[str] | None = None,
    hides: Callable[[Question], Iterable[str]] = lambda question: (),
    same_if: Callable[[Question], object] = lambda question: question.id,
) -> Callable[[Callable[[Any, T], Iterable[Question]]], Kind]:
    """Decorates a maker, which takes the setting and one thing, and gives every question that it has about it."""
    return lambda make: Kind(name, about, make, hint, usual_after, hides, same_if)


def its_subject(question: Question) -> Iterable[str]:
    return [question.subject] if question.subject else []


def its_answers(question: Question) -> Iterable[str]:
    return question.key.answers


class Topic(NamedTuple):
    name: str
    kinds: tuple[Kind, ...]
    title: Message
    other_names: tuple[str, ...] = ()
