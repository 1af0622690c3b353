"""Between mass, amount, particles, gas volume and concentration, by the shortest route, with the working."""

from dataclasses import replace
from typing import NamedTuple

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import number_text
from chemforest.chemistry.quantities.amounts import Amount
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.figures import USUAL_FIGURES
from chemforest.chemistry.quantities.sheet import Sheet, WorkedStep
from chemforest.chemistry.quantities.units import UNITS, Unit, read_unit
from chemforest.chemistry.substances.gases import gas_notes, is_usually_dissolved, state_of
from chemforest.chemistry.substances.identity import identify
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message

GRAMS, MOLES, LITRES, PARTICLES, MOLAR = (UNITS[symbol] for symbol in ("g", "mol", "L", "particles", "mol/L"))

_GRAMS_PER_MOLE = read_unit("g/mol")
_PER_MOLE = Unit("/mol", "per-mole", "1 / mole")
_CONCENTRATIONS = ("concentration", "mass-concentration")
# A number this large that comes without a unit can only be a count of particles.
_FEWEST_BARE_PARTICLES = 1e10


class Solution(NamedTuple):
    """What is known of the solution that the substance is in."""

    volume: Amount | None = None
    concentration: Amount | None = None


class Working:
    """Calculations about one substance. On a `sheet` shared with others, its steps carry its formula."""

    def __init__(
        self, formula: Formula, conventions: Conventions, figures: int = USUAL_FIGURES, sheet: Sheet | None = None
    ) -> None:
        self.formula = formula
        self.conventions = conventions
        self.sheet = sheet or Sheet(figures, padded=True)
        self.subject = formula.species() if sheet else None
        self.figures = self.sheet.figures
        self.steps, self.statements, self.notes = self.sheet.steps, self.sheet.statements, self.sheet.notes
        self._litre = UNITS[conventions.syllabus.large_volume]

    def convert(self, amount: Amount, unit: Unit, solution: Solution) -> Amount:
        amount = self._checked(amount)
        own = amount.required_unit()
        _refuse_constant(unit)
        self.follow_units(own, unit, *(each.unit for each in solution if each))
        if own.kind == unit.kind and self._per_unit(own) == self._per_unit(unit):
            result = self._in(amount, unit)
        elif own.kind in _CONCENTRATIONS and unit.kind in _CONCENTRATIONS:
            result = self._molar_in(self._molar(amount), unit)
        elif own.kind == unit.kind:
            result = self._counted_in(self._whole_units(amount), unit)
        elif _is_by_mass(own, solution) and _is_by_mass(unit, solution):
            result = self._from_grams(self._to_grams(amount, solution), unit, solution)
        else:
            result = self.from_moles(self.to_moles(amount, solution), unit, solution)
        self._note_unused(own, unit, solution)
        return replace(result, figures=self.figures)

    def follow_units(self, *units: Unit | None) -> None:
        """Works in dm³ for someone who writes dm³, and in litres for someone who writes L."""
        named = [part for unit in units if unit for part in unit.symbol.split("/") if part in ("L", "dm3")]
        self._litre = UNITS[named[0]] if named else self._litre

    def to_moles(self, amount: Amount, solution: Solution) -> Amount:
        amount = self._checked(amount)
        match amount.required_unit().kind:
            case "mass":
                return self._divide("moles-from-mass", self._in(amount, GRAMS), self.molar_mass(), MOLES)
            case "particles":
                return self._divide("moles-from-particles", self._whole_units(amount), self._avogadro(), MOLES)
            case "volume" if solution.concentration:
                molar = self._molar(self._concentration(solution))
                return self._multiply("moles-from-solution", molar, self._in(amount, self._litre), MOLES)
            case "volume":
                if is_usually_dissolved(self.formula):
                    self.sheet.note(Message("convert.gas-not-solution", formula=self.formula.species()))
                return self._divide("moles-from-gas", self._in(amount, self._litre), self._molar_volume(), MOLES)
            case "concentration" | "mass-concentration":
                return self._multiply("moles-from-solution", self._molar(amount), self._litres(solution), MOLES)
        return self._in(amount, MOLES)

    def from_moles(self, moles: Amount, unit: Unit, solution: Solution) -> Amount:
        match unit.kind:
            case "mass":
                return self._in(self._multiply("mass", moles, self.molar_mass(), GRAMS), unit)
            case "particles":
                return self._counted_in(self._multiply("particles", moles, self._avogadro(), PARTICLES), unit)
            case "volume" if solution.concentration:
                molar = self._molar(self._concentration(solution))
                return self._in(self._divide("solution-volume", moles, molar, self._litre), unit)
            case "volume":
                return self._in(self._multiply("gas-volume", moles, self._molar_volume(), self._litre), unit)
            case "concentration" | "mass-concentration":
                return self._molar_in(
                    self._divide("concentration", moles, self._litres(solution), self._per_litre("mol")), unit
                )
        return self._in(moles, unit)

    def _to_grams(self, amount: Amount, solution: Solution) -> Amount:
        kind = amount.required_unit().kind
        if kind == "mass":
            return self._in(amount, GRAMS)
        strength = self._in(self._concentration(solution) if kind == "volume" else amount, self._per_litre("g"))
        volume = self._in(amount, self._litre) if kind == "volume" else self._litres(solution)
        return self._multiply("mass-from-solution", strength, volume, GRAMS)

    def _from_grams(self, grams: Amount, unit: Unit, solution: Solution) -> Amount:
        if unit.kind == "volume":
            strength = self._in(self._concentration(solution), self._per_litre("g"))
            return self._in(self._divide("solution-volume-from-mass", grams, strength, self._litre), unit)
        if unit.kind == "mass-concentration":
            grams = self._divide("mass-concentration", grams, self._litres(solution), self._per_litre("g"))
        return self._in(grams, unit)

    def _per_litre(self, symbol: str) -> Unit:
        return read_unit(f"{symbol}/{self._litre.symbol}")

    def _checked(self, amount: Amount) -> Amount:
        if amount.value < 0:
            raise ChemforestError("convert.negative-amount", amount=amount)
        if amount.unit is None and amount.value >= _FEWEST_BARE_PARTICLES:
            self.sheet.note(Message("convert.read-as-particles", number=amount))
            amount = replace(amount, unit=PARTICLES)
        _refuse_constant(amount.required_unit())
        self.sheet.note(*amount.notes)
        return amount

    def _litres(self, solution: Solution) -> Amount:
        if solution.volume is None:
            raise ChemforestError("convert.needs-volume")
        if solution.volume.required_unit().kind != "volume":
            raise solution.volume.not_a(LITRES)
        return self._in(self._above_zero(solution.volume), self._litre)

    def _concentration(self, solution: Solution) -> Amount:
        assert solution.concentration
        if solution.concentration.required_unit().kind not in _CONCENTRATIONS:
            raise solution.concentration.not_a(MOLAR)
        return self._above_zero(solution.concentration)

    def _above_zero(self, amount: Amount) -> Amount:
        if not amount.value:
            raise ChemforestError("convert.zero-solution")
        return self._checked(amount)

    def _molar(self, concentration: Amount) -> Amount:
        if concentration.required_unit().kind == "concentration":
            return self._in(concentration, self._per_litre("mol"))
        return self._divide(
            "molar-from-mass", self._in(concentration, self._per_litre("g")), self.molar_mass(), self._per_litre("mol")
        )

    def _molar_in(self, molar: Amount, unit: Unit) -> Amount:
        if unit.kind == "concentration":
            return self._in(molar, unit)
        return self._in(self._multiply("mass-per-litre", molar, self.molar_mass(), self._per_litre("g")), unit)

    def _whole_units(self, count: Amount) -> Amount:
        """So many atoms or ions, as molecules or formula units."""
        each = self._per_unit(count.required_unit())
        return count if each == 1 else self._divide("whole-units", count, Amount(each, None, 0), PARTICLES)

    def _counted_in(self, count: Amount, unit: Unit) -> Amount:
        each = self._per_unit(unit)
        if each == 1:
            return replace(count, unit=unit)
        return self._multiply(unit.symbol, count, Amount(each, None, 0), unit)

    def _per_unit(self, unit: Unit) -> float:
        """How many of what the unit counts there are in one molecule or formula unit."""
        atoms = self.formula.atoms
        if unit.symbol == "atoms" and atoms:
            return float(sum(atoms.values()))
        if unit.symbol == "ions" and atoms and self.formula.charge:
            return 1
        if unit.symbol in ("ions", "molecules"):
            identity = identify(self.formula)
            if identity.bonding == "ionic" and identity.ions and unit.symbol == "ions":
                return sum(count for _, count in identity.ions)
            if identity.bonding == "ionic":
                self.sheet.note(Message("convert.not-molecules", formula=self.formula.species()))
        if unit.symbol in ("atoms", "ions") or (unit.symbol == "electrons" and atoms):
            raise ChemforestError(f"convert.cannot-count-{unit.symbol}", formula=self.formula.species())
        return 1

    def molar_mass(self) -> Amount:
        """Its sum is written out the first time that it is needed."""
        if not self.formula.atoms:
            raise ChemforestError("convert.electron-mass")
        mass = Amount(self.conventions.molar_mass(self.formula), _GRAMS_PER_MOLE, 0)
        self.sheet.state(self.conventions.weights_statement(self.formula))
        self.sheet.weighed.append(self.formula)
        weights = [
            self.conventions.weight_text(key) + (f"×{number_text(count)}" if count != 1 else "")
            for key, count in self.formula.atoms.items()
        ]
        working = Message("convert.equals", left=" + ".join(weights), result=mass)
        step = WorkedStep(Message("convert.step-molar-mass"), working, mass, self.subject)
        # On a shared sheet, "12 = 12 g/mol" would only be in the way.
        if step not in self.steps and not (self.subject and sum(self.formula.atoms.values()) == 1):
            self.steps.append(step)
        return mass

    def _molar_volume(self) -> Amount:
        state = state_of(self.formula)
        if state != "gas":
            bare = Formula(self.formula.parts, int(self.formula.charge))
            reason = Message(f"convert.is-{state or 'unknown'}", formula=bare)
            advice = Message("convert.for-vapour", typed=f"{bare}(g)") if state in ("liquid", None) else ""
            raise ChemforestError("convert.not-a-gas", reason=reason, advice=advice)
        self.sheet.state(self.conventions.molar_volume_statement())
        self.sheet.note(*gas_notes(self.formula))
        return Amount(self.conventions.molar_volume, read_unit(f"{self._litre.symbol}/mol"), 0)

    def _avogadro(self) -> Amount:
        self.sheet.state(self.conventions.avogadro_statement())
        return Amount(self.conventions.avogadro, _PER_MOLE, self.conventions.avogadro_figures)

    def _in(self, amount: Amount, unit: Unit) -> Amount:
        return self.sheet.in_unit(amount, unit, self.subject)

    def _multiply(self, title: str, first: Amount, second: Amount, unit: Unit) -> Amount:
        return self.sheet.work(Message(f"convert.step-{title}"), first, "×", second, unit=unit, subject=self.subject)

    def _divide(self, title: str, first: Amount, second: Amount, unit: Unit) -> Amount:
        return self.sheet.work(Message(f"convert.step-{title}"), first, "÷", second, unit=unit, subject=self.subject)

    def _note_unused(self, own: Unit, wanted: Unit, solution: Solution) -> None:
        kinds = (own.kind, wanted.kind)
        if solution.volume and sum(kind in _CONCENTRATIONS for kind in kinds) != 1:
            self.sheet.note(Message("convert.not-needed", option="--volume"))
        if solution.concentration and kinds.count("volume") != 1:
            self.sheet.note(Message("convert.not-needed", option="--concentration"))


def _is_by_mass(unit: Unit, solution: Solution) -> bool:
    """Whether it gives a mass of the substance with no molar mass."""
    strength = solution.concentration.unit if unit.kind == "volume" and solution.concentration else unit
    return strength is not None and strength.kind in ("mass", "mass-concentration")


def _refuse_constant(unit: Unit) -> None:
    if unit.kind in ("molar-mass", "molar-volume"):
        raise ChemforestError("convert.not-an-amount", unit=unit, kind=unit.measures)
