"""A formula from percentages or masses."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.amounts import Amount, read_amount, read_percent
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.conversion import GRAMS, Solution, Working
from chemforest.chemistry.quantities.ratios import Ratio
from chemforest.chemistry.quantities.units import PERCENT
from chemforest.chemistry.substances.identity import identify
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.teaching.measured import doubts_about
from chemforest.teaching.problems import field_readers
from chemforest.teaching.problems.problem import Calculation, Field, Problem, Solved, result

_REST = ("rest", "残り", "のこり")
_FURTHEST_FROM_100 = 2
_FURTHEST_FROM_MOLAR_MASS = 0.03
_MOST_ATOMS = 1000


class Share(NamedTuple):
    part: Formula  # one atom, or the salt or the water of a hydrate
    amount: Amount | None  # None for the rest of 100%


def empirical(sheet: Calculation, parts: Sequence[Share], molar_mass: Amount | None = None) -> Solved:
    parts = _in_written_order(parts)
    amounts = _masses(sheet, parts)
    workings = [Working(each.part, sheet.conventions, sheet=sheet) for each in parts]
    moles = [working.to_moles(amount, Solution()) for working, amount in zip(workings, amounts, strict=True)]
    least = min(moles, key=lambda amount: amount.value)
    ratios = [amount.value / least.value for amount in moles]
    shown = Ratio(tuple(round(each, 2) for each in ratios))
    sheet.say(Message("solve.step-by-smallest", smallest=least), _ratio_line(parts, shown))
    doubts = [_doubt(each.part, amount) for each, amount in zip(parts, amounts, strict=True)]
    has_carbon = "C" in [str(each.part) for each in parts]
    fits = list(_factors(ratios, [doubt + doubts[moles.index(least)] for doubt in doubts], has_carbon))
    if not fits or max(ratios) > _MOST_ATOMS:
        raise ChemforestError("solve.no-whole-ratio", ratio=shown)
    if molar_mass:
        fits.sort(key=lambda fit: not _multiple(sheet.conventions.molar_mass(_formula(parts, ratios, fit)), molar_mass))
    factor = fits[0]
    whole = Ratio(tuple(round(each * factor) for each in ratios))
    if whole != shown:
        title = Message("solve.step-scale-up", factor=factor) if factor > 1 else Message("solve.step-round")
        sheet.say(title, _ratio_line(parts, whole))
    simplest = _formula(parts, ratios, factor)
    if _has_too_much_hydrogen(simplest):
        sheet.note(Message("solve.too-much-hydrogen", formula=simplest))
    if not molar_mass:
        sheet.note(*([] if has_carbon or "H" in simplest.atoms else doubts_about(simplest)))
        return sheet.solved(result("empirical", simplest))
    molecular = _formula(parts, whole.terms, _times(sheet, simplest, molar_mass))
    return sheet.solved(result("molecular", molecular), result("empirical", simplest))


def _in_written_order(parts: Sequence[Share]) -> list[Share]:
    """As typed, but with metals first, C and H before the rest of an organic compound, and water last."""
    texts = [str(each.part) for each in parts]
    if len(set(texts)) < max(2, len(texts)):
        raise ChemforestError("solve.parts-repeated")
    if compounds := [each.part for each in parts if len(each.part.atoms) > 1]:
        if len(parts) != 2 or "H2O" not in texts or not any(identify(each).ions for each in compounds):
            raise ChemforestError("solve.not-an-element", formula=compounds[0])
        return sorted(parts, key=lambda each: str(each.part) == "H2O")
    metals = [text for text in texts if text in elements() and elements()[text].metal]
    front = metals or (["C", "H"] if "C" in texts else [])
    order = [*front, *texts[1:], "O"] if texts[0] == "O" and not {"H", "F"} & set(texts) else [*front, *texts]
    return sorted(parts, key=lambda each: order.index(str(each.part)))


def _masses(sheet: Calculation, parts: Sequence[Share]) -> list[Amount]:
    """Percentages become the grams in 100 g."""
    given = [each.amount for each in parts if each.amount]
    percents = [amount for amount in given if amount.unit == PERCENT]
    if not percents and len(given) == len(parts):
        return given
    if len(percents) < len(given) or len(given) < len(parts) - 1:
        raise ChemforestError("solve.percentages-mixed")
    total = Amount(round(sum(each.value for each in percents), 10), PERCENT, 0)
    has_rest = len(given) < len(parts)
    if total.value >= 100 if has_rest else abs(total.value - 100) > _FURTHEST_FROM_100:
        raise ChemforestError("solve.percentages-not-100", total=total)
    shares = [
        each.amount or sheet.work(Message("solve.step-rest-of-100"), 100, "−", total.number, unit=PERCENT)
        for each in parts
    ]
    masses = [replace(amount, unit=GRAMS) for amount in shares]
    listed = [Message("solve.result", label=each.part, value=mass) for each, mass in zip(parts, masses, strict=True)]
    sheet.say(Message("solve.step-in-100-g"), Message("solve.listed", items=listed))
    return masses


def _doubt(part: Formula, amount: Amount) -> float:
    """How far off its moles may be, as a fraction: by rounding, and by being worked with another table of weights."""
    last_place = min(1.0, 10.0 ** (math.floor(math.log10(amount.value)) + 1 - (amount.figures or 6)))
    tables = abs(Conventions("school").molar_mass(part) / part.grams_per_mole - 1)
    return min(last_place / 2 / amount.value, 0.015) + tables + 0.001


def _factors(ratios: Sequence[float], doubts: Sequence[float], has_carbon: bool) -> Iterator[int]:
    """What makes every ratio nearly whole, the likeliest first. Only exact data may claim a large factor."""
    rough = [0.03] * len(ratios)
    trials = [
        (6, doubts, 0.25),
        (4, rough, 0.1),
        (12 if has_carbon else 0, doubts, 0.25),
        (4, [1.0] * len(ratios), 0.1),
    ]
    for most, fractions, distance in trials:
        for factor in range(1, most + 1):
            gaps = [abs(ratio * factor - round(ratio * factor)) for ratio in ratios]
            allowed = [ratio * factor * fraction for ratio, fraction in zip(ratios, fractions, strict=True)]
            is_near = max(gaps) <= distance and all(map(float.__le__, gaps, allowed))
            if is_near and math.gcd(*(round(ratio * factor) for ratio in ratios)) == 1:
                yield factor


def _has_too_much_hydrogen(formula: Formula) -> bool:
    """More than an organic molecule's bonds can hold."""
    atoms = formula.atoms
    is_organic = "C" in atoms and set(atoms) <= set("CHON")
    return is_organic and atoms.get("H", 0) > 2 * atoms["C"] + 2 + 3 * atoms.get("N", 0)


def _formula(parts: Sequence[Share], ratios: Sequence[float], factor: int) -> Formula:
    counts = ["" if round(ratio * factor) == 1 else str(round(ratio * factor)) for ratio in ratios]
    if str(parts[-1].part) == "H2O":
        return parse(f"{counts[0]}{parts[0].part}·{counts[1]}H2O")
    return parse("".join(f"{each.part}{count}" for each, count in zip(parts, counts, strict=True)))


def _multiple(simplest: float, molar_mass: Amount) -> int:
    """How many of the simplest unit make the molar mass, or 0 where no whole number does."""
    times = molar_mass.to("g/mol").value / simplest
    is_whole = math.isclose(times, round(times), rel_tol=_FURTHEST_FROM_MOLAR_MASS) and abs(times - round(times)) < 0.2
    return round(times) if is_whole and times <= _MOST_ATOMS else 0


def _times(sheet: Calculation, simplest: Formula, molar_mass: Amount) -> int:
    unit = Working(simplest, sheet.conventions, sheet=sheet).molar_mass()
    if not (times := _multiple(unit.value, molar_mass)):
        raise ChemforestError("solve.molar-mass-misfit", molar_mass=molar_mass, formula=simplest, unit=unit)
    sheet.work(Message("solve.step-times", formula=simplest), molar_mass, "÷", unit)
    return times


def _ratio_line(parts: Sequence[Share], ratio: Ratio) -> Message:
    return Message("convert.equals", left=" : ".join(each.part.unicode() for each in parts), result=ratio)


def _share(text: str, sheet: Calculation) -> Share:
    """C=40, C=40%, Fe=7.0g, O=0.3mol or O=rest."""
    name, size = field_readers.pair(text, "C=40")
    part = field_readers.substance(name, sheet).species()
    if len(part.atoms) == 1 and (symbol := next(iter(part.atoms))) in elements():
        part = parse(symbol)
    if part.charge:
        raise ChemforestError("solve.not-an-element", formula=part)
    if fold(size) in _REST:
        return Share(part, None)
    try:
        amount = read_percent(size)
    except ChemforestError:
        amount = read_amount(size)
    if amount.required_unit().kind not in ("share", "mass", "amount"):
        raise amount.not_a(GRAMS)
    sheet.measured(field_readers.above_zero(amount))
    return Share(part, amount)


def _molar_mass(text: str, _sheet: Calculation) -> Amount:
    amount = field_readers.above_zero(read_amount(text))
    per_mole = read_amount("1 g/mol").required_unit()
    return replace(amount, unit=per_mole) if amount.unit in (None, GRAMS) else amount.to(per_mole)


EMPIRICAL = Problem(
    "empirical",
    empirical,
    (
        Field("parts", _share, "C=40", required=True, many=True, positional=True),
        Field("molar-mass", _molar_mass, "180"),
    ),
)
