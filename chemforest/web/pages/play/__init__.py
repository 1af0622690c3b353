"""Kagaku no Mori."""
