"""Says in a formula's own terms what the grammar refused."""

from lark import UnexpectedInput, UnexpectedToken

from chemforest.chemistry.formulas.formula import FormulaError
from chemforest.chemistry.formulas.spelling import SIGN
from chemforest.core.text import narrow, printable


def syntax_error(text: str, unexpected: UnexpectedInput) -> FormulaError:
    """Names what stood where the grammar had no place for it."""
    if not narrow(text).strip():
        return FormulaError("formula.empty").at(text, 0)
    position = unexpected.pos_in_stream or 0
    kind = unexpected.token.type if isinstance(unexpected, UnexpectedToken) else ""
    history = getattr(unexpected, "token_history", None) or [None]
    before = history[-1]
    before_kind = before.type if before is not None else ""
    if kind == "$END":
        return FormulaError("formula.unfinished").at(text, len(text.rstrip()) - 1)
    if before is not None and "CHARGE" in before_kind and kind:
        if SIGN.fullmatch(narrow(text[position])):
            return FormulaError("formula.mixed-signs").at(text, position)
        key = "formula.missing-dot" if _is_dash_and_coefficient(before) else "formula.charge-inside"
        return FormulaError(key).at(text, before.start_pos)
    if kind in ("COUNT", "COEFFICIENT") and before_kind in ("COUNT", "SUBSCRIPT"):
        return FormulaError("formula.missing-dot").at(text, position)
    if kind == "DOT" and _is_inside_brackets(text, position):
        return FormulaError("formula.dot-in-brackets").at(text, position)
    character = printable(text[position : position + 1])
    if character.islower() and narrow(character).isascii():
        return FormulaError("formula.unknown-element", symbol=character).at(text, position)
    key = "formula.misplaced-character" if kind else "formula.stray-character"
    return FormulaError(key, character=character).at(text, position)


def _is_dash_and_coefficient(token: str) -> bool:
    """CuSO4-5H2O"""
    return token[-1].isdecimal() and token[0] not in "+＋^"


def _is_inside_brackets(text: str, position: int) -> bool:
    before = narrow(text[:position])
    return sum(map(before.count, "([{")) > sum(map(before.count, ")]}"))
