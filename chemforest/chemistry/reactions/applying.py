"""Writes out the equations that a rule gives for particular reagents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from chemforest.chemistry.equations import Equation, Term
from chemforest.chemistry.equations.balancing import balance
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.spelling import STATE_WORD
from chemforest.chemistry.notation import parse
from chemforest.chemistry.reactions.prediction import Half
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.chemistry.reactions.rules import Rule
from chemforest.chemistry.substances.ions import Ion, ion_keyed
from chemforest.chemistry.substances.salts import pair

_WORD = re.compile(rf"(.+?)(?:\(({STATE_WORD})\))?")
_LETTERS = "abc"


@dataclass(frozen=True, slots=True)
class Application:
    rule: Rule
    matched: Sequence[Reagent]  # a, b and c

    def reactants(self) -> list[Reagent]:
        """With their states. A catalyst is left out, and water that takes part is put in."""
        return self._species(self.rule.uses or " ".join(_LETTERS[: len(self.matched)]))

    def products(self) -> list[Reagent]:
        made = self._species(self.rule.gives)
        return list({each.text: each for each in reversed(made)}.values())[::-1]

    def equation(self, typed: Sequence[Reagent]) -> Equation | None:
        """Balanced, with the reactants in the order typed. None if it can't be balanced in just one way."""
        equation = Equation(_terms(self.reactants()), _terms(self.products()), self.rule.reversible)
        listed = self.rule.coefficients
        balanced = equation.with_coefficients(listed) if listed else balance(equation).balanced
        if not balanced:
            return None
        places = {reagent.formula: place for place, reagent in enumerate(typed)}
        ordered = sorted(balanced.reactants, key=lambda term: places.get(term.formula, len(places)))
        return replace(balanced, reactants=tuple(ordered))

    def halves(self) -> tuple[Half, ...]:
        roles = ("anode", "cathode") if self.rule.by == "electrolysis" else ("oxidation", "reduction")
        return tuple(Half(role, self._half(text)) for role, text in zip(roles, self.rule.halves, strict=False))

    def _half(self, text: str) -> Equation:
        left, right = (tuple(Term(self._formula(word)) for word in side.split()) for side in text.split(" -> "))
        balanced = balance(Equation(left, right)).balanced
        assert balanced, text
        return balanced

    def _species(self, words: str) -> list[Reagent]:
        found = []
        for word in words.split():
            parts = _WORD.fullmatch(word)
            assert parts, "any word fits"
            reagent = self._lettered(parts[1]) or Reagent(self._formula(parts[1]))
            settles = self.rule.kind == "precipitation" and "/" in word and reagent.fits("thin-precipitates")
            state = (
                reagent.state or parts[2] or ("s" if settles else None) or reagent.usual_state(wet=not self.rule.dry)
            )
            found.append(replace(reagent, state=state))
        return found

    def _lettered(self, word: str) -> Reagent | None:
        return dict(zip(_LETTERS, self.matched, strict=False)).get(word)

    def _formula(self, word: str) -> Formula:
        if reagent := self._lettered(word):
            return reagent.formula
        if "/" in word:
            cation, anion = word.split("/")
            return pair(self._ion(cation, "cation"), self._ion(anion, "anion")).formula
        part, _, letter = word.rpartition("-")
        if not (reagent := self._lettered(letter)):
            return parse(word)
        if part == "metal":
            return parse(reagent.metal or "")
        if part == "halogen":
            return parse(f"{self._ion(letter, 'anion').text}2")
        return self._ion(letter, part).formula

    def _ion(self, word: str, part: str) -> Ion:
        reagent = self._lettered(word)
        ion: Ion | None = getattr(reagent, part) if reagent else ion_keyed(word)
        assert ion, f"{self.rule.reactants} has no {part} for {word}"
        return ion


def _terms(reagents: Sequence[Reagent]) -> tuple[Term, ...]:
    return tuple(Term(reagent.formula, 1, reagent.state) for reagent in reagents)
