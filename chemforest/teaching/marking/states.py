"""Marks the state symbols of an equation, given as a list or written into it."""

import re
import unicodedata

from chemforest.chemistry.equations import Equation, parse_equation
from chemforest.core.errors import ChemforestError
from chemforest.core.text import fold
from chemforest.teaching.marking.forms.spellings import is_spelling
from chemforest.teaching.marking.formulas import LONGEST_ANSWER, tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, retype, wrong

_WORDS = {"aq": "aqueous|solution|水溶液|aq", "s": "solid|固体?|s", "l": "liquid|液体?|l", "g": "gas|気体?|g"}
_STATE = re.compile("|".join(f"(?P<{symbol}>{words})" for symbol, words in _WORDS.items()))
_BETWEEN = re.compile(r"and|then|[\s,.、;/()+>=→・-]")


def mark_states(expected: Equation, answer: str) -> Mark:
    answer = answer if len(answer) <= LONGEST_ANSWER else ""
    states = _listed(answer) or _written_in(expected, answer) or _labelled(expected, answer)
    if len(states) != len(expected.terms):
        return retype("wrong-form", "reaction-marking.one-state-each", count=len(expected.terms))
    off = [(term, state) for term, state in zip(expected.terms, states, strict=True) if term.state != state]
    for term, state in off:
        if (term.state, state) == ("aq", "l"):
            return wrong("liquid-for-dissolved", "reaction-marking.dissolved", formula=term.formula, expected=expected)
    for term, state in off:
        return wrong(
            "wrong-state", "reaction-marking.wrong-state", formula=term.formula, state=state, expected=expected
        )
    return RIGHT


def _listed(answer: str) -> list[str]:
    text = _BETWEEN.sub("", fold(tidy(answer)))
    return [] if _STATE.sub("", text) else [found.lastgroup or "" for found in _STATE.finditer(text)]


def _labelled(expected: Equation, answer: str) -> list[str]:
    """Each after its formula, with no arrow: Mg(s) O2(g), or Mg = solid."""
    text = unicodedata.normalize("NFKC", tidy(answer))
    formulas = (re.escape(str(term.formula)) for term in expected.terms)
    found = (
        re.search(rf"(?<![A-Za-z]){each}(?: is|[\s(=:は])+(?:{_STATE.pattern})(?![a-z])", text) for each in formulas
    )
    return [each.lastgroup or "" for each in found if each]


def _written_in(expected: Equation, answer: str) -> list[str]:
    """In the order of the expected terms."""
    try:
        written = parse_equation(tidy(answer))
    except ChemforestError:
        return []
    sides = ((expected.reactants, written.reactants), (expected.products, written.products))
    return [
        term.state
        for ours, theirs in sides
        for each in ours
        for term in theirs
        if term.state and is_spelling(each.formula, term.formula)
    ]
