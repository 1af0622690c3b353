"""Chemical equations, as values and from text."""

from chemforest.chemistry.equations.equation import MOST_SPECIES, Equation, EquationError, Term
from chemforest.chemistry.equations.parser import parse_equation

__all__ = ["MOST_SPECIES", "Equation", "EquationError", "Term", "parse_equation"]
