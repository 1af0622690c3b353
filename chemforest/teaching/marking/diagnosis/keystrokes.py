"""Faults in how a formula was typed, which can be seen before it is parsed, or where it can't be."""

import re
from collections.abc import Sequence

from chemforest.chemistry.elements import elements, symbols_in
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.spelling import LOOK_ALIKES, STATE, lower_counts, on_the_line
from chemforest.core.messages import Message
from chemforest.core.text import narrow
from chemforest.teaching.marking.marks import Mark, retype, wrong

_STATE = re.compile(f"{STATE}$", re.IGNORECASE)
_RAISED_DIGIT = re.compile(r"[⁰¹²³⁴-⁹]|\^\d")
_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789", "^")
_DASHES = str.maketrans("‐‑–—―ｰ・•*∙⋅", "------·····")
_SIGN = re.compile("[+-]")


def flattened(text: str) -> str:
    """As it would be typed on one line of a plain keyboard, without spaces or a state symbol."""
    return _STATE.sub("", on_the_line(text).translate(_DASHES))


def _all_level(text: str) -> str:
    """With the charge on the line too, so that SO⁴²⁻ is seen to have the characters of SO₄²⁻."""
    return flattened(text).translate(_LOWERED).replace("⁺", "+").replace("⁻", "-")


def with_counts_lowered(text: str) -> str:
    return lower_counts(narrow(text))


def typing_fault(spellings: Sequence[Formula], answer: str) -> Mark | None:
    """For an answer that is a true spelling, but for raised counts, capitals or characters that look alike."""
    usual, lowered = spellings[0], with_counts_lowered(answer)
    typed = _all_level(lowered)
    texts = [_all_level(str(spelling)) for spelling in spellings]
    texts += [text.replace("·", ".") for text in texts if "·" in text]
    if typed in texts and _RAISED_DIGIT.search(narrow(answer)):
        return wrong("superscript-count", "marking.superscript-count", expected=usual)
    for text in texts:
        if "·" in text and typed == text.replace("·", ""):
            return retype("unreadable", "marking.dot-wanted")
        if len(text) != len(typed) or text == typed:
            continue
        differing = [(found, meant) for found, meant in zip(typed, text, strict=True) if found != meant]
        if all(_look_alike(*pair) for pair in differing):
            return look_alike(*differing[0])
        if all(_look_alike(*pair) or pair[0].lower() == pair[1].lower() for pair in differing):
            return _wrong_case(usual, answer)
    return None


def _wrong_case(expected: Formula, answer: str) -> Mark:
    symbols = _symbols(expected)
    key = "marking.wrong-case" if len(symbols) > 1 else "marking.wrong-case-of-one"
    said = [Message(key, expected=expected, symbols=symbols)]
    if (element := elements().get(answer)) and element.symbol not in symbols:
        said.insert(0, Message("marking.other-substance", formula=answer, name=element.name))
    return wrong("wrong-case", "common.sentences", sentences=said)


def slip_towards(answer: str, likely: str) -> Mark | None:
    """For MgCI, where MgCl may be wrong too: the pupil should be marked on what they meant."""
    typed, meant = flattened(answer), flattened(likely)
    if len(typed) != len(meant):
        return None
    differing = [pair for pair in zip(typed, meant, strict=True) if pair[0] != pair[1]]
    return look_alike(*differing[0]) if differing and all(_look_alike(*pair) for pair in differing) else None


def stray_look_alike(expected: Formula, answer: str) -> Mark | None:
    """CI or C1 where the answer has chlorine but not the iodine or the carbon that they spell; AI and A1 likewise."""
    for found in re.finditer("([CA])([I1])", narrow(answer)):
        as_written = found[2] if found[2] == "I" else found[1]
        if f"{found[1]}l" in expected.atoms and as_written not in expected.atoms:
            return look_alike(found[2], "l")
    return None


def look_alike(found: str, meant: str) -> Mark:
    if found == "0":
        return retype("look-alike", "marking.zero-for-letter")
    if meant == "0":
        return retype("look-alike", "marking.letter-for-zero")
    if found in "I1l" and meant in "I1l":
        return retype("look-alike", "marking.ell-or-eye", found=found)
    return retype("look-alike", "marking.look-alike", found=found)


def has_ions_written_out(spellings: Sequence[Formula], answer: str) -> bool:
    """Na+Cl-, Ca2+O2-, Mg²⁺(OH⁻)₂: the right symbols in the right order, with signs among them."""
    typed = flattened(answer)
    return bool(_SIGN.search(typed)) and any(_letters(typed) == _letters(str(each)) for each in spellings)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def _look_alike(found: str, meant: str) -> bool:
    return any(found in alike and meant in alike for alike in LOOK_ALIKES)


def _symbols(formula: Formula) -> list[str]:
    return list(dict.fromkeys(symbols_in(str(formula))))
