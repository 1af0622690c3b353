"""Names that are true of a formula though it isn't listed under them, and names that tell like formulas apart."""

from math import gcd

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.substances.ions import NUMERALS
from chemforest.chemistry.substances.lookup.name_search import identity_named
from chemforest.chemistry.substances.lookup.naming import name_of_text
from chemforest.chemistry.substances.lookup.real_compounds import compounds_with
from chemforest.chemistry.substances.name_rules import binary_name, naming_table
from chemforest.chemistry.substances.salts import salt_of
from chemforest.core.resources import resource_toml
from chemforest.core.text import fold_name
from chemforest.teaching.marking.forms.spellings import is_organic


def further_names(formula: Formula) -> list[str]:
    species = formula.species()
    return [] if species.charge else [*_by_counting(species), *_of_the_only_compound(species)]


def _by_counting(species: Formula) -> list[str]:
    """For two elements: tetraphosphorus hexaoxide, and phosphorus(III) oxide."""
    table = naming_table()
    if len(species.atoms) != 2 or not all(str(count) in table["counts"] for count in species.atoms.values()):
        return []
    (first, firsts), (second, seconds) = ((key, int(count)) for key, count in species.atoms.items())
    if first not in elements() or first == "H" or second not in table["endings"] or not firsts or not seconds:
        return []
    # A salt's own rules name it, and they know a peroxide from a dioxide.
    if elements()[first].metal and salt_of(species):
        return []
    names = list(binary_name(first, firsts, second, seconds).accepted)
    common = gcd(firsts, seconds)
    simplest = binary_name(first, firsts // common, second, seconds // common).accepted
    return names + [name for name in simplest if any(f"({numeral})" in name for numeral in NUMERALS[1:])]


def _of_the_only_compound(species: Formula) -> tuple[str, ...]:
    """O2S(OH)2 shows how sulfuric acid is joined. With no carbon chain, no isomer could be meant."""
    if is_organic(species) or "C" in species.atoms or name_of_text(str(species)):
        return ()
    known = compounds_with(species.atoms)
    name = name_of_text(str(known[0])) if len(known) == 1 else None
    return name.accepted if name else ()


def form_named(name: str) -> str | None:
    """Which of the substances with one formula a name means: graphite, or fructose. None if it doesn't say."""
    for forms in resource_toml("lessons", "allotropes.toml").values():
        for names in forms:
            if fold_name(name) in map(fold_name, names):
                return str(names[0])
    found = identity_named(name)
    return found.name.text.en if found and found.name and found.kind == "organic" else None
