"""Marks an equation that the pupil wrote from nothing, so that its formulas are part of the answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from chemforest.chemistry.elements import DIATOMIC
from chemforest.chemistry.equations import Equation, Term
from chemforest.chemistry.equations.completing import ELECTRON, HYDROGEN_ION, OXONIUM, WATER
from chemforest.chemistry.equations.words import read_equation
from chemforest.chemistry.formulas.formula import Formula
from chemforest.core.errors import ChemforestError
from chemforest.teaching.marking.equations import as_usually_written, in_formulas, mark_balance, typing_fault_in
from chemforest.teaching.marking.forms.spellings import is_spelling
from chemforest.teaching.marking.formulas import tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, retype, right, wrong

_LONGEST = 300

_Side = Sequence[Term]


def mark_written_equation(expected: Equation, answer: str) -> Mark:
    """Species may stand in any order. State symbols aren't marked."""
    answer = tidy(answer)
    if len(answer) > _LONGEST:
        return retype("unreadable", "marking.too-long")
    text = as_usually_written(answer)
    try:
        written = in_formulas(text)
    except ChemforestError as error:
        return _unreadable(expected, text, error)
    written = _without_oxonium(written) if _has(expected.terms, HYDROGEN_ION) else written
    if _same_sides(expected, written):
        return _mark_numbers(expected, written)
    if note := next((note for note in written.notes if note.code == "plus-read-as-separator"), None):
        return retype("unreadable", note.key, **note.arguments)
    return typing_fault_in(expected, text) or diagnose(expected, written)


def diagnose(expected: Equation, written: Equation) -> Mark:
    """Of an equation whose species are not the right ones."""
    return next(_diagnoses(expected, written))


def _unreadable(expected: Equation, text: str, error: ChemforestError) -> Mark:
    if error.code == "no-arrow":
        return retype("unreadable", "reaction-marking.equation-wanted")
    if fault := typing_fault_in(expected, text):
        return fault
    try:
        read_equation(text)
    except ChemforestError:
        return retype("unreadable", "marking.unreadable", fault=error.message)
    return retype("wrong-form", "reaction-marking.formulas-wanted")


def _without_oxonium(written: Equation) -> Equation:
    """H₃O⁺ is H⁺ with the water that carries it."""
    if not _has(written.terms, OXONIUM):
        return written
    left, right_side = (
        [
            replace(term, formula=part)
            for term in side
            for part in ((HYDROGEN_ION, WATER) if term.formula == OXONIUM else (term.formula,))
        ]
        for side in (written.reactants, written.products)
    )
    return _cancelled(Equation(tuple(left), tuple(right_side)), only=WATER)


def _cancelled(equation: Equation, only: Formula | None = None) -> Equation:
    """Without what stands on both sides."""
    left, right_side = _counted(equation.reactants), _counted(equation.products)
    common = left & right_side
    if only:
        common = Counter({only: common[only]})
    sides = (tuple(Term(*pair) for pair in (side - common).items()) for side in (left, right_side))
    return Equation(next(sides), next(sides))


def _counted(side: _Side) -> Counter[Formula]:
    found: Counter[Formula] = Counter()
    for term in side:
        found[term.formula] += term.coefficient  # type: ignore[assignment]
    return found


def _has(side: _Side, formula: Formula) -> bool:
    return any(term.formula == formula or is_spelling(formula, term.formula) for term in side)


def _missing(wanted: _Side, written: _Side) -> list[Term]:
    return [term for term in wanted if not _has(written, term.formula)]


def _extra(wanted: _Side, written: _Side) -> list[Term]:
    return [term for term in written if not any(_has([term], each.formula) for each in wanted)]


def _same_sides(expected: Equation, written: Equation) -> bool:
    pairs = ((expected.reactants, written.reactants), (expected.products, written.products))
    return not any(_missing(*pair) or _extra(*pair) for pair in pairs)


def _mark_numbers(expected: Equation, written: Equation) -> Mark:
    ratios = {
        Fraction(sum(term.coefficient for term in theirs if _has([term], each.formula))) / each.coefficient
        for ours, theirs in ((expected.reactants, written.reactants), (expected.products, written.products))
        for each in ours
    }
    if ratios == {1} and (written.is_balanced or not expected.is_balanced):
        return RIGHT
    # Half equations are multiplied up to be added, so with ions any multiple will do.
    if written.is_balanced and any(term.formula.charge for term in expected.terms):
        return right("reaction-marking.right-multiple", expected=expected)
    return mark_balance(expected, written)


def _diagnoses(expected: Equation, written: Equation) -> Iterator[Mark]:
    """The likeliest first."""
    if _same_sides(expected, Equation(written.products, written.reactants)):
        yield wrong(None, "marking.reversed-equation", expected=expected)
    if _same_sides(expected, _cancelled(written)) and _spectators(written):
        yield wrong("spectators-left-in", "reaction-marking.spectators", ions=_spectators(written), expected=expected)
    if _has(expected.terms, ELECTRON) and _same_sides(_no_electrons(expected), _no_electrons(written)):
        yield _electrons_misplaced(expected, written=_has(written.terms, ELECTRON))
    for ours, theirs in ((expected.reactants, written.reactants), (expected.products, written.products)):
        extra = _extra(ours, theirs)
        for term in _missing(ours, theirs):
            yield from _miswritten(term, [each.formula for each in extra], expected)
    if missing := _missing(expected.terms, written.terms):
        yield wrong(None, "reaction-marking.lacks", missing=[term.formula for term in missing], expected=expected)
    yield wrong(None, "marking.other-species", expected=expected)


def _electrons_misplaced(expected: Equation, written: bool) -> Mark:
    change = "gained" if _has(expected.reactants, ELECTRON) else "lost"
    mistake = "electrons-wrong-side" if written else "unbalanced-equation"
    return wrong(mistake, f"reaction-marking.electrons-{change}", expected=expected)


def _spectators(written: Equation) -> list[Formula]:
    both = _counted(written.reactants) & _counted(written.products)
    return [formula for formula in both if formula.charge and formula.atoms]


def _no_electrons(equation: Equation) -> Equation:
    left, right_side = (
        tuple(term for term in side if term.formula.atoms) for side in (equation.reactants, equation.products)
    )
    return Equation(left, right_side)


def _miswritten(term: Term, extra: Sequence[Formula], expected: Equation) -> Iterator[Mark]:
    """What the pupil wrote in place of this species."""
    wanted = term.formula
    named = {"formula": wanted, "expected": expected}
    for written in (each for each in extra if each.atoms.keys() == wanted.atoms.keys()):
        multiplied = {key: count * term.coefficient for key, count in wanted.atoms.items()}
        if written.atoms == wanted.atoms and written.charge != wanted.charge:
            yield wrong("wrong-charge", "reaction-marking.wrong-charge", written=written, **named)
        elif wanted.charge and term.coefficient > 1 and _looks_multiplied(written, wanted, multiplied):
            yield wrong("count-inside-ion", "reaction-marking.count-inside-ion", count=term.coefficient, **named)
        elif str(written) in DIATOMIC:
            yield wrong("missing-diatomic", "reaction-marking.lone-atom", written=written, **named)
        else:
            yield wrong("wrong-formula", "reaction-marking.wrong-formula", written=written, **named)
    pieces = [each for each in extra if each.atoms and each.atoms.keys() < wanted.atoms.keys()]
    if wanted.charge and {key for piece in pieces for key in piece.atoms} == set(wanted.atoms) and pieces:
        yield wrong("split-ion", "reaction-marking.split-ion", **named)


def _looks_multiplied(written: Formula, wanted: Formula, multiplied: object) -> bool:
    """Cl₂⁻ for 2Cl⁻, and OH₂⁻, whose brackets are missing too, for 2OH⁻."""
    return written.atoms == multiplied or (len(wanted.atoms) > 1 and str(written).startswith(str(wanted).rstrip("+-^")))
