"""Marks a written formula."""

import contextlib
import re

from chemforest.chemistry.elements import element_of, elements, symbols_in
from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.look_alikes import is_known, known_look_alikes
from chemforest.chemistry.substances.lookup.naming import formula_named
from chemforest.chemistry.substances.salts import salt_of
from chemforest.core.messages import Message
from chemforest.core.text import narrow, shorten
from chemforest.teaching.marking.diagnosis.keystrokes import (
    flattened,
    has_ions_written_out,
    slip_towards,
    stray_look_alike,
    typing_fault,
    with_counts_lowered,
)
from chemforest.teaching.marking.diagnosis.structures import diagnose, without_brackets
from chemforest.teaching.marking.forms.spellings import has_bonds, is_spelling, spellings_of
from chemforest.teaching.marking.marks import RIGHT, Mark, is_pass, retype, right, wrong

# Far longer than any answer. It keeps the search for a mistake quick.
LONGEST_ANSWER = 300

_UNKNOWN_SYMBOL = ("unknown-element", "unknown-isotope", "wrong-case")
_IN_CORNER_BRACKETS = re.compile("[「『｢]([^「『｢」』｣]*)[」』｣]")


def tidy(answer: str) -> str:
    """Without the spaces, quotes, full stop and polite ending that may stand round any answer."""
    bare = narrow(answer).strip().rstrip(".。!").removesuffix("です").strip("\"'“”‘’").strip()
    quoted = _IN_CORNER_BRACKETS.fullmatch(bare)
    return quoted[1].strip() if quoted else bare


def mark_formula(expected: Formula, answer: str) -> Mark:
    answer = tidy(answer)
    if is_pass(answer):
        return wrong(None, "marking.answer-is", expected=expected)
    if len(answer) > LONGEST_ANSWER + len(str(expected)):
        return retype("unreadable", "marking.too-long")
    try:
        written = parse(answer)
    except FormulaError as error:
        return typing_fault(spellings_of(expected), answer) or _mark_unparsed(expected, answer, error)
    if written == expected:
        return RIGHT
    if is_spelling(expected, written):
        return _mark_spelling(expected, written)
    return (
        typing_fault(spellings_of(expected), answer)
        or _slip(answer, [] if is_known(answer) or answer in elements() else known_look_alikes(answer))
        or stray_look_alike(expected, answer)
        or _charges_left_in(expected, answer, written)
        or diagnose(expected, written)
    )


def _mark_spelling(expected: Formula, written: Formula) -> Mark:
    if expected.state and written.state and written.state != expected.state:
        return wrong("wrong-state", "marking.wrong-state", expected=expected, state=written.state)
    if has_bonds(written) and not has_bonds(expected) and _is_ionic(expected):
        return wrong("salt-as-molecule", "marking.bonds-in-salt", expected=expected)
    return RIGHT if written.species() == expected.species() else right("marking.right-also", expected=expected)


def _mark_unparsed(expected: Formula, answer: str, error: FormulaError) -> Mark:
    if charged := _charges_left_in(expected, answer, None):
        return charged
    if any(
        flattened(answer) == without_brackets(spelling) for spelling in spellings_of(expected) if "(" in str(spelling)
    ):
        # NH4₂S and MgNO3 2: the second count was kept apart, but not by a bracket.
        with contextlib.suppress(FormulaError):
            return diagnose(expected, parse(flattened(answer)))
    if error.code == "name-not-formula" or (error.code != "wrong-case" and formula_named(answer)):
        return retype("wrong-form", "marking.formula-wanted")
    if slip := _slip(answer, list(error.suggestions)) or stray_look_alike(expected, answer):
        return slip
    if error.code == "superscript-count":
        return _two_faults(expected, with_counts_lowered(answer), "superscript-count", error.message)
    # Any word may spell some elements, as BaNaNa does, so the suggestion must be a likely one.
    if error.code == "wrong-case" and (recased := [text for text in error.suggestions if _is_likely(expected, text)]):
        return _two_faults(expected, recased[0], "wrong-case", error.message)
    if error.code in ("charge-inside", "roman-numeral") and not re.search("[a-z]{3}", answer):
        mistake = "charges-left-in" if not expected.charge else None
        return wrong(mistake, "marking.fault-and-answer", fault=error.message, expected=expected)
    if error.code in _UNKNOWN_SYMBOL and re.fullmatch(r"[\w ()]+", answer):
        return wrong(None, "marking.not-a-formula", answer=shorten(answer), expected=expected)
    if answer and not any(map(str.isalpha, answer)):
        return retype("unreadable", "marking.no-symbols")
    # Without the parser's suggestions, which could be the answer.
    return retype("unreadable", "marking.unreadable", fault=error.message)


def _is_likely(expected: Formula, text: str) -> bool:
    return is_known(text) or set(symbols_in(text)) <= expected.atoms.keys()


def _two_faults(expected: Formula, mended: str, mistake: str, fault: Message) -> Mark:
    """For mgcl, where MgCl2 is right: the chemistry is named, and the typing mentioned."""
    try:
        written = parse(mended)
    except FormulaError:
        written = expected
    if is_spelling(expected, written):
        return wrong(mistake, "marking.fault-and-answer", fault=fault, expected=expected)
    deeper = diagnose(expected, written)
    return wrong(deeper.mistake or mistake, "common.sentences", sentences=[fault, deeper.feedback])


def _slip(answer: str, likely: list[str]) -> Mark | None:
    return next(filter(None, (slip_towards(answer, text) for text in likely)), None)


def _charges_left_in(expected: Formula, answer: str, written: Formula | None) -> Mark | None:
    if expected.charge or len(expected.atoms) == 1 or not has_ions_written_out(spellings_of(expected), answer):
        return None
    salt = salt_of(expected.species())
    if written and not (written.charge and salt):
        return None
    if not salt:
        return wrong("charges-left-in", "marking.no-charges", expected=expected)
    ions = [salt.cation.formula, salt.anion.formula]
    return wrong("charges-left-in", "marking.charges-left-in", ions=ions, expected=expected)


def _is_ionic(formula: Formula) -> bool:
    """Dashes in CH3-COONa or Na-O-H may show covalent bonds, so only a salt of single atoms counts."""
    return len(formula.atoms) == 2 and any(element_of(key).metal for key in formula.atoms) and bool(salt_of(formula))
