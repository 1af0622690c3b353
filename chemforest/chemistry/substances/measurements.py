"""Measured properties that keep a question's numbers real: densities, solubilities and isotopes' abundances."""

from collections.abc import Mapping
from functools import cache

from chemforest.core.resources import resource_toml


def density_of(formula: str) -> float:
    """In g/cm³, or 0 where it isn't listed."""
    return float(resource_toml("lessons", "measurements.toml")["densities"].get(formula, 0))


def solubility_of(formula: str) -> float:
    """In g for 100 g of water, or 0 where it isn't listed."""
    return float(resource_toml("lessons", "measurements.toml")["solubilities"].get(formula, 0))


@cache
def abundances_of(symbol: str) -> Mapping[int, float]:
    """The percentage of each natural isotope that is at least one atom in a thousand, by mass number."""
    if listed := resource_toml("lessons", "measurements.toml")["abundances"].get(symbol):
        return {int(number): percent for number, percent in listed.items()}
    import periodictable

    return {each.isotope: each.abundance for each in periodictable.elements.symbol(symbol) if each.abundance >= 0.1}
