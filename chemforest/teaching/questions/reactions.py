"""The reactions that questions are about, and the real ones of lessons/reactions.toml."""

from functools import cache
from typing import NamedTuple

from chemforest.chemistry.equations import Equation, parse_equation
from chemforest.core.resources import resource_toml


class Reaction(NamedTuple):
    equation: Equation  # balanced

    @property
    def formulas(self) -> list[str]:
        return [str(term.formula) for term in self.equation.terms]


@cache
def reactions() -> tuple[Reaction, ...]:
    return tuple(Reaction(parse_equation(text)) for text in resource_toml("lessons", "reactions.toml")["reactions"])


@cache
def known_reactions_with(formula: str) -> tuple[Reaction, ...]:
    return tuple(each for each in reactions() if formula in each.formulas)
