"""All that is said about an equation that a pupil typed: its coefficients, the method, and notes on the chemistry."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from chemforest.chemistry.equations import Equation, Term
from chemforest.chemistry.equations.balancing import Balance, balance
from chemforest.chemistry.equations.completing import HYDROXIDE, Medium, added_to, complete
from chemforest.chemistry.equations.method import BalancingStep, method_for
from chemforest.chemistry.equations.redox_method import method_of_completing
from chemforest.chemistry.equations.words import read_equation
from chemforest.chemistry.notation.suggestions import slip_notes
from chemforest.chemistry.reactions import predict, would_not_happen
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.chemistry.substances.lookup.name_search import possible_meanings
from chemforest.chemistry.substances.lookup.naming import name_of
from chemforest.core.messages import Message
from chemforest.teaching.measured import doubts_about, single_atoms_in


@dataclass(frozen=True, slots=True)
class WorkedEquation:
    typed: Equation
    result: Balance  # of the completed equation, where it was completed
    notes: tuple[Message, ...]

    @property
    def was_completed(self) -> bool:
        return self.result.typed is not self.typed

    @property
    def reaction(self) -> Equation | None:
        """What amounts follow. Where several sets of coefficients would do, the pupil's own say which is meant."""
        return self.result.balanced or (self.typed if self.typed.is_balanced else None)

    @property
    def can_be_completed(self) -> bool:
        """Whether to offer it: the equation has ions, and doesn't balance without more."""
        has_ions = any(term.formula.charge for term in self.typed.terms)
        return has_ions and not self.result.balanced and complete(self.typed) is not None

    def verdict_on(self, attempt: Equation) -> str:
        """For the equation with a pupil's coefficients: smallest, not-smallest, one-of-many or unbalanced."""
        if not attempt.is_balanced:
            return "unbalanced"
        if not self.result.balanced:
            return "one-of-many"
        return "smallest" if attempt.coefficients == self.result.coefficients else "not-smallest"

    def method(self) -> Sequence[BalancingStep]:
        if not (balanced := self.result.balanced):
            return ()
        return method_of_completing(self.typed, balanced) if self.was_completed else method_for(balanced)


def work_out(text: str, completing: bool = False, medium: Medium | None = None) -> WorkedEquation:
    """From formulas or names. Raises ChemforestError for what can't be read."""
    typed = _with_names_settled(read_equation(text))
    result, notes = balance(typed), _notes(typed)
    completed = complete(typed, medium) if completing else None
    if completed and completed != result.balanced:
        result = Balance(completed, "unique", tuple(map(int, completed.coefficients)))
        if not medium and HYDROXIDE in added_to(typed, completed):
            notes.append(Message("balance.completed-in-base"))
    elif completing and not completed:
        result = replace(result, reasons=(*result.reasons, Message("balance.cannot-complete")))
    # A condition on the arrow may be just what makes it happen.
    if not typed.conditions and (doubt := would_not_happen(result.typed)):
        notes.append(doubt)
    return WorkedEquation(typed, result, tuple(notes))


def _notes(equation: Equation) -> list[Message]:
    """The parser has already remarked on a formula that looks like a slip."""
    formulas = dict.fromkeys(term.formula for term in equation.terms if not slip_notes(str(term.formula)))
    doubts = [doubt for formula in formulas for doubt in doubts_about(formula)]
    return [*equation.notes, *doubts, *single_atoms_in(formulas)]


def _with_names_settled(equation: Equation) -> Equation:
    """The iron chloride that chlorine makes is FeCl3, and the one that hydrochloric acid makes is FeCl2."""
    doubtful = {note.arguments["typed"]: note for note in equation.notes if note.code == "other-meanings"}
    if not any(term.name in doubtful for term in equation.products):
        return equation
    reagents = [Reagent(term.formula, term.state) for term in equation.reactants]
    found = predict(reagents) if predict(reagents).products else predict(reagents, "heat")
    products: list[Term] = []
    notes = list(equation.notes)
    for term in equation.products:
        meanings = [name.text.en for name in possible_meanings(term.name)] if term.name in doubtful else []
        # A mixed oxide counts too, unless a note says that books differ: steam makes Fe3O4, but oxygen may not.
        if not found.notes:
            meanings += [re.sub(r"\([IV]+\)", "(II,III)", each) for each in meanings]
        for formula in found.products:
            if (name := name_of(formula)) and set(meanings) & set(name.accepted) and doubtful[term.name] in notes:
                term = replace(term, formula=formula)
                notes[notes.index(doubtful[term.name])] = Message("balance.name-settled", typed=term.name, read=name)
        products.append(term)
    return replace(equation, products=tuple(products), notes=tuple(notes))
