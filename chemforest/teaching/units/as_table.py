"""A unit as a role table, so that the game and the quiz teach the same list."""

from typing import Any

from chemforest.core.errors import ChemforestError
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.loading import ladder_from_table
from chemforest.teaching.questions.species import Species
from chemforest.teaching.units.unit import Unit

FEWEST_ROLES = 5
# Those of the built-in ladders go no further.
MOST_CARDS = 7
MOST_ELEMENTS = 14


def unit_ladder(unit: Unit) -> Ladder:
    """A role of more cards is stronger, and of two with as many, the one with more elements."""
    roles = _playable(unit)
    if not suits_the_game(unit):
        limits = {"fewest": FEWEST_ROLES, "cards": MOST_CARDS, "elements": MOST_ELEMENTS}
        raise ChemforestError("units.not-for-the-game", name=unit.name, **limits)
    rungs: dict[tuple[int, int], list[str]] = {}
    for each in roles:
        rungs.setdefault((_cards(each), len(each.parsed.atoms)), []).append(each.formula)
    table: dict[str, Any] = {
        "name": unit.name.to_toml(),
        "rungs": [rungs[strength] for strength in sorted(rungs, reverse=True)],
        "roles": {each.formula: {"name": each.name.to_toml()} for each in roles if each.name},
    }
    return ladder_from_table(table)


def suits_the_game(unit: Unit) -> bool:
    roles = _playable(unit)
    elements = {symbol for each in roles for symbol in each.parsed.atoms}
    return "formulas" in unit.taught and len(roles) >= FEWEST_ROLES and len(elements) <= MOST_ELEMENTS


def _playable(unit: Unit) -> list[Species]:
    """Of two with the same cards, the first."""
    found: dict[object, Species] = {}
    for each in unit.substances:
        atoms = each.parsed.atoms
        if _cards(each) <= MOST_CARDS and all(key.isalpha() and count == int(count) for key, count in atoms.items()):
            found.setdefault(frozenset(atoms.items()), each)
    return list(found.values())


def _cards(species: Species) -> int:
    return int(sum(species.parsed.atoms.values()))
