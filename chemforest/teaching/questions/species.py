"""A substance or an ion that a question is about, and what to call it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import subscript
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.naming import name_of
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual, Message
from chemforest.ladders.ladder import Role

_NUMERAL = re.compile(r"\([IV]+(?:, ?[IV]+)*\)")


class Species(NamedTuple):
    formula: str
    name: Bilingual | None = None  # the teacher's or the course's own

    @property
    def parsed(self) -> Formula:
        return parse(self.formula)

    def render(self, lang: Language) -> str:
        return self.parsed.unicode()


def school_name(formula: str, numerals: bool) -> Bilingual | None:
    """The name without its Roman numeral, for a class that hasn't met them. None where the usual name serves."""
    name = None if numerals else name_of(parse(formula))
    if not name or not _NUMERAL.search(name.text.en + name.text.ja):
        return None
    return Bilingual(_NUMERAL.sub("", name.text.en), _NUMERAL.sub("", name.text.ja))


def usual_name(named: Species | Role) -> Bilingual | None:
    """Its own name, or else the chemical one."""
    known = None if named.name else name_of(named.parsed)
    return known.text if known else named.name


def telling_name(named: Species | Role) -> Bilingual | None:
    """Its name, unless a teacher's has the formula in it."""
    name = usual_name(named)
    spelt = "|".join(map(re.escape, (named.formula, subscript(named.formula))))
    return None if not name or re.search(rf"(?<![A-Za-z(])(?:{spelt})(?![A-Za-z])", f"{name.en} {name.ja}") else name


def described(named: Species | Role) -> object:
    """Its formula and its name."""
    name = telling_name(named)
    return Message("common.named", formula=named, name=name) if name else named


def own_names(named: Iterable[Species | Role]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text for each in named if each.name for text in (each.name.en, each.name.ja)))
