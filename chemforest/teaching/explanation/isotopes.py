"""Formulas that name particular isotopes."""

from dataclasses import replace

from chemforest.chemistry.elements import element_of
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import superscript
from chemforest.chemistry.formulas.structure import Atom, Part, Unit


def isotopes_in(formula: Formula) -> list[str]:
    """As keys of `Formula.atoms`: 13C."""
    return [key for key in formula.atoms if key[0].isdigit()]


def mass_number_of(key: str) -> int:
    return int(key.removesuffix(element_of(key).symbol))


def symbol_text(key: str) -> str:
    """13C as ¹³C."""
    symbol = element_of(key).symbol
    return superscript(key.removesuffix(symbol)) + symbol


def in_nature(key: str) -> bool:
    """Whether the isotope is a measurable share of its element. Every other isotope is radioactive."""
    import periodictable

    return bool(periodictable.elements[element_of(key).number][mass_number_of(key)].abundance)


def unlabelled(formula: Formula) -> Formula:
    """The same formula with ordinary atoms."""
    if not isotopes_in(formula):
        return formula
    return Formula([Part(_ordinary(part.units), part.coefficient) for part in formula.parts], int(formula.charge))


def _ordinary(units: tuple[Unit, ...]) -> tuple[Unit, ...]:
    return tuple(
        Atom(element_of(unit.key).symbol, unit.count, unit.bond)
        if isinstance(unit, Atom)
        else replace(unit, units=_ordinary(unit.units))
        for unit in units
    )
