"""One of the choices shown. The key holds positions, counted from 1."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual
from chemforest.core.text import fold, fold_name, shorten
from chemforest.teaching.marking.formulas import mark_formula, tidy
from chemforest.teaching.marking.keystrokes import flattened
from chemforest.teaching.marking.marks import RIGHT, Mark, retype
from chemforest.teaching.questions.answer_types.base import AnswerType, Written, fairest, wrong_choice
from chemforest.teaching.questions.answer_types.substances import formula_in
from chemforest.teaching.questions.keys import Key

_LABEL = re.compile(r"\(?(\d+|[a-z])(?:[.)]|番|ばん)?")


class ChoiceAnswer(AnswerType):
    name = "choice"
    keyboard = "choice"

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        choices = written.choices
        positions = {str(number): number for number in range(1, len(choices) + 1)}
        positions |= {text: number for number, each in enumerate(choices, 1) for text in (each.text.en, each.text.ja)}
        for text in written.texts:
            if text not in positions:
                raise ChemforestError("quiz.not-a-choice", answer=shorten(text))
        key = Key(self.name, tuple(str(positions[text]) for text in written.texts), choices=choices)
        return key, key.right_choices[0].text

    def check(self, key: Key) -> None:
        if not all(1 <= int(position) <= len(key.choices) for position in key.answers):
            raise ValueError(key.answers)

    def mark(self, key: Key, answer: str, solution: Bilingual) -> Mark:
        answer = tidy(answer)
        formulas = [formula for choice in key.right_choices if (formula := formula_in(choice.text.en))]
        if not all(choice.mistake or formula_in(choice.text.en) for choice in key.choices):
            formulas = []
        position = _position_picked(key, answer, any_case=not formulas)
        if position is not None:
            return RIGHT if str(position + 1) in key.answers else wrong_choice(key.choices[position], solution)
        # A formula may be written out in place of its number, also one that isn't offered.
        if formulas and formula_in(answer):
            return fairest(mark_formula(formula, answer) for formula in formulas)
        return retype("unreadable", "marking.pick-a-choice", labels=key.labels)

    def shown(self, key: Key, answer: Bilingual) -> Sequence[object]:
        return [choice.text for choice in key.right_choices]

    def spellings(self, key: Key) -> Iterator[str]:
        for choice in key.right_choices:
            yield from (choice.text.en, choice.text.ja, *choice.also)


def _position_picked(key: Key, answer: str, *, any_case: bool) -> int | None:
    words = [(choice.text.en, choice.text.ja, *choice.also) for choice in key.choices]

    def matching(spell: Callable[[str], str]) -> int | None:
        return _only(spell(answer) in map(spell, each) for each in words) if spell(answer) else None

    # Strictest first, since H₂O and H²O may both be choices.
    for spell in (str, _raised_kept, flattened):
        if (position := matching(spell)) is not None:
            return position
    label = _LABEL.fullmatch(fold(answer))
    if label and label[1] in key.labels:
        return key.labels.index(label[1])
    # Only words: signs and full stops tell ions and numbers apart.
    return matching(fold_name) if any_case and not re.search(r"[\d+-]", fold(answer)) else None


def _raised_kept(text: str) -> str:
    return text.translate(str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789", " "))


def _only(fits: Iterable[bool]) -> int | None:
    found = [position for position, fit in enumerate(fits) if fit]
    return found[0] if len(found) == 1 else None


TYPES = (ChoiceAnswer(),)
