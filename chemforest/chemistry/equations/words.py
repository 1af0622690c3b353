"""Word equations, in either language: any species may be a name, and words may stand for the plus and the arrow."""

import re
from contextlib import suppress

from chemforest.chemistry.elements import DIATOMIC
from chemforest.chemistry.equations.equation import MOST_SPECIES, Equation, EquationError, Term
from chemforest.chemistry.equations.joints import AND, Arrow, possible_arrows, separated
from chemforest.chemistry.equations.margins import within_margins
from chemforest.chemistry.equations.parser import ENERGY, parse_equation, parse_term
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.parser import parse
from chemforest.chemistry.formulas.spelling import STATE_WORD
from chemforest.chemistry.substances.lookup.look_alikes import known_look_alikes
from chemforest.chemistry.substances.lookup.name_search import (
    LONGEST_NAME,
    everyday_meaning,
    identity_named,
    meaning_in_reactions,
    possible_meanings,
    similar_names,
)
from chemforest.chemistry.substances.lookup.name_variants import variant_named
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold, narrow, shorten

_LONGEST = 1000
_VERB = "(?:give|make|form|produce|yield|become)"
ARROW_WORD = re.compile(rf"\s(?:(?:reacts? |decomposes? )?to {_VERB}|{_VERB}s?|equals)\s|から", re.IGNORECASE)
_LAST_VERB = re.compile(r"(?:が(?:でき|生じ)(?:る|ます))?\s*$")
# と and a comma are parts of some names too: ぶどうとう, 1,2-dichloroethane.
_JOINER = re.compile(rf"{AND}|\s(?:and|plus|reacts? with|&)\s|と|、|[,，](?!\d)", re.IGNORECASE)
_MOST_JOINERS_IN_A_NAME = 2
_NAMED_TERM = re.compile(rf"([1-9]\d{{0,5}}(?![\d,-]))?\s*(.+?)\s*(?:\(({STATE_WORD})\))?\s*([↑↓]?)", re.DOTALL)
_WORDS = re.compile(r"(?<![\\&<a-z])[A-Za-z][a-z]{2}|[A-Z]{5}|[぀-ヺ一-鿿]")
_LIKE_A_FORMULA = re.compile(r"[A-Za-z)][\d₀-₉]")

Reading = tuple[Term, tuple[Message, ...]]


def read_equation(text: str) -> Equation:
    """As `parse_equation`, but a species may be a name."""
    return parse_equation(text) if len(text) > _LONGEST else within_margins(text, _in_formulas_or_words)


def _in_formulas_or_words(text: str) -> Equation:
    try:
        return parse_equation(text)
    except ChemforestError as fault:
        if fault.code in ("nuclear", "several-arrows") or not _WORDS.search(text):
            raise
        arrows = _arrows(text)
        if not arrows or "\\" in text:
            raise
        faults = []
        for arrow in arrows:
            try:
                return _in_words(text, arrow)
            except ChemforestError as error:
                faults.append(error)
        raise max(faults, key=lambda error: error.position or 0) from None


def read_side(text: str, start: int = 0, end: int | None = None) -> tuple[tuple[Term, ...], tuple[Message, ...]]:
    """The species of a list such as "zinc and HCl", and notes on how they were read."""
    end = len(text) if end is None else end
    joints = [found.span() for found in _JOINER.finditer(separated(text), start, end)]
    if len(joints) >= MOST_SPECIES:
        raise EquationError("equation.too-many-species", limit=MOST_SPECIES).at(text, joints[MOST_SPECIES - 1][0])
    starts, ends = [start, *(after for _, after in joints)], [*(before for before, _ in joints), end]
    terms, notes = [], []
    first = 0
    while first < len(starts):
        if ENERGY.fullmatch(fold(energy := text[starts[first] : ends[first]].strip())):
            notes.append(Message("equation.energy-left-out", typed=energy))
        else:
            first, (term, own_notes) = _next_species(text, starts, ends, first)
            terms.append(term)
            notes += own_notes
        first += 1
    if not terms:
        raise EquationError("equation.energy-term").at(text, start)
    return tuple(terms), tuple(notes)


def read_species(text: str) -> Reading:
    """One formula or name, with any coefficient and state. What parses is a formula, unless it is a word: TIN."""
    if _WORDS.search(narrow(text)) and (named := _named(text)):
        return named
    try:
        return parse_term(text)
    except ChemforestError as fault:
        raise _refusal(text, fault) from None


def _arrows(text: str) -> list[Arrow]:
    try:
        return possible_arrows(text)
    except EquationError:
        return [Arrow(*found.span()) for found in ARROW_WORD.finditer(text)][:1]


def _in_words(text: str, arrow: Arrow) -> Equation:
    stop = _LAST_VERB.search(text, arrow.end)
    end = stop.start() if stop else len(text)
    if not text[: arrow.start].strip():
        raise EquationError("equation.no-reactants").at(text, arrow.start)
    if not text[arrow.end : end].strip():
        raise EquationError("equation.no-products").at(text, arrow.start)
    (left, left_notes), (right, right_notes) = read_side(text, 0, arrow.start), read_side(text, arrow.end, end)
    notes = tuple(dict.fromkeys(left_notes + right_notes))
    return Equation(left, right, arrow.is_reversible(text), notes, arrow.conditions)


def _next_species(text: str, starts: list[int], ends: list[int], first: int) -> tuple[int, Reading]:
    """The longest run of pieces from the first that is one species, and the index of its last piece."""
    start = starts[first]
    for last in range(min(first + _MOST_JOINERS_IN_A_NAME, len(ends) - 1), first, -1):
        if {text[end] for end in ends[first:last]} <= set("と、,，"):
            with suppress(ChemforestError):
                piece = text[start : ends[last]]
                if reading := _named(piece) or (parse_term(piece) if "(" in narrow(piece) else None):
                    return last, reading
    piece = text[start : ends[first]]
    if not piece.strip():
        raise EquationError("equation.missing-species").at(text, ends[first] if ends[first] < ends[-1] else start - 1)
    try:
        return first, read_species(piece)
    except ChemforestError as fault:
        raise fault.at(text, start + (fault.position or 0)) from None


def _named(text: str) -> Reading | None:
    found = _NAMED_TERM.fullmatch(narrow(text).strip()) if len(text) <= LONGEST_NAME else None
    if not found:
        return None
    coefficient, name, state, leaves = found.groups()
    if not (meaning := _meaning(name)):
        return None
    formula, notes = meaning
    return Term(formula, int(coefficient or 1), state, leaves, name=name), notes


def _meaning(name: str) -> tuple[Formula, tuple[Message, ...]] | None:
    if everyday := everyday_meaning(name):
        formula = parse(everyday[0])
        return formula, (Message("equation.main-part", typed=name, formula=formula),) if everyday[1] == "mostly" else ()
    identity = meaning_in_reactions(name) or identity_named(name) or (variant_named(name) or (None,))[0]
    if not identity or not identity.name:
        return None
    formula = parse(f"{identity.text}2" if identity.text in DIATOMIC else identity.text)
    others = [each for each in possible_meanings(name) if each.text.en not in identity.name.accepted]
    note = Message("equation.other-meanings", typed=name, read=identity.name, others=others)
    return formula, (note,) if others and "(" in identity.name.text.en else ()


def _refusal(text: str, fault: ChemforestError) -> ChemforestError:
    """The fault of a name where the text looks like one, and else the parser's."""
    found = _NAMED_TERM.fullmatch(narrow(text).strip())
    name = found[2] if found else ""
    if not _WORDS.search(name) or _LIKE_A_FORMULA.search(name) or known_look_alikes(name):
        return fault
    meanings = [each.render("en" if name.isascii() else "ja") for each in possible_meanings(name)]
    error = EquationError("equation.ambiguous-name" if meanings else "equation.unknown-name", name=shorten(name))
    return error.at(text, len(text) - len(text.lstrip())).suggesting(meanings or similar_names(name))
