"""Whether an ion that no table lists adds up: a central element in a state that it has, and usual groups round it."""

from collections.abc import Sequence
from fractions import Fraction

from chemforest.chemistry.elements import Element, element_of
from chemforest.chemistry.formulas.known_ions import ion_entries
from chemforest.chemistry.formulas.rendering import PLAIN
from chemforest.chemistry.formulas.structure import Atom, Count, Unit

_CHARGES = {"H": 1, "O": -2, "S": -2, "F": -1, "Cl": -1, "Br": -1, "I": -1, "H2O": 0, "NH3": 0, "CO": 0}
# Their ions are curiosities, and CxHy adds up for almost any charge.
_NO_CENTRE = ("He", "Ne", "Ar", "Kr", "Xe", "Rn", "C")


def centre_of(units: Sequence[Unit], charge: int) -> Element | None:
    """Mercury for HgI₄²⁻, in which it is +2. None for HgI₄₂⁻."""
    centre = next((unit for unit in units if not (isinstance(unit, Atom) and unit.symbol == "H")), None)
    if not isinstance(centre, Atom) or centre.symbol in _NO_CENTRE or len(units) == 1:
        return None
    left: Count = charge
    for unit in units:
        if unit is not centre:
            if (each := _charge_of(unit)) is None:
                return None
            left -= each * unit.count
    element = element_of(centre.key)
    return element if Fraction(left) / centre.count in element.states + element.rare_states else None


def _charge_of(unit: Unit) -> int | None:
    text = element_of(unit.key).symbol if isinstance(unit, Atom) else PLAIN.units(unit.units)
    written = (ion["charge"] for ion in ion_entries() if text in (ion["formula"], *ion.get("spellings", ())))
    return _CHARGES[text] if text in _CHARGES else next((charge for charge in written if charge < 0), None)
