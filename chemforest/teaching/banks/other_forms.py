"""Other ways to give a teacher's answer, which they would accept without having listed them."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from chemforest.chemistry.elements import elements
from chemforest.chemistry.equations import parse_equation
from chemforest.core.language import LANGUAGES
from chemforest.core.text import fold, narrow
from chemforest.teaching.glossary import is_same_word
from chemforest.teaching.marking.echoes import is_the_word_to_explain
from chemforest.teaching.marking.forms.number_words import with_digits
from chemforest.teaching.marking.forms.wording import same_electrode
from chemforest.teaching.questions.answer_types import ANSWER_TYPES

ASKS_ORDER = re.compile(r"order|respectively|順|それぞれ", re.I)

# What stands before a value without being part of it: "about 20 g", "m = 4.4 g", "pH 7".
_LEAD_IN = re.compile(
    r"(?:about|approx\.?|approximately|約|およそ|[~≈]|ph|group|period|[^\W\d][\w:： ]{0,12}[=＝])\s*(?=[-−]?\d)", re.I
)
_BLANK = re.compile(r"_+|[□☐]|[(\[（]\s*[)\]）]")
_COEFFICIENTS = re.compile(r"\d+(?:\s*[,、 ]\s*\d+){2,}")
_RANGE = re.compile(r"([\d.]+) ?(?:[-–~〜]|to) ?([\d.]+)")
_NOUN_ASKED = re.compile(r"\b(?:(?:type|kind|sort) of|colou?r (?:is|of) the) ([a-z]{3,})")
_MOST_REORDERED = 4


def bare_value(answer: str, asked: str) -> str:
    """The value alone, in digits; or the equation whose coefficients these are."""
    if equation := _with_coefficients(narrow(answer), asked):
        return equation
    lead = _LEAD_IN.match(answer)
    value = answer[lead.end() :] if lead else answer
    return digits if value.isascii() and (digits := with_digits(value)).isdigit() else value


def range_in(answer: str, asked: str) -> re.Match[str] | None:
    return _RANGE.fullmatch(narrow(answer)) if re.search(r"\brange|範囲", asked, re.I) else None


def other_wordings(term: str, asked: str) -> Iterator[str]:
    yield from (word for word in same_electrode(term, asked) if not is_the_word_to_explain(word, asked))
    if re.fullmatch(r"\w+色", term) and "色" in asked and term != "無色":
        yield term[:-1]
    # "Incomplete" answers "Which type of combustion…?".
    described, _, noun = term.rpartition(" ")
    if described and any(is_same_word(noun, each) for each in _NOUN_ASKED.findall(fold(asked))):
        yield described
    if re.fullmatch(r"\w+[極性]", term) and f"何{term[-1]}" in asked:
        yield term[:-1]
    if span := range_in(term, asked):
        yield from (joint.join(span.groups()) for joint in ("-", " to ", "〜", "から"))
    between = r"->|→|>|＞|[,、]" if ASKS_ORDER.search(asked) and not re.search(r"\d,\d", term) else r"->|→|>|＞"
    if len(steps := re.split(rf"\s*(?:{between})\s*", term)) > 1:
        yield from (joint.join(steps) for joint in (" -> ", " → ", " > ", ", ", " to "))
        if all(step in elements() for step in steps):
            yield from (", ".join(elements()[step].name.render(lang) for step in steps) for lang in LANGUAGES)
    pieces = re.split(r",? and |, | [+&] |(?<=[一-龥ァ-ヶー])と(?=[一-龥ァ-ヶ])", term)
    is_a_set = re.search(" and | [+&] |と", term) and all(len(piece.split()) == 1 for piece in pieces)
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
