"""The answers to questions about reactions: equations written from nothing, products, states, oxidation numbers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product

from chemforest.chemistry.equations import Equation, parse_equation
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.ions import NUMERALS
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import fold, shorten
from chemforest.teaching.marking.forms.number_words import with_digits
from chemforest.teaching.marking.formulas import tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, retype, right, wrong
from chemforest.teaching.marking.states import mark_states
from chemforest.teaching.marking.substance_lists import Names, mark_products, mark_word_equation
from chemforest.teaching.marking.written_equations import mark_written_equation
from chemforest.teaching.questions.answer_types.base import AnswerType, Numeric, Written
from chemforest.teaching.questions.answer_types.equations import EquationAnswer
from chemforest.teaching.questions.keys import Key

NOTHING_FORMS = "none"

_NAME_OF = ": "
_SIGNED = re.compile(r"([+-]?)\s*(\d{1,2}|[ivx]{1,4})\s*([+-]?)")
_PLAIN_SIGNS = (
    ("[−–—ー]|minus|マイナス", "-"),
    ("plus|プラス", "+"),
    ("zero|ゼロ", "0"),
    (r"^[a-z]{1,2} ?= ?|^±|価$", ""),
)


def named(formula: Formula, names: Iterable[str]) -> list[str]:
    """For `Key.names`, where an answer has several substances."""
    return [f"{formula}{_NAME_OF}{name}" for name in names]


def _names(key: Key) -> Names:
    found = defaultdict(list)
    for entry in key.names:
        formula, _, name = entry.partition(_NAME_OF)
        found[parse(formula)].append(name)
    return found


def _in_any_order(*sides: Sequence[str], arrows: Sequence[str] = ("->",)) -> Iterator[str]:
    for arrow, *orders in product(arrows, *map(permutations, sides)):
        yield f" {arrow} ".join(" + ".join(order) for order in orders)


class WrittenEquationAnswer(AnswerType):
    name = "written-equation"
    keyboard = "equation"
    is_long = True

    def read(self, text: str) -> str:
        """As it stands: a foreseen answer need not balance."""
        return parse_equation(text).plain()

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        key, answer = EquationAnswer().written(written)
        return replace(key, type=self.name), answer

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        return mark_written_equation(parse_equation(expected), answer)

    def shown(self, key: Key, answer: Bilingual) -> Sequence[object]:
        return [parse_equation(key.answers[0])]

    def spellings(self, key: Key) -> Iterator[str]:
        for equation in map(parse_equation, key.answers):
            yield equation.unicode()
            sides = ([term.written(Formula.plain) for term in side] for side in (equation.reactants, equation.products))
            for text in _in_any_order(*sides, arrows=("->", "→")):
                yield text
                # Without spaces, a plus could be a charge.
                yield from [] if "charge" in equation.conserved else [text.replace(" ", "")]

    def export_note(self, key: Key) -> Message:
        return Message("reaction-marking.export-equation")


class _NamedAnswer(AnswerType):
    """Its feedback gives the answer in the names that the course uses."""

    is_long = True

    def check(self, key: Key) -> None:
        super().check(key)
        _names(key)

    def second_look(self, key: Key, answer: str, mark: Mark, solution: Bilingual) -> Mark:
        if mark.verdict != "wrong":
            return mark
        return wrong(mark.mistake, "marking.fault-and-answer", fault=mark.feedback, expected=solution)

    def export_note(self, key: Key) -> Message:
        return Message("reaction-marking.export-list")


class ProductsAnswer(_NamedAnswer):
    """The key holds formulas joined by " + ", or NOTHING_FORMS."""

    name = "products"

    def read(self, text: str) -> str:
        return " + ".join(map(str, self._formulas(text))) or NOTHING_FORMS

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        return mark_products(self._formulas(expected), answer, _names(key))

    def spellings(self, key: Key) -> Iterator[str]:
        formulas, names = self._formulas(key.answers[0]), _names(key)
        if not formulas:
            yield from (NOTHING_FORMS, "nothing", "no reaction", "反応しない", "なし")
            return
        yield from _in_any_order([str(formula) for formula in formulas])
        for language in (0, 1):
            yield from _in_any_order([(*names[each], str(each), str(each))[language] for each in formulas])

    def _formulas(self, text: str) -> list[Formula]:
        return [] if text == NOTHING_FORMS else [parse(piece) for piece in text.split(" + ")]


class WordEquationAnswer(_NamedAnswer):
    """The key holds the equation in formulas."""

    name = "word-equation"

    def read(self, text: str) -> str:
        return parse_equation(text).plain()

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        return mark_word_equation(parse_equation(expected), answer, _names(key))

    def spellings(self, key: Key) -> Iterator[str]:
        equation, names = parse_equation(key.answers[0]), _names(key)
        if all(len(names[term.formula]) > 1 for term in equation.terms):
            for language in (0, 1):
                sides = (
                    [names[term.formula][language] for term in side] for side in (equation.reactants, equation.products)
                )
                yield from _in_any_order(*sides, arrows=("->", "→"))


class StatesAnswer(AnswerType):
    """The key holds the equation with its state symbols."""

    name = "states"

    def read(self, text: str) -> str:
        equation = parse_equation(text)
        if not all(term.state for term in equation.terms):
            raise ChemforestError("reaction-marking.states-missing", equation=shorten(text))
        return equation.plain()

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        return mark_states(parse_equation(expected), answer)

    def shown(self, key: Key, answer: Bilingual) -> Sequence[object]:
        return [parse_equation(key.answers[0])]

    def spellings(self, key: Key) -> Iterator[str]:
        for equation in map(parse_equation, key.answers):
            yield from (listed_states(equation), listed_states(equation).replace(" ", ", "), equation.plain())


def listed_states(equation: Equation) -> str:
    return " ".join(term.state or "" for term in equation.terms)


class OxidationNumberAnswer(AnswerType):
    """A whole number with its sign. It may be typed as a Roman numeral."""

    name = "oxidation-number"

    def read(self, text: str) -> str:
        value = _oxidation_number(text)
        if value is None:
            raise ChemforestError("reaction-marking.whole-number-wanted")
        return signed(value)

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        value = _oxidation_number(answer)
        if value is None:
            return retype("unreadable", "reaction-marking.whole-number-wanted")
        if value != int(expected):
            return wrong(None, "marking.answer-is", expected=expected)
        signed_first = not value or _with_plain_signs(answer)[0] in "+-"
        return RIGHT if signed_first else right("reaction-marking.right-sign-first", expected=expected)

    def numeric(self, key: Key) -> Numeric:
        return Numeric([int(key.answers[0])], [])


class ChargeAnswer(OxidationNumberAnswer):
    """Its sign is half of the answer, and may stand on either side."""

    name = "charge"

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        if _oxidation_number(answer) and not re.search("[+-]", _with_plain_signs(answer)):
            return retype("wrong-form", "reaction-marking.sign-wanted")
        mark = super().mark_one(key, expected, answer)
        return RIGHT if mark.right else mark


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def _with_plain_signs(text: str) -> str:
    plain = fold(tidy(text))
    for pattern, sign in _PLAIN_SIGNS:
        plain = re.sub(pattern, sign, plain)
    return re.sub(r"[^\s+-].*", lambda size: with_digits(size[0]), plain)


def _oxidation_number(text: str) -> int | None:
    found = _SIGNED.fullmatch(_with_plain_signs(text))
    if not found or (found[1] and found[3]) or not (found[2].isdecimal() or found[2].upper() in NUMERALS):
        return None
    size = int(found[2]) if found[2].isdecimal() else NUMERALS.index(found[2].upper())
    return -size if "-" in (found[1], found[3]) else size


TYPES = (
    WrittenEquationAnswer(),
    ProductsAnswer(),
    WordEquationAnswer(),
    StatesAnswer(),
    OxidationNumberAnswer(),
    ChargeAnswer(),
)
