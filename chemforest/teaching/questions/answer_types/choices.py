"""One of the choices shown. The key holds positions, counted from 1."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.substances.lookup.naming import formula_named
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual
from chemforest.core.text import fold, fold_name, shorten
from chemforest.teaching.marking.diagnosis.keystrokes import flattened
from chemforest.teaching.marking.forms.kana import is_partly_in_kana
from chemforest.teaching.marking.formulas import mark_formula, tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, retype
from chemforest.teaching.marking.sentences import is_denial
from chemforest.teaching.questions.answer_types.base import AnswerType, Written, fairest, wrong_choice
from chemforest.teaching.questions.answer_types.substances import formula_in
from chemforest.teaching.questions.keys import KANA_LABELS, Key

_LABEL = re.compile(r"\(?(\d+|[a-z])(?:[.)]|(?:番|ばん|つ)[目め]?)?")
_PLACES = [
    names.split()
    for names in (
        "a b c d e f",
        "あ い う え お か",
        "first second third fourth fifth sixth",
        "1st 2nd 3rd 4th 5th 6th",
    )
]
_AFTER_PLACE = re.compile(" (?:one|choice|option)$")
_LITTLE_WORDS = frozenset({"the", "and", "are", "has", "have", "made", "its", "with", "one"})
_NEGATIVE = re.compile(r"\b(?:no|not|non|nothing|never)\b|n't|ない|ません|非")
_BETWEEN_IONS = re.compile(r" and | \+ |, ?|、|と")
_LONGEST = 100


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
    kana = [fold_name(letter) for letter in KANA_LABELS[: len(key.choices)]]
    if fold_name(answer) in kana:
        return kana.index(fold_name(answer))
    # Only words: signs and full stops tell ions and numbers apart.
    position = matching(fold_name) if any_case and not re.search(r"[\d+-]", fold(answer)) else None
    for other_way in (_by_place, _by_reading, _by_label_and_text, _by_its_ions, _by_some_words):
        if position is None:
            position = other_way(key, answer)
    return position


def _by_place(key: Key, answer: str) -> int | None:
    """b, イ or "second" for the second choice, however the choices are labelled."""
    # C may be carbon, where a formula can be written out.
    texts = (text for choice in key.choices for text in (choice.text.en, *choice.also))
    if any(answer in formula.atoms for text in texts if (formula := formula_in(text))):
        return None
    word = fold_name(_AFTER_PLACE.sub("", fold(answer)))
    place = next((names.index(word) for names in _PLACES if word in names), None)
    return place if place is not None and place < len(key.choices) else None


def _by_reading(key: Key, answer: str) -> int | None:
    return _only(is_partly_in_kana(fold_name(answer), choice.text.ja) for choice in key.choices)


def _by_label_and_text(key: Key, answer: str) -> int | None:
    """The whole line copied, as in "2) ions", if its two halves agree."""
    found = re.fullmatch(r"\(?(\w)[.):、番の\s]+(.+)", answer)
    if not found or len(found[2]) > _LONGEST:
        return None
    by_label, by_text = (_position_picked(key, half, any_case=not formula_in(half)) for half in found.groups())
    return by_label if by_label == by_text else None


def _by_its_ions(key: Key, answer: str) -> int | None:
    """In either order: "Cl- and Na+"."""

    def ions(text: str) -> set[Formula | None]:
        pieces = _BETWEEN_IONS.split(re.sub(r" ions?\b", "", text))
        return {formula_in(piece) or formula_named(f"{piece} ion") for piece in pieces}

    typed = ions(answer[:_LONGEST])
    return None if None in typed else _only(typed == ions(choice.text.en) for choice in key.choices)


def _by_some_words(key: Key, answer: str) -> int | None:
    """Words that only one choice has: "ions" for "positive and negative ions"."""
    stems = _stems(answer)
    if not stems or formula_in(answer) or re.search(r"\d", answer) or is_denial(answer):
        return None

    def has_them(text: str) -> bool:
        alike = stems <= _stems(text) if answer.isascii() else fold_name(answer) in fold_name(text)
        return alike and bool(_NEGATIVE.search(fold(text))) == bool(_NEGATIVE.search(fold(answer)))

    position = _only(has_them(choice.text.en) or has_them(choice.text.ja) for choice in key.choices)
    # "Positive ions" is as true of a metal, whose choice says so only in its other words.
    others = (word for place, choice in enumerate(key.choices) if place != position for word in choice.also)
    return None if position is None or any(map(has_them, others)) else position


def _stems(text: str) -> set[str]:
    words = re.findall(r"[a-z]{3,}|[^\W\da-z]{2,}", fold(text))
    return {re.sub("(?:s|es|e|ic|lic|ar)$", "", word) for word in words if word not in _LITTLE_WORDS}


def _raised_kept(text: str) -> str:
    return text.translate(str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789", " "))


def _only(fits: Iterable[bool]) -> int | None:
    found = [position for position, fit in enumerate(fits) if fit]
    return found[0] if len(found) == 1 else None


TYPES = (ChoiceAnswer(),)
