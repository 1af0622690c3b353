"""What the user probably meant: the same keys in another case, or with 0 and O, or 1, I and l, swapped."""

import re
from collections.abc import Iterator

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.spelling import STATE, on_the_line
from chemforest.chemistry.substances.lookup.look_alikes import known_look_alikes
from chemforest.core.messages import Message
from chemforest.core.text import narrow

_SCHOOL_ELEMENTS = frozenset(
    "H He Li B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Ti Cr Mn Fe Co Ni Cu Zn Br Sr Ag Sn I Ba Pt Au Hg Pb".split()  # noqa: SIM905
)
_COEFFICIENT_OR_STATE = re.compile(f"^[1-9][0-9]*|{STATE}$")
_COUNT = re.compile("(?<=[a-zA-Z)])[2-9]")
_LONGEST_RESPELT = 60
_BEAM = 8
_MOST_SUGGESTIONS = 3
# Valid and real, though another case or a look-alike is better known.
_MEANT_AS_WRITTEN = frozenset({"CS", "CI4", "COS", "COCl2", "COBr2", "COF2", "COI2", "HO", "PO", "SN", "CN", "NH"})


def slip_notes(formula: str) -> tuple[Message, ...]:
    """For a valid formula that is probably a slip: H20, NaCI, Co2."""
    written = _COEFFICIENT_OR_STATE.sub("", on_the_line(formula))
    alike = known_look_alikes(written, most=None)
    if not alike or written in _MEANT_AS_WRITTEN or _without_dots(written) in map(_without_dots, alike):
        return ()
    return (Message("formula.likely-slip", written=written, likely=alike[:_MOST_SUGGESTIONS]),)


def _without_dots(formula: str) -> list[str]:
    """Its parts, whichever dot was typed between them."""
    return re.split("[·.*]", on_the_line(formula))


def respellings(text: str) -> list[str]:
    """Ways to spell the letters as elements, likeliest first. A beam bounds the search: cococo… has 2ⁿ."""
    typed = narrow(text).strip()
    if len(typed) > _LONGEST_RESPELT:
        return []
    beams: list[list[tuple[int, str]]] = [[(0, "")], *([] for _ in typed)]
    for start in range(len(typed)):
        for cost, spelt in sorted(beams[start])[:_BEAM]:
            for extra, piece in _pieces(typed, start):
                beams[start + len(piece)].append((cost + extra, spelt + piece))
    ranked = sorted(beams[-1])
    return [spelt for cost, spelt in ranked if cost <= ranked[0][0] + 1][:_MOST_SUGGESTIONS]


def _pieces(typed: str, start: int) -> Iterator[tuple[int, str]]:
    """Each way to read on from here, with its cost. Rare elements would spell words (WAtEr), so they need a count."""
    if start and re.fullmatch(STATE, typed[start:].lower()):
        yield 0, typed[start:].lower()
    char = typed[start]
    zero_for_o = char == "0" and not typed[:start][-1:].isdigit() and typed[start + 1 : start + 2] != "."
    if not char.isalpha() and not zero_for_o:
        yield 0, char
    for length in (1, 2):
        written = typed[start : start + length]
        symbol = ("O" + written[1:] if zero_for_o else written).capitalize()
        look_alike = written[0].upper() + "l" if written[1:] in ("1", "I") else ""
        if len(written) == length and (symbol in _SCHOOL_ELEMENTS or (symbol == written and symbol in elements())):
            yield 1 + (symbol != written), symbol
        elif len(written) == length and symbol in elements() and _COUNT.search(typed):
            yield 5, symbol
        if look_alike in ("Al", "Cl"):
            yield 3, look_alike
