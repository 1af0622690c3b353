"""The amounts that react, in words and as a table."""

from collections.abc import Iterator
from typing import NamedTuple

from chemforest.chemistry.formulas.rendering import number_text
from chemforest.chemistry.quantities.amounts import Amount, rounded_text
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.conversion import GRAMS, MOLES
from chemforest.chemistry.quantities.figures import working_figures
from chemforest.chemistry.quantities.units import UNITS
from chemforest.chemistry.quantities.yields import Portion, Yields
from chemforest.core.messages import Message


class Table(NamedTuple):
    headers: list[object]
    rows: list[list[object]]


def limiting_working(amounts: Yields) -> Iterator[Message]:
    """From the moles that were given to the number that multiplies every coefficient."""
    reactants = [portion.term for portion in amounts.used]
    given = [each for each in amounts.measured if each.place < len(reactants)]
    if len(given) > 1:
        yield Message("balance.compare")
    for each in given or amounts.measured:
        moles, extent = _moles(each.moles, amounts), _moles(each.extent, amounts)
        coefficient = number_text(each.term.coefficient)
        yield Message(
            "balance.quotient", species=each.term.formula, moles=moles, coefficient=coefficient, extent=extent
        )
    if given and len(reactants) > 1:
        limiting = [each.term.formula for each in amounts.limiting]
        yield Message("balance.limiting" if len(limiting) == 1 else "balance.run-out-together", species=limiting)
        if plentiful := [term.formula for term in reactants if term not in [each.term for each in given]]:
            yield Message("balance.in-excess", species=plentiful)
    deciding = (amounts.limiting or amounts.measured)[0]
    yield Message("balance.scale", extent=_moles(deciding.extent, amounts))


def portions_table(amounts: Yields, conventions: Conventions) -> Table:
    """What is used, made and left over. It has a column for gas volumes only where there is a gas."""
    groups = {"balance.used": amounts.used, "balance.made": amounts.made, "balance.left-over": amounts.left_over}
    rows = [
        ["" if index else Message(key), *_cells(portion, amounts.figures, conventions)]
        for key, portions in groups.items()
        for index, portion in enumerate(portions)
    ]
    headers = ["", "", Message("balance.column-amount"), Message("balance.column-mass"), Message("balance.column-gas")]
    columns = len(headers) if any(row[-1] for row in rows) else len(headers) - 1
    return Table(headers[:columns], [row[:columns] for row in rows])


def percent_yields(amounts: Yields) -> Iterator[Message]:
    for measured, possible, percent in amounts.percent_yields:
        actual, most = _moles(measured.moles, amounts), _moles(possible.moles, amounts)
        share = rounded_text(percent, amounts.figures)
        yield Message(
            "balance.percent-yield", species=measured.term.formula, actual=actual, possible=most, percent=share
        )


def _moles(value: float, amounts: Yields) -> Amount:
    return Amount(value, MOLES, working_figures(value, amounts.figures))


def _cells(portion: Portion, figures: int, conventions: Conventions) -> list[object]:
    mass = Amount(portion.grams, GRAMS, figures) if portion.term.formula.atoms else ""
    litre = UNITS[conventions.syllabus.large_volume]
    volume = "" if portion.litres is None else Amount(portion.litres, litre, figures)
    return [portion.term.formula, Amount(portion.moles, MOLES, figures), mass, volume]
