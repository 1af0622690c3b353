"""What a textbook prints round an equation: its number, its enthalpy change and a full stop."""

import re
from collections.abc import Callable
from dataclasses import replace

from chemforest.chemistry.equations.equation import Equation
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import shorten

_BEFORE = re.compile(r"\s*(?:[①-⑳]|(?:[(（]\d{1,2}[)）]|\d{1,2}[.)．）])(?=\s))")
_ENTHALPY = r"[,;，、]?\s{0,9}[(（\[]?[Δ△∆]\s?_?[a-z]?[HＨ][°⦵⁰θa-z_^]{0,4}\s?[=＝<>＜＞][^→①-⑳]{1,40}?"
# Without the dots, H2O (1) is a slip for H2O (l).
_NUMBER = r"[…⋯‥・·.\s]{0,20}[①-⑳]|[…⋯‥・·.]{1,20}\s?[(（]\d{1,2}[)）]"
_AFTER = re.compile(rf"(?P<enthalpy>{_ENTHALPY})?(?P<number>{_NUMBER})?[.。．]?$")


def within_margins(text: str, read: Callable[[str], Equation]) -> Equation:
    """Reads what is between them. A fault keeps its position in the whole text."""
    before, after = _BEFORE.match(text), _AFTER.search(text.rstrip())
    assert after, "every part of the pattern is optional"
    if not before and not after[0]:
        return read(text)
    start = before.end() if before else 0
    try:
        equation = read(" " * start + text[start : after.start()])
    except ChemforestError as fault:
        raise fault.at(text, fault.position or 0) from None
    margins = (("number", text[:start]), ("energy", after["enthalpy"]), ("number", after["number"]))
    notes = (
        Message(f"equation.{what}-left-out", typed=shorten(typed.strip(" ,;，、"))) for what, typed in margins if typed
    )
    return replace(equation, notes=(*notes, *equation.notes))
