"""What the calculating pages have in common: the course, a fault beside its field, and a species with its picture."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from chemforest.activities.quizzes.progress import last_unit
from chemforest.chemistry.equations import Equation, Term
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.chemistry.substances.lookup.naming import name_of
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.teaching.particles.pictures import Picture, unit_picture
from chemforest.teaching.shipped_units import unit_tables
from chemforest.web.pages.quizzes.learners import memory_of
from chemforest.web.visit import Visit

LONGEST_ENTRY = 300
_MOST_DRAWN = 12
_WIDTH_TO_HEIGHT = 1.5
# The usual words for these speak of flags and commands.
_OWN_WORDS = {
    "no-arrow": "calculate.no-arrow",
    "several-formulas": "calculate.several-formulas",
    "needs-volume": "calculate.needs-volume",
    "gas-or-solution": "calculate.gas-or-solution",
}


class Drawn(NamedTuple):
    term: Term
    picture: Picture | None  # an electron has none
    name: object
    reading: str | None

    @property
    def label(self) -> str:
        """With its state, and without its coefficient."""
        return replace(self.term, coefficient=1).written(Formula.unicode)

    @property
    def copies(self) -> int:
        """How many to draw. A crowd is drawn as one, with its number."""
        count = self.term.coefficient
        return count if isinstance(count, int) and count <= _MOST_DRAWN else 1

    @property
    def columns(self) -> int:
        """Of the grid in which the copies come out largest."""
        width, height = (self.picture.box.width, self.picture.box.height) if self.picture else (1, 1)

        def room_needed(columns: int) -> float:
            return max(columns * width / _WIDTH_TO_HEIGHT, ceil(self.copies / columns) * height)

        return min(range(1, self.copies + 1), key=room_needed)


def drawn_sides(equation: Equation) -> list[list[Drawn]]:
    return [[_drawn(term) for term in side] for side in (equation.reactants, equation.products)]


def _drawn(term: Term) -> Drawn:
    """Named as it was typed, or else as it is in its state: HCl(aq) is hydrochloric acid."""
    picture, usual = unit_picture(term.formula) if term.formula.atoms else None, name_of(term.formula)
    if not usual:
        return Drawn(term, picture, term.name, None)
    name = term.name or Reagent(term.formula).name(term.state)
    return Drawn(term, picture, name, usual.reading if name in (usual.text, usual.text.ja) else None)


def course_of(visit: Visit) -> str:
    """Until the form says otherwise, that of the unit which the learner last practised."""
    if visit.texts("course"):
        return visit.text("course")
    unit = last_unit(memory_of(visit))
    return unit_tables()[unit]["course"] if unit else ""


def conventions_of(course: str) -> Conventions:
    return Conventions.of_course(course) if course else Conventions()


def refuse_long(typed: str) -> None:
    if len(typed) > LONGEST_ENTRY:
        raise ChemforestError("formula.too-long", limit=LONGEST_ENTRY)


def for_field(error: ChemforestError, typed: str) -> ChemforestError:
    """In a page's words, and with each suggestion as the whole of what the field would hold."""
    if error.code in _OWN_WORDS:
        error.message = Message(_OWN_WORDS[error.code], **error.message.arguments)
    faulty = str(error.message.arguments.get("name") or error.replacing or "").strip()
    if faulty and faulty in typed:
        start = _start_of(faulty, typed, error.position if error.text == typed else None)
        error.suggestions = tuple(typed[:start] + each + typed[start + len(faulty) :] for each in error.suggestions)
    elif error.suggestions:
        error.message = Message("common.with-suggestions", message=error.message, suggestions=error.suggestions)
        error.suggestions = ()
    return error


def _start_of(piece: str, typed: str, position: int | None) -> int:
    near = typed.find(piece, max((position or 0) - len(piece) + 1, 0))
    return near if near >= 0 else typed.find(piece)
