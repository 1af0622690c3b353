"""A formula, a name, or either. The key holds formulas."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.name_search import everyday_meaning
from chemforest.chemistry.substances.lookup.naming import formula_named, name_of
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual, render
from chemforest.core.text import fold_name, shorten
from chemforest.teaching.marking.forms.spellings import spellings_of
from chemforest.teaching.marking.forms.true_names import form_named
from chemforest.teaching.marking.formulas import mark_formula, tidy
from chemforest.teaching.marking.marks import Mark, retype, right, wrong
from chemforest.teaching.marking.names import mark_name, names_of
from chemforest.teaching.marking.substances import formula_with_name, mark_substance
from chemforest.teaching.questions.answer_types.base import AnswerType, Keyboard, Written
from chemforest.teaching.questions.keys import NOTHING, Key


class FormulaAnswer(AnswerType):
    name = "formula"
    keyboard: Keyboard = "formula"
    is_substance = True

    def read(self, text: str) -> str:
        return str(parse(text))

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        texts = dict.fromkeys((written.texts[0], render(written.answer, "ja"), *written.also))
        names = tuple(text for text in texts if not formula_in(text))
        found = filter(None, (formula_in(text) or formula_named(text) for text in texts))
        formulas = tuple(dict.fromkeys(map(str, found))) or (self.read(written.texts[0]),)
        # Asked what a formula is called, a pupil can't know which of its substances the author had in mind.
        shows_formula = re.search(
            rf"(?<![A-Za-z]){re.escape(formulas[0])}(?![\w(])", unicodedata.normalize("NFKC", written.asked), re.ASCII
        )
        meant = next((name for name in names if form_named(name)), "") if not shows_formula else ""
        return Key(self.name, formulas, names, meant=meant), Bilingual.of(formulas[0])

    def mark(self, key: Key, answer: str, solution: Bilingual) -> Mark:
        mark = super().mark(key, answer, solution)
        form = form_named(tidy(answer)) if mark.right and key.meant else None
        if form and form not in map(form_named, key.names):
            return wrong("isomer", "answers.other-form", answer=shorten(tidy(answer)), expected=key.meant)
        return mark

    def is_beside_the_answer(self, key: Key, text: str) -> bool:
        everyday = everyday_meaning(text)
        return ANY_SUBSTANCE.mark(key, text, NOTHING).right or bool(everyday and everyday[0] in key.answers)

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        mark = mark_formula(parse(expected), answer)
        if not mark.right and fold_name(answer) in map(fold_name, key.names):
            return retype("wrong-form", "marking.formula-wanted")
        return mark

    def second_look(self, key: Key, answer: str, mark: Mark, solution: Bilingual) -> Mark:
        return mark if mark.right else formula_with_name(parse(key.answers[0]), answer, key.names) or mark

    def shown(self, key: Key, answer: Bilingual) -> Sequence[object]:
        return [parse(text) for text in key.answers]

    def spellings(self, key: Key) -> Iterator[str]:
        for text in key.answers:
            for spelling in spellings_of(parse(text)):
                yield from (spelling.plain(), spelling.unicode())


class NameAnswer(FormulaAnswer):
    name = "name"
    keyboard = "words"

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        key, _ = super().written(written)
        known = name_of(parse(key.answers[0]))
        if isinstance(written.answer, Bilingual) and written.answer.en in key.names:
            return key, written.answer
        if not known and not key.names:
            raise ChemforestError("quiz.no-name", formula=shorten(key.answers[0]))
        return key, known.text if known else Bilingual.of(key.names[0])

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        return mark_name(parse(expected), answer, key.names)

    def shown(self, key: Key, answer: Bilingual) -> Sequence[object]:
        return [answer]

    def spellings(self, key: Key) -> Iterator[str]:
        yield from key.names
        for text in key.answers:
            yield from names_of(parse(text))


class SubstanceAnswer(FormulaAnswer):
    name = "substance"

    def fits(self, text: str) -> bool:
        return self.can_read(text)

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        return mark_substance(parse(expected), answer, key.names)

    def second_look(self, key: Key, answer: str, mark: Mark, solution: Bilingual) -> Mark:
        written = formula_in(tidy(answer)) if key.any_order and mark.verdict == "wrong" else None
        if written and written.atoms == parse(key.answers[0]).atoms and not written.charge and written.coefficient == 1:
            return right("marking.right-also", expected=solution)
        return mark

    def spellings(self, key: Key) -> Iterator[str]:
        yield from super().spellings(key)
        yield from NameAnswer().spellings(key)


@lru_cache(maxsize=1024)
def formula_in(text: str) -> Formula | None:
    try:
        return parse(text)
    except FormulaError:
        return None


ANY_SUBSTANCE = SubstanceAnswer()
TYPES = (FormulaAnswer(), NameAnswer(), ANY_SUBSTANCE)
