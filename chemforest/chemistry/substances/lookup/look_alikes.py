"""The well-known formulas, found by their looks: in any case, and with 0 and O, or 1, I and l, swapped."""

from functools import cache

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.rendering import charge_text
from chemforest.chemistry.formulas.spelling import LOOK_ALIKES, on_the_line
from chemforest.chemistry.substances.entries import substances
from chemforest.chemistry.substances.ions import ions
from chemforest.chemistry.substances.kept import kept
from chemforest.chemistry.substances.salts import pair
from chemforest.core.resources import resource_toml

# A 5 is too usual a count to be taken for an S.
_FOLDED = {ord(char.lower()): alike[0].lower() for alike in LOOK_ALIKES for char in alike if char != "5"}
_FOLDED |= dict.fromkeys(map(ord, "·.*"), "")


def is_known(formula: str) -> bool:
    """Whether the text is a well-known substance, element or ion."""
    return on_the_line(formula) in map(on_the_line, known_look_alikes(formula, most=None))


def known_look_alikes(text: str, most: int | None = 3) -> list[str]:
    """The best known first."""
    return _known().get(_skeleton(text), [])[:most]


def _skeleton(text: str) -> str:
    return on_the_line(text).lower().translate(_FOLDED)


@cache
def _known() -> dict[str, list[str]]:
    """Well-known formulas by their skeleton, the best known first."""
    return kept("look-alikes", _by_skeleton)


def _by_skeleton() -> dict[str, list[str]]:
    school = [ion for ion in ions() if ion.school]
    formulas = [text for substance in substances() for text in (substance.formula, *substance.spellings)]
    formulas += elements()
    formulas += [ion.text + "^" * (abs(ion.charge) > 1) + charge_text(ion.charge) for ion in ions()]
    salts = [pair(cation, anion) for cation in school if cation.charge > 0 for anion in school if anion.charge < 0]
    formulas += [text for salt in salts for text in (salt.text, salt.cation_first)]
    formulas += resource_toml("lessons", "naming.toml")["binary"].split()
    known: dict[str, list[str]] = {}
    for formula in dict.fromkeys(formulas):
        known.setdefault(_skeleton(formula), []).append(formula)
    return known
