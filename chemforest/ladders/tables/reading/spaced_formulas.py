"""Formulas in a list that was copied from a PDF, which puts spaces round each subscript: Al 2 (SO 4 ) 3."""

import re
from collections.abc import Sequence

from chemforest.chemistry.substances.lookup.look_alikes import is_known
from chemforest.ladders.tables.reading.wording import looks_like_formula

MOST_PIECES = 24

_SPACED_GROUP = re.compile(r"\(((?:[A-Z][a-z]? ?[\d₀-₉]? ?){1,6})\) ([2-9₂-₉])(?![\d.a-z-])")
_GROUP = re.compile(r"\(\w+\)[\d₀-₉]")
_COUNT = re.compile(r"[1-9１-９₁-₉][\d₀-₉]?(?:[A-ZＡ-Ｚ][A-Za-zＡ-ｚ]*)?")


def with_groups_closed_up(text: str) -> str:
    """So that (SO 4 ) 3 isn't taken for a name in brackets."""
    return _SPACED_GROUP.sub(lambda group: group[0].replace(" ", ""), text)


def spaced_formula(words: Sequence[str]) -> Sequence[str]:
    """The first words, if they are the pieces of one formula. In `Cl 2 N 2`, what is known says where it ends."""
    length = 0
    for word in words:
        if not _continues(words[length - 1] if length else "", word):
            break
        length += 1
    known = (end for end in range(length, 1, -1) if is_known("".join(words[:end])))
    return words[: next(known, length)] if length > 1 else ()


def _continues(before: str, word: str) -> bool:
    if _GROUP.fullmatch(word):
        return True
    if before and not before[-1].isdigit():
        return bool(_COUNT.fullmatch(word))
    # H2O has its count in place, so the 2 of "H2O 2" is something else.
    return not any(map(str.isdigit, word)) and looks_like_formula(word)
