"""Finds the arrow and the plus signs that join species, by the terminals of grammar/equation.lark."""

import re
from functools import cache
from typing import NamedTuple

from chemforest.chemistry.equations.equation import EquationError
from chemforest.chemistry.formulas.lalr import shared_terminals
from chemforest.core.text import narrow

AND, YIELDS = "⊕", "→"

_MOST_READINGS = 8
_BOTH_WAYS = re.compile("[<＜⇄⇆⇌⇋↔⟷⇔⟺]|left|&lt|&harr")


class Arrow(NamedTuple):
    start: int
    end: int

    def is_reversible(self, text: str) -> bool:
        return bool(_BOTH_WAYS.search(text[self.start : self.end]))


def possible_arrows(text: str) -> list[Arrow]:
    """Usually one. Cl-->Cl2 may have a short arrow or a long one, and CH2=CH2+H2=C2H6 either equals sign."""
    arrows = [Arrow(*found.span()) for found in _terminal("ARROW").finditer(text)]
    if len(arrows) > 1:
        raise EquationError("equation.several-arrows").at(text, arrows[1].start)
    if arrows:
        return _with_shorter_shafts(text, arrows[0])
    if backward := _terminal("BACKWARD_ARROW").search(text):
        raise EquationError("equation.backward-arrow").at(text, backward.start())
    return _equals_signs(text)


def marked(text: str, arrow: Arrow) -> str:
    """The text at the same length, with YIELDS for this arrow and AND for each plus that separates."""
    return _terminal("SEPARATOR").sub(
        AND, text[: arrow.start] + YIELDS.ljust(arrow.end - arrow.start) + text[arrow.end :]
    )


def _with_shorter_shafts(text: str, arrow: Arrow) -> list[Arrow]:
    """The first dashes of an arrow that touches a species may be that species' charge."""
    if not text[arrow.start - 1 : arrow.start].strip():
        return [arrow]
    is_dash = _terminal("DASH").match
    arrows = [arrow]
    while is_dash(text, arrows[-1].start) and arrows[-1].start + 2 < arrow.end:
        shorter = Arrow(arrows[-1].start + 1, arrow.end)
        if not _terminal("ARROW").fullmatch(text, *shorter):
            break
        arrows.append(shorter)
    return arrows


def _equals_signs(text: str) -> list[Arrow]:
    signs = [Arrow(*found.span()) for found in re.finditer(f"(?:{_terminal('EQUALS').pattern})+", text)]
    # The sign of C(=O) can only be a bond.
    signs = [sign for sign in signs if narrow(text[sign.start - 1 : sign.start]) != "("]
    spaced = [sign for sign in signs if text[sign.start - 1 : sign.start].isspace() and text[sign.end :][:1].isspace()]
    if not signs:
        raise EquationError("equation.no-arrow").at(text, _likely_place_of_arrow(text))
    if len(spaced or signs) > _MOST_READINGS:
        raise EquationError("equation.ambiguous-arrow").at(text, signs[0].start)
    return spaced or signs


def _likely_place_of_arrow(text: str) -> int:
    stand_in = re.search(r"(?<=\s)[-ー>＞](?=\s)", text)
    return stand_in.start() if stand_in else len(text.rstrip())


@cache
def _terminal(name: str) -> re.Pattern[str]:
    return re.compile(shared_terminals("equation")[name])
