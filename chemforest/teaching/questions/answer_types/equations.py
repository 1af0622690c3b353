"""An equation whose substances are given, so that its coefficients alone will do."""

from collections.abc import Iterable, Sequence

from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.equations.balancing import balance
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import shorten
from chemforest.teaching.marking.equations import ARROW, equation_spellings, mark_equation
from chemforest.teaching.marking.marks import Mark
from chemforest.teaching.questions.answer_types.base import AnswerType
from chemforest.teaching.questions.keys import Key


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
        return mark_equation(expected, answer)

    def shown(self, key: Key, answer: Bilingual) -> Sequence[object]:
        return [parse_equation(key.answers[0])]

    def spellings(self, key: Key) -> Iterable[str]:
        return equation_spellings(key.answers[0])

    def export_note(self, key: Key) -> Message:
        return Message("export.equation-form")


TYPES = (EquationAnswer(),)
