"""A number, such as "58.5", and an amount with its unit, such as "0.5 mol"."""

from collections.abc import Iterable
from dataclasses import replace

from chemforest.chemistry.quantities.amounts import read_amount, read_number
from chemforest.chemistry.quantities.numerals import split_number
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.marking.marks import Mark, wrong
from chemforest.teaching.marking.numbers import last_place, mark_amount, mark_number
from chemforest.teaching.questions.answer_types.base import AnswerType, Numeric, Written
from chemforest.teaching.questions.answer_types.substances import formula_in
from chemforest.teaching.questions.keys import Choice, Key


class NumberAnswer(AnswerType):
    name = "number"
    keyboard = "number"

    def read(self, text: str) -> str:
        return f"{read_number(text):.12g}"

    def fits(self, text: str) -> bool:
        return self.can_read(text)

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        key, _ = super().written(written)
        return replace(key, tolerance=self.tolerance_of(written.texts[0])), Bilingual.of(written.texts[0])

    def tolerance_of(self, written: str) -> float:
        return last_place(written) / 2 if "." in written else 0.0

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        return mark_number(read_number(expected), answer, key.tolerance, key.units)

    def second_look(self, key: Key, answer: str, mark: Mark, solution: Bilingual) -> Mark:
        """The feedback gives the answer as it was asked for, not to the twelve figures that it is marked against."""
        if mark.verdict == "wrong" and isinstance(mark.feedback, Message):
            return wrong(mark.mistake, mark.feedback.key, expected=solution)
        return mark

    def key_for_slip(self, key: Key, slip: Choice) -> Key:
        """A slip may be 10⁴⁷ times the answer, and is rounded to three figures, so it needs a tolerance of its own."""
        if slip.mistake not in ("inverted-conversion", "wrong-unit") or not key.tolerance:
            return key
        return replace(key, tolerance=0.005 * abs(split_number(slip.text.en)[0].value))

    def numeric(self, key: Key) -> Numeric:
        return Numeric([read_number(answer) for answer in key.answers], key.units)


class AmountAnswer(NumberAnswer):
    name = "amount"

    def read(self, text: str) -> str:
        amount = read_amount(text)
        return f"{amount.value:.12g} {amount.required_unit().symbol}"

    def fits(self, text: str) -> bool:
        """What reads both ways is a formula."""
        return self.can_read(text) and not formula_in(text)

    def tolerance_of(self, written: str) -> float:
        return last_place(written) / 2

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        return mark_amount(expected, answer, key.tolerance)

    def spellings(self, key: Key) -> Iterable[str]:
        return (*key.answers, key.answers[0].replace(" ", ""))

    def numeric(self, key: Key) -> Numeric:
        return Numeric([read_amount(key.answers[0]).value], [key.answers[0].rpartition(" ")[2]])

    def export_note(self, key: Key) -> Message:
        return Message("export.answer-in", unit=self.numeric(key).units[0])


TYPES = (NumberAnswer(), AmountAnswer())
