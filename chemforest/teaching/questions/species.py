"""A substance or an ion that a question is about, and what to call it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import subscript
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.naming import name_of
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual, Message
from chemforest.ladders.ladder import Role


class Species(NamedTuple):
    formula: str
    name: Bilingual | None = None  # the teacher's or the course's own

    @property
    def parsed(self) -> Formula:
        return parse(self.formula)

    def render(self, lang: Language) -> str:
        return self.parsed.unicode()


def telling_name(named: Species | Role) -> Bilingual | None:
    """Its name, unless a teacher's has the formula in it."""
    known = None if named.name else name_of(named.parsed)
    name = known.text if known else named.name
    spelt = "|".join(map(re.escape, (named.formula, subscript(named.formula))))
    return None if not name or re.search(rf"(?<![A-Za-z(])(?:{spelt})(?![A-Za-z])", f"{name.en} {name.ja}") else name


def described(named: Species | Role) -> object:
    """Its formula and its name."""
    name = telling_name(named)
    return Message("common.named", formula=named, name=name) if name else named


def own_names(named: Iterable[Species | Role]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text for each in named if each.name for text in (each.name.en, each.name.ja)))
