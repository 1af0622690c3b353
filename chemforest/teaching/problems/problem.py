"""What a problem is: its inputs as data, and the function that works it out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.quantities.amounts import Amount
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.figures import figures_in
from chemforest.chemistry.quantities.ratios import Ratio
from chemforest.chemistry.quantities.sheet import Sheet, WorkedStep, figures_for
from chemforest.chemistry.quantities.units import UNITS, Unit, read_unit
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual, Message, catalogue

MOST_ENTRIES = 30
_MOST_EXACT_FIGURES = 5

Value = Amount | Formula | Ratio


class Result(NamedTuple):
    name: str  # as JSON gives it
    label: object
    value: Value


@dataclass(frozen=True)
class Solved:
    results: tuple[Result, ...]  # the one that was asked for comes first
    steps: tuple[WorkedStep, ...]
    statements: tuple[Message, ...]  # the weights and constants that were used
    notes: tuple[Message, ...]
    conventions: Conventions

    @property
    def amount(self) -> Amount:
        """The first result, where that is no formula."""
        first = self.results[0].value
        assert isinstance(first, Amount)
        return first

    @property
    def answers(self) -> list[Message]:
        """A sentence for each result, which says how it was rounded."""
        return [_sentence(result) for result in self.results]

    def to_json(self, lang: Language) -> dict[str, Any]:
        return _json_of(self.results[0].value) | {
            "results": {result.name: _json_of(result.value) for result in self.results},
            "steps": [step.to_json(lang) for step in self.steps],
            "conventions": self.conventions.to_json(),
            "notes": [note.to_json(lang) for note in self.notes],
        }


class Calculation(Sheet):
    """A sheet that follows a course's conventions, and ends in results."""

    def __init__(self, conventions: Conventions, figures: int | None = None) -> None:
        super().__init__(figures or figures_for())
        self.conventions = conventions
        self._figures_are_set = figures is not None
        self._data: list[Amount | None] = []

    @property
    def litre(self) -> Unit:
        return UNITS[self.conventions.syllabus.large_volume]

    @property
    def millilitre(self) -> Unit:
        return UNITS[self.conventions.syllabus.small_volume]

    @property
    def molar(self) -> Unit:
        return read_unit(f"mol/{self.litre.symbol}")

    def measured(self, *data: Amount | None) -> None:
        """Takes these as data, whose figures limit the answer's."""
        self._data += data
        self.note(*(note for amount in data if amount for note in amount.notes))
        if not self._figures_are_set:
            self.figures = figures_for(*self._data, conventions=self.conventions)

    def solved(self, *results: Result) -> Solved:
        statements = [each for each in self.statements if not each.code.startswith("weights")]
        weights = [self.conventions.weights_statement(*self.weighed)] if self.weighed else []
        rounded = tuple(result._replace(value=self._rounded(result.value)) for result in results)
        return Solved(rounded, tuple(self.steps), (*statements, *weights), tuple(self.notes), self.conventions)

    def _rounded(self, value: Value) -> Value:
        if not isinstance(value, Amount):
            return value
        counts_figures = self._figures_are_set or self.conventions.syllabus.significant_figures
        is_exact = not counts_figures and figures_in(value.value) <= _MOST_EXACT_FIGURES
        return replace(value, figures=0 if is_exact else self.figures)


@dataclass(frozen=True)
class Field:
    """One input. Its label is `field-NAME` in catalogues/solve.toml."""

    name: str  # an option's name, and with _ for - the argument of the problem's function
    read: Callable[[str, Calculation], object]
    example: str  # empty for a switch, which is on when given any text
    required: bool = False
    many: bool = False
    positional: bool = False  # on the command line

    @property
    def label(self) -> Message:
        return Message(f"solve.field-{self.name}")

    @property
    def argument(self) -> str:
        return self.name.replace("-", "_")


@dataclass(frozen=True)
class Problem:
    """Its words are the table of its name in catalogues/help/solve.toml."""

    name: str
    work: Callable[..., Solved]  # takes a Calculation, then the value of each field that was filled in
    fields: tuple[Field, ...]

    @property
    def title(self) -> Bilingual:
        return Bilingual.of(catalogue("help/solve")[self.name]["title"])

    @property
    def summary(self) -> Bilingual:
        return Bilingual.of(catalogue("help/solve")[self.name]["summary"])

    def solve(
        self, typed: Mapping[str, str | Sequence[str]], conventions: Conventions, figures: int | None = None
    ) -> Solved:
        """From what was typed for each field, by name. A blank counts as not given."""
        sheet = Calculation(conventions, figures)
        values: dict[str, object] = {}
        for field in self.fields:
            entry = typed.get(field.name, ())
            texts = [text for text in ([entry] if isinstance(entry, str) else entry) if text.strip()]
            if field.required and not texts:
                raise ChemforestError("solve.missing-field", field=field.label, example=field.example)
            if len(texts) > (limit := MOST_ENTRIES if field.many else 1):
                raise ChemforestError("solve.too-many-entries", field=field.label, limit=limit)
            if read := [field.read(text, sheet) for text in texts]:
                values[field.argument] = read if field.many else read[0]
        return self.work(sheet, **values)


def result(name: str, value: Value) -> Result:
    """Labelled as the field of that name is."""
    return Result(name.replace("-", "_"), Message(f"solve.field-{name}"), value)


def require(count: int, **values: object) -> None:
    """That just so many of these fields are filled in."""
    given = sum(value is not None for value in values.values())
    if given != count:
        fields = [Message(f"solve.field-{name.replace('_', '-')}") for name in values]
        key = "solve.too-few-given" if given < count else "solve.too-many-given"
        raise ChemforestError(key, count=count, fields=fields)


def _sentence(result: Result) -> Message:
    if isinstance(result.value, Amount) and result.value.figures and result.value.value and result.name != "ph":
        return Message("solve.rounded-result", label=result.label, value=result.value, figures=result.value.figures)
    return Message("solve.result", label=result.label, value=result.value)


def _json_of(value: Value) -> dict[str, Any]:
    if isinstance(value, Formula):
        return {"formula": str(value)}
    if isinstance(value, Ratio):
        return {"ratio": list(value.terms), "value": value.terms[0] / value.terms[1], "unit": ""}
    return {"value": value.value, "unit": value.unit.symbol if value.unit else ""}
