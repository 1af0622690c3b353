"""Text to Formula, for the formulas of lessons/. What users type goes to `notation.parse`, which explains a fault."""

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.plain import plain_atoms, plain_units
from chemforest.chemistry.formulas.structure import Part


def parse(text: str) -> Formula:
    """Raises FormulaError."""
    if plain_atoms(text):
        return Formula([Part(plain_units(text))])
    # Imported late, since a command that meets only plain formulas needn't load Lark.
    from chemforest.chemistry.formulas.builder import read_formula

    return read_formula(text)
