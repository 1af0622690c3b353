"""Kagaku no Mori on two devices."""
