"""A question as it is asked, with all that is needed to mark it."""

import hashlib
import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual, Message, render
from chemforest.core.shapes import shaped
from chemforest.core.text import narrow
from chemforest.ladders.cards import WILD
from chemforest.teaching.marking.echoes import is_the_word_to_explain, without_asked_words, without_echo
from chemforest.teaching.marking.marks import RIGHT, Mark, is_pass, retype, wrong
from chemforest.teaching.marking.mistakes import mistake_title
from chemforest.teaching.questions.answer_types import ANSWER_TYPES
from chemforest.teaching.questions.answer_types.base import AnswerType
from chemforest.teaching.questions.ideas import mentions
from chemforest.teaching.questions.keys import NOTHING, Choice, Key

MOST_POINTS = 1000

_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def both(piece: object) -> Bilingual:
    """Anything that can be shown, fixed in the words of today."""
    return Bilingual(render(piece, "en"), render(piece, "ja"))


@dataclass(frozen=True)
class Question:
    kind: str
    prompt: Bilingual  # only the sentence that asks; `text` has all that a pupil needs
    answer: Bilingual  # a line that is marked right
    key: Key
    explanation: Bilingual = NOTHING
    subject: str | None = None  # the formula that it is about
    cards: tuple[str, ...] = ()
    against: tuple[str, ...] = ()  # a second column
    given: tuple[Bilingual, ...] = ()  # lines under the cards: rungs, weights, an equation
    hint: Bilingual = NOTHING  # a step, without the answer
    substances: tuple[str, ...] = ()  # all that it is about, spelt as its source lists them
    untaught: tuple[str, ...] = ()  # ideas that feedback must not use
    points: float = 1

    @cached_property
    def id(self) -> str:
        """The same for the same question, in whatever order its cards or choices come and whatever is shown beside."""
        columns = sorted([sorted(self.cards), sorted(self.against)])
        given = [] if self.cards else [line.en for line in self.given]
        # Two columns that change places change the answer, but not the question.
        answers = [] if self.against else [choice.text.en for choice in self.key.right_choices] or self.key.answers
        asked = json.dumps([self.kind, self.prompt.en, columns, given, sorted(answers)])
        return hashlib.sha256(asked.encode()).hexdigest()[:12]

    @property
    def type(self) -> AnswerType:
        return ANSWER_TYPES[self.key.type]

    @property
    def answer_type(self) -> str:
        return self.key.type

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.key.choices

    @cached_property
    def solution(self) -> Bilingual:
        """The answer as an answer sheet prints it: with subscripts, and with every one that ties."""
        return both(Message("quiz.any-of", answers=self.type.shown(self.key, self.answer)))

    def mark(self, answer: str) -> Mark:
        """`?` is wrong, with no mistake. An empty line is asked for again."""
        if self.key.verbatim and _as_written(answer) in map(_as_written, self.key.verbatim):
            return RIGHT
        if is_pass(answer):
            return wrong(None, "marking.answer-is", expected=self.solution)
        if not answer.strip():
            return retype("unreadable", "marking.empty")
        mark = self.type.mark_sentence(self.key, answer, self.solution)
        if not mark.right:
            mark = self._without_echo(answer) or mark
        if mark.right and (doubt := self.type.doubt(answer, self.prompt)):
            return doubt
        if mark.right and self._only_repeats(answer):
            return retype("wrong-form", "marking.repeats-the-question")
        if mark.verdict != "wrong" or not self.untaught:
            return mark
        if mark.mistake and mentions(mistake_title(mark.mistake), self.untaught):
            mark = replace(mark, mistake=None)
        if mentions(mark.feedback, self.untaught):
            mark = replace(mark, feedback=Message("marking.answer-is", expected=self.solution))
        return mark

    @property
    def _is_a_teachers_term(self) -> bool:
        return (self.kind, self.answer_type) == ("written", "term")

    def _only_repeats(self, answer: str) -> bool:
        """The word that a teacher asks to have explained, unless it is their own answer too."""
        if not self._is_a_teachers_term:
            return False
        asked, own = f"{self.prompt.en}。{self.prompt.ja}", (*self.key.answers, self.answer.en, self.answer.ja)
        return is_the_word_to_explain(answer, asked) and not any(is_the_word_to_explain(each, asked) for each in own)

    def _without_echo(self, answer: str) -> Mark | None:
        """The mark for what is left without the question's own words, where that is surely the answer meant."""
        asked = f"{self.prompt.en} {self.prompt.ja}"
        shortened = without_asked_words(answer, asked) if self._is_a_teachers_term else ()
        for rest in (*without_echo(answer, asked), *shortened):
            mark = self.type.mark_sentence(self.key, rest, self.solution)
            if mark.right or (mark.verdict == "wrong" and self.type.keyboard in ("choice", "number")):
                return mark
        return None

    def accepted(self) -> tuple[str, ...]:
        """Spellings that are marked right, for systems that can only compare strings."""
        spellings = (text for text in self.type.spellings(self.key) if not self._only_repeats(text))
        plain = [self.answer.en, self.answer.ja, *spellings, *self.key.verbatim]
        wide = [text.translate(_FULL_WIDTH) for text in plain if text.isascii() and " " not in text]
        return tuple(dict.fromkeys([*plain, *wide]))

    def card_lines(self, lang: Language) -> list[str]:
        if self.against:
            return [f"A: {card_row(self.cards, lang)}", f"B: {card_row(self.against, lang)}"]
        return [card_row(self.cards, lang)] if self.cards else []

    def choice_lines(self, lang: Language) -> list[str]:
        labelled = zip(self.key.labels, self.choices, strict=True)
        return [f"{label}) {choice.text.render(lang)}" for label, choice in labelled]

    def text(self, lang: Language) -> str:
        """The prompt, the cards and what is given, a line each. The choices are not in it."""
        given = (line.render(lang) for line in self.given)
        return "\n".join([self.prompt.render(lang), *self.card_lines(lang), *given])

    def to_json(self) -> dict[str, Any]:
        """In both languages, for storing. It needs no ladder to be marked again."""
        stored: dict[str, Any] = _stored(self)
        key = stored.pop("key")
        stored.pop("points", None)
        return {**stored, **key, **({} if self.points == 1 else {"points": self.points})}

    @staticmethod
    def from_json(stored: object) -> "Question":
        """Raises ChemforestError for anything that `to_json` could not have given."""
        try:
            flat = shaped(stored, dict[str, Any])
            question = shaped({"prompt": "", **flat, "key": flat}, Question)
            if not question.key.answers or not 0 <= question.key.tolerance < math.inf:
                raise ValueError(question.key)
            if not 0 <= question.points <= MOST_POINTS:
                raise ValueError(question.points)
            question.type.check(question.key)
        except (KeyError, ValueError, OverflowError, ChemforestError) as fault:
            raise ChemforestError("quiz.damaged-question") from fault
        return question


def _as_written(text: str) -> str:
    """Without its width, spaces and full stop. Only a first capital is let go, since case is chemistry."""
    plain = "".join(narrow(text).split()).rstrip(".。")
    return plain.lower() if plain.istitle() and len(plain) > 2 and plain.isalpha() else plain


def _stored(value: Any) -> Any:
    """As JSON, without the fields that are blank."""
    if isinstance(value, Bilingual):
        return value.to_toml()
    if isinstance(value, tuple):
        return [_stored(item) for item in value]
    if isinstance(value, Question | Key | Choice):
        stored = {field.name: _stored(getattr(value, field.name)) for field in fields(value)}
        return {name: item for name, item in stored.items() if item}
    return value


def has_points(questions: Iterable[Question]) -> bool:
    """Whether its points say more than its number of questions."""
    return any(question.points != 1 for question in questions)


def card_row(cards: Sequence[str], lang: Language) -> str:
    return " ".join(f"[{Message('quiz.wild-card').render(lang) if card == WILD else card}]" for card in cards)
