"""An equation can balance and still not happen."""

from chemforest.chemistry.equations import Equation
from chemforest.chemistry.reactions.predicting import predict
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.core.messages import Message

_MOST_REACTANTS = 2


def would_not_happen(equation: Equation) -> Message | None:
    """A note where the rules say that these reactants don't react, unless they might be made to."""
    if len(equation.reactants) > _MOST_REACTANTS or equation.reversible:
        return None
    reagents = [Reagent(term.formula, term.state) for term in equation.reactants]
    found = predict(reagents)
    if found.status != "none" or _may_be_forced(reagents, equation):
        return None
    return Message("react.would-not-happen", reason=found.reason)


def _may_be_forced(reagents: list[Reagent], equation: Equation) -> bool:
    """Books write equations for furnaces, steam and concentrated acids without saying so."""
    if any(each.text == "H2O" for each in reagents):
        return not any(each.fits("noble-metals") for each in reagents)
    if any(each.fits("C") for each in reagents) or all(each.fits("metals") for each in reagents):
        return True
    if any(each.fits("H2SO4 !@aq") for each in reagents):
        return not any(str(term.formula) == "H2" for term in equation.products)
    return False
