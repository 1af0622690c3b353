"""The ions of lessons/ions.toml, as far as the parser needs them to tell a count from a charge."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from chemforest.chemistry.formulas.plain import plain_units
from chemforest.chemistry.formulas.structure import Count, count_atoms
from chemforest.core.resources import resource_toml


@cache
def ion_entries() -> list[dict[str, Any]]:
    """School ions first."""
    table = resource_toml("lessons", "ions.toml")
    return [entry | {"school": group == "school"} for group in ("school", "other") for entry in table[group]]


def ion_entry(atoms: Mapping[str, Count], charge: Count) -> dict[str, Any] | None:
    return _by_atoms().get((frozenset(atoms.items()), charge))


@cache
def _by_atoms() -> dict[tuple[frozenset[tuple[str, Count]], Count], dict[str, Any]]:
    return {
        (frozenset(count_atoms(plain_units(entry["formula"].strip("[]"))).items()), entry["charge"]): entry
        for entry in reversed(ion_entries())
    }
