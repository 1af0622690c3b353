"""Marks several substances in any order: the products of a reaction, or the two sides of a word equation."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from chemforest.chemistry.equations import Equation
from chemforest.chemistry.equations.words import ARROW_WORD
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.spelling import STATE_WORD
from chemforest.core.text import fold
from chemforest.teaching.marking.formulas import LONGEST_ANSWER, tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, retype, wrong
from chemforest.teaching.marking.names import mark_name
from chemforest.teaching.marking.substances import mark_substance

Names = Mapping[Formula, Sequence[str]]
_Marker = Callable[[Formula, str, Sequence[str]], Mark]

_MOST_PIECES = 8
_ARROW = re.compile(rf"[-ー−–—]+ ?(?:heat|加熱) ?[-ー−–—]*[>→]|<?[-=ー−–—]*>|[=→⟶⇒⇄⇌]|{ARROW_WORD.pattern}")
_BETWEEN = re.compile(
    r"[+,、;&/]|(?<=[A-Za-z\d])・(?!\d)|・(?=[A-Z])|\b(?:and|plus|(?:reacts? )?with|as well as)\b|および|及び"
    r"|(?<![ぁ-ん])と|と(?![ぁ-ん])|(?<=[一-龥ァ-ヺー)])[・\s]+(?=[一-龥ァ-ヺ])"
)
_TRIMMINGS = re.compile(
    rf"^[1-9]\d?\s*(?=[A-Z(])|\s*\((?:{STATE_WORD}|solid|liquid|gas|aqueous|[固液気]体|水溶液)\)$|[↑↓]$"
    r"|^(?:aqueous|solid|pure|molten|bubbles of) | (?:solution|precipitate|metal|solid|gas|bubbles)$"
    r"|^(?:気体|固体|金属)の|の?(?:水溶液|沈殿|気体|固体)$|(?<=過酸化水素|アンモニア)水$"
)
_STEAM = re.compile(r"steam|water vapou?r|水蒸気|すいじょうき|水滴", re.IGNORECASE)
_ENERGY = re.compile(r"(?:heat|light)?\s?(?:energy)?|熱|光|エネルギー")
_ABOUT_REACTING = (
    r"(?:there(?:'?s)?|it|they|is|are|will|would|be|do|does|at|all|any(?:thing)?|visible|reactions?|reacts?|displacement"
    r"|changes?|precipitate|products?|happens?|occurs?|takes?|place|forms?|formed|made|produced)"
)
_NOTHING = re.compile(
    rf"(?:{_ABOUT_REACTING} )*(?:no(?:t|ne|thing)?|n/?r|(?:do|does|wo|would|ca|is)n['’]?t|cannot)"
    rf"(?: ?{_ABOUT_REACTING})*(?:, (?:it|they|\w+) (?:is|are) (?:less|too|not) .*)?"
    r"|(?:(?:反応|変化|沈殿|はんのう|へんか|ちんでん|何|なに)[はがも]?)*"
    r"(?:し|せ|(?:起|お)こら|(?:起|お)こり|(?:起|お)き|でき|生じ|見られ|あり|(?:と|溶)け)?(?:なし|無し|ない|ません|ず)|×"
)


def says_nothing_forms(answer: str) -> bool:
    return bool(_NOTHING.fullmatch(fold(tidy(answer))))


def mark_products(expected: Sequence[Formula], answer: str, names: Names) -> Mark:
    """Names or formulas; of a whole equation, only the right side counts. With none expected, nothing forms."""
    if len(answer) > LONGEST_ANSWER:
        return retype("unreadable", "marking.too-long")
    made = _ARROW.split(tidy(answer))[-1]
    if not expected or says_nothing_forms(made):
        return RIGHT if not expected and says_nothing_forms(made) else _WRONG
    return _mark_list(expected, made, names, mark_substance)


def mark_word_equation(expected: Equation, answer: str, names: Names) -> Mark:
    if len(answer) > LONGEST_ANSWER:
        return retype("unreadable", "marking.too-long")
    written = _ARROW.split(tidy(answer))
    if len(written) != 2:
        return retype("unreadable", "reaction-marking.word-equation-wanted")
    mark = _mark_sides(expected, written, names)
    if not mark.right and _mark_sides(expected, written[::-1], names).right:
        return wrong("sides-swapped", "reaction-marking.sides-swapped")
    return mark


def _mark_sides(expected: Equation, written: Sequence[str], names: Names) -> Mark:
    sides = ([term.formula for term in side] for side in (expected.reactants, expected.products))
    marks = [_mark_list(side, text, names, mark_name) for side, text in zip(sides, written, strict=True)]
    return min(marks, key=lambda mark: ("wrong", "retype", "right").index(mark.verdict))


# The caller knows how to show the answer, and puts it in.
_WRONG = wrong(None, "reaction-marking.not-those")


def _mark_list(expected: Sequence[Formula], text: str, names: Names, marker: _Marker) -> Mark:
    pieces = _pieces(text)
    if not pieces or len(pieces) > _MOST_PIECES:
        return retype("unreadable", "reaction-marking.list-wanted")
    missing, stray = list(expected), []
    for piece in pieces:
        found = _named_by(piece, expected, names, marker)
        missing = [formula for formula in missing if formula not in found]
        stray += [] if found else [piece]
    if not stray:
        return wrong("missing-product", "reaction-marking.something-missing") if missing else RIGHT
    marks = [[_mark_piece(formula, piece, names, marker) for formula in missing] for piece in stray]
    slips = [next((mark for mark in each if mark.verdict == "retype"), None) for each in marks]
    if all(slips) and len(stray) <= len(missing):
        return slips[0] or _WRONG
    diagnosed = (mark for each in marks for mark in each if mark.mistake in ("missing-diatomic", "wrong-case"))
    return next((wrong(mark.mistake, f"reaction-marking.a-{mark.mistake}") for mark in diagnosed), _WRONG)


def _pieces(text: str) -> list[str]:
    pieces = (_TRIMMINGS.sub("", piece.strip()) for piece in _BETWEEN.split(_STEAM.sub("water", text)))
    return [piece for piece in pieces if not _ENERGY.fullmatch(fold(piece))]


def _named_by(piece: str, expected: Sequence[Formula], names: Names, marker: _Marker) -> list[Formula]:
    """One substance, or several with only spaces between them."""
    if found := [formula for formula in expected if _mark_piece(formula, piece, names, marker).right]:
        return found[:1]
    words = piece.split()
    for cut in range(1, len(words)) if len(words) <= _MOST_PIECES else ():
        head = _TRIMMINGS.sub("", " ".join(words[:cut]))
        first = [formula for formula in expected if _mark_piece(formula, head, names, marker).right][:1]
        others = [formula for formula in expected if formula not in first]
        if first and (rest := _named_by(_TRIMMINGS.sub("", " ".join(words[cut:])), others, names, marker)):
            return first + rest
    return []


def _mark_piece(formula: Formula, piece: str, names: Names, marker: _Marker) -> Mark:
    return _marked(marker, formula, piece, tuple(names.get(formula, ())))


# An export marks every order and spelling of a list, which have the same few pieces.
@lru_cache(maxsize=4096)
def _marked(marker: _Marker, formula: Formula, piece: str, names: tuple[str, ...]) -> Mark:
    return marker(formula, piece, names)
