"""How a kind of question is defined: what it is about, and the function that makes its questions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from chemforest.core.messages import Message
from chemforest.ladders.ladder import Role
from chemforest.teaching.marking.mistakes import check_code
from chemforest.teaching.questions.ladder_setting import LadderSetting
from chemforest.teaching.questions.question import Question
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species

T = TypeVar("T")


def _substances(setting: Setting) -> list[str]:
    return [species.formula for species in setting.substances]


def _species(setting: Setting, formula: str) -> list[Species]:
    return [setting.by_formula.get(formula, Species(formula))]


def _role(setting: Setting, formula: str) -> list[Role]:
    return [setting.roles[formula]] if isinstance(setting, LadderSetting) and formula in setting.roles else []


@dataclass(frozen=True)
class About(Generic[T]):
    """A deal goes through the `subjects`, and a maker takes each thing that `look_up` finds for one."""

    look_up: Callable[[Setting, str], Iterable[T]]
    subjects: Callable[[Setting], Sequence[str]] = _substances
    further: Callable[[Setting], Sequence[Species]] = lambda setting: ()


SUBSTANCE = About(_species)
SALT = About(_species, further=lambda setting: setting.further_salts())
ROLE = About(_role)
REACTION = About(lambda setting, formula: setting.shuffled(setting.reactions_with(formula)))


@dataclass(frozen=True)
class Kind:
    name: str
    about: About[Any]
    make: Callable[[Any, Any], Iterable[Question]]
    hides: Callable[[Question], Iterable[str]]  # the formulas that no other question on its sheet should print
    same_if: Callable[[Question], object]  # what makes two of its questions the same in one quiz

    def questions(self, setting: Setting, subject: str) -> Iterator[Question]:
        things = self.about.look_up(setting, subject)
        return (self._finished(question, subject) for thing in things for question in self.make(setting, thing))

    def _finished(self, question: Question, subject: str) -> Question:
        for choice in (*question.choices, *question.key.foreseen):
            check_code(choice.mistake)
        return replace(question, subject=question.subject or subject)


def kind(
    name: str,
    about: About[T],
    *,
    hides: Callable[[Question], Iterable[str]] = lambda question: (),
    same_if: Callable[[Question], object] = lambda question: question.id,
) -> Callable[[Callable[[Any, T], Iterable[Question]]], Kind]:
    """Decorates a maker, which takes the setting and one thing, and gives every question that it has about it."""
    return lambda make: Kind(name, about, make, hides, same_if)


def its_subject(question: Question) -> Iterable[str]:
    return [question.subject] if question.subject else []


def its_answers(question: Question) -> Iterable[str]:
    return question.key.answers


class Topic(NamedTuple):
    name: str
    kinds: tuple[Kind, ...]
    title: Message
    other_names: tuple[str, ...] = ()
