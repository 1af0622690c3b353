"""What a formula is the formula of, as far as the written entries and the rules can tell."""

from collections.abc import Mapping
from functools import cache, lru_cache
from types import MappingProxyType
from typing import NamedTuple

from chemforest.chemistry.elements import element_of, elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.parser import parse
from chemforest.chemistry.formulas.rendering import PLAIN, number_text
from chemforest.chemistry.formulas.structure import Count
from chemforest.chemistry.substances.compounds import Compound, compound_written, compounds, other_names, structure_key
from chemforest.chemistry.substances.entries import Substance, substance_written, substances
from chemforest.chemistry.substances.ions import Ion, ion_keyed, ions_written
from chemforest.chemistry.substances.name_rules import (
    Name,
    binary_name,
    element_name,
    hydrate_name,
    ion_name,
    isotope_name,
    naming_table,
    salt_name,
)
from chemforest.chemistry.substances.pair_rules import known_hydrates, standing_rules
from chemforest.chemistry.substances.salts import GIVES_IONS, REAL, Salt, balanced_pair, school_salts, split_hydrate
from chemforest.core.messages import Bilingual

_KINDS = {"O^2-": "oxide", "O2^2-": "peroxide", "O2^-": "superoxide", "OH^-": "hydroxide", "H^-": "hydride"}
# No acid of school chemistry gives these ions, so their compounds are not called salts.
_KINDS |= dict.fromkeys(("N^3-", "P^3-", "C2^2-"), "compound")
_BONDINGS = {"ionic": "ionic", "solution": "ionic", "partly-covalent": "partly-covalent", "covalent": "covalent"}
_DOUBTS = ("solution", "unstable", "unconfirmed", "absent")
_ELECTRON = Name.of(Bilingual("electron", "電子"), "でんし")
_HIGHEST_ION = 4
_LONGEST = 200


class Identity(NamedTuple):
    """`status` is known, solution (only in water), unstable, unconfirmed (named by rule only), absent or unknown."""

    text: str  # as it is usually written
    status: str = "unknown"
    name: Name | None = None
    kind: str | None = None
    bonding: str | None = None
    ions: tuple[tuple[Ion, int], ...] = ()
    water: Count = 0
    substance: Substance | None = None
    salt: Salt | None = None
    ion: Ion | None = None
    remark: Bilingual | None = None
    oxidation: Mapping[str, int] = MappingProxyType({})


def unit_of(formula: Formula) -> Formula:
    """Without the state and the number in front, unless that number is part of the formula, as in 2CaSO4·H2O."""
    return Formula(formula.parts, int(formula.charge)) if len(formula.parts) > 1 else formula.species()


def identify(formula: Formula) -> Identity:
    unit = unit_of(formula)
    text = str(unit)
    if len(text) > _LONGEST:
        return Identity(text)
    if text in naming_table()["drawn"]:
        return identify(parse(naming_table()["drawn"][text]))
    if unit.charge:
        return _charged(unit, text)
    dry, water = split_hydrate(unit)
    found = _hydrate(dry, water) if water else _anhydrous(unit, text)
    if found.name and found.text in other_names():
        return found._replace(name=found.name.also(other_names()[found.text]))
    return found if found.status != "unknown" else Identity(text)


def listed_formulas() -> list[str]:
    """Every formula that lessons/ vouches for, the written entries first."""
    texts = [each.formula for each in substances()]
    texts += [each.formula for each in compounds() if each.standing != "shared"]
    texts += [salt.text for salt in school_salts()]
    texts += sorted(text for rule in standing_rules() if rule.verdict in REAL for text in rule.formulas)
    return list(dict.fromkeys((*texts, *naming_table()["binary"].split(), *known_hydrates())))


def compound_identity(compound: Compound, salt: Salt | None = None) -> Identity:
    status = compound.standing if compound.standing in _DOUBTS else "known"
    found = _ions(compound.ions) or _ions_of(salt)
    name = _with_systematic(compound.name, salt)
    identity = Identity(compound.formula, status, name, compound.kind, compound.bonding, found, salt=salt)
    return identity._replace(oxidation=compound.oxidation)


@lru_cache(maxsize=2048)
def _anhydrous(unit: Formula, text: str) -> Identity:
    salt = balanced_pair(unit)
    # Na(OH) and NaOCl are found under the usual way to write their ions.
    for written in dict.fromkeys((text, salt.text if salt else text)):
        if substance := substance_written(written) or _by_structure().get(structure_key(written)):
            return _written(substance, salt or _pair_in(substance))
        if compound := compound_written(written):
            return compound_identity(compound, salt)
    if salt:
        return _derived(salt)
    if text in naming_table()["binary"].split():
        return _binary(unit, text)
    return _atom(unit, text) if list(unit.atoms.values()) == [1] else Identity(text)


def _written(substance: Substance, salt: Salt | None) -> Identity:
    name = _with_systematic(Name.of(substance.name, substance.reading, substance.aliases), salt)
    status = "solution" if substance.state == "solution" else "known"
    found = _ions(substance.ions)
    return Identity(substance.formula, status, name, substance.kind, substance.bonding, found, 0, substance, salt)


def _with_systematic(name: Name, salt: Salt | None) -> Name:
    return name.also(salt_name(salt).accepted) if salt and salt.standing != "acid" else name


def _pair_in(substance: Substance) -> Salt | None:
    """For a spelling that hides the ions, such as C2H3NaO2."""
    found = sorted(_ions(substance.ions), key=lambda each: -each[0].charge)
    return Salt(*found[0], *found[1]) if len(found) == 2 else None


def _derived(salt: Salt) -> Identity:
    standing = salt.standing
    if standing == "absent":
        return Identity(salt.text, "absent", salt=salt, remark=salt.remark)
    status = standing if standing in _DOUBTS else "known"
    kind = _KINDS.get(salt.anion.key, "compound" if standing == "covalent" else "salt")
    bonding = _BONDINGS.get(standing)
    if salt.text == "NH4OH":
        kind, bonding = "base", None
    if status in ("unstable", "unconfirmed"):
        return Identity(salt.text, status, salt_name(salt), ions=_ions_of(salt), salt=salt, remark=salt.remark)
    found = _ions_of(salt) if standing in GIVES_IONS else ()
    return Identity(salt.text, status, salt_name(salt), kind, bonding, found, salt=salt, remark=salt.remark)


def _binary(unit: Formula, text: str) -> Identity:
    (first, firsts), (second, seconds) = unit.atoms.items()
    name = binary_name(first, int(firsts), second, int(seconds))
    return Identity(text, "known", name, "oxide" if second == "O" else "compound", "covalent")


def _atom(unit: Formula, text: str) -> Identity:
    (key,) = unit.atoms
    element = element_of(key)
    if key != element.symbol:
        return Identity(text, "known", isotope_name(element, int(key.removesuffix(element.symbol))), "isotope")
    return Identity(key, "known", element_name(element), "element")


def _hydrate(dry: Formula, water: Count) -> Identity:
    base = _anhydrous(dry, str(dry))
    text = f"{base.text}·{number_text(water) if water != 1 else ''}H2O"
    name = hydrate_name(_without_trivial_names(base), water) if base.name and base.status != "unstable" else None
    if substance := substance_written(text):
        written = _written(substance, None)._replace(salt=base.salt, water=water)
        return written._replace(name=written.name.also(name.accepted)) if written.name and name else written
    known = text in known_hydrates()
    if not name or not (known or base.kind in ("salt", "hydroxide", "base") or base.status == "unconfirmed"):
        return Identity(text)
    if not known and not base.ions:
        return Identity(text)
    # Water turns the covalent bonds of AlCl3 and FeCl3 into ions.
    bonding = "ionic" if base.bonding == "partly-covalent" else base.bonding
    status = "known" if known else "unconfirmed"
    return Identity(text, status, name, "hydrate", bonding, base.ions, water, salt=base.salt)


def _without_trivial_names(base: Identity) -> Name:
    """There is no "baking soda monohydrate"."""
    assert base.name is not None
    if base.salt and base.salt.standing != "acid":
        return salt_name(base.salt)
    return base.name if not base.substance else Name.of(base.name.text, base.name.reading)


def _charged(unit: Formula, text: str) -> Identity:
    if not unit.atoms:
        return Identity(text, "known", _ELECTRON, "electron")
    body = PLAIN.units(unit.parts[0].units) if len(unit.parts) == 1 else ""
    bodies = (body, f"[{body}]", body.removeprefix("[").removesuffix("]"))
    ion = next((ion for each in bodies for ion in ions_written(each) if ion.charge == unit.charge), None)
    if not ion or not is_real_ion(ion):
        return Identity(text)
    return Identity(str(ion.formula), "known", ion_name(ion), "ion", ion=ion, oxidation=ion.oxidation)


def is_real_ion(ion: Ion) -> bool:
    """Manganese has the oxidation number +7 in permanganate, but there is no ion Mn⁷⁺ in any substance."""
    if ion.school or ion.text not in elements() or not ion.metal:
        return True
    return ion.charge <= _HIGHEST_ION and ion.charge in ion.metal.states


def _ions(counts: Mapping[str, int]) -> tuple[tuple[Ion, int], ...]:
    return tuple((ion_keyed(key), count) for key, count in counts.items())


def _ions_of(salt: Salt | None) -> tuple[tuple[Ion, int], ...]:
    return ((salt.cation, salt.cations), (salt.anion, salt.anions)) if salt else ()


@cache
def _by_structure() -> dict[str, Substance]:
    organic = [substance for substance in substances() if substance.kind in ("organic", "acid")]
    return {structure_key(text): each for each in organic for text in (each.formula, *each.spellings)}
