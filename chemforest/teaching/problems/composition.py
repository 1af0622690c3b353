"""What a formula or an element is made of: shares by mass, and isotopes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.amounts import Amount, read_number, read_percent
from chemforest.chemistry.quantities.conversion import GRAMS, Working
from chemforest.chemistry.quantities.units import PERCENT
from chemforest.chemistry.substances.salts import split_hydrate
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.teaching.problems import field_readers
from chemforest.teaching.problems.problem import Calculation, Field, Problem, Result, Solved, result

_HEAVIEST = 300
# No element's isotopes differ by more. Anything wider is a slip, such as the two numbers swapped.
_WIDEST_SPREAD = 40
_SYMBOL_BESIDE_A_MASS = re.compile(r"^([A-Z][a-z]?)-?(?=\d)|(?<=\d)([A-Z][a-z]?)$")


class Isotope(NamedTuple):
    mass: Amount
    abundance: Amount


def share(sheet: Calculation, substance: Formula, part: Formula, sample: Amount | None = None) -> Solved:
    """Of an element, or of a hydrate's water."""
    if len(part.atoms) == 1:
        [key] = part.atoms
        part, count = parse(key if key in elements() else f"[{key}]"), substance.atoms.get(key, 0)
    else:
        count = split_hydrate(substance)[1] * substance.coefficient if str(part.species()) == "H2O" else 0
    if not count:
        parts = [*substance.atoms, *(["H₂O"] if split_hydrate(substance)[1] else [])]
        raise ChemforestError("solve.not-a-part", part=part.species(), formula=substance, parts=parts)
    whole = Working(substance, sheet.conventions, sheet=sheet).molar_mass().number
    own = Working(part, sheet.conventions, sheet=sheet).molar_mass().number
    if count != 1:
        own = sheet.work(Message("solve.step-part", part=part.species()), own, "×", float(count))
    percent = sheet.work(Message("solve.step-share", part=part.species()), own, "÷", whole, "×", 100, unit=PERCENT)
    results = [Result("share", Message("solve.share-of", part=part.species()), percent)]
    if sample:
        title = Message("solve.step-in-sample", part=part.species())
        mass = sheet.work(title, sheet.in_unit(sample, GRAMS), "×", own, "÷", whole, unit=GRAMS)
        results.append(Result("mass", Message("solve.mass-of", substance=part.species()), mass))
    return sheet.solved(*results)


def isotopes(sheet: Calculation, isotopes: Sequence[Isotope], relative: bool = False) -> Solved:
    """Abundances add up to 100 or to 1, unless they are `relative`, as 3 to 1 is."""
    masses = [each.mass.value for each in isotopes]
    if len(set(masses)) < len(masses):
        raise ChemforestError("solve.isotope-twice")
    if min(masses) < 1 or max(masses) > _HEAVIEST or max(masses) - min(masses) > _WIDEST_SPREAD:
        raise ChemforestError("solve.unlikely-isotopes", masses=[each.mass for each in isotopes])
    total = Amount(round(sum(each.abundance.value for each in isotopes), 12), None, 0)
    if not relative and abs(total.value - 100) > 1 and abs(total.value - 1) > 0.01:
        raise ChemforestError("solve.abundances-not-100", total=total)
    terms = [term for each in isotopes for term in ("+", each.mass, "×", each.abundance.number)][1:]
    weighted = Amount(sum(each.mass.value * each.abundance.value for each in isotopes))
    weighted = sheet.line(Message("solve.step-weighted"), terms, weighted)
    mean = sheet.work(Message("solve.step-mean"), weighted, "÷", total)
    return sheet.solved(result("atomic-mass", mean))


def _isotope(text: str, sheet: Calculation) -> Isotope:
    """63=69, 62.93=69.2%, Cu-63=69 or 63Cu=69."""
    mass, abundance = field_readers.pair(text, "63=69")
    isotope = Isotope(
        Amount(read_number(_SYMBOL_BESIDE_A_MASS.sub("", mass)), None, 0),
        field_readers.above_zero(read_percent(abundance)),
    )
    sheet.measured(isotope.abundance)
    return isotope


SHARE = Problem(
    "share",
    share,
    (
        Field("substance", field_readers.substance, "NH4NO3", required=True, positional=True),
        Field("part", field_readers.substance, "N", required=True, positional=True),
        Field("sample", field_readers.quantity("g"), "50 g"),
    ),
)
ISOTOPES = Problem(
    "isotopes",
    isotopes,
    (
        Field("isotopes", _isotope, "63=69", required=True, many=True, positional=True),
        Field("relative", field_readers.switch, ""),
    ),
)
