"""Looks behind a refusal by the parser for what was meant, and for what to type instead."""

import re
from collections.abc import Iterable
from functools import cache

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.builder import ROMAN_NUMERALS, read_formula
from chemforest.chemistry.formulas.formula import FormulaError
from chemforest.chemistry.formulas.spelling import RAISED_COUNT, SIGN, STATE, lower_counts, on_the_line
from chemforest.chemistry.notation.suggestions import respellings
from chemforest.chemistry.substances.entries import substance_named
from chemforest.chemistry.substances.lookup.look_alikes import is_known, known_look_alikes
from chemforest.core.text import fold_name, narrow

_LONGEST_REPAIRED = 60
_LIMITS = ("too-long", "too-deep", "too-many-atoms", "too-many-digits")
_SPELLING_FAULTS = ("unknown-element", "stray-character", "zero-for-o", "zero-count", "misplaced-character")
_STATE_SLIPS = {"(ag)": "(aq)", "(a9)": "(aq)", "(aq.)": "(aq)", "(1)": "(l)", "(|)": "(l)", "(9)": "(g)", "(q)": "(g)"}
_QUOTES = " '\"`‘’“”「」"
_CHARGES = re.compile(r"\^?\d?[+−ー-]|[⁰¹²³⁴-⁹]*[⁺⁻]|\^?[+−ー-]")
_VARIABLE_COUNT = re.compile(r"(?<=[)\]·・*])[nxy](?![a-z])|[ₙₓ]")
_BETWEEN_FORMULAS = re.compile(r"(?<=\s)[+＋](?=\s+\w)|-+>|=>|[→⟶⇄⇌]")
_RAISED_ZERO = re.compile(r"(?<=[A-Za-z])(?:\^0|\^\{0\}|⁰)\s*$")
_CHARGE_AFTER_STATE = re.compile(rf"({STATE})\^?([0-9]?[+−-])\s*$")


def diagnosed(text: str, error: FormulaError) -> FormulaError:
    if error.code in _LIMITS or error.suggestions or len(text) > _LONGEST_REPAIRED:
        return error
    better = (
        _name(text)
        or _misplaced_charge(text)
        or _not_one_formula(text)
        or _raised_count(text)
        or _mistyped_state(text)
        or _misspelling(text, error)
    )
    return better or error.suggesting(_repairs(text, error))


def _name(text: str) -> FormulaError | None:
    if known_look_alikes(text):
        return None
    substance = substance_named(text)
    formula = substance.formula if substance else _symbols_by_name().get(fold_name(text))
    return FormulaError("formula.name-not-formula").at(text, 0).suggesting([formula]) if formula else None


@cache
def _symbols_by_name() -> dict[str, str]:
    return {fold_name(name): each.symbol for each in elements().values() for name in (each.name.en, each.name.ja)}


def _misplaced_charge(text: str) -> FormulaError | None:
    """Neither Fe^0 nor Na(aq)+ is a slip of the keys."""
    if zero := _RAISED_ZERO.search(text):
        return FormulaError("formula.zero-charge").at(text, zero.start()).suggesting(_valid([text[: zero.start()]]))
    late = _CHARGE_AFTER_STATE.search(text)
    if late and (moved := _valid([f"{text[: late.start()]}^{late[2]}{late[1]}"])):
        return FormulaError("formula.charge-after-state").at(text, late.start(2)).suggesting(moved)
    return None


def _not_one_formula(text: str) -> FormulaError | None:
    for key, pattern in (("formula.variable-count", _VARIABLE_COUNT), ("formula.several-formulas", _BETWEEN_FORMULAS)):
        if found := pattern.search(text):
            return FormulaError(key).at(text, found.start())
    return None


def _raised_count(text: str) -> FormulaError | None:
    raised = re.search(RAISED_COUNT, text)
    lowered = _valid([lower_counts(text)]) if raised else []
    if raised and lowered:
        lowered = [
            ion for ion in _valid([text + "+", text + "-"]) if is_known(ion) and not is_known(lowered[0])
        ] or lowered
        return FormulaError("formula.superscript-count").at(text, raised.start()).suggesting(lowered)
    return None


def _mistyped_state(text: str) -> FormulaError | None:
    typed = narrow(text).rstrip()
    for slip, state in _STATE_SLIPS.items():
        if typed.endswith(slip) and (meant := _valid([typed.removesuffix(slip) + state])):
            return FormulaError("formula.unknown-state").at(text, len(typed) - len(slip) + 1).suggesting(meant)
    return None


def _misspelling(text: str, error: FormulaError) -> FormulaError | None:
    if error.code not in _SPELLING_FAULTS and not narrow(text).strip().startswith("0"):
        return None
    suggestions = known_look_alikes(text) or _valid(respellings(text))
    if not suggestions:
        return None
    typed = on_the_line(text)
    recased = [suggestion for suggestion in suggestions if on_the_line(suggestion).lower() == typed.lower()]
    if recased:
        position = _first_difference(text, on_the_line(recased[0]))
        return FormulaError("formula.wrong-case").at(text, position).suggesting(recased)
    position = _first_difference(text, on_the_line(suggestions[0]))
    if narrow(text[position]) == "0":
        error = FormulaError("formula.zero-for-o").at(text, position)
    return error.suggesting(suggestions)


def _first_difference(text: str, suggestion: str) -> int:
    shown = [(position, char) for position in range(len(text)) for char in on_the_line(text[position])]
    return next((position for (position, char), meant in zip(shown, suggestion, strict=False) if char != meant), 0)


def _repairs(text: str, error: FormulaError) -> list[str]:
    position = error.position or 0
    before, after = text[:position], text[position + 1 :]
    closer = error.message.arguments.get("closer", "")
    guesses: list[str] = []
    sure: list[str] = []
    match error.code:
        case "unclosed-bracket":
            guesses = [f"{text[:cut]}{closer}{text[cut:]}" for cut in range(position + 2, len(text) + 1)]
            guesses.append(before + after)
            sure = [f"{text.rstrip()}{closer}"]
        case "unopened-bracket":
            guesses = [f"{text[:cut]}({text[cut:]}" for cut in range(position)]
            sure = [before + after]
        case "mismatched-bracket":
            sure = [f"{before}{closer}{after}"]
        case "missing-dot":
            rest = text[position:] if text[position].isnumeric() else after
            sure = [f"{before.rstrip()}·{rest}"]
        case "charge-inside":
            guesses = [_CHARGES.sub("", narrow(text)), SIGN.sub("", narrow(text))]
        case "roman-numeral":
            charge = ROMAN_NUMERALS.index(str(error.message.arguments["numeral"])) + 1
            guesses = [before + (narrow(text[position:]).partition(")")[2] or f"^{charge}+")]
        case "unfinished" | "stray-character" | "misplaced-character" | "mixed-signs":
            guesses = [after + text[position], before + after, text.strip(_QUOTES)]
            sure = [] if before.strip() and after.strip() else [before + after]
    return [guess for guess in _valid(guesses + sure) if is_known(guess)][:1] or _valid(sure)


def _valid(candidates: Iterable[str]) -> list[str]:
    """Those that parse, in plain text."""
    valid = []
    for candidate in candidates:
        try:
            valid.append(str(read_formula(candidate)))
        except FormulaError:
            continue
    return list(dict.fromkeys(valid))
