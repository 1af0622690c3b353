"""Hands an answer to the marker for its type."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, lru_cache

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.numerals import split_number
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import fold, fold_name
from chemforest.teaching.marking import mark_amount, mark_equation, mark_formula, mark_name, mark_number, mark_substance
from chemforest.teaching.marking.formulas import tidy
from chemforest.teaching.marking.keystrokes import flattened, slip_towards
from chemforest.teaching.marking.marks import RIGHT, Mark, retype, right, wrong
from chemforest.teaching.marking.substances import formula_with_name
from chemforest.teaching.questions.keys import Choice, Key

_LABEL = re.compile(r"\(?(\d+|[a-z])(?:[.)]|番|ばん)?")
_CARD_WORDS = re.compile(r"^(?:an? |one |add )+|(?: card|のカード|カード)$|[\[\]]", re.IGNORECASE)


def check_answer(key: Key, answer: str, solution: Bilingual) -> Mark:
    if key.type == "choice":
        return _check_choice(key, tidy(answer), solution)
    if key.type == "card":
        return _check_card(key, answer, solution)
    mark = _fairest([_check(key, expected, answer) for expected in key.answers])
    if key.type in ("formula", "name") and not mark.right:
        mark = formula_with_name(parse(key.answers[0]), answer, key.names) or mark
    if mark.verdict != "wrong":
        return mark
    if key.any_order and _has_the_atoms(answer, parse(key.answers[0])):
        return right("marking.right-also", expected=solution)
    for choice in key.foreseen:
        if _check(_as_close_for(key, choice), choice.text.en, answer).right:
            return _wrong_choice(choice, solution)
    if len(key.answers) > 1 and not mark.mistake:
        return wrong(None, "marking.answer-is", expected=solution)
    if key.type in ("number", "amount") and isinstance(mark.feedback, Message):
        # As it was asked for, not to the twelve figures that it is marked against.
        return wrong(mark.mistake, mark.feedback.key, expected=solution)
    return mark


def _as_close_for(key: Key, slip: Choice) -> Key:
    """A slip may be 10⁴⁷ times the answer, and is rounded to three figures, so it needs a tolerance of its own size."""
    if slip.mistake not in ("inverted-conversion", "wrong-unit") or not key.tolerance:
        return key
    return replace(key, tolerance=0.005 * abs(split_number(slip.text.en)[0].value))


def _has_the_atoms(answer: str, expected: Formula) -> bool:
    written = _formula_in(tidy(answer))
    return bool(written and written.atoms == expected.atoms and not written.charge and written.coefficient == 1)


def _check(key: Key, expected: str, answer: str) -> Mark:
    return _marked(Key(key.type, (expected,), key.names, tolerance=key.tolerance, units=key.units), answer)


# A class gives the same few answers to the same few questions.
@lru_cache(maxsize=4096)
def _marked(key: Key, answer: str) -> Mark:
    [expected] = key.answers
    match key.type:
        case "formula":
            return _mark_formula_not_name(parse(expected), answer, key.names)
        case "name":
            return mark_name(parse(expected), answer, key.names)
        case "substance":
            return mark_substance(parse(expected), answer, key.names)
        case "number":
            return mark_number(float(expected), answer, key.tolerance, key.units)
        case "amount":
            return mark_amount(expected, answer, key.tolerance)
        case _:
            return mark_equation(expected, answer)


def _mark_formula_not_name(expected: Formula, answer: str, names: tuple[str, ...]) -> Mark:
    mark = mark_formula(expected, answer)
    if not mark.right and fold_name(answer) in map(fold_name, names):
        return retype("wrong-form", "marking.formula-wanted")
    return mark


def _fairest(marks: list[Mark]) -> Mark:
    """Of the marks against each right answer."""
    return min(marks, key=lambda mark: (("right", "retype", "wrong").index(mark.verdict), mark.mistake is None))


def _check_choice(key: Key, answer: str, solution: Bilingual) -> Mark:
    formulas = [formula for choice in key.right_choices if (formula := _formula_in(choice.text.en))]
    if not all(choice.mistake or _formula_in(choice.text.en) for choice in key.choices):
        formulas = []
    position = _position_picked(key, answer, any_case=not formulas)
    if position is not None:
        return RIGHT if str(position + 1) in key.answers else _wrong_choice(key.choices[position], solution)
    # A formula may be written out in place of its number, also one that isn't offered.
    if formulas and _formula_in(answer):
        return _fairest([mark_formula(formula, answer) for formula in formulas])
    return retype("unreadable", "marking.pick-a-choice", labels=key.labels)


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


@lru_cache(maxsize=1024)
def _formula_in(text: str) -> Formula | None:
    try:
        return parse(text)
    except FormulaError:
        return None


def _wrong_choice(choice: Choice, solution: Bilingual) -> Mark:
    return Mark("wrong", choice.mistake, choice.feedback or Message("marking.answer-is", expected=solution))


def _check_card(key: Key, answer: str, solution: Bilingual) -> Mark:
    """Cards are typed in any case, as they are in a game."""
    typed = _CARD_WORDS.sub("", tidy(answer)).strip()
    card = _element_named(typed)
    if card in key.answers:
        recased = typed != card and fold(typed) == card.lower()
        return right("marking.right-also", expected=card) if recased else RIGHT
    if slip := next(filter(None, (slip_towards(typed, each) for each in key.answers)), None):
        return slip
    if card:
        return wrong(None, "marking.not-that-card", card=card, expected=solution)
    return retype("wrong-form", "marking.card-wanted")


def _element_named(typed: str) -> str | None:
    if len(typed) > 1 and typed.isupper() and all(letter in elements() for letter in typed):
        # CO is two cards, never cobalt.
        return None
    # A pupil who types "no" means the word, not nobelium.
    return None if typed == "no" else _elements_by_word().get(fold_name(typed))


@cache
def _elements_by_word() -> dict[str, str]:
    return {
        fold_name(word): symbol
        for symbol, element in elements().items()
        for word in (symbol, element.name.en, element.name.ja, element.reading)
    }
