"""One renderer behind plain text, Unicode, HTML and LaTeX. The parser reads each of them back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from chemforest.chemistry.formulas.partners import is_partner
from chemforest.chemistry.formulas.structure import CLOSERS, Count, Group, Part, Unit

_LOW = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_MOST_DECIMALS = 40


def subscript(text: object) -> str:
    return str(text).translate(_LOW)


def superscript(text: object) -> str:
    return str(text).translate(_RAISED)


def number_text(number: Count) -> str:
    """A decimal where that is exact, or else a fraction: 0.95, 1/3."""
    if number.denominator == 1:
        return str(number.numerator)
    if number < 0:
        return "-" + number_text(Fraction(-number.numerator, number.denominator))
    scaled = number * 10**_MOST_DECIMALS
    if scaled.denominator != 1:
        return str(number)
    whole, decimals = divmod(scaled.numerator, 10**_MOST_DECIMALS)
    return f"{whole}.{decimals:0{_MOST_DECIMALS}d}".rstrip("0")


def signed_text(charge: Count) -> str:
    """+2, -1 or 0."""
    return "+" * (charge > 0) + number_text(charge)


def charge_text(charge: Count) -> str:
    """2-, + or nothing."""
    if not charge:
        return ""
    size = number_text(charge).removeprefix("-")
    return (size if size != "1" else "") + ("+" if charge > 0 else "-")


@dataclass(frozen=True)
class Notation:
    low: Callable[[str], str]
    raised: Callable[[str], str]
    isotope: Callable[[int, str], str]
    signs: Mapping[str, str] = field(default_factory=dict)

    def formula(self, parts: Sequence[Part], charge: int, state: str | None) -> str:
        body = self._sign("·").join(self._part(part) for part in parts)
        return body + self._charge(charge, parts[-1].units) + (f"({state})" if state else "")

    def units(self, units: Sequence[Unit]) -> str:
        return "".join(
            self._sign(unit.bond) + self._body(unit) + self._count(units, index) for index, unit in enumerate(units)
        )

    def _part(self, part: Part) -> str:
        # Only the electron has no units.
        return (number_text(part.coefficient) if part.coefficient != 1 else "") + (self.units(part.units) or "e")

    def _body(self, unit: Unit) -> str:
        if isinstance(unit, Group):
            return self._sign(unit.bracket) + self.units(unit.units) + self._sign(CLOSERS[unit.bracket])
        return self.isotope(unit.mass_number, unit.symbol) if unit.mass_number else unit.symbol

    def _count(self, units: Sequence[Unit], index: int) -> str:
        return self.low(number_text(units[index].count)) if units[index].count != 1 else ""

    def _charge(self, charge: int, units: Sequence[Unit]) -> str:
        return self.raised(charge_text(charge)) if charge else ""

    def _sign(self, sign: str) -> str:
        return self.signs.get(sign, sign)


class _Plain(Notation):
    """Marks a count or a charge only where it could be misread without."""

    def _count(self, units: Sequence[Unit], index: int) -> str:
        text = super()._count(units, index)
        # O4.5H2O would read as a hydrate.
        if "." in text and units[index].count > 1 and is_partner(units[index + 1 :]):
            return "_{" + text + "}"
        return text

    def _charge(self, charge: int, units: Sequence[Unit]) -> str:
        bare = abs(charge) == 1 and (not units or units[-1].count == 1)
        return charge_text(charge) if bare else super()._charge(charge, units)


PLAIN: Notation = _Plain(str, "^{}".format, "[{}{}]".format)
UNICODE = Notation(subscript, superscript, lambda mass_number, symbol: superscript(mass_number) + symbol)
HTML = Notation("<sub>{}</sub>".format, lambda text: f"<sup>{text.replace('-', '−')}</sup>", "<sup>{}</sup>{}".format)
LATEX = Notation(
    "_{{{}}}".format,
    "^{{{}}}".format,
    "{{}}^{{{}}}{}".format,
    {"·": r"\cdot ", "≡": r"\equiv ", "{": r"\{", "}": r"\}"},
)
