"""Lark's inline transformer for grammar/formula.lark: a method for each rule."""

from dataclasses import replace
from functools import cache
from typing import Any

from lark import Lark, Token, UnexpectedInput

from chemforest.chemistry.elements import element_of
from chemforest.chemistry.formulas.ambiguity import Placed, PlacedPart, Reading, refuse_dot_in_brackets, units_of
from chemforest.chemistry.formulas.brackets import BracketPairer
from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.formulas.lalr import load_parser
from chemforest.chemistry.formulas.limits import MOST_ATOMS, MOST_CHARACTERS, MOST_DIGITS
from chemforest.chemistry.formulas.rendering import PLAIN
from chemforest.chemistry.formulas.structure import Atom, Group, Part
from chemforest.chemistry.formulas.syntax_errors import syntax_error
from chemforest.chemistry.formulas.tokens import (
    atoms_of,
    bond_of,
    bracket_of,
    charge_of,
    fault,
    isotope_of,
    number_of,
    remark_of,
    state_of,
    symbol_of,
)

ROMAN_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII")


def read_formula(text: str) -> Formula:
    """Raises FormulaError."""
    if len(text) > MOST_CHARACTERS:
        raise FormulaError("formula.too-long", limit=MOST_CHARACTERS).at(text, MOST_CHARACTERS)
    try:
        formula: Any = _parser().parse(text)
    except UnexpectedInput as unexpected:
        raise syntax_error(text, unexpected) from None
    except FormulaError as refused:
        raise refused.at(text, refused.position or 0) from None
    assert isinstance(formula, Formula)
    return formula


@cache
def _parser() -> Lark:
    return load_parser("formula", FormulaBuilder(), BracketPairer())


class FormulaBuilder:
    def atom(self, children: list[Any]) -> Placed:
        name, count = children
        mass_number, symbol = isotope_of(name) if name.type == "ISOTOPE" else (None, symbol_of(name))
        return Placed(Atom(symbol, number_of(count) if count else 1, "", mass_number), name, name, count)

    def group(self, children: list[Any]) -> Placed:
        opener, *inside, closer, count = children
        placed = _with_bonds(inside)
        refuse_dot_in_brackets(placed)
        units = units_of(placed)
        return Placed(Group(units, number_of(count) if count else 1, "", bracket_of(opener)), opener, closer, count)

    def part(self, children: list[Any]) -> PlacedPart:
        coefficient, *units = children
        return PlacedPart(_with_bonds(units), number_of(coefficient) if coefficient else 1)

    def formula(self, children: list[Any]) -> Formula:
        *parts_and_dots, charge, state = children
        reading = Reading(parts_and_dots[::2], parts_and_dots[1::2], charge)
        remark = remark_of(state) if state else ""
        formula = Formula(reading.parts, reading.charge, state and state_of(state), reading.notes, remark)
        _refuse_too_large(formula, children[0].placed[0].first)
        return formula

    def stacked(self, children: list[Any]) -> Formula:
        *parts_and_dots, charge, count, state = children
        placed = parts_and_dots[-1].placed
        if placed[-1].count_token:
            raise fault("formula.charge-inside", charge)
        placed[-1] = placed[-1].counted(number_of(count))
        return self.formula([*parts_and_dots, charge, state])

    def electron(self, children: list[Any]) -> Formula:
        coefficient, _, charge, state = children
        if charge_of(charge) != -1:
            raise fault("formula.electron-charge", charge).suggesting(["e-"])
        return Formula([Part((), number_of(coefficient) if coefficient else 1)], -1, state and state_of(state))


def _with_bonds(children: list[Any]) -> list[Placed]:
    placed: list[Placed] = []
    bonds: dict[int, Token] = {}
    for child in children:
        if isinstance(child, Placed):
            if placed and isinstance(child.unit, Group):
                _refuse_roman_numeral(placed[-1], child.unit, child.first)
            placed.append(child)
        elif child.type == "RUN":
            placed += [Placed(atom, child, child, None) for atom in atoms_of(child)]
        else:
            bonds[len(placed)] = child
    for index, bond in bonds.items():
        placed[index] = placed[index]._replace(unit=replace(placed[index].unit, bond=bond_of(bond)), bond=bond)
    return placed


def _refuse_roman_numeral(before: Placed, group: Group, opener: Token) -> None:
    """Fe(III) would otherwise be an iron atom and three of iodine."""
    lead = group.units[0]
    if isinstance(lead, Atom) and lead.symbol in "IV" and isinstance(before.unit, Atom):
        numeral = PLAIN.units(group.units)
        lone_atom = len(numeral) == 1 and (group.count != 1 or not element_of(before.unit.key).metal)
        if numeral in ROMAN_NUMERALS and not lone_atom:
            raise fault("formula.roman-numeral", opener, numeral=numeral)


def _refuse_too_large(formula: Formula, first: Token) -> None:
    total = sum(formula.atoms.values())
    if not isinstance(total, int) and any(count.denominator >= 10**MOST_DIGITS for count in formula.atoms.values()):
        raise fault("formula.too-many-digits", first, limit=MOST_DIGITS)
    if total > MOST_ATOMS:
        raise fault("formula.too-many-atoms", first)
