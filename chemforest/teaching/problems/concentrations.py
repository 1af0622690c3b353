"""Concentration in g/L and mol/L, and dilution."""

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.quantities.amounts import Amount
from chemforest.chemistry.quantities.conversion import GRAMS, MOLAR, MOLES, Solution, Working
from chemforest.chemistry.quantities.units import Unit, read_unit
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.teaching.problems import field_readers
from chemforest.teaching.problems.problem import Calculation, Field, Problem, Solved, require, result

# In mol/L. Concentrated sulfuric acid is 18, and saturated sodium hydroxide 19.
STRONGEST = 20

_BY_MASS = ("mass", "mass-concentration")
# A conversion that stays among masses, or among moles, never looks at the substance.
_ANY_SUBSTANCE = "H2O"


def concentration(
    sheet: Calculation,
    substance: Formula | None = None,
    solute: Amount | None = None,
    volume: Amount | None = None,
    concentration: Amount | None = None,
    unit: Unit | None = None,
) -> Solved:
    """From any two, the third. The substance is needed only between grams and moles."""
    if substance and concentration and not (solute or volume):
        return _in_other_unit(sheet, substance, concentration, unit)
    require(2, solute=solute, volume=volume, concentration=concentration)
    start = solute or volume
    assert start
    given = [each.required_unit() for each in (solute, concentration) if each]
    by_mass = given[0].kind in _BY_MASS
    if not concentration:
        name = "concentration"
        usual = [read_unit(f"g/{sheet.litre.symbol}"), sheet.molar]
    else:
        name, usual = ("volume", [sheet.millilitre]) if solute else ("solute", [GRAMS, MOLES])
    if unit and unit.kind not in [each.kind for each in usual]:
        raise Amount(1, unit).not_a(usual[-1])
    # Naming the substance says that grams and moles are to be changed into each other.
    unit = unit or usual[0 if (by_mass != bool(substance) if solute else by_mass or substance) else -1]
    if not substance and len({each.kind in _BY_MASS for each in (*given, unit) if each.kind != "volume"}) > 1:
        raise ChemforestError("solve.needs-substance")
    working = Working(substance or field_readers.substance(_ANY_SUBSTANCE, sheet), sheet.conventions, sheet=sheet)
    working.subject = None
    found = working.convert(start, unit, Solution(volume if solute else None, concentration))
    note_if_too_strong(sheet, concentration or found)
    return sheet.solved(result(name, found))


def _in_other_unit(sheet: Calculation, substance: Formula, given: Amount, unit: Unit | None) -> Solved:
    """Between mol/L and g/L, by way of what one litre holds."""
    usual = sheet.molar if given.required_unit().kind in _BY_MASS else read_unit(f"g/{sheet.litre.symbol}")
    if unit and unit.kind != usual.kind:
        raise Amount(1, unit).not_a(usual)
    litre = Amount(1, sheet.litre)
    working = Working(substance, sheet.conventions, sheet=sheet)
    working.subject = None
    held = working.convert(litre, GRAMS if usual.kind in _BY_MASS else MOLES, Solution(None, given))
    found = working.convert(held, unit or usual, Solution(litre, None))
    note_if_too_strong(sheet, given)
    return sheet.solved(result("concentration", found))


def dilution(
    sheet: Calculation,
    concentration: Amount | None = None,
    volume: Amount | None = None,
    final_concentration: Amount | None = None,
    final_volume: Amount | None = None,
) -> Solved:
    """From any three, the fourth. Water changes no amount of solute, so concentration × volume stays the same."""
    require(
        3,
        concentration=concentration,
        volume=volume,
        final_concentration=final_concentration,
        final_volume=final_volume,
    )
    if volume and final_volume:
        final_volume = sheet.in_unit(final_volume, volume.required_unit())
        if final_volume.value < volume.value:
            raise ChemforestError("solve.dilution-shrinks", before=volume, after=final_volume)
    if concentration and final_concentration:
        final_concentration = sheet.in_unit(final_concentration, concentration.required_unit())
        if final_concentration.value > concentration.value:
            raise ChemforestError("solve.dilution-strengthens", before=concentration, after=final_concentration)
    # The missing one is its partner across the dilution, scaled by the other two.
    name, partner, above, below = next(
        row[1:]
        for row in (
            (concentration, "concentration", final_concentration, final_volume, volume),
            (volume, "volume", final_volume, final_concentration, concentration),
            (final_concentration, "final-concentration", concentration, volume, final_volume),
            (final_volume, "final-volume", volume, concentration, final_concentration),
        )
        if row[0] is None
    )
    assert partner and above and below
    found = sheet.work(Message(f"solve.step-diluted-{name}"), partner, "×", above, "÷", below, unit=partner.unit)
    note_if_too_strong(sheet, concentration or found)
    return sheet.solved(result(name, found))


def note_if_too_strong(sheet: Calculation, strength: Amount) -> None:
    if strength.required_unit().kind == "concentration" and strength.to(MOLAR).value > STRONGEST:
        sheet.note(Message("solve.too-strong", limit=STRONGEST))


_VOLUME, _STRENGTH = field_readers.quantity("mL"), field_readers.quantity("mol/L", "g/L")

CONCENTRATION = Problem(
    "concentration",
    concentration,
    (
        Field("substance", field_readers.substance, "NaOH", positional=True),
        Field("solute", field_readers.quantity("g", "mol"), "5 g"),
        Field("volume", _VOLUME, "250 mL"),
        Field("concentration", _STRENGTH, "0.5 mol/L"),
        Field("unit", field_readers.unit, "mol/L"),
    ),
)
DILUTION = Problem(
    "dilution",
    dilution,
    (
        Field("concentration", _STRENGTH, "2 mol/L"),
        Field("volume", _VOLUME, "25 mL"),
        Field("final-concentration", _STRENGTH, "0.1 mol/L"),
        Field("final-volume", _VOLUME, "500 mL"),
    ),
)
