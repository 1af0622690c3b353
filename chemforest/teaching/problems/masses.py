"""Reacting masses without moles: a fixed ratio, conservation of mass, and percentage yield."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from chemforest.chemistry.quantities.amounts import Amount
from chemforest.chemistry.quantities.conversion import GRAMS
from chemforest.chemistry.quantities.ratios import Ratio, read_ratio
from chemforest.chemistry.quantities.units import PERCENT
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import shorten
from chemforest.teaching.problems import field_readers
from chemforest.teaching.problems.problem import Calculation, Field, Problem, Result, Solved, require, result

_LARGEST_TERM = 12
_AGREEMENT = 0.02


class Names(NamedTuple):
    """What the working calls two substances and their compound."""

    first: object = Message("solve.name-first")
    second: object = Message("solve.name-second")
    product: object = Message("solve.name-product")

    def result(self, name: str, mass: Amount) -> Result:
        return Result(name, Message("solve.mass-of", substance=getattr(self, name)), mass)


_UNNAMED = Names()


def ratio(
    sheet: Calculation,
    ratio: Ratio | None = None,
    first: Amount | None = None,
    second: Amount | None = None,
    product: Amount | None = None,
    names: Names = _UNNAMED,
) -> Solved:
    """With the ratio, any one mass gives the others. Without it, any two masses give the ratio."""
    first, second, product = (mass and sheet.in_unit(mass, GRAMS) for mass in (first, second, product))
    if ratio is None:
        require(2, first=first, second=second, product=product)
        return _ratio_from_masses(sheet, first, second, product, names)
    if first and second and not product:
        return _with_one_left_over(sheet, ratio, first, second, names)
    require(1, first=first, second=second, product=product)
    one, other = ratio.terms
    if product:
        whole = sheet.work(Message("solve.step-parts-in-all", **names._asdict()), one, "+", other).value
        first = _in_proportion(sheet, names.product, product, names.first, Ratio((whole, one)))
        second = _rest(sheet, product, first, names.first, names.second, names)
        return sheet.solved(names.result("first", first), names.result("second", second))
    if first:
        second = _in_proportion(sheet, names.first, first, names.second, ratio)
        found = names.result("second", second)
    else:
        assert second
        first = _in_proportion(sheet, names.second, second, names.first, Ratio((other, one)))
        found = names.result("first", first)
    return sheet.solved(found, names.result("product", _together(sheet, first, second, names)))


def _in_proportion(sheet: Calculation, known: object, mass: Amount, wanted: object, parts: Ratio) -> Amount:
    title = Message("solve.step-proportion", known=known, wanted=wanted, ratio=parts)
    return sheet.work(title, mass, "×", parts.terms[1], "÷", parts.terms[0], unit=GRAMS)


def _together(sheet: Calculation, first: Amount, second: Amount, names: Names) -> Amount:
    return sheet.work(Message("solve.step-together", **names._asdict()), first, "+", second, unit=GRAMS)


def _rest(sheet: Calculation, product: Amount, part: Amount, known: object, wanted: object, names: Names) -> Amount:
    if part.value >= product.value:
        raise ChemforestError("solve.part-exceeds-product", part=part, product=product)
    title = Message("solve.step-rest", known=known, wanted=wanted, product=names.product)
    return sheet.work(title, product, "−", part, unit=GRAMS)


def _with_one_left_over(sheet: Calculation, ratio: Ratio, first: Amount, second: Amount, names: Names) -> Solved:
    one, other = ratio.terms
    if first.value / one <= second.value / other:
        spare, had = names.second, second
        used = second = _in_proportion(sheet, names.first, first, names.second, ratio)
    else:
        spare, had = names.first, first
        used = first = _in_proportion(sheet, names.second, second, names.first, Ratio((other, one)))
    results = [names.result("product", _together(sheet, first, second, names))]
    if not math.isclose(had.value, used.value):
        left = sheet.work(Message("solve.step-left-over", substance=spare), had, "−", used, unit=GRAMS)
        results.append(Result("left_over", Message("solve.left-over", substance=spare), left))
    return sheet.solved(*results)


def _ratio_from_masses(
    sheet: Calculation, first: Amount | None, second: Amount | None, product: Amount | None, names: Names
) -> Solved:
    if product and first:
        second = _rest(sheet, product, first, names.first, names.second, names)
    elif product and second:
        first = _rest(sheet, product, second, names.second, names.first, names)
    assert first and second
    simplest, is_exact = _simplest(first.value, second.value)
    working = Message("solve.ratio-is", first=first, second=second, sign="=" if is_exact else "≈", ratio=simplest)
    sheet.say(Message("solve.step-simplest-ratio", first=names.first, second=names.second), working)
    return sheet.solved(result("ratio", simplest))


def _simplest(first: float, second: float) -> tuple[Ratio, bool]:
    """The smallest whole numbers that measured masses could stand for, and whether they are just so."""
    low, high = sorted((first, second))
    fractions = [Fraction(high / low).limit_denominator(most) for most in range(1, _LARGEST_TERM + 1)]
    exact = [each for each in fractions if math.isclose(each, high / low)]
    near = [each for each in fractions if math.isclose(each, high / low, rel_tol=_AGREEMENT)]
    larger, smaller = (exact or near or fractions[-1:])[0].as_integer_ratio()
    return Ratio((larger, smaller) if first >= second else (smaller, larger)), bool(exact)


def conservation(sheet: Calculation, before: Sequence[Amount] = (), after: Sequence[Amount] = ()) -> Solved:
    """The one mass that was not measured, on whichever side is the lighter."""
    if not (before and after) and len(before or after) < 2:
        raise ChemforestError("solve.too-few-given", count=2, fields=[each.label for each in CONSERVATION.fields])
    if not before or not after:
        side = "product" if before else "reactant"
        whole = _total(sheet, "conserved", before or after)
        return sheet.solved(Result(side, Message(f"solve.only-{side}"), whole))
    start, end = _total(sheet, "before", before), _total(sheet, "after", after)
    if math.isclose(start.value, end.value):
        sheet.note(Message("solve.nothing-missing"))
    side, larger, smaller = ("product", start, end) if start.value >= end.value else ("reactant", end, start)
    missing = sheet.work(Message(f"solve.step-missing-{side}"), larger, "−", smaller, unit=GRAMS)
    return sheet.solved(Result(side, Message(f"solve.missing-{side}"), missing))


def _total(sheet: Calculation, side: str, masses: Sequence[Amount]) -> Amount:
    first, *others = (sheet.in_unit(mass, GRAMS) for mass in masses)
    added: list[Amount | str] = [term for mass in others for term in ("+", mass)]
    return sheet.work(Message(f"solve.step-total-{side}"), first, *added, unit=GRAMS) if others else first


def percentage_yield(
    sheet: Calculation, actual: Amount | None = None, theoretical: Amount | None = None, percent: Amount | None = None
) -> Solved:
    require(2, actual=actual, theoretical=theoretical, percent=percent)
    if actual and theoretical:
        return sheet.solved(yield_of(sheet, actual, theoretical))
    assert percent
    if theoretical:
        title = Message("solve.step-actual")
        actual = sheet.work(title, theoretical, "×", percent.number, "÷", 100, unit=theoretical.unit)
        return sheet.solved(result("actual", actual))
    assert actual
    theoretical = sheet.work(Message("solve.step-theoretical"), actual, "÷", percent.number, "×", 100, unit=actual.unit)
    return sheet.solved(result("theoretical", theoretical))


def yield_of(sheet: Calculation, actual: Amount, theoretical: Amount) -> Result:
    actual = sheet.in_unit(actual, theoretical.required_unit())
    percent = sheet.work(Message("solve.step-yield"), actual, "÷", theoretical, "×", 100, unit=PERCENT)
    if round(percent.value) > 100:
        sheet.note(Message("balance.yield-over-100"))
    return result("yield", percent)


def _two_terms(text: str, _sheet: Calculation) -> Ratio:
    read = read_ratio(text)
    if len(read.terms) != 2:
        raise ChemforestError("solve.not-two-terms", text=shorten(text))
    return read


_MASS, _PRODUCT = field_readers.quantity("g"), field_readers.quantity("g", "mol", "L")

RATIO = Problem(
    "ratio",
    ratio,
    (
        Field("ratio", _two_terms, "4:1"),
        Field("first", _MASS, "2.0 g"),
        Field("second", _MASS, "0.5 g"),
        Field("product", _MASS, "2.5 g"),
    ),
)
CONSERVATION = Problem(
    "conservation",
    conservation,
    (
        Field("before", _MASS, "10 g", many=True),
        Field("after", _MASS, "5.6 g", many=True),
    ),
)
YIELD = Problem(
    "yield",
    percentage_yield,
    (
        Field("actual", _PRODUCT, "4.2 g"),
        Field("theoretical", _PRODUCT, "5.6 g"),
        Field("percent", field_readers.percentage, "75%"),
    ),
)
