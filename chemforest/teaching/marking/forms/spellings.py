"""The true ways to write one substance."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from chemforest.chemistry.elements import element_of
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.structure import Atom, Group, Part, Unit
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.compounds import compound_written
from chemforest.chemistry.substances.entries import substance_written
from chemforest.chemistry.substances.ions import find_ion
from chemforest.chemistry.substances.salts import salt_of, split_hydrate, times
from chemforest.teaching.marking.forms.skeletons import skeleton

# School books write these with the smallest ratio, and the molecule is just as true.
_SAME_SUBSTANCE = (("S", "S8"), ("P", "P4"), ("P2O5", "P4O10"), ("P2O3", "P4O6"), ("As2O3", "As4O6"))
# Alone, these ions are written either way round. In a compound they are not.
_TURNED_IONS = (("OH", "HO"), ("HS", "SH"), ("ClO", "OCl"))
_CARBOXYLATE_ENDS = ("COO", "CO2", "(COO)2")


@lru_cache(maxsize=4096)
def spellings_of(formula: Formula) -> tuple[Formula, ...]:
    """The formula without its state, then the other spellings that can be listed, for those who compare strings."""
    usual = Formula(formula.parts, _charge_as_written(formula))
    if len(usual.parts) > 1:
        heads = spellings_of(Formula([Part(usual.parts[0].units)]))
        found = [_with_first_units(usual, head.parts[0].units) for head in heads if len(head.parts) == 1]
        found += map(parse, _listed_texts(str(usual)))
    else:
        others = map(parse, _texts(usual.species()))
        found = [each if len(each.parts) > 1 else _with_first_units(usual, each.parts[0].units) for each in others]
    return tuple(dict.fromkeys([usual, *found]))


def is_spelling(expected: Formula, written: Formula) -> bool:
    """Whether what was written is the expected substance, whatever its state symbol."""
    if written.coefficient != expected.coefficient:
        # 2CaSO4·H2O is CaSO4·½H2O.
        (ours, our_water), (theirs, their_water) = split_hydrate(expected), split_hydrate(written)
        return our_water == their_water and our_water.denominator > 1 and is_spelling(ours, theirs)
    if written.charge != expected.charge:
        return False
    spellings = spellings_of(expected)
    alike = [spelling for spelling in spellings if spelling.composition == written.composition]
    if not alike or (written.species() not in spellings and _has_impossible_bonds(written.species())):
        return False
    if any(_shape(written) == _shape(spelling) for spelling in alike):
        return True
    if len(written.parts) > 1:
        return False
    if _is_drawn_out(written, spellings[0]):
        return True
    has_a_chain = is_organic(expected) or (expected.atoms.get("C", 0) > 1 and "H" in expected.atoms)
    return has_a_chain and not _ends_in_needless_brackets(written) and _is_the_structure(alike, written.species())


def _ends_in_needless_brackets(formula: Formula) -> bool:
    """(CH3COO)Na and C2H5(OH). A lone group needs its brackets only as a branch."""
    units = formula.parts[0].units
    ends = (units[:2], units[:-3:-1])
    return any(isinstance(end[0], Group) and end[0].count == 1 and isinstance(end[-1], Atom) for end in ends)


def _is_the_structure(spellings: Sequence[Formula], written: Formula) -> bool:
    """H4C is only CH4 in the wrong order, but ClCH3 or BrC2H5 shows a structure."""
    shows_one = _could_be_a_structure(written)
    has_a_side = len(written.atoms) > 2 and (written.atoms["C"] == 1 or written.atoms["H"] % 2)
    joined = skeleton(written) if shows_one or has_a_side else None
    usual = spellings[0].species()
    if is_organic(usual) and _is_molecular_formula(usual) and not substance_written(str(usual)):
        # Nothing says which isomer is meant.
        return shows_one or joined is not None
    return joined is not None and any(joined == skeleton(spelling.species()) for spelling in spellings)


def is_organic(formula: Formula) -> bool:
    """A compound with carbon and hydrogen whose formula shows a structure rather than ions."""
    if not {"C", "H"} <= formula.atoms.keys() or len(formula.parts) > 1:
        return False
    text = str(formula.species())
    if any(element_of(key).metal for key in formula.atoms) or "NH4" in text:
        return False
    entry = substance_written(text)
    return (entry.formula if entry else text) not in ("H2CO3", "HCN", "HCO3^-", "HSCN")


def is_an_isomer_meant(expected: Formula, other: Formula) -> bool:
    """C4H10 shows no structure, so it stands for butane and isobutane alike."""
    return is_organic(expected) and _is_molecular_formula(expected) and other.composition == expected.composition


def has_bonds(formula: Formula) -> bool:
    return any(unit.bond for part in formula.parts for unit in part.units)


def _texts(species: Formula) -> Iterator[str]:
    text = str(species)
    yield text
    if species.charge:
        ion = find_ion(species.atoms, species.charge)
        if ion and str(Formula(species.parts)) in (ion.text, *ion.spellings):
            yield from (ion.text, *ion.spellings)
        if species.charge == -1:
            yield from (other for same in _TURNED_IONS if str(Formula(species.parts)) in same for other in same)
        return
    yield from (other for same in _SAME_SUBSTANCE if text in same for other in same)
    yield from _listed_texts(text)
    yield from _salt_texts(species)
    if is_organic(species) and all(count.denominator == 1 for count in species.atoms.values()):
        yield _molecular_formula(species)


def _listed_texts(text: str) -> tuple[str, ...]:
    entry = substance_written(text) or compound_written(text)
    return (entry.formula, *entry.spellings) if entry else ()


def _salt_texts(species: Formula) -> list[str]:
    salt = salt_of(species)
    if not salt or (salt.cation.text == "H" and "C" in species.atoms):
        return []
    texts = []
    for cation in (salt.cation.text, *salt.cation.spellings):
        for anion in (salt.anion.text, *salt.anion.spellings):
            first, second = times(cation, salt.cations), times(anion, salt.anions)
            texts.append(first + second)
            if anion.endswith(_CARBOXYLATE_ENDS) or anion == "C2H3O2":
                texts.append(second + first)
            if salt.anions == 1 and anion.startswith("["):
                texts.append(first + anion[1:-1])
    return texts


def _is_drawn_out(formula: Formula, usual: Formula) -> bool:
    """Cl-Cl, O=C=O and H-S-H, where the bonds show the only way that so few atoms join."""
    units = formula.parts[0].units
    symbols = [unit.symbol for unit in units if isinstance(unit, Atom) and unit.count == 1]
    if not 2 <= len(units) == len(symbols) <= 4 or not all(unit.bond for unit in units[1:]):
        return False
    if any(element_of(key).metal for key in usual.atoms) or len(usual.atoms) > 2:
        return False
    return skeleton(formula.species()) is not None or (
        symbols == symbols[::-1] and (len(units) == 2 or (len(units) == 3 and symbols[0] in ("H", "O")))
    )


def _has_impossible_bonds(formula: Formula) -> bool:
    """CH3=CH3 and H=O=H: the atoms join up, but not with the double or triple bond that is drawn."""
    if not any(unit.bond in ("=", "≡") for unit in formula.parts[0].units) or "H" not in formula.atoms:
        return False
    return skeleton(formula) is None and skeleton(Formula(_shape(formula))) is not None


def _molecular_formula(formula: Formula) -> str:
    """In Hill's order: C, H, then the alphabet."""
    keys = sorted(formula.atoms, key=lambda key: (key != "C", key != "H", key))
    return "".join(
        (key if key.isalpha() else f"[{key}]") + (str(formula.atoms[key]) if formula.atoms[key] != 1 else "")
        for key in keys
    )


def _is_molecular_formula(formula: Formula) -> bool:
    return str(Formula(formula.species().parts)) == _molecular_formula(formula)


def _could_be_a_structure(formula: Formula) -> bool:
    """Not merely the molecular formula with its elements in another order."""
    units = formula.parts[0].units
    return len(units) > len(formula.atoms) or any(isinstance(unit, Group) for unit in units)


def _charge_as_written(formula: Formula) -> int:
    return int(formula.species().charge)


def _with_first_units(formula: Formula, units: Sequence[Unit]) -> Formula:
    first, *others = formula.parts
    return Formula([Part(tuple(units), first.coefficient), *others], _charge_as_written(formula))


def _shape(formula: Formula) -> tuple[Part, ...]:
    return tuple(Part(_bare(part.units), part.coefficient) for part in formula.parts)


def _bare(units: Sequence[Unit]) -> tuple[Unit, ...]:
    """Without the bonds, and with one shape of bracket."""
    return tuple(
        Group(_bare(unit.units), unit.count) if isinstance(unit, Group) else replace(unit, bond="") for unit in units
    )
