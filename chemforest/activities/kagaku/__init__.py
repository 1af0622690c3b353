"""Kagaku no Mori at a table: who sits there, whose turn it is, and what each may see and take back."""
