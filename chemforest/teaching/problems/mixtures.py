"""Problems that need no formula: mass percent and density."""

import math

from chemforest.chemistry.quantities.amounts import Amount
from chemforest.chemistry.quantities.conversion import GRAMS
from chemforest.chemistry.quantities.units import PERCENT, read_unit
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.teaching.problems import field_readers
from chemforest.teaching.problems.problem import Calculation, Field, Problem, Solved, require, result

CUBIC_CENTIMETRES, GRAMS_PER_CUBIC_CENTIMETRE = read_unit("cm3"), read_unit("g/cm3")

_DENSEST = 22.6  # osmium
_AGREEMENT = 0.005


def solution(
    sheet: Calculation,
    solute: Amount | None = None,
    water: Amount | None = None,
    solution: Amount | None = None,
    percent: Amount | None = None,
) -> Solved:
    """From any two, the rest. A third is checked against the others."""
    given = {"solute": solute, "water": water, "solution": solution, "percent": percent}
    known = {name: _in_grams(sheet, amount) for name, amount in given.items() if amount}
    if not 2 <= len(known) <= 3:
        require(2, **given)
    found = _complete(sheet, **dict(list(known.items())[:2]))
    for name, amount in known.items():
        if not math.isclose(amount.value, found[name].value, rel_tol=_AGREEMENT):
            label = Message(f"solve.field-{name}")
            raise ChemforestError("solve.contradiction", field=label, given=amount, found=found[name])
    missing = [name for name in ("percent", "solute", "water", "solution") if name not in known]
    return sheet.solved(*(result(name, found[name]) for name in missing))


def _in_grams(sheet: Calculation, amount: Amount) -> Amount:
    if amount.required_unit().kind == "volume":
        volume = sheet.in_unit(amount, CUBIC_CENTIMETRES)
        one = Amount(1, GRAMS_PER_CUBIC_CENTIMETRE, 2)
        return sheet.work(Message("solve.step-water-from-volume"), volume, "×", one, unit=GRAMS)
    return amount if amount.unit == PERCENT else sheet.in_unit(amount, GRAMS)


def _complete(
    sheet: Calculation,
    solute: Amount | None = None,
    water: Amount | None = None,
    solution: Amount | None = None,
    percent: Amount | None = None,
) -> dict[str, Amount]:
    if percent and percent.value >= 100:
        raise ChemforestError("solve.no-water")
    if solution and (part := solute or water) and part.value >= solution.value:
        raise ChemforestError("solve.part-exceeds-solution", part=part, solution=solution)
    if solute and water:
        solution = sheet.work(Message("solve.step-solution"), solute, "+", water, unit=GRAMS)
    elif solute and percent:
        title = Message("solve.step-solution-from-solute")
        solution = sheet.work(title, solute, "÷", percent.number, "×", 100, unit=GRAMS)
    elif water and percent:
        rest = sheet.work(Message("solve.step-water-percent"), 100, "−", percent.number, unit=PERCENT)
        solution = sheet.work(Message("solve.step-solution-from-water"), water, "÷", rest.number, "×", 100, unit=GRAMS)
    assert solution
    if not solute and water:
        solute = sheet.work(Message("solve.step-solute-left"), solution, "−", water, unit=GRAMS)
    elif not solute and percent:
        solute = sheet.work(Message("solve.step-solute"), solution, "×", percent.number, "÷", 100, unit=GRAMS)
    assert solute
    percent = percent or sheet.work(Message("solve.step-percent"), solute, "÷", solution, "×", 100, unit=PERCENT)
    water = water or sheet.work(Message("solve.step-water"), solution, "−", solute, unit=GRAMS)
    return {"solute": solute, "water": water, "solution": solution, "percent": percent}


def density(
    sheet: Calculation, mass: Amount | None = None, volume: Amount | None = None, density: Amount | None = None
) -> Solved:
    require(2, mass=mass, volume=volume, density=density)
    mass = mass and sheet.in_unit(mass, GRAMS)
    volume = volume and sheet.in_unit(volume, CUBIC_CENTIMETRES)
    density = density and sheet.in_unit(density, GRAMS_PER_CUBIC_CENTIMETRE)
    if mass and volume:
        density = sheet.work(Message("solve.step-density"), mass, "÷", volume, unit=GRAMS_PER_CUBIC_CENTIMETRE)
        found = result("density", density)
    elif volume and density:
        found = result("mass", sheet.work(Message("solve.step-mass"), density, "×", volume, unit=GRAMS))
    else:
        assert mass and density
        found = result("volume", sheet.work(Message("solve.step-volume"), mass, "÷", density, unit=CUBIC_CENTIMETRES))
    if density.value > _DENSEST:
        sheet.note(Message("solve.too-dense", limit=_DENSEST))
    return sheet.solved(found)


SOLUTION = Problem(
    "solution",
    solution,
    (
        Field("solute", field_readers.quantity("g"), "20 g"),
        Field("water", field_readers.quantity("g", "mL"), "80 g"),
        Field("solution", field_readers.quantity("g"), "100 g"),
        Field("percent", field_readers.percentage, "20%"),
    ),
)
DENSITY = Problem(
    "density",
    density,
    (
        Field("mass", field_readers.quantity("g"), "27 g"),
        Field("volume", field_readers.quantity("cm3"), "10 cm3"),
        Field("density", field_readers.quantity("g/cm3"), "2.7 g/cm3"),
    ),
)
