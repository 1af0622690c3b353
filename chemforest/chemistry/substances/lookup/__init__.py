"""Finds the substance that a name, or a slip in a formula, stands for."""
