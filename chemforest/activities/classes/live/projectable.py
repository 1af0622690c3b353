"""What of a pupil's answer may go on the projector unseen by the teacher: only what was read as chemistry.

That it parses is not enough, since symbols can spell words, and an equation's conditions can hold any text.
"""

import re
from collections.abc import Sequence
from contextlib import suppress

from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.identity import identify
from chemforest.chemistry.substances.lookup.name_search import identity_named
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual
from chemforest.core.text import fold, narrow
from chemforest.teaching.glossary import terms_named
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.question import both

_LONGEST = 80
_NUMBERS = re.compile(r"([-+−]?[0-9]{1,7}(?:(?:[.,:/ ]|, | : | ?[×x] ?10\^-?|e-?)[0-9]{1,7}){0,5}) ?(.*)")
_SYMBOL = re.compile("[A-Z][a-z]?")


def as_chemistry(question: Question, typed: str) -> Bilingual | None:
    text = narrow(typed).strip()
    if len(text) > _LONGEST:
        return None
    for label, choice in zip(question.key.labels, question.choices, strict=True):
        if fold(text).strip("().") == label:
            return choice.text
    for read in (_formula, _equation, _in_another_case, _number, _name):
        with suppress(ChemforestError):
            if reading := read(question, text):
                return both(reading)
    return None


def _formula(question: Question, text: str) -> object:
    formula = parse(text)
    return formula if identify(formula).status == "known" or _are_tries(question, [formula]) else None


def _equation(question: Question, text: str) -> object:
    equation = parse_equation(text)
    if question.type.keyboard != "equation" or equation.conditions or any(term.remark for term in equation.terms):
        return None
    return equation if _are_tries(question, [term.formula for term in equation.terms]) else None


def _are_tries(question: Question, formulas: Sequence[Formula]) -> bool:
    """Made of the question's own elements, but for one, with no symbol oftener than its substances have it."""
    if len(formulas) > 1:
        written = re.split(r"\s+", " ".join(question.key.answers))
    else:
        written = list(question.key.answers if question.type.keyboard == "formula" else ())
    own = [_SYMBOL.findall(each) for each in (*written, question.subject or "", *question.substances)]
    own += [[symbol] for symbol in question.cards]
    typed = [_SYMBOL.findall(formula.plain()) for formula in formulas]
    used, elements = {symbol for each in typed for symbol in each}, {symbol for each in own for symbol in each}
    repeated = {(symbol, each.count(symbol)) for each in typed for symbol in each if each.count(symbol) > 1}
    return (
        bool(used & elements)
        and len(used - elements) <= 1
        and all(any(each.count(symbol) >= times for each in own) for symbol, times in repeated)
    )


def _in_another_case(question: Question, text: str) -> object:
    return text if text.isascii() and text.lower() in map(str.lower, question.accepted()) else None


def _number(question: Question, text: str) -> object:
    found = _NUMBERS.fullmatch(text)
    own = _NUMBERS.fullmatch(question.answer.en)
    if not found or not (own or question.type.keyboard in ("number", "equation")):
        return None
    return text if found[2] in ("", "%", own and own[2], *question.key.units) else None


def _name(_question: Question, text: str) -> object:
    """In our own spelling."""
    if (identity := identity_named(text)) and identity.name:
        return identity.name.text
    return next((term.name for term in terms_named(text)), None)
