"""A unit, and the setting that it gives the makers of questions."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from chemforest.chemistry.elements import element_of
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.substances.salts import school_salts
from chemforest.core.messages import Bilingual
from chemforest.teaching.glossary import glossary
from chemforest.teaching.questions.ideas import all_ideas
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species


@dataclass(frozen=True)
class Unit:
    id: str
    course: str | None
    name: Bilingual
    taught: tuple[str, ...]  # the ideas of this unit and the course's earlier ones
    kinds: tuple[str, ...]
    substances: tuple[Species, ...]
    ions: tuple[Species, ...]
    elements: tuple[Species, ...]
    mixtures: tuple[Bilingual, ...]
    reactions: tuple[Reaction, ...]
    terms: tuple[str, ...]
    spellings: Mapping[str, str] = field(hash=False)  # of each formula, as the file has it

    def setting(self, rng: random.Random, conventions: Conventions | None) -> Setting:
        usual = Conventions.for_class(self.course)
        return _UnitSetting(self, rng, conventions or usual)

    def to_json(self) -> dict[str, Any]:
        """The keys of a unit's file, with nothing left to look up in other units."""
        table = {
            "id": self.id,
            "course": self.course,
            "title": self.name.to_toml(),
            "teaches": list(self.taught),
            "kinds": list(self.kinds),
            "substances": [self.spellings[each.formula] for each in self.substances],
            "ions": [self.spellings[each.formula] for each in self.ions],
            "elements": [each.formula for each in self.elements],
            "mixtures": [name.to_toml() for name in self.mixtures],
            "terms": list(self.terms),
            "names": {each.formula: each.name.to_toml() for each in (*self.substances, *self.ions) if each.name},
        }
        reactions = [reaction.to_toml() for reaction in self.reactions]
        return {key: value for key, value in table.items() if value} | {"order": 0, "reactions": reactions}


class _UnitSetting(Setting):
    def __init__(self, unit: Unit, rng: random.Random, conventions: Conventions) -> None:
        super().__init__(unit.substances, rng, conventions)
        self.unit = unit
        self.course = unit.course
        self.kinds = self.usual_kinds = self.kinds_on_a_subject = unit.kinds
        self.untaught = tuple(idea for idea in all_ideas() if idea not in unit.taught)
        self.ions, self.mixtures, self.reactions = unit.ions, unit.mixtures, unit.reactions
        self.terms = [glossary()[name] for name in unit.terms]
        keys = (key for each in (*unit.substances, *unit.ions) for key in each.parsed.atoms)
        self.elements = unit.elements or [*dict.fromkeys(Species(element_of(key).symbol) for key in keys)]

    def further_salts(self) -> Sequence[Species]:
        return [Species(formula, self.name_of(formula)) for formula in self._salts]

    @cached_property
    def _salts(self) -> dict[str, list[str]]:
        """For a unit that lists only ions: the real salts that they make, each with its ions."""
        ions = {} if self.substances else _ions_of_salts()
        return {salt: pair for salt, pair in ions.items() if all(map(self.has, pair))}

    def as_listed(self, formulas: Iterable[str]) -> tuple[str, ...]:
        found = (part for formula in formulas for part in self._salts.get(formula, [formula]))
        unlisted = {each.formula for each in self.elements} - self.unit.spellings.keys()
        return tuple(dict.fromkeys(self.unit.spellings.get(each, each) for each in found if each not in unlisted))


@cache
def _ions_of_salts() -> dict[str, list[str]]:
    return {str(salt.formula): [str(salt.cation.formula), str(salt.anion.formula)] for salt in school_salts()}
