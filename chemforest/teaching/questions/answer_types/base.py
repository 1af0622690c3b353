"""What a type of answer must say, and what most types have in common."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual, Message, render
from chemforest.teaching.marking.formulas import tidy
from chemforest.teaching.marking.marks import Mark, retype, wrong
from chemforest.teaching.marking.sentences import is_denial, said_in
from chemforest.teaching.questions.keys import Choice, Key

Keyboard = Literal["formula", "words", "number", "equation", "choice"]


class Written(NamedTuple):
    """The answer as a question's author gave it."""

    answer: str | Bilingual
    also: Sequence[str] = ()
    choices: tuple[Choice, ...] = ()
    asked: str = ""  # the prompt, in both languages

    @property
    def texts(self) -> tuple[str, ...]:
        return render(self.answer, "en"), *self.also


class Numeric(NamedTuple):
    """For a system that compares numbers itself."""

    values: Sequence[float]
    units: Sequence[str]


class AnswerType:
    name: str
    keyboard: Keyboard = "words"
    is_long = False  # takes a whole line on paper
    is_substance = False  # its answers are formulas, whichever way they are typed
    is_measured = False  # a number with a unit, which is worked out and not counted

    def read(self, text: str) -> str:
        """A written or stored answer as a key holds it. Raises ChemforestError if it isn't of this type."""
        return text

    def fits(self, text: str) -> bool:
        """Whether a written answer whose type isn't given is taken for this one."""
        return False

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        """The key to a question that someone wrote, and a line that it marks right."""
        key = Key(self.name, tuple(map(self.read, written.texts)))
        return key, Bilingual.of(key.answers[0])

    def check(self, key: Key) -> None:
        """Raises ChemforestError or ValueError for a stored key that marking couldn't rely on."""
        if key.choices:
            raise ValueError(key.choices)
        for text in (*key.answers, *(choice.text.en for choice in key.foreseen)):
            self.read(text)

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        """Against one right answer, or one that is foreseen."""
        raise NotImplementedError

    def mark(self, key: Key, answer: str, solution: Bilingual) -> Mark:
        mark = fairest(self._against(key, expected, answer) for expected in key.answers)
        mark = self.second_look(key, answer, mark, solution)
        if mark.verdict != "wrong":
            return mark
        for choice in key.foreseen:
            if self._against(self.key_for_slip(key, choice), choice.text.en, answer).right:
                return wrong_choice(choice, solution)
        if len(key.answers) > 1 and not mark.mistake:
            return wrong(None, "marking.answer-is", expected=solution)
        return mark

    def mark_sentence(self, key: Key, sentence: str, solution: Bilingual) -> Mark:
        """Marks the one answer in what was written. Two different answers, or a denial, are never right."""
        whole, said = self.mark(key, sentence, solution), said_in(sentence)
        # A number may have any words after it, so its own mark can't be relied on.
        if whole.right and self.keyboard != "number":
            return whole
        if is_denial(sentence):
            return retype("wrong-form", "answers.just-one") if whole.right else whole
        if said.answers == (tidy(sentence),):
            return whole
        marks = [self.mark(key, answer, solution) for answer in said.answers]
        best = fairest(marks)
        others = (answer for answer, mark in zip(said.answers, marks, strict=True) if not mark.right)
        if best.right and all(self.is_beside_the_answer(key, answer) for answer in others):
            return best
        if best.right or said.is_a_choice:
            return retype("wrong-form", "answers.just-one")
        return whole if whole.right else min(marks, key=lambda mark: mark.verdict != "wrong")

    def is_beside_the_answer(self, key: Key, text: str) -> bool:
        """Whether this, though no answer by itself, agrees with the right one: "salt" beside "sodium chloride"."""
        return False

    def second_look(self, key: Key, answer: str, mark: Mark, solution: Bilingual) -> Mark:
        """The mark, or a better one that takes the whole key to see."""
        return mark

    def doubt(self, answer: str, prompt: Bilingual) -> Mark | None:
        """Why an answer that is right by the key must be asked for again, in the light of the question."""
        return None

    def key_for_slip(self, key: Key, slip: Choice) -> Key:
        return key

    def shown(self, key: Key, answer: Bilingual) -> Sequence[object]:
        """The right answers, as an answer sheet prints them."""
        return [answer]

    def spellings(self, key: Key) -> Iterable[str]:
        """What is marked right, for a system that can only compare strings."""
        return key.answers

    def skeleton(self, key: Key) -> Sequence[Sequence[str]]:
        """For an answer that is filled in on paper: each side's formulas, which take a blank in front."""
        return ()

    def numeric(self, key: Key) -> Numeric | None:
        return None

    def export_note(self, key: Key) -> Message | None:
        """Which of the equivalent forms such a system expects."""
        return None

    def can_read(self, text: str) -> bool:
        try:
            self.read(text)
        except ChemforestError:
            return False
        return True

    def _against(self, key: Key, expected: str, answer: str) -> Mark:
        return _marked(self, replace(key, answers=(expected,), foreseen=()), answer)


# A class gives the same few answers to the same few questions.
@lru_cache(maxsize=4096)
def _marked(answer_type: AnswerType, key: Key, answer: str) -> Mark:
    return answer_type.mark_one(key, key.answers[0], answer)


def fairest(marks: Iterable[Mark]) -> Mark:
    """Of the marks against each right answer."""
    return min(marks, key=lambda mark: (("right", "retype", "wrong").index(mark.verdict), mark.mistake is None))


def wrong_choice(choice: Choice, solution: Bilingual) -> Mark:
    return Mark("wrong", choice.mistake, choice.feedback or Message("marking.answer-is", expected=solution))
