"""Formulas that parse but are not how any substance is written, and the formula that was probably meant."""

import re
from functools import lru_cache
from typing import NamedTuple

from chemforest.chemistry.elements import elements, symbols_in
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.parser import parse
from chemforest.chemistry.formulas.rendering import PLAIN
from chemforest.chemistry.substances.entries import substances
from chemforest.chemistry.substances.identity import identify, is_real_ion, unit_of
from chemforest.chemistry.substances.ions import ions, ions_written
from chemforest.chemistry.substances.isomers import is_organic
from chemforest.chemistry.substances.lookup.look_alikes import known_look_alikes
from chemforest.chemistry.substances.lookup.real_compounds import compounds_with
from chemforest.chemistry.substances.salts import REAL, Salt, ion_pairs, pair, pairs_among, split_hydrate

# Metals other than those of groups 1 and 2 form real compounds with these in all sorts of ratios: Fe4N, Ni2P, TiH2.
_ANY_RATIO = ("H", "N", "P")
_ODD_RATIOS = (*_ANY_RATIO, "O", "O2", "S", "F")


class Slip(NamedTuple):
    """`reason` is unbalanced, unreduced, missing-brackets, same-atoms, wrong-count, missing-charge or wrong-charge."""

    reason: str
    likely: Formula
    salt: Salt | None = None  # as it was written

    @property
    def could_be_real(self) -> bool:
        """Whether compounds of this family come in ratios that school ions don't give: AgO, Ni3S2, Na2S4."""
        if not self.salt or self.salt.balanced:
            return False
        cation, anion, metal = self.salt.cation, self.salt.anion, self.salt.cation.metal
        if anion.text == "S" and self.salt.cations * cation.charge == 2:
            return True
        varies = metal is not None and metal.symbol != "Al" and len(metal.states + metal.rare_states) > 1
        return varies and anion.text in _ODD_RATIOS


def slip_in(formula: Formula) -> Slip | None:
    unit = unit_of(formula)
    if identify(unit).status != "unknown" or any(count.denominator != 1 for count in unit.atoms.values()):
        return None
    dry, water = split_hydrate(unit)
    if water:
        slip = slip_in(dry)
        return slip and slip._replace(likely=Formula((*slip.likely.parts, unit.parts[1])))
    if len(unit.parts) > 1:
        return None
    if unit.charge:
        return _wrong_charge(unit)
    if len(unit.atoms) == 1:
        return _wrong_count(unit)
    return _missing_charge(unit) or _miswritten(unit) or _wrong_ratio(unit)


def _wrong_charge(unit: Formula) -> Slip | None:
    usual = [ion for ion in ions_written(PLAIN.units(unit.parts[0].units)) if ion.school]
    nearest = min(usual, key=lambda ion: abs(ion.charge - int(unit.charge)), default=None)
    return Slip("wrong-charge", nearest.formula) if nearest else None


def _wrong_count(unit: Formula) -> Slip | None:
    """Na2 and Cl3. Carbon, sulfur and phosphorus form many real molecules, and Co2 is a slip for CO2."""
    (key,) = unit.atoms
    usual = (each.formula for each in substances() if each.formula in (key, f"{key}2"))
    likely = next(usual, None) if key not in ("C", "S", "P") and not known_look_alikes(str(unit)) else None
    return Slip("wrong-count", parse(likely)) if likely else None


def _missing_charge(unit: Formula) -> Slip | None:
    found = [ion for ion in ions_written(str(unit)) if ion.school and len(unit.atoms) > 1]
    return Slip("missing-charge", found[0].formula) if found else None


def _miswritten(unit: Formula) -> Slip | None:
    if salt := _without_brackets(frozenset(unit.atoms)).get(str(unit)):
        return Slip("missing-brackets", salt.formula)
    if is_organic(unit) and (unit.atoms.get("C") != 1 or "N" in unit.atoms):
        return None
    twins = compounds_with(unit.atoms)
    return Slip("same-atoms", twins[0]) if twins else None


def _wrong_ratio(unit: Formula) -> Slip | None:
    readings = [salt for salt in ion_pairs(unit) if _tells_a_slip(salt)]
    best = min(
        readings,
        key=lambda salt: (salt.anion.text == "O2", not salt.balanced, abs(salt.net_charge)),
        default=None,
    )
    if best is None:
        return None
    return Slip("unreduced" if best.balanced else "unbalanced", pair(best.cation, best.anion).formula, best)


def _tells_a_slip(salt: Salt) -> bool:
    metal = salt.cation.metal
    if salt.standing not in REAL or not salt.anion.school or not is_real_ion(salt.cation):
        return False
    if (
        metal
        and not any(ion.school for ion in ions_written(metal.symbol))
        and len(metal.states + metal.rare_states) > 1
    ):
        return False
    return not (metal and len(metal.states) > 1 and salt.anion.text in _ANY_RATIO)


@lru_cache(maxsize=256)
def _without_brackets(symbols: frozenset[str]) -> dict[str, Salt]:
    """The real salts of these elements, by how each looks with its brackets dropped."""
    every = dict.fromkeys(
        (*ions(), *(ion for symbol in elements() if symbol in symbols for ion in ions_written(symbol)))
    )
    within = [ion for ion in every if symbols.issuperset(symbols_in(ion.text))]
    return {re.sub("[()]", "", salt.text): salt for salt in pairs_among(within) if salt.standing in REAL}
