"""A number with its unit, as a pupil types it."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from chemforest.chemistry.quantities.figures import MOST_FIGURES, USUAL_FIGURES, rounded_text
from chemforest.chemistry.quantities.numerals import split_number
from chemforest.chemistry.quantities.units import PERCENT, Unit, read_unit
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.core.text import fold_name, shorten

if TYPE_CHECKING:
    import pint

__all__ = ["Amount", "Unit", "read_amount", "read_number", "read_percent", "read_unit", "rounded_text"]

_PERCENT_SIGNS = ("", "%", "percent", "pc", "pct", "ぱーせんと")


@dataclass(frozen=True, slots=True)
class Amount:
    value: float
    unit: Unit | None = None
    figures: int = USUAL_FIGURES  # significant, as typed or as it is to be shown; 0 where it is exact
    notes: tuple[Message, ...] = field(default=(), compare=False)

    @property
    def quantity(self) -> "pint.Quantity[Any]":
        return self.required_unit().of(self.value)

    @property
    def number(self) -> "Amount":
        return replace(self, unit=None)

    def required_unit(self) -> Unit:
        if self.unit is None:
            raise ChemforestError("amounts.missing-unit", number=self)
        return self.unit

    def to(self, unit: Unit | str) -> "Amount":
        """In another unit of the same kind. pint is imported only if the units differ."""
        own, wanted = self.required_unit(), read_unit(unit) if isinstance(unit, str) else unit
        if own.kind != wanted.kind:
            raise self.not_a(wanted)
        if own.pint_name == wanted.pint_name:
            return replace(self, unit=wanted)
        # pint's factors leave a last-digit error: 250 cm3 would be 0.25000000000000006 L.
        return replace(self, value=float(f"{self.quantity.m_as(wanted.pint_name):.15g}"), unit=wanted)

    def not_a(self, wanted: Unit) -> ChemforestError:
        own = self.required_unit()
        return ChemforestError(
            "amounts.wrong-kind", unit=own, kind=own.measures, wanted=wanted.measures, such_as=wanted
        )

    def render(self, lang: Language) -> str:
        number = rounded_text(self.value, min(self.figures, MOST_FIGURES) or 6, zeros=bool(self.figures))
        if self.unit == PERCENT:
            return f"{number}%"
        return f"{number} {self.unit.render(lang)}" if self.unit else number


def read_number(text: str) -> float:
    """２．５, 1/2, 6.0×10^23, 6e23. Anything after the number is refused."""
    numeral, rest = split_number(text)
    if rest.strip(" ."):
        raise ChemforestError("amounts.not-a-number", text=shorten(text))
    return numeral.value


def read_percent(text: str) -> Amount:
    """20%, 20 per cent, ２０パーセント, or 20 alone."""
    numeral, rest = split_number(text)
    if fold_name(rest.strip(" .")) not in map(fold_name, _PERCENT_SIGNS):
        raise ChemforestError("amounts.not-a-percentage", text=shorten(text))
    return Amount(numeral.value, PERCENT, numeral.figures, numeral.notes)


def read_amount(text: str) -> Amount:
    """36g, 250 cm³, 0.1 M, or a number alone, whose unit is None. It may be negative."""
    numeral, rest = split_number(text)
    return Amount(numeral.value, read_unit(rest) if rest.strip(" .") else None, numeral.figures, numeral.notes)
