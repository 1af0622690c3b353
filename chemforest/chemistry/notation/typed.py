"""Typed text to Formula. Lark and the tables of substances are slow to load, so each waits until it is needed."""

from chemforest.chemistry.formulas import parser
from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.formulas.plain import plain_atoms
from chemforest.core.messages import Message

_new = object.__new__


class TypedFormula(Formula):
    """Remembers its text, which shows slips that the structure forgets, such as the 1 of Ca(C1O)2."""

    __slots__ = ("_typed",)

    _typed: str

    @property
    def notes(self) -> tuple[Message, ...]:
        """Other readings of the text, and likely slips in it."""
        from chemforest.chemistry.notation.suggestions import slip_notes

        return super().notes + (slip_notes(self._typed) or slip_notes(str(self.species())))


def parse(text: str) -> Formula:
    """Reads a formula as people type or paste it, or raises FormulaError. See docs/reference/notation.md."""
    formula = _new(TypedFormula)
    formula._typed = text
    if atoms := plain_atoms(text):
        formula._atoms, formula._written = atoms, text
        return formula
    try:
        read = parser.parse(text)
    except FormulaError as error:
        from chemforest.chemistry.notation.diagnosis import diagnosed

        raise diagnosed(text, error) from None
    formula._atoms, formula._written = read._atoms, read._written
    return formula
