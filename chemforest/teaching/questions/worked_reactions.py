"""A unit's reaction as `react` works it out, told in the names and ideas that the class has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from chemforest.chemistry.equations import Equation, Term
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.reactions import Means, Prediction, predict
from chemforest.chemistry.reactions.prediction import WordEquation
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.questions.answer_types.reactions import named
from chemforest.teaching.questions.ideas import mentions
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.setting import Setting

_MEANS: dict[str | None, Means] = {"heat": "heat", "electrolysis": "electrolysis"}
_SOLUTIONS = {"dilute": "acids", "halogen-water": "halogens", "watery": "NH3 H2O2", "solution": "*"}
_PLAIN_REASONS = ("metal-acid", "displacement", "precipitation", "reduction", "neutralisation")


@lru_cache(maxsize=1024)
def predicted(reactants: tuple[Term, ...], by: str | None = None) -> Prediction:
    return predict([Reagent(term.formula, term.state) for term in reactants], _MEANS.get(by))


@lru_cache(maxsize=1024)
def confirmed(reaction: Reaction) -> Prediction | None:
    """None unless the rules give this very reaction: only then can a pupil be asked to predict it."""
    found, written = predicted(reaction.equation.reactants, reaction.by), reaction.equation
    if not found.equation or _species(found.equation) != _species(written):
        return None
    # In the unit's own order and spelling.
    states = {term.formula.composition: term.state for term in found.equation.terms}
    left, right = (
        tuple(replace(term, state=term.state or states[term.formula.composition]) for term in side)
        for side in (written.reactants, written.products)
    )
    return replace(found, equation=Equation(left, right, written.reversible))


def _species(equation: Equation) -> list[set[object]]:
    sides = (equation.reactants, equation.products)
    return [{(term.formula.composition, term.formula.charge) for term in side} for side in sides]


def without_states(equation: Equation) -> Equation:
    sides = (equation.reactants, equation.products)
    left, right = (tuple(Term(term.formula, term.coefficient) for term in side) for side in sides)
    return Equation(left, right, equation.reversible)


def listed(items: Sequence[object]) -> Message:
    """Japanese joins two with と, and more with commas."""
    if len(items) == 2:
        return Message("reaction-quiz.two", first=items[0], second=items[1])
    return Message("reaction-quiz.listed", names=list(items))


def has_ions(equation: Equation) -> bool:
    return any(term.formula.charge for term in equation.terms)


@dataclass(frozen=True, slots=True)
class Teller:
    """Puts a reaction into words for one class."""

    setting: Setting

    @property
    def in_symbols(self) -> bool:
        """A unit that asks for word equations is for a class that doesn't balance yet."""
        return self.setting.knows("formulas") and "word-equation" not in self.setting.kinds

    def name(self, term: Term) -> Bilingual:
        """HCl(aq) is hydrochloric acid, unless the unit has its own name for it."""
        return self.setting.species(term.formula).name or Reagent(term.formula).name(term.state)

    def has_names(self, equation: Equation) -> bool:
        return all(self.setting.name_of(term.formula) for term in equation.terms)

    def as_used(self, term: Term) -> object:
        """Its name as a bottle is labelled: dilute sulfuric acid, copper sulfate solution."""
        reagent = Reagent(term.formula, term.state)
        if reagent.fits("@molten"):
            return Message("reaction-quiz.molten", name=self.name(term))
        if term.state != "aq":
            return self.name(term)
        label = next(label for label, pattern in _SOLUTIONS.items() if reagent.fits(pattern))
        return Message(f"reaction-quiz.{label}", name=self.name(term))

    def words(self, equation: Equation) -> WordEquation:
        return WordEquation(tuple(map(self.name, equation.reactants)), tuple(map(self.name, equation.products)))

    def equation(self, equation: Equation) -> object:
        if not self.in_symbols:
            return self.words(equation)
        return equation if self.setting.knows("states") else without_states(equation)

    def accepted_names(self, terms: tuple[Term, ...]) -> tuple[str, ...]:
        """For a key: English first, then Japanese."""
        names = {term.formula: self.name(term) for term in terms}
        return tuple(entry for formula, name in names.items() for entry in named(formula, (name.en, name.ja)))

    def reason(self, prediction: Prediction) -> object:
        """The rule's own, or a plainer one where that speaks of what the class hasn't met."""
        if not mentions(prediction.reason, self.setting.untaught):
            return prediction.reason
        plain = prediction.kind if prediction.kind in _PLAIN_REASONS else None
        return Message(f"reaction-quiz.why-{plain or prediction.status}")


def main_product(equation: Equation) -> Formula:
    """The one that says most about which reaction it is."""
    return max((term.formula for term in equation.products), key=lambda formula: formula.grams_per_mole)
