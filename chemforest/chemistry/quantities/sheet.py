"""The lines of a calculation as a teacher writes them. pint does each sum, so a wrong unit can't pass."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.quantities.amounts import Amount
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.figures import USUAL_FIGURES, divisor_text, figures_in, working_figures
from chemforest.chemistry.quantities.units import Unit
from chemforest.core.language import Language
from chemforest.core.messages import Message

_MOST_USUAL_FIGURES = 6
_FEWEST_STRICT_FIGURES = 2
_OPERATIONS = {"×": operator.mul, "÷": operator.truediv, "+": operator.add, "−": operator.sub}

Operand = Amount | float


class WorkedStep(NamedTuple):
    title: Message  # the rule, without the numbers
    working: Message
    result: Amount | None = None
    subject: object = None  # the substance that the line is about, where there are several

    @property
    def heading(self) -> Message:
        return Message("convert.about", subject=self.subject, title=self.title) if self.subject else self.title

    def to_json(self, lang: Language) -> dict[str, Any]:
        code = self.title.code.removeprefix("step-")
        return {"code": code, "title": self.heading.render(lang), "working": self.working.render(lang)}


class _Divisor(NamedTuple):
    amount: Amount

    def render(self, lang: Language) -> str:
        return divisor_text(self.amount.render(lang))


def figures_for(*amounts: Amount | None, conventions: Conventions | None = None) -> int:
    """As many figures as the least exact amount has, but at least three, or two if the course counts them."""
    typed = min((amount.figures for amount in amounts if amount and amount.figures), default=USUAL_FIGURES)
    counts_them = conventions and conventions.syllabus.significant_figures
    return max(_FEWEST_STRICT_FIGURES if counts_them else USUAL_FIGURES, min(typed, _MOST_USUAL_FIGURES))


@dataclass
class Sheet:
    """Gathers the steps of a calculation, the conventions that they used, and notes."""

    figures: int = USUAL_FIGURES
    padded: bool = False  # whether a result that is exact is filled out with zeros too
    steps: list[WorkedStep] = field(default_factory=list)
    statements: list[Message] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    weighed: list[Formula] = field(default_factory=list)  # whose atomic weights were used

    def work(
        self, title: Message, first: Operand, *rest: Operand | str, unit: Unit | None = None, subject: object = None
    ) -> Amount:
        """One line, taken from left to right: work(title, mass, "÷", volume, unit=density)."""
        start = _amount(first)
        total, terms = _quantity(start), list[object]([start])
        for sign, operand in zip(rest[::2], rest[1::2], strict=True):
            assert isinstance(sign, str) and not isinstance(operand, str)
            amount = _amount(operand)
            total = _OPERATIONS[sign](total, _quantity(amount))
            terms += [sign, _Divisor(amount) if sign == "÷" else amount]
        value = total.m_as(unit.pint_name if unit else "") if hasattr(total, "m_as") else total
        # Taking 84.2 from 85.3 leaves the floats' own error in the last four digits.
        return self.line(title, terms, Amount(float(f"{value:.11e}") if "−" in rest else value, unit), subject)

    def line(self, title: Message, terms: Sequence[object], result: Amount, subject: object = None) -> Amount:
        """For a sum that is written otherwise than it is done, such as a logarithm."""
        result = self.shown(result)
        self.steps.append(WorkedStep(title, Message("convert.sum", terms=list(terms), result=result), result, subject))
        return result

    def say(self, title: Message, working: Message) -> None:
        """A step that gives no number."""
        self.steps.append(WorkedStep(title, working))

    def shown(self, amount: Amount) -> Amount:
        """With the figures that a line of working gives it."""
        if not self.padded and figures_in(amount.value) <= _MOST_USUAL_FIGURES:
            return replace(amount, figures=0)
        return replace(amount, figures=working_figures(amount.value, self.figures))

    def in_unit(self, amount: Amount, unit: Unit, subject: object = None) -> Amount:
        result = amount.to(unit)
        if amount.required_unit().pint_name == unit.pint_name or (result.value == amount.value and not self.padded):
            return result
        # Only a power of ten leaves the digits as they were.
        if f"{amount.value:e}"[:8] != f"{result.value:e}"[:8]:
            result = self.shown(result)
        working = Message("convert.equals", left=amount, result=result)
        self.steps.append(WorkedStep(Message("convert.step-change-unit"), working, result, subject))
        return result

    def state(self, statement: Message) -> bool:
        """Whether it is new."""
        is_new = statement not in self.statements
        self.statements += [statement] * is_new
        return is_new

    def note(self, *notes: Message) -> None:
        self.notes += [note for note in notes if note not in self.notes]


def _amount(operand: Operand) -> Amount:
    return operand if isinstance(operand, Amount) else Amount(float(operand), None, 0)


def _quantity(amount: Amount) -> Any:
    return amount.quantity if amount.unit else amount.value
