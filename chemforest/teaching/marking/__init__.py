"""The one marker, for quizzes, lessons, games and `chemforest mark`."""

from chemforest.teaching.marking.equations import mark_equation
from chemforest.teaching.marking.formulas import mark_formula
from chemforest.teaching.marking.marks import Mark, Verdict, is_pass
from chemforest.teaching.marking.mistakes import MISTAKES, mistake_title
from chemforest.teaching.marking.names import mark_name
from chemforest.teaching.marking.numbers import mark_amount, mark_number
from chemforest.teaching.marking.substances import mark_substance

__all__ = [
    "MISTAKES",
    "Mark",
    "Verdict",
    "is_pass",
    "mark_amount",
    "mark_equation",
    "mark_formula",
    "mark_name",
    "mark_number",
    "mark_substance",
    "mistake_title",
]
