"""Mistakes about ions: the wrong one, the wrong charge, or counts that don't cancel."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from math import gcd

from chemforest.chemistry.elements import elements, symbols_in
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.structure import Count
from chemforest.chemistry.substances.entries import substance_written
from chemforest.chemistry.substances.identity import identify
from chemforest.chemistry.substances.ions import NUMERALS, Ion, find_ion, ions
from chemforest.chemistry.substances.salts import Salt, balanced_pair, salt_of
from chemforest.core.messages import Message
from chemforest.teaching.marking.marks import Mark, wrong


def ion_mistake(expected: Formula, written: Formula) -> Mark | None:
    """Where the answer, or what was written, is an ion."""
    if expected.charge == written.charge == 0:
        return None
    if written.atoms == expected.atoms:
        if _is_other_state(str(Formula(expected.parts)), written.charge) and expected.charge > 0:
            return wrong("wrong-oxidation-state", "marking.other-charge", written=written, expected=expected)
        code = "marking.other-charge" if expected.charge else "marking.no-charge"
        return wrong("wrong-charge", code, written=written, expected=expected)
    ours, theirs = find_ion(expected.atoms, expected.charge), find_ion(written.atoms, written.charge)
    if ours and theirs and theirs in sister_anions(ours):
        return _wrong_anion(ours, theirs, expected)
    return None


def salt_mistake(expected: Formula, written: Formula) -> Mark | None:
    # TiCl4 and SnCl4 have no ions, but their names give the metal's number all the same.
    salt = salt_of(expected.species()) or _metal_pair(expected.species())
    if not salt or written.charge or written.coefficient != 1 or len(written.parts) > 1 or len(expected.parts) > 1:
        return None
    text = str(written.species())
    own = _counts(text, salt.cation, salt.anion)
    if other := _other_state(salt, written, own):
        return _wrong_oxidation_state(salt, written, other, expected)
    readings = [
        Salt(salt.cation, counts[0], anion, counts[1])
        for anion in sister_anions(salt.anion)
        if (counts := _counts(text, salt.cation, anion))
    ]
    # Where two readings fit, the one whose charges cancel is what was meant.
    sister = min(readings, key=lambda reading: (abs(reading.net_charge), not reading.anion.school), default=None)
    if sister and (not own or _is_meant(sister, text)):
        return _wrong_anion(salt.anion, sister.anion, expected)
    return _unbalanced(salt, written, own, expected) if own else _fewer_oxygens(salt, text, expected)


def sister_anions(anion: Ion) -> list[Ion]:
    """Those whose names differ by little more than -ide, -ite and -ate. School ions come first."""
    if anion.charge > 0:
        return []
    return [other for other in _families()[_family(anion.text)] if other.text != anion.text]


def _is_meant(sister: Salt, text: str) -> bool:
    """NaClO2 is sodium chlorite. But whoever writes MgO2 or Na2S2 has miscounted, and never heard of such ions."""
    if len(sister.anion.formula.atoms) == 1:
        return sister.anion.text == "O2" and bool(substance_written(text))
    return sister.balanced


def _fewer_oxygens(salt: Salt, text: str, expected: Formula) -> Mark | None:
    """Na3PO3 for the phosphate: the -ite or -ide of an -ate, where the table has no such ion."""
    if not (found := re.fullmatch("([A-Z][a-z]?)O([34])", salt.anion.text)):
        return None
    centre, oxygens = found[1], int(found[2])
    if not any(
        _counts(text, salt.cation, replace(salt.anion, text=other, spellings=()))
        for other in (centre, f"{centre}O{oxygens - 1}")
    ):
        return None
    return wrong("wrong-anion", "marking.too-few-oxygens", ion=salt.anion, name=salt.anion.name, expected=expected)


def _unbalanced(salt: Salt, written: Formula, counts: tuple[int, int], expected: Formula) -> Mark:
    plus, minus = counts[0] * salt.cation.charge, -counts[1] * salt.anion.charge
    ratio = {"cations": salt.cations, "cation": salt.cation, "anions": salt.anions, "anion": salt.anion}
    said = [Message("marking.unbalanced-charge", expected=expected, **ratio)]
    if identify(written).status == "known":
        # Its charges do cancel, with ions other than those that were asked for.
        said.insert(0, Message("answers.real-but-other", written=written))
    elif plus != minus:
        said.insert(0, Message("marking.charges-come-to", written=written, plus=plus, minus=minus))
    return wrong("unbalanced-charge", "common.sentences", sentences=said)


def _metal_pair(formula: Formula) -> Salt | None:
    pair = balanced_pair(formula)
    return pair if pair and pair.cation.metal else None


@cache
def _families() -> Mapping[object, list[Ion]]:
    families = defaultdict(list)
    for ion in ions():
        if ion.charge < 0:
            families[_family(ion.text)].append(ion)
    return families


def _family(text: str) -> object:
    """Acetate has the elements of carbonate, but a name of its own."""
    if "COO" in text or (re.search(r"C\d", text) and "O" in text):
        return text
    symbols = frozenset(symbols_in(text))
    return symbols - {"H", "O"} or symbols & {"O"}


def _counts(text: str, cation: Ion, anion: Ion) -> tuple[int, int] | None:
    """How many of each ion the text has, with or without the brackets that they need."""
    first, second = (_ion_pattern(ion) for ion in (cation, anion))
    if found := re.fullmatch(first + second, text):
        return int(found[1] or 1), int(found[2] or 1)
    if "CO" in anion.text and (found := re.fullmatch(second + first, text)):
        return int(found[2] or 1), int(found[1] or 1)
    return None


def _ion_pattern(ion: Ion) -> str:
    return rf"\(?(?:{'|'.join(map(re.escape, (ion.text, *ion.spellings)))})\)?([1-9]\d?)?"


def _other_state(salt: Salt, written: Formula, counts: tuple[int, int] | None) -> int | None:
    """The metal's oxidation number in what was written, where it is another that this metal has."""
    # MnS2 is a disulfide, of the same Mn²⁺ as MnS.
    if not salt.cation.metal or any(ion == salt.cation for ion, _ in identify(written).ions):
        return None
    if counts and gcd(*counts) == 1 and salt.cation.text in elements():
        state, rest = divmod(-salt.anion.charge * counts[1], counts[0])
    elif (theirs := _metal_pair(written.species())) and (theirs.cation.metal, theirs.anion) == (
        salt.cation.metal,
        salt.anion,
    ):
        # Mercury(I) is the pair Hg₂²⁺, so counting atoms doesn't find it.
        state, rest = theirs.cation.state, 0
    else:
        return None
    return (
        state if not rest and state != salt.cation.state and _is_other_state(salt.cation.metal.symbol, state) else None
    )


def _is_other_state(symbol: str, charge: Count) -> bool:
    element = elements().get(symbol)
    return bool(element and element.metal and len(element.states) > 1 and charge in element.states)


def _wrong_oxidation_state(salt: Salt, written: Formula, state: int, expected: Formula) -> Mark:
    return wrong(
        "wrong-oxidation-state",
        "marking.wrong-oxidation-state",
        written=written,
        theirs=NUMERALS[state],
        element=salt.cation.metal and salt.cation.metal.name,
        numeral=NUMERALS[salt.cation.state],
        ours=salt.cation,
        expected=expected,
    )


def _wrong_anion(ours: Ion, theirs: Ion, expected: Formula) -> Mark:
    return wrong(
        "wrong-anion",
        "marking.other-ion" if expected.charge else "marking.wrong-anion",
        theirs=theirs.formula,
        their_name=theirs.name,
        ours=ours.formula,
        our_name=ours.name,
        expected=expected,
    )
