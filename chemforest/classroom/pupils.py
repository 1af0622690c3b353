"""A pupil, and finding one from what was typed."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.text import fold, fold_name, narrow, shorten

T = TypeVar("T")

MOST_PUPILS = 2000
LONGEST_NAME = 200

_DASHES = str.maketrans(dict.fromkeys("ー−‐‑–—", "-"))
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
# What is said round a number in the register, without its spaces: No. 2, #2, 出席番号2, 2番です.
_ROUND_AN_ID = re.compile(
    r"^(?:i['’]?a?m|my|is|student|pupil|number|no|id|出席|学籍|生徒|番号|[はの#.:])+|(?:番目?|ばん|バン|号|です|[.。])+$"
)
_KANJI_DIGITS = {kanji: digit for digit, kanji in enumerate("一二三四五六七八九", 1)}
_KANJI_NUMBER = re.compile("(?:([二三四五六七八九])?(十))?([一二三四五六七八九])?")


class Pupil(NamedTuple):
    id: str
    name: str  # empty in a roster of ids alone

    def render(self, lang: Language) -> str:
        return f"{self.id} {self.name}".strip()


def find_pupil(pupils: Sequence[Pupil], typed: str) -> Pupil:
    """By id, in any width or case and without its leading zeros; by whole name; or by both, as a list shows them."""
    found = closest(pupils, typed, lambda pupil: pupil.id)
    if not found and (name := fold_name(typed)):
        found = [pupil for pupil in pupils if fold_name(pupil.name) == name]
    if not found and (bare := _bare_id(typed)):
        found = [pupil for pupil in pupils if bare in (_bare_id(pupil.id), _bare_id(pupil.id + pupil.name))]
    if not found:
        raise ChemforestError("class.unknown-student", id=shorten(typed))
    if len(found) > 1:
        raise ChemforestError("class.ambiguous-student", id=shorten(typed), pupils=found[:10])
    return found[0]


def closest(items: Sequence[T], typed: str, label: Callable[[T], str]) -> list[T]:
    """Those that fit by the strictest comparison that any fits, so that a1 and A1, or 12 and 012, can both exist."""
    for spell in (str.strip, narrow, fold, loosely):
        wanted = spell(typed.strip())
        if found := [item for item in items if spell(label(item)) == wanted]:
            return found
    return []


def next_number(pupils: Iterable[Pupil]) -> str:
    """The id after the highest that is a number, with as many digits."""
    numbers = [narrow(pupil.id) for pupil in pupils if pupil.id.isdecimal()]
    highest = max(numbers, key=int, default="0")
    return str(int(highest) + 1).zfill(len(highest))


def checked_name(text: str) -> str:
    """An id, or the name of a pupil, a learner or an assignment, as it is kept."""
    # Bytes of a command line that aren't in its encoding arrive as lone surrogates.
    kept = text.encode("utf-8", "replace").decode().strip()
    if not fold(kept):
        raise ChemforestError("class.empty-name")
    if len(kept) > LONGEST_NAME:
        raise ChemforestError("class.name-too-long", name=shorten(kept), limit=LONGEST_NAME)
    return kept


def loosely(text: str) -> str:
    """An id without its width, case, spaces and leading zeros."""
    return _LEADING_ZEROS.sub("", "".join(fold(text).translate(_DASHES).split()).removesuffix(".0"))


def _bare_id(text: str) -> str:
    """2番, No. 2 and 二番 are 2, and 1年2組3番 is 1-2-3."""
    bare = _ROUND_AN_ID.sub("", loosely(text))
    if bare and (kanji := _KANJI_NUMBER.fullmatch(bare)):
        tens, ten, units = kanji.groups()
        return str(10 * _KANJI_DIGITS.get(tens, 1 if ten else 0) + _KANJI_DIGITS.get(units, 0))
    return re.sub(r"(?<=\d)番", "", re.sub(r"(?<=[\da-z])[年組](?=[\da-z])", "-", bare))
