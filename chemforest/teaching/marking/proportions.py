"""Marks a ratio and a percentage."""

import re

from chemforest.chemistry.quantities.amounts import Amount, read_unit
from chemforest.chemistry.quantities.numerals import plain_text, split_number
from chemforest.chemistry.quantities.ratios import BETWEEN_TERMS, Ratio
from chemforest.core.errors import ChemforestError
from chemforest.teaching.marking.forms.number_words import with_digits
from chemforest.teaching.marking.formulas import tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, retype, right, wrong
from chemforest.teaching.marking.numbers import mark_number

PERCENT_SIGN = re.compile(r"%|per ?cent|パーセント|ぱーせんと|(?<![a-z])pct?\b", re.IGNORECASE)
_OTHER_PARTS = re.compile(r"割|わり|‰|pp[mb]\b")


def mark_ratio(expected: Ratio, answer: str, *, simplest: bool = False) -> Mark:
    """`simplest` asks again for an equal ratio that isn't in the smallest whole numbers."""
    labels, _, last = plain_text(tidy(answer)).rpartition("=")
    given = _ratio_in(last)
    if not given or len(given.terms) != len(expected.terms):
        return retype("unreadable", "proportions.ratio-wanted", count=len(expected.terms))
    if given.equals(expected):
        if given.is_simplest or given == expected:
            return RIGHT
        if simplest:
            return retype("wrong-form", "proportions.make-it-simplest")
        return right("proportions.same-ratio", expected=expected)
    if Ratio(given.terms[::-1]).equals(expected):
        # "O:Cu = 1:4" may be true, but the key doesn't say which substance comes first.
        if re.search(r"[^\W\d]", labels):
            return retype("wrong-form", "proportions.keep-the-order")
        return wrong("ratio-reversed", "proportions.reversed", expected=expected)
    return wrong(None, "marking.answer-is", expected=expected)


def _ratio_in(text: str) -> Ratio | None:
    """Its terms may be in words, or all have one unit: 4 g : 1 g."""
    try:
        read = [split_number(with_digits(piece.strip())) for piece in BETWEEN_TERMS.split(text)]
    except ChemforestError:
        return None
    units = {rest.strip() for _, rest in read}
    if len(units) > 1 or re.search(r"\d", units.pop().removesuffix("3")) or min(each.value for each, _ in read) <= 0:
        return None
    return Ratio(tuple(numeral.value for numeral, _ in read))


def mark_percentage(expected: Amount, answer: str, tolerance: float = 0.0) -> Mark:
    """The sign may be left out."""
    typed = plain_text(tidy(answer))
    has_sign = bool(PERCENT_SIGN.search(typed))
    if _OTHER_PARTS.search(typed):
        return retype("wrong-form", "proportions.percentage-wanted")
    mark = mark_number(expected.value, PERCENT_SIGN.sub(" % ", typed).strip(), tolerance)
    if mark.right and not has_sign and _has_a_unit(typed):
        return wrong("wrong-unit", "marking.wrong-unit", expected=expected)
    if mark.verdict == "wrong" and mark_number(expected.value / 100, typed, tolerance / 100).right:
        return wrong("not-out-of-100", "proportions.times-100", expected=expected)
    return mark


def _has_a_unit(text: str) -> bool:
    try:
        read_unit(split_number(text.rpartition("=")[2].strip())[1])
    except ChemforestError:
        return False
    return True
