"""Text to Equation: picks among the readings of an arrow, and places a fault in the text as typed."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from chemforest.chemistry.equations.equation import MOST_SPECIES, Equation, EquationError, Term
from chemforest.chemistry.equations.joints import AND, YIELDS, Arrow, marked, possible_arrows
from chemforest.chemistry.equations.margins import within_margins
from chemforest.chemistry.equations.nuclear import is_nuclear
from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.formulas.limits import MOST_CHARACTERS
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.ions import find_ion
from chemforest.chemistry.substances.lookup.look_alikes import is_known
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold, narrow, printable

_JOINT = re.compile(f"[{AND}{YIELDS}]")
ENERGY = re.compile(r"δ|heat|energy|(sun)?light|熱|光|エネルギー|[0-9.]+ ?kj(/mol)?")
# Ways that textbooks write equations, and that the formula parser could only call stray characters.
_OTHER_STYLES = {
    "equation.energy-term": re.compile(r"[Δ△∆]\s?[a-z]?H"),
    "equation.condition-on-arrow": re.compile("[Δ△∆]"),
    "equation.subtracted-electrons": re.compile(r"(?<=[\s+⁺])[-−－] ?[0-9]{0,3}e(?![a-z])"),
}
# What the equation grammar allows round a formula.
_AROUND = re.compile(r"\s*(.*?)(?:\s?[↑↓]|\s[v^])?", re.DOTALL)
_BARE_ELECTRON = re.compile(r"[\d./ ]*e")


@lru_cache(maxsize=1024)
def parse_equation(text: str) -> Equation:
    """Raises EquationError or FormulaError, with the position in the whole text. See docs/reference/calculating.md."""
    if len(text) > MOST_CHARACTERS:
        raise EquationError("formula.too-long", limit=MOST_CHARACTERS).at(text, MOST_CHARACTERS)
    return within_margins(text, _in_formulas)


def _in_formulas(text: str) -> Equation:
    if not narrow(text).strip():
        raise EquationError("equation.empty").at(text, 0)
    arrows = possible_arrows(text)
    if is_nuclear(*(re.split("[+＋](?!\\d\\})", side) for side in (text[: arrows[-1].start], text[arrows[-1].end :]))):
        raise EquationError("equation.nuclear").at(text, arrows[-1].start)
    readings: list[Equation] = []
    errors: list[ChemforestError] = []
    for arrow in arrows:
        try:
            readings.append(_read(text, arrow))
        except ChemforestError as error:
            errors.append(error)
    if not readings:
        raise max(errors, key=lambda error: error.position or 0)
    likeliest = _likeliest(list(dict.fromkeys(readings)))
    if len(likeliest) > 1:
        ambiguous = EquationError("equation.ambiguous-arrow").at(text, arrows[0].start)
        raise ambiguous.suggesting([reading.plain() for reading in likeliest[:2] if len(text) < 200])
    return likeliest[0]


def parse_term(text: str) -> tuple[Term, tuple[Message, ...]]:
    """One species with its coefficient, state and ↑ or ↓, as it is read in an equation, and its notes."""
    equation = _read(f"{text}{YIELDS}e", Arrow(len(text), len(text) + 1))
    return equation.reactants[0], equation.notes


def _read(text: str, arrow: Arrow) -> Equation:
    from lark import UnexpectedInput

    from chemforest.chemistry.equations.builder import read_marked

    joined = marked(text, arrow)
    joints = [found.start() for found in _JOINT.finditer(joined)]
    if len(joints) >= MOST_SPECIES:
        raise EquationError("equation.too-many-species", limit=MOST_SPECIES).at(text, joints[MOST_SPECIES - 1])
    try:
        equation = read_marked(joined)
    except UnexpectedInput as unexpected:
        position = unexpected.pos_in_stream or 0
        fault = FormulaError("formula.misplaced-character", character=printable(text[position : position + 1]))
        raise _first_fault(text, joined, joints) or fault.at(text, position) from None
    except FormulaError as refused:
        raise _first_fault(text, joined, joints) or refused.at(text, refused.position or 0) from None
    notes = equation.notes + _lost_charges(equation, text, joints) + _lost_pluses(equation, joined)
    return replace(equation, reversible=arrow.is_reversible(text), notes=notes, conditions=arrow.conditions)


def _first_fault(text: str, joined: str, joints: list[int]) -> ChemforestError | None:
    """Asks the formula parser about each species in turn, since it knows the cause and the fix."""
    for key, style in _OTHER_STYLES.items():
        if written := style.search(joined):
            return EquationError(key).at(text, written.start())
    wrapped = "$" in text or "\\" in text
    for before, after in pairwise([-1, *joints, len(text)]):
        piece = joined[before + 1 : after].rstrip()
        if not narrow(piece).strip():
            return _missing_species(text, joined, before, after)
        found = _AROUND.fullmatch(piece)
        assert found, "every part of the pattern is optional"
        start = before + 1 + found.start(1)
        if ENERGY.fullmatch(fold(piece)):
            return EquationError("equation.energy-term").at(text, start)
        try:
            if not _BARE_ELECTRON.fullmatch(narrow(found[1])):
                parse(found[1])
        except FormulaError as error:
            # A wrapper round the whole equation opens in one species and closes in another.
            if not (wrapped and error.code in ("unclosed-bracket", "unopened-bracket", "stray-character")):
                return error.at(text, start + (error.position or 0))
    return None


def _missing_species(text: str, joined: str, before: int, after: int) -> EquationError:
    if before < 0 and joined[after] == YIELDS:
        return EquationError("equation.no-reactants").at(text, after)
    if after == len(text) and joined[before] == YIELDS:
        return EquationError("equation.no-products").at(text, before)
    return EquationError("equation.missing-species").at(text, after if joined[after:][:1] == AND else before)


def _lost_charges(equation: Equation, text: str, joints: list[int]) -> tuple[Message, ...]:
    """In Ag+Cl- or Cu2+2e-, the pupil probably meant one plus to be both a charge and a separator."""
    if equation.is_balanced or not any(term.formula.charge for term in equation.terms):
        return ()
    if equation.cone().is_positive():
        return ()
    notes = []
    for term, joint in zip(equation.terms, joints, strict=False):
        if narrow(text[joint]) == "+" and not text[joint - 1].isspace() and (ion := _as_cation(term)):
            notes.append(Message("equation.plus-read-as-separator", species=term.formula, ion=ion, typed=str(ion)))
    return tuple(notes)


def _lost_pluses(equation: Equation, joined: str) -> tuple[Message, ...]:
    """A formula may have spaces in it, so H2 O2 is hydrogen peroxide."""
    notes = []
    for term, piece in zip(equation.terms, _JOINT.split(joined), strict=True):
        words = narrow(piece).lstrip("0123456789 ").split()
        if len(words) == 2 and all(map(is_known, words)):
            notes.append(Message("equation.space-inside-species", words=words, species=term.formula))
    return tuple(notes)


def _as_cation(term: Term) -> Formula | None:
    if term.formula.charge or term.state:
        return None
    try:
        ion = parse(f"{term.formula}+")
    except FormulaError:
        return None
    known = find_ion(ion.atoms, ion.charge)
    return ion if known and known.school else None


def _likeliest(readings: list[Equation]) -> list[Equation]:
    """Those with no lone charge, then those that can be balanced, then those with the most known species."""
    if len(readings) == 1:
        return readings
    ranks = [
        (
            sum(bool(term.formula.charge) for term in reading.terms) != 1,
            reading.cone().is_positive(),
            sum(_is_known(term.formula) for term in reading.terms),
        )
        for reading in readings
    ]
    return [reading for reading, rank in zip(readings, ranks, strict=True) if rank == max(ranks)]


def _is_known(formula: Formula) -> bool:
    if formula.charge:
        return not formula.atoms or find_ion(formula.atoms, formula.charge) is not None
    return is_known(str(formula)) or is_known(re.sub("[-=≡]", "", str(formula)))
