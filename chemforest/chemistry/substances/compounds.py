"""The compounds of lessons/compounds.toml, which have a name but no written entry."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from chemforest.chemistry.substances.name_rules import Name
from chemforest.core.messages import Bilingual
from chemforest.core.resources import resource_toml

_CHAIN = re.compile(r"(?<=.)\(CH2\)([1-9]\d?)(?=\D)")
_ETHYL = re.compile(r"^C2H5(?=\D)")


class Compound(NamedTuple):
    formula: str
    name: Name
    spellings: tuple[str, ...]
    kind: str
    bonding: str | None
    standing: str | None
    ions: Mapping[str, int]
    oxidation: Mapping[str, int]


@cache
def compounds() -> tuple[Compound, ...]:
    return tuple(
        Compound(
            entry["formula"],
            Name.of(Bilingual(entry["en"], entry["ja"]), entry.get("reading", entry["ja"]), entry.get("aliases", ())),
            tuple(entry.get("spellings", ())),
            entry["kind"],
            entry.get("bonding"),
            entry.get("standing"),
            entry.get("ions", {}),
            entry.get("oxidation", {}),
        )
        for entry in resource_toml("lessons", "compounds.toml")["compounds"]
    )


def other_names() -> Mapping[str, list[str]]:
    """Everyday names, by formula."""
    names: dict[str, list[str]] = resource_toml("lessons", "compounds.toml")["other_names"]
    return names


def compound_written(formula: str) -> Compound | None:
    return _by_spelling().get(structure_key(formula))


def structure_key(formula: str) -> str:
    """The same for two ways to write one structure: C2H5-CO2H and CH3CH2COOH."""
    unrolled = _CHAIN.sub(lambda chain: "CH2" * int(chain[1]), formula.replace("-", ""))
    return re.sub(r"CO2H$", "COOH", _ETHYL.sub("CH3CH2", unrolled.replace("C(=O)", "CO")))


@cache
def _by_spelling() -> dict[str, Compound]:
    return {
        structure_key(written): compound
        for compound in compounds()
        if compound.standing != "shared"
        for text in (compound.formula, *compound.spellings)
        for written in (text, re.sub("[=≡]", "", text))
    }
