"""Kagaku no Mori on two devices: between friends, and in a class's rounds."""
