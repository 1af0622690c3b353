"""Explanations and calculations at the terminal."""
