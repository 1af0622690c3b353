"""Marks an answer that may be either a substance's formula or its name."""

import re
from collections.abc import Sequence
from itertools import islice

from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.notation import parse
from chemforest.teaching.marking.forms.spellings import is_spelling
from chemforest.teaching.marking.formulas import mark_formula, tidy
from chemforest.teaching.marking.marks import Mark
from chemforest.teaching.marking.mistakes import SLIPS
from chemforest.teaching.marking.names import mark_name

# "H2O (water)", "water, H2O", "H2O is water", "H2O水". A name has such joints inside it too, so each is tried.
_JOINT = re.compile(
    r"[\s,、:;=/→・-]+(?:(?:or|is|aka) )?|または|は|(?=\()|(?<=[!-~₀-₉])(?=[ぁ-龥])|(?<=[ぁ-龥])(?=[!-~])"
)
_LONGEST_PAIR = 100
_MOST_JOINTS = 12
# A formula in the wrong case may have three small letters in a row too, but then its digits give it away.
_WORDS = re.compile(r"^(?=\D*$).*(?:[a-z]{3}|[A-Z]{6})|[a-z]{6}|^[^A-Z]*[ぁ-ゖァ-ヺｦ-ﾝ一-龥]|[ぁ-ゖァ-ヺ一-龥]\D*$")


def mark_substance(expected: Formula, answer: str, also_accept: Sequence[str] = ()) -> Mark:
    as_formula = mark_formula(expected, answer)
    # A teacher's name for CO may be "CO", and that must not let Co in.
    if as_formula.right or tidy(answer).lower() == str(expected).lower():
        return as_formula
    as_name = mark_name(expected, answer, also_accept)
    if as_name.right:
        return as_name
    if both := formula_with_name(expected, answer, also_accept):
        return both
    if as_formula.mistake == "look-alike" or as_formula.mistake not in (None, *SLIPS):
        return as_formula
    is_a_name = as_formula.mistake == "wrong-form" or _WORDS.search(tidy(answer))
    return as_name if is_a_name or as_name.mistake == "wrong-oxidation-state" else as_formula


def formula_with_name(expected: Formula, answer: str, also_accept: Sequence[str] = ()) -> Mark | None:
    """The mark of an answer that gives both, in either order, if both are right."""
    typed = tidy(answer)
    for joint in islice(_JOINT.finditer(typed), _MOST_JOINTS) if len(typed) < _LONGEST_PAIR else ():
        first, second = typed[: joint.start()], typed[joint.end() :]
        for half in (second, second[1:-1]) if second.startswith("(") and second.endswith(")") else (second,):
            for formula, name in ((first, half), (half, first)):
                if _spells(expected, formula) and mark_name(expected, name, also_accept).right:
                    return mark if (mark := mark_formula(expected, formula)).right else None
    return None


def _spells(expected: Formula, text: str) -> bool:
    try:
        return is_spelling(expected, parse(text))
    except FormulaError:
        return False
