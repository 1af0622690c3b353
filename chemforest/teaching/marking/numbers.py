"""Marks a number, and an amount with its unit."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context
from itertools import chain

from chemforest.chemistry.elements import elements
from chemforest.chemistry.quantities.amounts import Amount, read_amount, read_unit
from chemforest.chemistry.quantities.numerals import split_number
from chemforest.chemistry.quantities.other_units import other_unit
from chemforest.core.errors import ChemforestError
from chemforest.core.text import fold
from chemforest.teaching.marking.forms.number_words import with_digits
from chemforest.teaching.marking.formulas import tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, is_pass, retype, wrong

_FLOAT_ERROR = 1e-9
_SCHOOL_KELVIN = 0.15  # schools put 0 °C at 273 K
_PADDING = re.compile(
    r"^.*[=≈≒]\s*|(?<=\d)\s*[*·]\s*(?=[a-zA-Z]+(?:[/ ]|$))"
    r"|^(?:about|around|roughly|approx\.?|約|およそ|~|(?:pH|[MA]r|RFM|RAM|式量|分子量)(?: is| of|は|:)?)\s*|だ$",
    re.IGNORECASE,
)
# "0.5 mol of water", "5 O atoms"
_OF_WHAT = re.compile(r"(?<=[a-zA-Z³3])(?: of (?!-?\d).+| (?:[A-Z][a-z]?[\d₀-₉()]*){2,})$")
_SECOND_NUMBER = re.compile(r"(?:^|[ 、ぁ-ゖ倍])\d")
_MAGNITUDE = re.compile(r"\s*(?:(?:dozen|hundred|thousand|[mb]illion|and a|squared|cubed)\b|[百千万億兆])", re.I)
BOUND = re.compile(
    r"(?:^|\b(?:or|and) )(?:more|less|fewer|over|under|above|below|higher|lower|up)$|\bat (?:most|least)\b"
    r"|以[上下内]|未満|より|[〜~] ?\d",
    re.I,
)
_MINUS = re.compile(r"^(?:minus|negative|マイナス|氷点下)\s*", re.I)
_LETTER_IN_NUMBER = re.compile(r"(?<=[\d.])[OolI](?=[\d. ]|$)|^[OolI](?=[\d.])")


def mark_number(expected: float, answer: str, tolerance: float = 0.0, units: Sequence[str] = ()) -> Mark:
    """`tolerance` is how far off it may be, either way. A unit may follow; if `units` are given, it must be one of
    them, or convert to one."""
    shown = f"{expected:.12g}"
    if is_pass(answer):
        return wrong(None, "marking.answer-is", expected=shown)
    typed = _bare(answer)
    if _LETTER_IN_NUMBER.search(typed):
        return retype("look-alike", "marking.letter-for-digit")
    try:
        numeral, rest = split_number(typed)
    except ChemforestError:
        return retype("unreadable", "marking.number-wanted")
    if _changes_the_number(rest):
        return retype("unreadable", "marking.number-wanted")
    wanted, given = other_unit(units[0] if units else ""), other_unit(rest)
    if wanted and given and wanted != given:
        slack = tolerance + (_SCHOOL_KELVIN if "kelvin" in (wanted.pint_name, given.pint_name) else 0)
        if wanted.dimension == given.dimension and _is_near(expected, given.value_in(wanted, numeral.value), slack):
            return RIGHT
        return wrong("wrong-unit", "marking.wrong-unit", expected=shown)
    # "2 Mg" counts magnesium atoms, not milligrams.
    if not units or not _is_a_unit(rest) or (rest.strip() in elements()) or fold(rest) in map(fold, units):
        return _compared(expected, numeral.value, tolerance, shown)
    marks = [mark_amount(f"{shown} {unit}", typed, tolerance) for unit in units if _is_a_unit(unit)]
    fitting = (mark for mark in marks if mark.mistake != "wrong-unit")
    return next(chain(fitting, marks), wrong("wrong-unit", "marking.wrong-unit", expected=shown))


def mark_amount(expected: Amount | str, answer: str, tolerance: float | None = None) -> Mark:
    """Any equivalent unit is right. With no `tolerance`, the answer must round to the figures of `expected`."""
    wanted = read_amount(expected) if isinstance(expected, str) else expected
    if tolerance is None:
        tolerance = last_place(str(expected)) / 2 if isinstance(expected, str) else 0.005 * abs(wanted.value)
    if wanted.unit is None:
        return mark_number(wanted.value, answer, tolerance)
    if is_pass(answer):
        return wrong(None, "marking.answer-is", expected=wanted)
    typed = _OF_WHAT.sub("", _bare(answer))
    if _LETTER_IN_NUMBER.search(typed) and not re.fullmatch(r"[\d.]+l", typed):
        return retype("look-alike", "marking.letter-for-digit")
    try:
        given = read_amount(typed)
    except ChemforestError as error:
        if error.code == "wrong-dimension" and not error.suggestions:
            return wrong("wrong-unit", "marking.wrong-unit", expected=wanted)
        return retype("unreadable", "marking.unreadable", fault=error.message)
    same_number = _is_near(wanted.value, given.value, tolerance)
    if given.unit is None:
        if not same_number:
            return _compared(wanted.value, given.value, tolerance, wanted)
        # A number of particles is complete without a word after it.
        return (
            RIGHT if wanted.unit.kind == "particles" else wrong("missing-unit", "marking.missing-unit", expected=wanted)
        )
    if given.unit.kind == wanted.unit.kind and _is_near(wanted.value, given.to(wanted.unit).value, tolerance):
        return RIGHT
    if same_number or given.unit.kind != wanted.unit.kind:
        return wrong("wrong-unit", "marking.wrong-unit", expected=wanted)
    return _compared(wanted.value, given.to(wanted.unit).value, tolerance, wanted)


def last_place(text: str) -> float:
    """What the last written figure stands for: 0.1 in 58.5, 1e22 in 6.0e23. 0.5 counts as 0.50, and 2 as 2.00."""
    numeral, _ = split_number(text)
    if not numeral.value or not numeral.figures:
        return 0.0
    power = int(f"{numeral.value:e}".partition("e")[2])
    figures = max(numeral.figures, 2 if "." in text else 3)
    return 10.0 ** (power - figures + 1)


def roundings(expected: float, answer: str, fewest: int) -> list[float]:
    """What the number rounds to with `fewest` figures or more, and with no fewer than the answer shows."""
    try:
        typed = _bare(answer)
        numeral, rest = split_number(typed)
    except ChemforestError:
        return []
    # The zeros of 120 may only hold the place, but that of 67.0 is a figure.
    shown = numeral.figures if "." in typed.removesuffix(rest) else 0
    return [
        float(Context(figures, ROUND_HALF_UP).create_decimal(repr(expected)))
        for figures in range(max(fewest, shown), 12)
    ]


def _bare(answer: str) -> str:
    size, is_negative = _MINUS.subn("", _PADDING.sub("", tidy(answer)[:200]))
    return "-" * is_negative + with_digits(size)


def _changes_the_number(rest: str) -> bool:
    """Any other words may follow a number."""
    has_a_number_word = any(word != "one" and with_digits(word).isdigit() for word in re.findall("[a-z]+", rest))
    return has_a_number_word or bool(_SECOND_NUMBER.search(rest) or _MAGNITUDE.match(rest) or BOUND.search(rest))


def _is_a_unit(text: str) -> bool:
    try:
        read_unit(text)
    except ChemforestError:
        return False
    return True


def _is_near(expected: float, given: float, tolerance: float) -> bool:
    return abs(given - expected) <= tolerance + _FLOAT_ERROR * abs(expected)


def _compared(expected: float, given: float, tolerance: float, shown: object) -> Mark:
    if _is_near(expected, given, tolerance):
        return RIGHT
    close = tolerance and _is_near(expected, given, 0.01 * abs(expected))
    return wrong(None, "marking.close" if close else "marking.answer-is", expected=shown)
