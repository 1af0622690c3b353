"""An element's symbol, an ion's formula and an ion's name."""

import re
from dataclasses import replace

from chemforest.chemistry.elements import elements
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.name_variants import with_element_named
from chemforest.core.messages import Bilingual
from chemforest.core.text import fold, fold_name
from chemforest.teaching.marking.diagnosis.keystrokes import flattened, slip_towards
from chemforest.teaching.marking.formulas import tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, retype, wrong
from chemforest.teaching.questions.answer_types.base import AnswerType, Keyboard
from chemforest.teaching.questions.answer_types.substances import FormulaAnswer, NameAnswer, formula_in
from chemforest.teaching.questions.keys import Key

_ION = re.compile(r" (?:cat|an)?ions?$|イオン$|いおん$")


class SymbolAnswer(AnswerType):
    name = "symbol"
    keyboard: Keyboard = "formula"

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        typed = flattened(tidy(answer))
        if typed == expected:
            return RIGHT
        if slip := slip_towards(typed, expected):
            return slip
        if typed.lower() == expected.lower():
            return wrong("wrong-case", "marking.wrong-case-of-one", expected=expected)
        if not typed.isascii() or fold_name(typed) in (each.name.en for each in elements().values()):
            return retype("wrong-form", "symbols.symbol-wanted")
        if other := elements().get(typed):
            return wrong(None, "symbols.other-element", symbol=typed, name=other.name, expected=expected)
        return wrong(None, "marking.answer-is", expected=expected)

    def is_beside_the_answer(self, key: Key, text: str) -> bool:
        return _element_called(fold(text)) in key.answers


class IonAnswer(FormulaAnswer):
    name = "ion"

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        """Mg2- means Mg²⁻ here, though no such ion exists and the parser would take the 2 for a count."""
        ion = parse(expected)
        as_typed, answer = str(ion).replace("^", ""), _ION.sub("", tidy(answer))
        return RIGHT if answer == as_typed else super().mark_one(key, expected, answer)


class IonNameAnswer(NameAnswer):
    """A foreseen answer is the ion called by its element's name."""

    name = "ion-name"

    def check(self, key: Key) -> None:
        super().check(replace(key, foreseen=()))

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        answer = with_element_named(tidy(answer))
        ion, typed = formula_in(expected), fold(tidy(answer))
        element = _element_called(typed)
        if not ion:
            is_same = element and element == _element_called(expected)
            return RIGHT if is_same else wrong(None, "marking.answer-is", expected=expected)
        bare = _ION.sub("", typed)
        in_english = bare and typed.isascii() and not formula_in(tidy(answer))
        mark = super().mark_one(key, expected, f"{bare} ion" if in_english else answer)
        if not mark.right and ion.charge > 0 and dict(ion.atoms) == {element: 1}:
            is_whole = typed.isascii() or bare != typed
            return retype("wrong-form", "symbols.numeral-wanted" if is_whole else "marking.name-in-part")
        return mark

    def second_look(self, key: Key, answer: str, mark: Mark, solution: Bilingual) -> Mark:
        """Sulfite for sulfate is a matter of endings, not of prefixes."""
        if mark.mistake == "wrong-prefix":
            mark = replace(mark, mistake="wrong-anion")
        return super().second_look(key, answer, mark, solution)


def _element_called(name: str) -> str | None:
    """Its symbol. The name may end in "ion"."""
    bare = fold_name(_ION.sub("", name))
    names = {each.symbol: (each.name.en, each.name.ja, each.reading) for each in elements().values()}
    return next((symbol for symbol, words in names.items() if bare in map(fold_name, words)), None)


TYPES = (SymbolAnswer(), IonAnswer(), IonNameAnswer())
