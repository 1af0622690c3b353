"""Balancing by hand. The address holds the equation and the coefficients, so nothing is stored."""

import re
from math import lcm

from starlette.responses import Response

from chemforest.chemistry.equations import Equation
from chemforest.chemistry.equations.balancing import MOST_COEFFICIENT_DIGITS, imbalances
from chemforest.chemistry.equations.completing import MEDIA
from chemforest.chemistry.quantities.yields import yields
from chemforest.core.errors import ChemforestError
from chemforest.core.text import narrow, shorten
from chemforest.teaching.balancing import WorkedEquation, work_out
from chemforest.teaching.measured import given_of
from chemforest.teaching.reacting_amounts import limiting_working, percent_yields, portions_table
from chemforest.web.pages.calculate.shared import conventions_of, course_of, drawn_sides, for_field, refuse_long
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

_TEMPLATE = "calculate/balance.html"
_COEFFICIENT = re.compile(f"[1-9][0-9]{{0,{MOST_COEFFICIENT_DIGITS}}}")


@routes.get("/calculate/balance")
async def balancing(visit: Visit) -> Response:
    typed = visit.text("q")
    medium = next((each for each in MEDIA if each == visit.text("medium")), None)
    if not typed.strip():
        return visit.page(_TEMPLATE, typed=typed, error=None, worked=None)
    try:
        refuse_long(typed)
        worked = work_out(typed, medium is not None, medium)
    except ChemforestError as error:
        return visit.page(_TEMPLATE, 400, typed=typed, error=for_field(error, typed), worked=None)
    numbers, number_faults = _numbers(visit, worked)
    attempt = worked.result.typed.with_coefficients(numbers)
    amounts = _amounts(visit, worked.result.balanced or attempt)
    return visit.page(
        _TEMPLATE,
        400 if number_faults or amounts["amount_faults"] else 200,
        typed=typed,
        error=None,
        worked=worked,
        medium=medium,
        attempt=attempt,
        sides=drawn_sides(attempt),
        verdict=worked.verdict_on(attempt),
        imbalances=imbalances(attempt),
        tallies=[(tally, *tally.texts) for tally in attempt.tallies()],
        number_faults=number_faults,
        **amounts,
    )


def _numbers(visit: Visit, worked: WorkedEquation) -> tuple[list[int], dict[int, str]]:
    """The coefficients after this tap, and by its place any text that is no coefficient."""
    if visit.text("answer") and worked.result.coefficients:
        return list(worked.result.coefficients), {}
    written = worked.result.typed.coefficients
    numbers = [int(each * lcm(*(number.denominator for number in written))) for each in written]
    if visit.text("again"):
        return [1] * len(numbers), {}
    faults = {}
    for place, text in enumerate(visit.texts("n")[: len(numbers)]):
        # As on paper, no number means one.
        digits = narrow(text).strip() or "1"
        if _COEFFICIENT.fullmatch(digits):
            numbers[place] = int(digits)
        else:
            faults[place] = shorten(text)
        if visit.text("more") == str(place):
            numbers[place] += 1
        elif visit.text("fewer") == str(place):
            numbers[place] = max(numbers[place] - 1, 1)
        if str(place) in (visit.text("more"), visit.text("fewer")):
            faults.pop(place, None)
    return numbers, faults


def _amounts(visit: Visit, reaction: Equation) -> dict[str, object]:
    """A fault is filed under its species' place, or under None where it is no one field's."""
    typed = (visit.texts("amount") + [""] * len(reaction.terms))[: len(reaction.terms)]
    faults: dict[int | None, ChemforestError] = {}
    course = course_of(visit)
    values: dict[str, object] = {"course": course, "typed_amounts": typed, "amount_faults": faults, "amounts": None}
    givens = []
    for place, (term, text) in enumerate(zip(reaction.terms, typed, strict=True)):
        try:
            givens += [given_of(term.species, text)] if text.strip() else []
        except ChemforestError as error:
            faults[place] = for_field(error, text)
    if faults or not givens or not reaction.is_balanced:
        return values
    try:
        conventions = conventions_of(course)
        amounts = yields(reaction, givens, conventions)
    except ChemforestError as error:
        faults[None] = for_field(error, "")
        return values
    return values | {
        "amounts": amounts,
        "table": portions_table(amounts, conventions),
        "limiting": list(limiting_working(amounts)),
        "percents": list(percent_yields(amounts)),
    }
