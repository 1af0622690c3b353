"""A ratio, such as "4:1", and a percentage, such as "20%"."""

import re
from collections.abc import Iterable
from dataclasses import replace

from chemforest.chemistry.quantities.amounts import read_percent
from chemforest.chemistry.quantities.numerals import plain_text
from chemforest.chemistry.quantities.ratios import read_ratio
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.marking.labels import is_labelled_backwards
from chemforest.teaching.marking.marks import Mark, retype
from chemforest.teaching.marking.proportions import PERCENT_SIGN, mark_percentage, mark_ratio
from chemforest.teaching.questions.answer_types.base import AnswerType, Numeric, Written
from chemforest.teaching.questions.answer_types.numbers import NumberAnswer
from chemforest.teaching.questions.keys import Key

_ASKS_SIMPLEST = re.compile("simplest|simplify|lowest terms|smallest whole|簡単な整数", re.IGNORECASE)


class RatioAnswer(AnswerType):
    """Any equal ratio is right."""

    name = "ratio"
    keyboard = "words"  # a number pad has no colon
    wants_simplest = False

    def read(self, text: str) -> str:
        return str(read_ratio(text))

    def fits(self, text: str) -> bool:
        return self.can_read(text)

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        key, shown = super().written(written)
        return replace(key, type=SimplestRatioAnswer.name) if _ASKS_SIMPLEST.search(written.asked) else key, shown

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        return mark_ratio(read_ratio(expected), answer, simplest=self.wants_simplest)

    def doubt(self, answer: str, prompt: Bilingual) -> Mark | None:
        return retype("wrong-form", "proportions.keep-the-order") if is_labelled_backwards(answer, prompt.en) else None

    def spellings(self, key: Key) -> Iterable[str]:
        return [answer.replace(":", joint) for answer in key.answers for joint in (":", " : ", ": ", "対", " to ")]

    def export_note(self, key: Key) -> Message | None:
        return Message("proportions.ratio-form") if read_ratio(key.answers[0]).is_simplest else None


class SimplestRatioAnswer(RatioAnswer):
    name = "simplest-ratio"
    wants_simplest = True

    def fits(self, text: str) -> bool:
        return False


class PercentageAnswer(NumberAnswer):
    name = "percentage"
    is_measured = True

    def read(self, text: str) -> str:
        return f"{read_percent(text).value:.12g} %"

    def fits(self, text: str) -> bool:
        return self.can_read(text) and bool(PERCENT_SIGN.search(plain_text(text)))

    def fewest_figures(self, written: Written) -> int:
        return 2

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        return mark_percentage(read_percent(expected), answer, key.tolerance)

    def spellings(self, key: Key) -> Iterable[str]:
        return [answer.replace(" %", sign) for answer in key.answers for sign in ("%", " %", "")]

    def numeric(self, key: Key) -> Numeric:
        return Numeric([read_percent(answer).value for answer in key.answers], ())


TYPES = (PercentageAnswer(), RatioAnswer(), SimplestRatioAnswer())
