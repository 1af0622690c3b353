"""The reactions that questions are about."""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from chemforest.chemistry.equations import Equation, parse_equation
from chemforest.core.messages import Bilingual
from chemforest.core.resources import resource_toml
from chemforest.teaching.shipped_units import unit_tables

CAUSES = ("heat", "electrolysis", "cell")


class Reaction(NamedTuple):
    equation: Equation  # balanced
    by: str | None = None  # one of CAUSES
    name: Bilingual | None = None

    @property
    def formulas(self) -> tuple[str, ...]:
        """Its substances and ions."""
        return _formulas_in(self.equation)

    def to_toml(self) -> dict[str, Any]:
        fields = {"equation": self.equation.plain(), "by": self.by, "name": self.name and self.name.to_toml()}
        return {key: value for key, value in fields.items() if value}


@cache
def _formulas_in(equation: Equation) -> tuple[str, ...]:
    return tuple(str(term.formula.species()) for term in equation.terms if term.formula.atoms)


@cache
def reactions() -> tuple[Reaction, ...]:
    """Those of lessons/reactions.toml."""
    return tuple(Reaction(parse_equation(text)) for text in resource_toml("lessons", "reactions.toml")["reactions"])


def reactions_among(formulas: Collection[str]) -> list[Reaction]:
    """The real reactions that use nothing else: those of the units, and of lessons/reactions.toml."""
    return [each for each in _all_reactions() if all(formula in formulas for formula in each.formulas)]


@cache
def _all_reactions() -> tuple[Reaction, ...]:
    written = [each for table in unit_tables().values() for each in table.get("reactions", ())]
    tables = [each if isinstance(each, dict) else {"equation": each} for each in written]
    of_units = [Reaction(parse_equation(table["equation"]), table.get("by")) for table in tables]
    found: dict[object, Reaction] = {}
    # One that says how it is brought about is kept before one that doesn't.
    for reaction in sorted((*of_units, *reactions()), key=lambda each: each.by is None):
        sides = (reaction.equation.reactants, reaction.equation.products)
        if reaction.equation.is_balanced:
            found.setdefault(tuple(frozenset(term.formula.species() for term in side) for side in sides), reaction)
    return tuple(found.values())
