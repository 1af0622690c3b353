"""The wrong formulas that the known mistakes lead to. Each has passed through the marker, so none is right."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import charge_text, subscript, superscript
from chemforest.chemistry.formulas.structure import Atom, Group, Part
from chemforest.chemistry.substances.salts import Salt, salt_of, times
from chemforest.teaching.marking.diagnosis.ionic import sister_anions
from chemforest.teaching.marking.diagnosis.structures import without_brackets
from chemforest.teaching.marking.formulas import mark_formula
from chemforest.teaching.marking.marks import Mark

_LONGEST = 30


class Distractor(NamedTuple):
    text: str  # with subscripts, as it is shown
    mark: Mark


@lru_cache(maxsize=1024)
def distractors(expected: Formula) -> tuple[Distractor, ...]:
    """One for each mistake that this formula can draw out."""
    if expected.charge or len(str(expected)) > _LONGEST:
        return ()
    head = Formula([Part(expected.parts[0].units)])
    tail = "".join("·" + Formula([part]).unicode() for part in expected.parts[1:])
    salt = salt_of(head)
    found: dict[str, Distractor] = {}
    for text in (*(_from_ions(salt) if salt else ()), *_from_writing(head)):
        mark = mark_formula(expected, text + tail)
        if mark.verdict == "wrong" and mark.mistake:
            found.setdefault(mark.mistake, Distractor(text + tail, mark))
    return tuple(found.values())


def _from_ions(salt: Salt) -> Iterator[str]:
    cation, anion = salt.cation, salt.anion
    first, second = times(cation.text, salt.cations), times(anion.text, salt.anions)

    def written(cations: int, anions: int, other: str = anion.text) -> str:
        return subscript(times(cation.text, cations) + times(other, anions))

    yield from (written(*counts) for counts in ((salt.anions, salt.cations), (1, 1), (1, 2), (2, 1)))
    for sister in sister_anions(anion):
        # An acid salt's name differs by more than its ending.
        if sister.school and sister.text.startswith("H") == anion.text.startswith("H") and anion.text != "O":
            yield written(*_ratio(cation.charge, sister.charge), sister.text)
    if cation.text == "H":
        return
    for state in elements()[cation.text].states if cation.text in elements() else ():
        if state > 0:
            yield written(*_ratio(state, anion.charge))
    yield written(2 * salt.cations, 2 * salt.anions)
    charged = [subscript(ion.text) + superscript(charge_text(ion.charge)) for ion in (cation, anion)]
    # Na⁺OH⁻ is a true way to show the ions, so where one of each is right only one keeps its charge.
    yield charged[0] + (subscript(anion.text) if salt.cations == salt.anions else charged[1])
    if "CO" not in anion.text or anion.text.endswith("CO3"):
        yield subscript(second + first)
    if (salt.anions == 1) != (anion.text in elements()):
        yield subscript(f"{first}({anion.text}){salt.anions if salt.anions > 1 else ''}")


def _ratio(positive: int, negative: int) -> tuple[int, int]:
    common = gcd(positive, negative)
    return -negative // common, positive // common


def _from_writing(formula: Formula) -> Iterator[str]:
    text = str(formula)
    first, *others = formula.parts[0].units
    if any(isinstance(unit, Group) for unit in formula.parts[0].units):
        yield subscript(without_brackets(formula))
        yield Formula([Part(tuple(Atom(key, count) for key, count in formula.atoms.items()))]).unicode()
    if first.count != 1:
        yield Formula([Part((replace(first, count=1), *others), first.count)]).unicode()
        if not others:
            yield Formula([Part((replace(first, count=1),))]).unicode()
    yield superscript(text)
    yield subscript(text.upper() if text != text.upper() else text.capitalize())
    if len(others) == 1 and "H" not in formula.atoms:
        yield Formula([Part((*others, first))]).unicode()
