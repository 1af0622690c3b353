"""What is written on an arrow, such as heat or a catalyst, and how to tell it from a species beside the arrow."""

import re
from functools import cache

from chemforest.chemistry.formulas.lalr import shared_terminals
from chemforest.chemistry.formulas.spelling import without_markup

_FARTHEST_BEFORE = 70
_SHAFT = "-‐‑‒–—―−－=＝ "
_COMMAND = re.compile(r"\\(x[a-z]+|overset|underset|stackrel)|^[<＜](?!su[bp]>)")
_LETTER = re.compile(r"[^\W\d]|[△∆]")
_WORD_FIRST = re.compile(r"\W*(?:[a-z]{3}|Delta|[Δ△∆぀-ヺ一-鿿])")
# Fe - 2e- -> Fe2+ is a fault to be named, and no condition.
_ELECTRONS = re.compile(r"\W*\d*\s?e(?![a-z])")
# How a product can start with a bracket: (NH4)2SO4, [Cu(NH3)4]2+, [13C]O2, (1/2)O2.
_START_OF_A_SPECIES = re.compile(
    r"\s?(?:\[(?:\d+[A-Z][a-z]?|[A-Z][^\]\s]*\)\S?)\]|[(（][\d/／]+[)）]|[(（][^)）]*[)）][0-9₀-₉][A-Z(])"
)

Span = tuple[int, int, tuple[str, ...]]


@cache
def terminal(name: str) -> re.Pattern[str]:
    return re.compile(shared_terminals("equation")[name])


def with_conditions(text: str, start: int, end: int) -> list[Span]:
    """Each way to read the arrow at this place: where it starts and ends, and its conditions."""
    return [
        (first, last, conditions_in(text[first:start]) + conditions_in(text[end:last]))
        for first in _starts(text, start)
        for last in _ends(text, end)
    ]


def conditions_in(label: str) -> tuple[str, ...]:
    """Each condition, without brackets, markup, or any piece of the arrow."""
    bare = _COMMAND.sub("", terminal("ARROW").sub("", label)).strip(_SHAFT)
    brackets = "|".join(terminal(name).pattern for name in ("BRACED", "SQUARED", "ROUNDED"))
    pieces = re.findall(rf"{brackets}|<su[bp]>[^<]*</su[bp]>|[\s^_]|.+", bare)
    return tuple(filter(None, map(_cleaned, pieces)))


def _cleaned(piece: str) -> str:
    inside = piece[1:-1] if piece[0] in "[［(（" and piece[-1] in "]］)）" else piece
    return without_markup(inside).strip("=＝>＞ ")


def _starts(text: str, start: int) -> list[int]:
    """A label that stands apart is surely one. In CaCO3--heat-->CaO, the dashes could be a charge."""
    for position in range(max(start - _FARTHEST_BEFORE, 1), start):
        label = terminal("LABEL_BEFORE").match(text, position, start)
        if not label or _ELECTRONS.match(label[0]) or not _LETTER.search(label[0]):
            continue
        marked = terminal("DASH").match(text, position + 1) or terminal("HEAT").search(label[0])
        if text[position - 1].isspace() and (marked or not label[0][-1].isspace()):
            return [position]
        if marked and _WORD_FIRST.match(label[0]):
            return [position, start]
    return [start]


def _ends(text: str, end: int) -> list[int]:
    """A label that touches the arrow and not the product is surely one. Any other may start the first product."""
    ends = []
    limit = len(text)
    while labels := terminal("LABELS_AFTER").match(text, end, limit):
        if not _START_OF_A_SPECIES.match(text, end):
            ends.append(labels.end())
        limit = labels.end() - 1
    if ends and not text[end].isspace() and re.match(r"\s+(?!\d*[-−+＋])\S", text[ends[0] :]):
        return ends[:1]
    catalyst = terminal("CATALYST").match(text, end)
    return [*ends, end, *([catalyst.end()] if catalyst else [])]
