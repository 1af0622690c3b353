"""Formulas as users type them: read by the grammar and, where that fails, diagnosed."""

from chemforest.chemistry.formulas.parser import parse

__all__ = ["parse"]
