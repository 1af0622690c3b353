"""Equations written in ions: what a substance gives in water, and a reaction without its spectators."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import gcd

from chemforest.chemistry.equations import Equation, Term, parse_equation
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.reactions.tables import table
from chemforest.chemistry.substances.dissolving import in_water
from chemforest.chemistry.substances.identity import identify
from chemforest.chemistry.substances.name_rules import naming_table

_Species = tuple[Formula, str | None]


def ionisation(formula: Formula) -> Equation | None:
    """CuCl2 → Cu²⁺ + 2Cl⁻, with ⇌ for a weak acid or base. None for what gives no ions by dissolving."""
    identity = identify(formula)
    found = in_water(identity)
    if not found.equation or found.solubility in ("reacts", "insoluble"):
        return None
    equation = parse_equation(found.equation.text)
    if not any(term.formula.charge for term in equation.products):
        return None
    # What does dissolve of calcium hydroxide is wholly ions.
    return replace(equation, reversible=False, notes=()) if _ions_of(formula) else equation


def net_ionic(equation: Equation) -> Equation | None:
    """From an equation with state symbols and whole coefficients. None where no ion takes part."""
    left, right = _in_ions(equation.reactants), _in_ions(equation.products)
    left, right = left - right, right - left
    if not any(formula.charge for formula, _ in left + right):
        return None
    common = gcd(*left.values(), *right.values())
    reactants, products = (
        tuple(Term(formula, count // common, state) for (formula, state), count in side.items())
        for side in (left, right)
    )
    return Equation(reactants, products, equation.reversible)


def spectators(equation: Equation) -> tuple[Formula, ...]:
    """The ions that are in the water before and after, in the same amount."""
    left, right = _in_ions(equation.reactants), _in_ions(equation.products)
    return tuple(species[0] for species, count in left.items() if species[0].charge and right[species] == count)


def in_ions(equation: Equation) -> Equation:
    """The full ionic equation, spectators and all."""
    reactants, products = (
        tuple(Term(formula, count, state) for (formula, state), count in _in_ions(side).items())
        for side in (equation.reactants, equation.products)
    )
    return Equation(reactants, products, equation.reversible)


def _in_ions(terms: Iterable[Term]) -> Counter[_Species]:
    found: Counter[_Species] = Counter()
    for term in terms:
        ions = _ions_of(term.formula) if term.state == "aq" else []
        for formula, count in ions or [(term.formula, 1)]:
            found[formula, term.state] += count * int(term.coefficient)
    return found


def _ions_of(formula: Formula) -> list[tuple[Formula, int]]:
    """Empty for what stays mostly whole in water, as a weak acid does."""
    identity = identify(formula)
    if identity.kind == "acid":
        salt = identity.salt
        if not salt or identity.text not in naming_table()["strong_acids"].split():
            return []
        return [(salt.cation.formula, salt.cations), (salt.anion.formula, salt.anions)]
    if identity.text in ("NH4OH", "HgCl2") or identity.water:
        return []
    return [(ion.formula, count) for ion, count in identity.ions]


def other_form(half: Equation) -> Equation | None:
    """A half equation of water as some books write it, starting from the ions that water gives."""
    forms = {parse_equation(one): other for one, other in table("other_forms").items()}
    return parse_equation(forms[half]) if half in forms else None
