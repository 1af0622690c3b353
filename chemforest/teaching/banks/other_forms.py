"""Other ways to give a teacher's answer, which they would accept without having listed them."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from chemforest.chemistry.equations import parse_equation
from chemforest.core.text import narrow
from chemforest.teaching.marking.forms.number_words import with_digits
from chemforest.teaching.questions.answer_types import ANSWER_TYPES

ASKS_ORDER = re.compile(r"order|respectively|順|それぞれ", re.I)

# What stands before a value without being part of it: "about 20 g", "m = 4.4 g", "pH 7".
_LEAD_IN = re.compile(
    r"(?:about|approx\.?|approximately|約|およそ|[~≈]|ph|group|period|[^\W\d][\w:： ]{0,12}[=＝])\s*(?=[-−]?\d)", re.I
)
_BLANK = re.compile(r"_+|[□☐]|[(\[（]\s*[)\]）]")
_COEFFICIENTS = re.compile(r"\d+(?:\s*[,、 ]\s*\d+){2,}")
_RANGE = re.compile(r"(\d+) ?(?:[-–~〜]|to) ?(\d+)")
_MOST_REORDERED = 4


def bare_value(answer: str, asked: str) -> str:
    """The value alone, in digits; or the equation whose coefficients these are."""
    if equation := _with_coefficients(narrow(answer), asked):
        return equation
    lead = _LEAD_IN.match(answer)
    value = answer[lead.end() :] if lead else answer
    return digits if value.isascii() and (digits := with_digits(value)).isdigit() else value


def other_wordings(term: str, asked: str) -> Iterator[str]:
    if re.fullmatch(r"\w+色", term) and "色" in asked and term != "無色":
        yield term[:-1]
    if re.fullmatch(r"\w+[極性]", term) and f"何{term[-1]}" in asked:
        yield term[:-1]
    if (
        term.isascii()
        and term.isalpha()
        and re.search(r"\b(?:what|which) colou?r\b.*\b(?:turn|go|become)\b", asked, re.I)
    ):
        yield from (f"{subject}{verb} {term}" for verb in ("turns", "goes") for subject in ("", "it "))
    if (span := _RANGE.fullmatch(narrow(term))) and re.search("range|範囲", asked, re.I):
        yield from (joint.join(span.groups()) for joint in ("-", " to ", "〜", "から"))
    if len(steps := re.split(r"\s*(?:->|→|>|＞)\s*", term)) > 1:
        yield from (joint.join(steps) for joint in (" -> ", " → ", " > ", ", ", " to "))
    pieces = re.split(r",? and |, |(?<=[一-龥ァ-ヶー])と(?=[一-龥ァ-ヶ])", term)
    is_a_set = re.search(" and |と", term) and all(len(piece.split()) == 1 for piece in pieces)
    if len(pieces) > 1 and is_a_set and not ASKS_ORDER.search(asked):
        yield from in_any_order(pieces)


def in_any_order(pieces: Sequence[str]) -> list[str]:
    orders = permutations(pieces) if len(pieces) <= _MOST_REORDERED else [tuple(pieces)]
    joints = (", ", " and " if "".join(pieces).isascii() else "と")
    return [", ".join(order[:-1]) + joint + order[-1] for order in orders for joint in joints]


def _with_coefficients(answer: str, asked: str) -> str | None:
    if not _COEFFICIENTS.fullmatch(answer):
        return None
    coefficients = [int(digits) for digits in re.findall(r"\d{1,6}", answer)]
    words = _BLANK.sub(" ", narrow(asked)).replace("。", "。 ").rstrip(". ").split()[-40:]
    endings = (" ".join(words[start:]) for start in range(len(words)))
    text = next(filter(ANSWER_TYPES["written-equation"].can_read, endings), None)
    if not text or len((equation := parse_equation(text)).terms) != len(coefficients) or not all(coefficients):
        return None
    return equation.with_coefficients(coefficients).plain()
