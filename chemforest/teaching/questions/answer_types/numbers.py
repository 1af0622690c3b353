"""A number, such as "58.5", and an amount with its unit, such as "0.5 mol"."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from chemforest.chemistry.quantities.amounts import read_amount, read_number
from chemforest.chemistry.quantities.numerals import split_number
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.marking.forms.number_words import with_digits
from chemforest.teaching.marking.labels import counts_something_else
from chemforest.teaching.marking.marks import RIGHT, Mark, retype, right, wrong
from chemforest.teaching.marking.numbers import BOUND, last_place, mark_amount, mark_number, roundings
from chemforest.teaching.questions.answer_types.base import AnswerType, Numeric, Written
from chemforest.teaching.questions.answer_types.substances import formula_in
from chemforest.teaching.questions.keys import Choice, Key

_ASKS_PRECISION = re.compile(
    r"decimal|significant|nearest|whole number|\b[sd]\.? ?[fp]\b|有効数字|小数第|四捨五入|整数で|の位", re.I
)
_PRINTS_WEIGHTS = re.compile(r"\b[A-Z][a-z]?\s*[=＝:]\s*\d")
_ASKS_FOR_UNIT = re.compile(r"\bunits?\b|単位[をも]", re.I)
_GIVES_UNIT = re.compile(r"(?:\bin |[Hh]ow many |何\s*|[(\[（〔])([A-Za-z][A-Za-z/³3]*|[ァ-ー]+)")
_POWER = re.compile(r"(?<=10)\^(-?\d+)|(?<=[cd]m)(3)\b")
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class NumberAnswer(AnswerType):
    name = "number"
    keyboard = "number"

    def read(self, text: str) -> str:
        return f"{read_number(text):.12g}"

    def fits(self, text: str) -> bool:
        return self.can_read(text)

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        key, _ = super().written(written)
        text = written.texts[0]
        figures = 0 if _ASKS_PRECISION.search(written.asked) else self.fewest_figures(written)
        return replace(key, tolerance=self.tolerance_of(text), figures=figures), Bilingual.of(text)

    def fewest_figures(self, written: Written) -> int:
        """A count, and a sum of printed weights, are exact."""
        return 3 if "." in written.texts[0] and not _PRINTS_WEIGHTS.search(written.asked) else 0

    def tolerance_of(self, written: str) -> float:
        return last_place(written) / 2 if "." in written else 0.0

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        return mark_number(read_number(expected), answer, key.tolerance, key.units)

    def second_look(self, key: Key, answer: str, mark: Mark, solution: Bilingual) -> Mark:
        """The feedback gives the answer as it was asked for, not to the twelve figures that it is marked against."""
        if mark.verdict == "wrong" and key.figures and self._is_rounded(key, answer):
            return right("answers.rounded", expected=solution)
        if mark.verdict == "wrong" and isinstance(mark.feedback, Message):
            return wrong(mark.mistake, mark.feedback.key, expected=solution)
        return mark

    def _is_rounded(self, key: Key, answer: str) -> bool:
        exact = replace(key, tolerance=0.0)
        for number, _, unit in (expected.partition(" ") for expected in key.answers):
            for value in set(roundings(float(number), answer, key.figures)):
                if self.mark_one(exact, f"{value:.12g} {unit}".strip(), answer).right:
                    return True
        return False

    def is_beside_the_answer(self, key: Key, text: str) -> bool:
        """Words, and working such as "2 + 16"."""
        if BOUND.search(text):
            return False
        return not re.match(r"\W*\d", with_digits(text)) or bool(re.search(r"\d\s*[+×x*÷/-]\s*\(?\d", text))

    def doubt(self, answer: str, prompt: Bilingual) -> Mark | None:
        if not self.is_measured and counts_something_else(answer, f"{prompt.en}。{prompt.ja}"):
            return retype("wrong-form", "marking.counts-another")
        return None

    def key_for_slip(self, key: Key, slip: Choice) -> Key:
        """A slip may be 10⁴⁷ times the answer, and is rounded to three figures, so it needs a tolerance of its own."""
        size, answer = (abs(split_number(text)[0].value) for text in (slip.text.en, key.answers[0]))
        is_far = slip.mistake in ("inverted-conversion", "wrong-unit") or not answer / 2 <= size <= answer * 2
        return replace(key, tolerance=0.005 * size) if is_far and key.tolerance else key

    def shown(self, key: Key, answer: Bilingual) -> Sequence[object]:
        return [Bilingual(_typeset(answer.en), _typeset(answer.ja))]

    def numeric(self, key: Key) -> Numeric:
        return Numeric([read_number(answer) for answer in key.answers], ())

    def export_note(self, key: Key) -> Message:
        return Message("export.number-alone")


class AmountAnswer(NumberAnswer):
    name = "amount"
    is_measured = True

    def read(self, text: str) -> str:
        amount = read_amount(text)
        return f"{amount.value:.12g} {amount.required_unit().symbol}"

    def fits(self, text: str) -> bool:
        """What reads both ways is a formula."""
        return self.can_read(text) and not formula_in(text)

    def tolerance_of(self, written: str) -> float:
        return last_place(written) / 2

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        mark = mark_amount(expected, answer, key.tolerance)
        return RIGHT if key.units and mark.mistake == "missing-unit" else mark

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        key, shown = super().written(written)
        unit = read_amount(key.answers[0]).required_unit()
        named = [] if _ASKS_FOR_UNIT.search(written.asked) else _GIVES_UNIT.findall(written.asked)
        is_given = any(self.can_read(f"1 {word}") and read_amount(f"1 {word}").unit == unit for word in named)
        return replace(key, units=(unit.symbol,) if is_given else ()), shown

    def fewest_figures(self, written: Written) -> int:
        """A molar mass is a sum of weights."""
        return 0 if self.read(written.texts[0]).endswith("g/mol") else 2

    def spellings(self, key: Key) -> Iterable[str]:
        return (*key.answers, key.answers[0].replace(" ", ""))

    def numeric(self, key: Key) -> Numeric:
        return Numeric([read_amount(key.answers[0]).value], [key.answers[0].rpartition(" ")[2]])

    def export_note(self, key: Key) -> Message:
        return Message("export.answer-in", unit=self.numeric(key).units[0])


def _typeset(typed: str) -> str:
    return _POWER.sub(lambda power: (power[1] or power[2]).translate(_RAISED), typed)


TYPES = (NumberAnswer(), AmountAnswer())
