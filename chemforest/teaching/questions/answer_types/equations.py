"""An equation to balance. Where its formulas are shown, its coefficients alone will do."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.equations.balancing import balance
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import shorten
from chemforest.teaching.marking.diagnosis.keystrokes import flattened
from chemforest.teaching.marking.equations import ARROW, equation_spellings, mark_equation
from chemforest.teaching.marking.marks import Mark, retype
from chemforest.teaching.questions.answer_types.base import AnswerType, Written
from chemforest.teaching.questions.keys import Key

_LETTER = re.compile(r"[^\W\d]")


class EquationAnswer(AnswerType):
    name = "equation"
    keyboard = "equation"
    is_long = True

    def read(self, text: str) -> str:
        """Balanced, if it wasn't."""
        equation = parse_equation(text)
        found = equation if equation.is_balanced else balance(equation).balanced
        if not found:
            raise ChemforestError("quiz.cannot-balance", equation=shorten(text))
        return found.plain()

    def fits(self, text: str) -> bool:
        return bool(ARROW.search(text))

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        if key.in_full and not _LETTER.search(answer):
            return retype("wrong-form", "answers.write-the-formulas")
        mark = mark_equation(expected, answer)
        offers_numbers = isinstance(mark.feedback, Message) and mark.feedback.code == "equation-wanted"
        return retype("unreadable", "answers.write-the-formulas") if key.in_full and offers_numbers else mark

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        key, shown = super().written(written)
        asked = flattened(written.asked)
        formulas = (flattened(term.species.unicode()) for term in parse_equation(key.answers[0]).terms)
        return replace(key, in_full=bool(asked) and not all(formula in asked for formula in formulas)), shown

    def shown(self, key: Key, answer: Bilingual) -> Sequence[object]:
        return [parse_equation(key.answers[0])]

    def spellings(self, key: Key) -> Iterable[str]:
        return [text for text in equation_spellings(key.answers[0]) if _LETTER.search(text) or not key.in_full]

    def skeleton(self, key: Key) -> Sequence[Sequence[str]]:
        equation = parse_equation(key.answers[0])
        sides = () if key.in_full else (equation.reactants, equation.products)
        return [[term.formula.unicode() for term in side] for side in sides]

    def export_note(self, key: Key) -> Message:
        return Message("export.equation-form")


TYPES = (EquationAnswer(),)
