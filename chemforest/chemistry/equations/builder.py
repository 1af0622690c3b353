"""Lark's inline transformer for grammar/equation.lark. The imported rules keep their methods."""

from functools import cache
from typing import Any, NamedTuple

from lark import Lark

from chemforest.chemistry.equations.completing import ELECTRON
from chemforest.chemistry.equations.equation import Equation, Term
from chemforest.chemistry.formulas.brackets import BracketPairer
from chemforest.chemistry.formulas.builder import FormulaBuilder
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.lalr import load_parser
from chemforest.chemistry.formulas.tokens import number_of
from chemforest.chemistry.notation.suggestions import slip_notes
from chemforest.core.messages import Message

# In an equation, the number in front is always the coefficient of the whole species.
_NOTES_ON_LONE_FORMULAS = ("coefficient-on-first-part", "read-as-coefficient")


class _Noted(NamedTuple):
    term: Term
    notes: tuple[Message, ...]


def read_marked(text: str) -> Equation:
    """From what `joints.marked` gives. Raises FormulaError, or Lark's UnexpectedInput."""
    equation: Any = _parser().parse(text)
    assert isinstance(equation, Equation)
    return equation


@cache
def _parser() -> Lark:
    return load_parser("equation", EquationBuilder(), BracketPairer())


class EquationBuilder(FormulaBuilder):
    def term(self, children: list[Any]) -> _Noted:
        formula, leaves = children
        coefficient = formula.coefficient
        mark = "" if not leaves else "↑" if leaves.strip("()") in ("↑", "^", r"\uparrow") else "↓"
        term = Term(formula.species(), coefficient, formula.state, mark, formula.remark)
        notes = tuple(note for note in formula.notes if note.code not in _NOTES_ON_LONE_FORMULAS)
        notes += slip_notes(str(term.formula))
        if coefficient != 1 and len(formula.parts) > 1 and str(Formula(formula.parts[-1:]).species()) != "H2O":
            notes += (Message("equation.coefficient-on-whole", number=str(coefficient), species=term.formula),)
        return _Noted(term, notes)

    def bare_electron(self, children: list[Any]) -> _Noted:
        coefficient, _ = children
        return _Noted(Term(ELECTRON, number_of(coefficient) if coefficient else 1), ())

    def side(self, children: list[_Noted]) -> list[_Noted]:
        return children

    def equation(self, children: list[list[_Noted]]) -> Equation:
        left, right = children
        notes = tuple(dict.fromkeys(note for each in left + right for note in each.notes))
        return Equation(tuple(each.term for each in left), tuple(each.term for each in right), notes=notes)
