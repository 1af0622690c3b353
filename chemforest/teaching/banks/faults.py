"""What can be wrong with a bank, in the form of a role table's diagnostics."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.ladders.tables.diagnostics import Diagnostic, Place

# By why they matter.
ERRORS = {
    "unread": ("no-headings", "only-numbers", "no-questions", "bad-lesson", "too-many-cells"),
    "incomplete": ("missing-question", "missing-answer", "bad-points", "bad-tolerance", "unknown-type", "too-long"),
    "changed": ("date-answer", "cell-error"),
    "chemistry": ("unbalanced-equation", "impossible-equation", "look-alike", "bad-answer"),
    "choices": ("not-a-choice", "unclear-key", "right-choice", "repeated-choice", "choice-count"),
    "twice": ("duplicate-question",),
}
WARNINGS = {
    "unread": ("assumed-columns", "unread-column", "unread-sheet", "skipped-row"),
    "chemistry": ("implausible-formula", "name-mismatch"),
    "words": ("long-answer", "several-answers", "letter-alone"),
}
_REASONS = {code: why for table in (ERRORS, WARNINGS) for why, codes in table.items() for code in codes}
_MOST_IN_A_REFUSAL = 20


@dataclass(frozen=True, slots=True)
class Fault(Diagnostic):
    @property
    def severity(self) -> Literal["error", "warning"]:
        return "warning" if self.code in WARNINGS.get(_REASONS[self.code], ()) else "error"

    @property
    def why(self) -> Message:
        return Message(f"bank-faults.why-{_REASONS[self.code]}")

    @property
    def fix(self) -> Message:
        return Message(f"bank-faults.fix-{self.code}", **self.message.arguments)


def fault(code: str, place: Place, /, **arguments: object) -> Fault:
    return found_at(place, problem(code, **arguments))


def problem(code: str, /, **arguments: object) -> ChemforestError:
    """A fault whose row isn't known yet."""
    return ChemforestError(f"bank-faults.{code}", **arguments)


def found_at(place: Place, error: ChemforestError) -> Fault:
    return Fault(error.message, place, suggestions=error.suggestions)


class BankError(ChemforestError, ValueError):
    def __init__(self, source: object, faults: Sequence[Fault]) -> None:
        super().__init__("banks.invalid-bank", source=source, count=len(faults))
        self.source, self.faults = source, faults

    def render(self, lang: Language) -> str:
        listed = self.faults[:_MOST_IN_A_REFUSAL]
        lines = [Message("tables.with-fix", headline=each.headline(self.source), fix=each.fix) for each in listed]
        return "\n".join(line.render(lang) for line in (self.message, *lines, Message("banks.see-validate")))

    def to_json(self, lang: Language) -> dict[str, Any]:
        return super().to_json(lang) | {"diagnostics": [each.to_json(lang) for each in self.faults]}
