"""How a half equation or a redox equation is completed, as it is taught."""

from itertools import product
from math import lcm

from chemforest.chemistry.equations.completing import (
    ELECTRON,
    HYDROGEN_ION,
    HYDROXIDE,
    WATER,
    Medium,
    added_to,
    complete,
)
from chemforest.chemistry.equations.equation import Equation, Term
from chemforest.chemistry.equations.method import MOST_SPECIES_FOR_A_METHOD, BalancingStep, by_counting, method_for
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.structure import Count
from chemforest.core.messages import Message


def method_of_completing(typed: Equation, completed: Equation) -> list[BalancingStep]:
    added = added_to(typed, completed)
    if len(completed.terms) > MOST_SPECIES_FOR_A_METHOD:
        return []
    steps = _by_halves(completed) if added and not _gained(completed, ELECTRON) else None
    steps = steps or by_counting(completed, added) or _by_way_of_acid(typed, completed)
    if steps:
        return steps
    opening = [BalancingStep(Message("method.add-helpers", species=added))] if added else []
    return opening + method_for(completed)


def _by_way_of_acid(typed: Equation, completed: Equation) -> list[BalancingStep] | None:
    """Water and OH⁻ both have H and O, so neither element can be counted by itself."""
    in_acid = complete(typed, "acid") if _gained(completed, HYDROXIDE) else None
    if not in_acid or not (ions := _gained(in_acid, HYDROGEN_ION)):
        return None
    steps = by_counting(in_acid, added_to(typed, in_acid))
    return steps and [*steps, BalancingStep(Message("method.to-base", number=max(ions, -ions)), completed)]


def _by_halves(completed: Equation) -> list[BalancingStep] | None:
    """An oxidation and a reduction that add up to the equation."""
    medium: Medium = "base" if _gained(completed, HYDROXIDE) else "acid"
    couples = product(completed.reactants, (*completed.products, Term(WATER), Term(HYDROXIDE)))
    halves = [half for left, right in couples if (half := complete(Equation((left,), (right,)), medium))]
    oxidations = [half for half in halves if _gained(half, ELECTRON) > 0]
    reductions = [half for half in halves if _gained(half, ELECTRON) < 0]
    for oxidation, reduction in product(oxidations, reductions):
        lost, taken = int(_gained(oxidation, ELECTRON)), -int(_gained(reduction, ELECTRON))
        electrons = lcm(lost, taken)
        first, second = electrons // lost, electrons // taken
        species = {term.formula for each in (oxidation, reduction, completed) for term in each.terms}
        total = {each: first * _gained(oxidation, each) + second * _gained(reduction, each) for each in species}
        times = total[completed.reactants[0].formula] // -completed.reactants[0].coefficient
        if times and all(number == times * _gained(completed, each) for each, number in total.items()):
            match = Message("method.match-electrons", first=first, second=second, electrons=electrons)
            return [
                BalancingStep(
                    Message("method.oxidation", species=oxidation.reactants[0].formula, electrons=lost), oxidation
                ),
                BalancingStep(
                    Message("method.reduction", species=reduction.reactants[0].formula, electrons=taken), reduction
                ),
                *([BalancingStep(match)] if lost != taken else []),
                BalancingStep(
                    Message("method.add-halves" if times == 1 else "method.add-and-divide", times=times), completed
                ),
            ]
    return None


def _gained(equation: Equation, formula: Formula) -> Count:
    """How many more of it there are on the right than on the left."""
    left, right = (
        sum(term.coefficient for term in side if term.formula == formula)
        for side in (equation.reactants, equation.products)
    )
    return right - left
