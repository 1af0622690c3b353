"""What a pupil says an amount is of: a formula or a name, alone or as in H2=4 g."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import permutations

from chemforest.chemistry.elements import DIATOMIC
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.amounts import Amount, read_amount
from chemforest.chemistry.quantities.conversion import Solution
from chemforest.chemistry.quantities.numerals import LONGEST
from chemforest.chemistry.quantities.yields import Given
from chemforest.chemistry.substances.gases import state_of
from chemforest.chemistry.substances.lookup.naming import implausible
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold_name, narrow, shorten
from chemforest.teaching.explanation.subject import find_subject

# Hydrochloric acid and ammonia water share their formulas with gases.
_NAME_OF_A_SOLUTION = re.compile("(acid|solution|water|酸|さん|水|すい|液|えき)$|^(aqueous|dilute|希|うすい|薄い)")
# Dry ice is CO2, but has no gas volume, and steam has one.
_STATE_IN_NAME = {
    "s": re.compile("^solid|^(dry)?ice$|あいす$|^氷$|^こおり$|^固体"),
    "l": re.compile("^liquid|^液体"),
    "g": re.compile("^gaseous|^steam$|vapou?r$|蒸気$|じょうき$|^気体"),
}
_BEFORE_MEASURE = re.compile(r"(?:\s*[=:]\s*|\s+|(?<=[ぁ-ヺー一-鿿]))(?=\.?\d)")
_AFTER_MEASURE = re.compile(r"\s+(?:of\s+)?|の")
_OF_A_SOLUTION = re.compile(r"\s(?:of|at)\s|[@;]|(?:(?<=[^\d\s])|(?<=[mM]3))\s*[,、]|(?<![0個])の|(?<=[ML])\s(?=\.?\d)")


def measured_substance(text: str) -> tuple[Formula, list[Message]]:
    """One unit of it, with any state, and notes on how it was read."""
    subject = find_subject(text)
    unit, notes = subject.formula, list(subject.notes)
    dissolved = _NAME_OF_A_SOLUTION.search(fold_name(text)) and state_of(unit) == "gas"
    if unit.atoms != subject.written.atoms:
        notes.append(Message("convert.coefficient-ignored", formula=unit))
    named = next((state for state, words in _STATE_IN_NAME.items() if words.search(fold_name(text))), None)
    state = "aq" if dissolved else subject.written.state or named
    return Formula(unit.parts, int(unit.charge), state), notes if subject.notes else notes + doubts_about(unit)


def doubts_about(formula: Formula) -> list[Message]:
    """The arithmetic works for NaCl2 too, but it must not pass as a substance."""
    likely = implausible(formula)
    return [Message("convert.not-a-substance", formula=formula, likely=likely)] if likely else []


def single_atoms_in(formulas: Iterable[Formula]) -> list[Message]:
    """H2 + O -> H2O balances, but the pupil has probably forgotten that oxygen is O2."""
    lone = [text for text in map(str, formulas) if text in DIATOMIC]
    return [Message("balance.single-atoms", atom=symbol, molecule=parse(f"{symbol}2")) for symbol in lone]


def read_measure(text: str) -> tuple[Amount, Amount | None]:
    """An amount, or the volume of a solution with its concentration: 25 mL of 0.1 M, in either order."""
    pieces = _OF_A_SOLUTION.split(narrow(text)) if len(text) <= LONGEST else []
    if len(pieces) == 2:
        amounts = [read_amount(piece) for piece in pieces]
        for volume, strength in permutations(amounts):
            if volume.unit and volume.unit.kind == "volume" and _is_concentration(strength):
                return volume, strength
    return read_amount(text), None


def read_given(text: str, *, concentration_alone: bool = False) -> Given:
    """H2=4 g, H2 4 g or 4 g of H2, and for a solution HCl=25 mL of 0.1 M."""
    typed = narrow(text).strip()
    for species, measure in _ways_to_cut(typed) if len(typed) <= 2 * LONGEST else ():
        with suppress(ChemforestError):
            if (given := _given(species, measure, concentration_alone)) and given.amount.unit:
                return given
    # Where = marks the cut, the fault in either half can be named.
    species, _, measure = typed.rpartition("=")
    if species.strip() and (given := _given(species, measure, concentration_alone)):
        return given
    raise ChemforestError("balance.not-a-given", text=shorten(text))


def given_of(species: Formula, measure: str) -> Given:
    """Where the substance is known already, and only its amount was typed."""
    amount, strength = read_measure(measure)
    return Given(species, amount, Solution(concentration=strength))


def _ways_to_cut(text: str) -> Iterator[tuple[str, str]]:
    """Into a species and its measure. A formula may have spaces and = in it too."""
    for cut in _BEFORE_MEASURE.finditer(text):
        yield text[: cut.start()], text[cut.end() :]
    for cut in _AFTER_MEASURE.finditer(text):
        yield text[cut.end() :], text[: cut.start()]


def _given(species: str, measure: str, concentration_alone: bool) -> Given | None:
    amount, strength = read_measure(measure)
    if _is_concentration(amount) and not concentration_alone:
        return None
    formula, _ = measured_substance(species)
    return Given(formula, amount, Solution(concentration=strength))


def _is_concentration(amount: Amount) -> bool:
    return amount.unit is not None and amount.unit.kind.endswith("concentration")
