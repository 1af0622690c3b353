"""A conversion, from the texts that a pupil typed."""

from typing import NamedTuple

from chemforest.chemistry.quantities.amounts import Amount, read_amount, read_unit
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.conversion import Solution, Working
from chemforest.chemistry.quantities.sheet import figures_for
from chemforest.core.messages import Message
from chemforest.teaching.measured import measured_substance, read_measure


class Conversion(NamedTuple):
    amount: Amount
    result: Amount
    working: Working
    notes: list[Message]

    @property
    def question(self) -> Message:
        key = "convert.question-of-count" if self.result.required_unit().kind == "particles" else "convert.question"
        return Message(key, amount=self.amount, formula=self.working.formula, unit=self.result.unit)

    @property
    def answer(self) -> Message:
        key = "convert.answer" if self.result.value else "convert.exact-answer"
        return Message(key, result=self.result, figures=self.result.figures)


def convert(
    substance: str,
    amount: str,
    unit: str,
    conventions: Conventions,
    *,
    volume: str | None = None,
    concentration: str | None = None,
    figures: int | None = None,
) -> Conversion:
    formula, notes = measured_substance(substance)
    given, strength = read_measure(amount) if concentration is None else (read_amount(amount), None)
    wanted = read_unit(unit)
    solution = Solution(
        None if volume is None else read_amount(volume),
        strength if concentration is None else read_amount(concentration),
    )
    working = Working(formula, conventions, figures or figures_for(given, *solution, conventions=conventions))
    result = working.convert(given, wanted, solution)
    return Conversion(given, result, working, notes + working.notes)
