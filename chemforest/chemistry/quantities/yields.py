"""From amounts of some species to the limiting reactant, what is left over and the yields."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chemforest.chemistry.equations import Equation, Term
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.quantities.amounts import Amount
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.conversion import Solution, Working
from chemforest.chemistry.quantities.sheet import figures_for
from chemforest.chemistry.substances.gases import is_usually_dissolved, state_of
from chemforest.chemistry.substances.identity import identify
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message

# Closer than this, a difference is the floats' own.
_SAME = 1e-9


class Given(NamedTuple):
    species: Formula
    amount: Amount
    solution: Solution = Solution()


class Measured(NamedTuple):
    """A given amount in moles."""

    place: int  # among the equation's terms
    term: Term
    given: Given
    working: Working
    moles: float

    @property
    def extent(self) -> float:
        """How many moles of the reaction, as its equation is written, this amount stands for."""
        return self.moles / self.term.coefficient


class Portion(NamedTuple):
    term: Term
    moles: float
    grams: float
    litres: float | None  # of a gas


@dataclass(frozen=True, slots=True)
class Yields:
    measured: list[Measured]
    limiting: list[Measured]  # empty where only a product was given; several where they run out together
    used: list[Portion]
    made: list[Portion]
    left_over: list[Portion]
    percent_yields: list[tuple[Measured, Portion, float]]
    figures: int
    statements: list[Message]
    notes: list[Message]


def yields(equation: Equation, givens: Sequence[Given], conventions: Conventions) -> Yields:
    """For a balanced equation. A reactant that isn't given is in excess; a product given too is the actual yield."""
    figures = figures_for(
        *(amount for given in givens for amount in (given.amount, given.solution.concentration)),
        conventions=conventions,
    )
    measured = _in_moles(equation, givens, conventions, figures)
    split = len(equation.reactants)
    reactants = [each for each in measured if each.place < split]
    products = [each for each in measured if each.place >= split]
    if not reactants and len(products) > 1:
        raise ChemforestError("balance.several-products")
    extent = min(each.extent for each in reactants or products)
    limiting = [each for each in reactants if math.isclose(each.extent, extent, rel_tol=_SAME)]
    gases = _places_of_gases(equation, measured)

    def portion(place: int, turns: float) -> Portion:
        term = equation.terms[place]
        moles = turns * term.coefficient
        litres = moles * conventions.molar_volume if place in gases else None
        return Portion(term, moles, moles * conventions.molar_mass(term.formula), litres)

    portions = [portion(place, extent) for place in range(len(equation.terms))]
    left_over = [portion(each.place, each.extent - extent) for each in reactants if each not in limiting]
    percents = [(each, portions[each.place], 100 * each.extent / extent) for each in products if reactants and extent]
    statements = [conventions.weights_statement(*(term.formula for term in equation.terms))]
    statements += [conventions.molar_volume_statement()] if gases else []
    statements += [one for each in measured for one in each.working.statements if not one.code.startswith("weights")]
    notes = [note for each in measured for note in each.working.notes]
    notes += _cautions(equation, [percent for _, _, percent in percents])
    return Yields(
        measured=measured,
        limiting=limiting,
        used=portions[:split],
        made=portions[split:],
        left_over=left_over,
        percent_yields=percents,
        figures=figures,
        statements=list(dict.fromkeys(statements)),
        notes=list(dict.fromkeys(notes)),
    )


def _in_moles(equation: Equation, givens: Sequence[Given], conventions: Conventions, figures: int) -> list[Measured]:
    """In the order of the equation."""
    measured: dict[int, Measured] = {}
    for given in givens:
        place = place_of(given.species, equation)
        term = equation.terms[place]
        if place in measured:
            raise ChemforestError("balance.given-twice", species=term.formula)
        working = Working(species_given(given, equation, givens), conventions, figures)
        measured[place] = Measured(place, term, given, working, working.to_moles(given.amount, given.solution).value)
    return [measured[place] for place in sorted(measured)]


def species_given(given: Given, equation: Equation, givens: Sequence[Given]) -> Formula:
    """With the state that it or the equation has. A bare volume that may well be a solution's is asked about."""
    place = place_of(given.species, equation)
    species = given.species if given.species.state else equation.terms[place].species
    is_bare_volume = given.amount.unit and given.amount.unit.kind == "volume" and not given.solution.concentration
    if is_bare_volume and place < len(equation.reactants) and is_usually_dissolved(species):
        partners = [term.species for index, term in enumerate(equation.reactants) if index != place]
        if any(each.solution.concentration for each in givens) or any(_is_wet(species, each) for each in partners):
            typed = {"typed": str(species), "measure": f"{given.amount.value:g} {given.amount.required_unit().symbol}"}
            raise ChemforestError("convert.gas-or-solution", amount=given.amount, formula=species, **typed)
    return species


def _is_wet(species: Formula, partner: Formula) -> bool:
    """Whether the two usually meet in water. HCl burns in oxygen as a gas, and NH3 is passed over hot CuO as one."""
    if identify(species).kind == "acid":
        return state_of(partner) != "gas" or is_usually_dissolved(partner)
    return partner.state != "g" and (state_of(partner) in ("solution", "ion") or identify(partner).kind == "acid")


def place_of(species: Formula, equation: Equation) -> int:
    """The term written alike, or else the only one with the same atoms: C2H4 for CH2=CH2."""
    terms = list(enumerate(equation.terms))
    same_atoms = [
        (index, term)
        for index, term in terms
        if (term.formula.composition, term.formula.charge) == (species.composition, species.charge)
    ]
    alike = [(index, term) for index, term in same_atoms if term.formula.parts == species.parts]
    in_state = [(index, term) for index, term in alike if term.species.state == species.state]
    found = in_state or alike or same_atoms
    if len(found) != 1:
        key = "balance.given-is-ambiguous" if found else "balance.not-in-equation"
        raise ChemforestError(key, species=species, choices=[str(term.species) for _, term in found or terms])
    return found[0][0]


def _places_of_gases(equation: Equation, measured: list[Measured]) -> set[int]:
    by_place = {each.place: each for each in measured}
    places = set()
    for place, term in enumerate(equation.terms):
        known = by_place.get(place)
        species = known.working.formula if known else term.species
        if known and known.given.amount.unit and known.given.amount.unit.kind == "volume":
            is_gas = not known.given.solution.concentration
        elif place < len(equation.reactants) and not species.state and identify(species).kind == "acid":
            # The HCl that reacts with zinc is hydrochloric acid, not the gas.
            is_gas = False
        else:
            is_gas = state_of(species) == "gas"
        if is_gas:
            places.add(place)
    return places


def _cautions(equation: Equation, percents: list[float]) -> list[Message]:
    cautions = [Message("balance.reversible-yield")] if equation.reversible else []
    if any(percent > 100.5 for percent in percents):
        cautions.append(Message("balance.yield-over-100"))
    return cautions
