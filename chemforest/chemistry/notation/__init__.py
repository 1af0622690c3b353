"""Formulas as users type them: read by the grammar and, where that fails, diagnosed."""

from chemforest.chemistry.notation.typed import parse

__all__ = ["parse"]
