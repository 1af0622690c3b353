"""Finds the arrow and the plus signs that join species, by the terminals of grammar/equation.lark."""

import re
from functools import cache
from typing import NamedTuple

from chemforest.chemistry.equations.conditions import conditions_in, terminal, with_conditions
from chemforest.chemistry.equations.equation import EquationError
from chemforest.core.text import narrow

AND, YIELDS = "⊕", "→"

_MOST_READINGS = 8
_BOTH_WAYS = re.compile("[<＜](?!/?su[bp]>)|[⇄⇆⇌⇋↔⟷⇔⟺]|left|&lt|&harr")


class Arrow(NamedTuple):
    start: int
    end: int
    conditions: tuple[str, ...] = ()

    def is_reversible(self, text: str) -> bool:
        return bool(_BOTH_WAYS.search(text[self.start : self.end]))


def possible_arrows(text: str) -> list[Arrow]:
    """Usually one. Cl-->Cl2 may have a short arrow or a long one, and CH2=CH2+H2=C2H6 either equals sign."""
    found = [match.span() for match in _any_arrow().finditer(text) if _is_arrow(match[0])]
    if len(found) > 1:
        raise EquationError("equation.several-arrows").at(text, found[1][0])
    if found and terminal("ARROW").fullmatch(text, *found[0]):
        shafts = _with_shorter_shafts(text, Arrow(*found[0]))
        return [Arrow(*each) for arrow in shafts for each in with_conditions(text, arrow.start, arrow.end)]
    if found:
        return [Arrow(*found[0], conditions_in(text[slice(*found[0])]))]
    if backward := terminal("BACKWARD_ARROW").search(text):
        raise EquationError("equation.backward-arrow").at(text, backward.start())
    return _equals_signs(text)


def marked(text: str, arrow: Arrow) -> str:
    """The text at the same length, with YIELDS for this arrow and AND for each plus that separates."""
    return separated(text[: arrow.start] + YIELDS.ljust(arrow.end - arrow.start) + text[arrow.end :])


def separated(text: str) -> str:
    return terminal("SEPARATOR").sub(AND, text)


@cache
def _any_arrow() -> re.Pattern[str]:
    return re.compile(f"{terminal('LABELLED_ARROW').pattern}|{terminal('ARROW').pattern}")


def _is_arrow(text: str) -> bool:
    """LaTeX sets a label over anything: an oxidation number over its element, say."""
    return not text.startswith((r"\over", r"\under", r"\stack")) or bool(terminal("ARROW").search(text)) or "=" in text


def _with_shorter_shafts(text: str, arrow: Arrow) -> list[Arrow]:
    """The first dashes of an arrow that touches a species may be that species' charge."""
    if not text[arrow.start - 1 : arrow.start].strip():
        return [arrow]
    is_dash = terminal("DASH").match
    arrows = [arrow]
    while is_dash(text, arrows[-1].start) and arrows[-1].start + 2 < arrow.end:
        shorter = Arrow(arrows[-1].start + 1, arrow.end)
        if not terminal("ARROW").fullmatch(text, shorter.start, shorter.end):
            break
        arrows.append(shorter)
    return arrows


def _equals_signs(text: str) -> list[Arrow]:
    signs = [Arrow(*found.span()) for found in re.finditer(f"(?:{terminal('EQUALS').pattern})+", text)]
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
