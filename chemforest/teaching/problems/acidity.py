"""The pH of an acid or a base at 25 °C."""

import math
from dataclasses import replace
from typing import NamedTuple

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import superscript
from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.amounts import Amount, read_number
from chemforest.chemistry.quantities.conversion import Solution, Working
from chemforest.chemistry.quantities.figures import figures_in
from chemforest.chemistry.substances.identity import identify
from chemforest.chemistry.substances.name_rules import naming_table
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.resources import resource_toml
from chemforest.teaching.problems import field_readers
from chemforest.teaching.problems.concentrations import STRONGEST
from chemforest.teaching.problems.problem import Calculation, Field, Problem, Solved, result

_WATER_PRODUCT = 1e-14
# In mol/L. Below the first, water's own ions show in the second decimal; above the second, ions crowd each other.
_DILUTE, _CROWDED = 1e-6, 1


class IonSource(NamedTuple):
    """What a substance gives in water."""

    ion: str
    each: int  # how many of the ion
    is_strong: bool
    most: float = STRONGEST  # mol/L

    @property
    def is_acid(self) -> bool:
        return self.ion == "H⁺"


def source_of(substance: Formula) -> IonSource | None:
    """None for what is neither an acid nor a base that dissolves."""
    identity = identify(substance)
    table = resource_toml("lessons", "acidity.toml")
    for text, ion in table["ions"].items():
        if parse(text) == substance.species():
            return IonSource(ion, 1, True)
    if identity.text in naming_table()["strong_acids"].split():
        return IonSource("H⁺", int(substance.atoms["H"]), True)
    if identity.text in table["strong_bases"]:
        return IonSource("OH⁻", int(substance.atoms["O"]), True, table["strong_bases"][identity.text])
    if identity.text in table["weak_bases"]:
        return IonSource("OH⁻", 1, False)
    return IonSource("H⁺", 1, False) if identity.kind == "acid" else None


def weak_solutions() -> dict[str, float]:
    """The weak acids and bases that a school keeps in solution, each with the most mol/L that a question may use."""
    strongest: dict[str, float] = resource_toml("lessons", "acidity.toml")["weak_solutions"]
    return strongest


def ph(sheet: Calculation, substance: Formula, concentration: Amount, ionisation: Amount | None = None) -> Solved:
    """A weak acid or base needs its degree of ionisation."""
    source, formula = source_of(substance), substance.species()
    if not source:
        bases = [parse(text) for text in resource_toml("lessons", "acidity.toml")["strong_bases"]]
        raise ChemforestError("solve.no-ph-rule", formula=formula, bases=bases)
    if not source.is_strong and not ionisation:
        raise ChemforestError("solve.weak", formula=formula)
    molar = Working(formula, sheet.conventions, sheet=sheet).convert(concentration, sheet.molar, Solution())
    if molar.value > source.most:
        raise ChemforestError("solve.cannot-dissolve", formula=formula, most=Amount(source.most, sheet.molar, 0))
    molar = concentration if concentration.unit == sheet.molar else sheet.shown(molar)
    if ionisation:
        title = Message("solve.step-partly-ionised", ion=source.ion)
        factors: list[float | Amount | str] = ["×", source.each] if source.each > 1 else []
        ions = sheet.work(title, molar, *factors, "×", ionisation, unit=sheet.molar)
    else:
        title = Message("solve.step-fully-ionised", ion=source.ion, count=source.each, formula=formula)
        ions = sheet.work(title, molar, "×", source.each, unit=sheet.molar)
    if ions.value < _DILUTE:
        ions = _with_water(sheet, ions, source.ion)
    elif ions.value > _CROWDED:
        sheet.note(Message("solve.crowded"))
    if source.is_acid and source.each > 1:
        sheet.note(Message("solve.second-proton", formula=formula))
    if not source.is_acid:
        title = Message("solve.step-from-hydroxide")
        ions = sheet.work(title, Amount(_WATER_PRODUCT, None, 2), "÷", ions.number)
    power = _to_two_places(-math.log10(ions.value))
    if power.value.is_integer():
        working = Message("solve.power-of-ten", power=superscript(-int(power.value)), value=power)
        sheet.say(Message("solve.step-power-of-ten"), working)
    else:
        sheet.say(Message("solve.step-log"), Message("solve.log", of=ions.number, value=power))
    # Significant figures don't apply to a logarithm, so it keeps its two decimals.
    return replace(sheet.solved(), results=(result("ph", power),))


def _with_water(sheet: Calculation, ions: Amount, ion: str) -> Amount:
    sheet.note(Message("solve.very-dilute"))
    total = (ions.value + math.sqrt(ions.value**2 + 4 * _WATER_PRODUCT)) / 2
    terms = [Message("solve.quadratic", given=ions.number)]
    return sheet.line(Message("solve.step-with-water", ion=ion), terms, Amount(total, ions.unit))


def _to_two_places(value: float) -> Amount:
    value = round(value, 12) + 0.0
    if figures_in(value) <= 2:
        return Amount(value, None, 0)
    return Amount(value, None, max(1, math.floor(math.log10(abs(round(value, 2)) or 0.01)) + 3))


def _degree(text: str, _sheet: Calculation) -> Amount:
    degree = Amount(read_number(text), None, 0)
    if not 0 < degree.value <= 1:
        raise ChemforestError("solve.not-a-degree")
    return degree


PH = Problem(
    "ph",
    ph,
    (
        Field("substance", field_readers.substance, "HCl", required=True, positional=True),
        Field("concentration", field_readers.quantity("mol/L", "g/L"), "0.01 mol/L", required=True, positional=True),
        Field("ionisation", _degree, "0.01"),
    ),
)
