"""Marks a balanced equation, written out or given as its coefficients."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import product
from math import gcd

from chemforest.chemistry.equations import Equation, Term, parse_equation
from chemforest.chemistry.equations.balancing import imbalances
from chemforest.chemistry.equations.words import read_equation
from chemforest.chemistry.formulas.structure import Count, exact
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.teaching.marking.diagnosis.keystrokes import typing_fault
from chemforest.teaching.marking.forms.spellings import is_spelling, spellings_of
from chemforest.teaching.marking.formulas import mark_formula, tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, is_pass, retype, wrong

ARROW = re.compile("[>=←-⇿⟵-⟿➔-➾]|arrow")

_LONGEST = 1000
_MAKESHIFT_ARROW = re.compile(r"(?:(?<=\s)[-=] |~|(?<![-=<>ー−–—]))>+|やじるし|矢印")
_SIDES = re.compile(r"(<?[-=ー−–—]+>|[→⟶⇒⇄⇌]|=)")
_ELECTRON = re.compile(r"⊖|electrons?|電子")
_ELECTRONS_TAKEN = re.compile(r"(?<=[\s+⁺⁻)-])[-−–ー]\s*(\d{0,2})\s*e(?:\^?[-−–ー]|⁻)?\s*$")
# These spoil how a formula is written, and are no attempt to balance by changing it.
_MISWRITTEN = ("missing-brackets", "needless-brackets", "split-ion", "wrong-order", "isomer")
_NUMBER = r"[1-9]\d{0,5}(?:/[1-9]\d{0,5}|\.\d{1,5})?|0\.\d{0,4}[1-9]|0"
_BETWEEN_NUMBERS = re.compile(r"[\s,、・と:;+→>=()\[\]-]+|\band\b")
_BETWEEN_SPECIES = re.compile(r"\s*(?:<?[-=]+>|[→⟶⇄⇌=]|\+)\s*")


def mark_equation(expected: Equation | str, answer: str) -> Mark:
    """`expected` has the right coefficients. Species may stand in any order on their own side."""
    equation = parse_equation(expected) if isinstance(expected, str) else expected
    answer = tidy(answer)
    if is_pass(answer):
        return wrong(None, "marking.answer-is", expected=equation)
    if len(answer) > _LONGEST:
        return retype("unreadable", "marking.too-long")
    words = [word for word in _BETWEEN_NUMBERS.split(answer) if word]
    if words and all(re.fullmatch(_NUMBER, word, re.ASCII) for word in words):
        if len(words) != len(equation.terms) or "0" in words:
            return retype("wrong-form", "marking.one-number-each", count=len(equation.terms))
        return _mark_coefficients(equation, [exact(Fraction(word)) for word in words])
    try:
        written = in_formulas(as_usually_written(answer))
    except ChemforestError as error:
        if error.code == "no-arrow":
            return retype("unreadable", "marking.equation-wanted")
        return typing_fault_in(equation, answer) or retype("unreadable", "marking.unreadable", fault=error.message)
    left, right = _matched(equation.reactants, written.reactants), _matched(equation.products, written.products)
    if left and right:
        return _wrong_state(equation, [*left, *right]) or _mark_terms(equation, written, [*left, *right])
    return typing_fault_in(equation, answer) or _other_species(equation, written)


def in_formulas(answer: str) -> Equation:
    """Words may join its species, and heat may be one, but a name is the parser's fault."""
    with suppress(ChemforestError):
        equation = read_equation(answer)
        if not any(term.name for term in equation.terms):
            return equation
    return parse_equation(answer)


def as_usually_written(answer: str) -> str:
    return _with_electrons_added(_ELECTRON.sub("e-", _MAKESHIFT_ARROW.sub("->", answer)))


def _with_electrons_added(text: str) -> str:
    """2Cl⁻ − 2e⁻ → Cl₂ is a true way to write 2Cl⁻ → Cl₂ + 2e⁻."""
    left, *rest = _SIDES.split(text, maxsplit=1)
    if not rest:
        return text
    arrow, right_side = rest
    if taken := _ELECTRONS_TAKEN.search(left):
        return f"{left[: taken.start()]} {arrow} {right_side} + {taken[1]}e-"
    if taken := _ELECTRONS_TAKEN.search(right_side):
        return f"{left} + {taken[1]}e- {arrow} {right_side[: taken.start()]}"
    return text


def equation_spellings(expected: str) -> list[str]:
    equation = parse_equation(expected)
    numbers = list(map(str, equation.coefficients))
    texts = [equation.plain(), equation.plain().replace("->", "→"), equation.plain().replace("->", "=")]
    texts += [equation.unicode(), *(text.replace(" ", "") for text in texts)]
    return [*texts, " ".join(numbers), ",".join(numbers), ", ".join(numbers)]


def _matched(wanted: Sequence[Term], written: Sequence[Term]) -> list[Term] | None:
    """The written terms in the order of the wanted ones, if they are the same species."""
    found = [next((term for term in written if is_spelling(each.formula, term.formula)), None) for each in wanted]
    matched = [term for term in found if term]
    return matched if len(matched) == len(wanted) == len(written) else None


def _wrong_state(equation: Equation, written: Sequence[Term]) -> Mark | None:
    for ours, theirs in zip(equation.terms, written, strict=True):
        if ours.state and theirs.state and ours.state != theirs.state:
            return wrong("wrong-state", "marking.wrong-state", state=theirs.state, expected=equation)
    return None


def _mark_terms(equation: Equation, written: Equation, terms: Sequence[Term]) -> Mark:
    if all(ours.formula.atoms == theirs.formula.atoms for ours, theirs in zip(equation.terms, terms, strict=True)):
        return _mark_coefficients(equation, [term.coefficient for term in terms])
    # S8 for S, or P4O10 for P2O5, needs other coefficients.
    return mark_balance(equation, written)


def _mark_coefficients(equation: Equation, numbers: Sequence[Count]) -> Mark:
    return (
        RIGHT
        if tuple(numbers) == equation.coefficients
        else mark_balance(equation, equation.with_coefficients(numbers))
    )


def mark_balance(equation: Equation, written: Equation) -> Mark:
    numbers = written.coefficients
    if off := imbalances(written):
        said = [*off[:2], Message("marking.answer-is", expected=equation)]
        return wrong("unbalanced-equation", "common.sentences", sentences=said)
    if all(number.denominator == 1 for number in numbers) and gcd(*map(int, numbers)) == 1:
        # Where the key has ½, or there is more than one way to balance it.
        return RIGHT
    return wrong("unreduced-coefficients", "marking.unreduced-coefficients", expected=equation)


def typing_fault_in(equation: Equation, answer: str) -> Mark | None:
    for piece in _BETWEEN_SPECIES.split(answer):
        # 02 is a slip for O2, so a zero never starts a coefficient.
        species = re.sub(r"^[1-9]\d*\s*", "", piece)
        if any(mark_formula(term.formula, species).right for term in equation.terms):
            continue
        # In 202, for 2O2, the coefficient ends at the zero.
        for term, typed in product(equation.terms, (species, piece.lstrip("123456789"))):
            if fault := typing_fault(spellings_of(term.formula), typed):
                return _about_the_equation(fault, equation)
    return None


def _about_the_equation(fault: Mark, equation: Equation) -> Mark:
    """The feedback on one formula would call that formula the answer."""
    if fault.mistake != "wrong-case":
        return fault
    return wrong("wrong-case", "marking.wrong-case-of-one", expected=equation)


def _other_species(equation: Equation, written: Equation) -> Mark:
    if _matched(equation.reactants, written.products) and _matched(equation.products, written.reactants):
        return wrong(None, "marking.reversed-equation", expected=equation)
    for ours, theirs in ((equation.reactants, written.reactants), (equation.products, written.products)):
        missing = [term.formula for term in ours if not any(is_spelling(term.formula, each.formula) for each in theirs)]
        for term in theirs:
            for formula in missing:
                if (mark := mark_formula(formula, str(term.formula))).mistake in _MISWRITTEN:
                    return mark
                if term.formula.atoms.keys() == formula.atoms.keys() and term.formula.atoms != formula.atoms:
                    changed = {"written": term.formula, "formula": formula}
                    return wrong("changed-subscripts", "marking.changed-subscripts", expected=equation, **changed)
    return wrong(None, "marking.other-species", expected=equation)
