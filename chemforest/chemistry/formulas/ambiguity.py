"""Settles what the grammar leaves ambiguous, and notes the other reading. See docs/reference/notation.md."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from lark import Token

from chemforest.chemistry.elements import Element, element_of, standard_weights
from chemforest.chemistry.formulas.complexes import centre_of
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.known_ions import ion_entry
from chemforest.chemistry.formulas.partners import LONGEST_PARTNER, is_partner
from chemforest.chemistry.formulas.structure import Atom, Count, Group, Part, Unit, count_atoms
from chemforest.chemistry.formulas.tokens import ascii_of, charge_of, fault
from chemforest.core.messages import Message

# How well an ion is known. The better known reading wins.
_UNKNOWN, _REAL, _TAUGHT = range(3)
_LIKE_A_STATE = {"S": "formula.read-as-sulfur", "I": "formula.read-as-iodine"}
_ONE_BOND = ("H", "D", "F", "Cl", "Br", "I")
_METALLOIDS = ("B", "Si", "Ge", "As", "Sb", "Te")


class Placed(NamedTuple):
    """A unit with the tokens that it was written as."""

    unit: Unit
    first: Token
    last: Token  # before the count
    count_token: Token | None
    bond: Token | None = None

    @property
    def plain_count(self) -> str:
        """The count's text where it is written on the line, and so may be something else."""
        return ascii_of(self.count_token) if self.count_token and self.count_token.type == "COUNT" else ""

    @property
    def count_is_spaced(self) -> bool:
        return self.count_token is not None and self.count_token.start_pos != self.last.end_pos

    def counted(self, count: Count) -> "Placed":
        return self._replace(unit=replace(self.unit, count=count), count_token=None)


class PlacedPart(NamedTuple):
    placed: list[Placed]
    coefficient: Count


class Reading:
    """The parts, charge and notes of a formula, from the parser's first view of it."""

    def __init__(self, written: list[PlacedPart], dots: list[Token], charge: Token | None) -> None:
        self.notes: list[Message] = []
        self.charge = charge_of(charge) if charge else 0
        if dots:
            written = self._join_at_decimal_points(written, dots)
        split = [piece for part in written for piece in self._split_at_full_stops(part)]
        self.parts = [Part(units_of(part.placed), part.coefficient) for part in split]
        if charge:
            self._settle_charge(split[-1].placed, charge)
        if self.parts[0].coefficient != 1:
            self._note_coefficient()
        for part in split:
            self._note_raised_counts(part.placed)
        units = self.parts[-1].units
        if len(units) > 1 and isinstance(last := units[-1], Group) and len(last.units) == 1:
            self.notes += [Message(key) for symbol, key in _LIKE_A_STATE.items() if last == Group((Atom(symbol),))]

    def _join_at_decimal_points(self, written: list[PlacedPart], dots: list[Token]) -> list[PlacedPart]:
        """Fe.95O is Fe0.95O without its zero, since a lone atom makes no adduct."""
        joined = [PlacedPart(list(written[0].placed), written[0].coefficient)]
        for (before, after), dot in zip(pairwise(written), dots, strict=True):
            last, digits = before.placed[-1], str(after.coefficient)
            touching = last.last.end_pos == dot.start_pos and ascii_of(dot) == "."
            lone = len(before.placed) == 1 and isinstance(last.unit, Atom) and not last.count_token
            if touching and lone and digits.isdecimal() and digits != "1" and not is_partner(units_of(after.placed)):
                joined[-1].placed[-1:] = [last.counted(Fraction(f"0.{digits}")), *after.placed]
                self.notes.append(Message("formula.read-as-decimal", number=f".{digits}", dotted=f"·{digits}"))
            else:
                joined.append(PlacedPart(list(after.placed), after.coefficient))
        return joined

    def _split_at_full_stops(self, part: PlacedPart) -> list[PlacedPart]:
        """From the right, since a partner ends where the next one starts: K2O.Al2O3.6SiO2.2H2O."""
        doubtful = [
            index
            for index, each in enumerate(part.placed[:-1])
            if each.count_token and ("." in each.plain_count or each.count_is_spaced)
        ]
        if not doubtful:
            return [part]
        placed, pieces = list(part.placed), []
        decimals = sum("." in each.plain_count for each in placed)
        for index in reversed(doubtful):
            here = placed[index]
            partner = is_partner(units_of(placed[index + 1 : index + 2 + LONGEST_PARTNER]))
            if partner and _could_be_a_dot(here):
                count, coefficient = map(int, here.plain_count.split("."))
                pieces.append(PlacedPart(placed[index + 1 :], coefficient))
                placed[index:] = [here.counted(count)]
            elif partner and here.count_token and here.plain_count and here.count_is_spaced:
                raise fault("formula.missing-dot", here.count_token)
            elif _could_be_a_dot(here) and decimals == 1 and 0 < index < len(placed) - 2:
                dotted = here.plain_count.replace(".", "·")
                self.notes.append(Message("formula.read-as-decimal", number=here.plain_count, dotted=dotted))
        if pieces and any(each.unit.count.denominator != 1 for each in placed):
            self.notes.append(Message("formula.read-as-dot"))
        return [PlacedPart(placed, part.coefficient), *reversed(pieces)]

    def _settle_charge(self, placed: list[Placed], token: Token) -> None:
        lone_sign = token.type == "CHARGE" and len(token) == 1
        if lone_sign and placed[-1].plain_count.isdecimal():
            self._settle_digit_before_sign(placed[-1])
        elif token.type == "CHARGE" and len(placed) == 1:
            _refuse_mass_number(placed[0].unit, self.charge, token)
        if token.type == "CHARGE" and token[-1].isdecimal() and len(self.parts) == 1:
            self._note_stacked_charge()
        _refuse_ions_side_by_side(placed, self.parts[-1].units, self.charge)

    def _note_stacked_charge(self) -> None:
        """Text copied from a page that sets the charge above the count has the charge first: SO2−4, NH+4."""
        *others, last = units = self.parts[0].units
        if not others or last.count.denominator != 1 or _how_well_known(units, self.charge):
            return
        restacked = (*others, replace(last, count=abs(self.charge)))
        charge = int(last.count) * (1 if self.charge > 0 else -1)
        if _how_well_known(restacked, charge):
            read, other = Formula([Part(units)], self.charge), Formula([Part(restacked)], charge)
            self.notes.append(Message("formula.read-as-charge", read=read, other=other, typed=str(other)))

    def _settle_digit_before_sign(self, last: Placed) -> None:
        digits, sign = last.plain_count, self.charge
        after_complex = isinstance(last.unit, Group) and last.unit.bracket == "["
        whole = after_complex or last.count_is_spaced
        count, size = ("", digits) if whole else (digits[:-1], digits[-1])
        if size == "0":
            return
        *earlier, final = self.parts
        charged = Part((*final.units[:-1], replace(last.unit, count=int(count or 1))), final.coefficient)
        as_count = Formula(self.parts, sign)
        as_charge = Formula([*earlier, charged], sign * int(size))
        count_known = _how_well_known(final.units, sign)
        charge_known = _how_well_known(charged.units, sign * int(size)) if count != "1" else _UNKNOWN
        is_charge = after_complex or (charge_known >= count_known if whole else charge_known >= max(count_known, _REAL))
        unlisted = not (is_charge or count_known or charge_known or "1" in (count, size))
        centre = _centre(charged.units, sign * int(size)) if unlisted else None
        unlikely = not count_known and size != "1" and _is_unlikely_count(final.units)
        absurd = unlikely and (centre is not None or (unlisted and bool(count) and not _is_fullerene(final.units)))
        if is_charge or absurd:
            self.parts, self.charge = list(as_charge.parts), sign * int(size)
            # Fe(SCN)₂⁺ is in no table, but adds up.
            after_bracket = isinstance(last.unit, Group) and not count and centre_of(final.units, sign)
            if absurd or ((count_known or after_bracket) and size != "1" and not whole):
                self.notes.append(
                    Message("formula.read-as-charge", read=as_charge, other=as_count, typed=str(as_count))
                )
        elif whole or charge_known or unlikely or (centre and centre.metal):
            self.notes.append(Message("formula.read-as-count", read=as_count, other=as_charge, typed=str(as_charge)))

    def _note_coefficient(self) -> None:
        first = self.parts[0]
        if len(self.parts) > 1:
            self.notes.append(Message("formula.coefficient-on-first-part", part=Formula([first])))
        elif isinstance(atom := first.units[0], Atom) and _looks_like_mass_number(first.coefficient, atom):
            typed = f"[{first.coefficient}{atom.symbol}]"
            self.notes.append(Message("formula.read-as-coefficient", number=first.coefficient, typed=typed))

    def _note_raised_counts(self, placed: list[Placed]) -> None:
        """C²H4 is heavy methane as written, but may be a pupil's C2H4."""
        for before, here in pairwise(placed):
            if here.first.type != "ISOTOPE" or before.unit.count != 1:
                continue
            if ascii_of(here.first)[0] not in "[「" and isinstance(here.unit, Atom):
                isotope = Formula([Part((replace(here.unit, count=1, bond=""),))])
                self.notes.append(Message("formula.read-as-isotope", isotope=isotope))
                return


def refuse_dot_in_brackets(placed: list[Placed]) -> None:
    for index, here in enumerate(placed):
        if here.count_token and _could_be_a_dot(here) and is_partner(units_of(placed[index + 1 :])):
            raise fault("formula.dot-in-brackets", here.count_token)


def units_of(placed: Sequence[Placed]) -> tuple[Unit, ...]:
    return tuple([each.unit for each in placed])


def _could_be_a_dot(placed: Placed) -> bool:
    count, stop, coefficient = placed.plain_count.partition(".")
    return bool(stop) and count != "0" and not coefficient.startswith("0")


def _how_well_known(units: Sequence[Unit], charge: int) -> int:
    # An isotope forms the same ions as its element.
    atoms: dict[str, Count] = {}
    for key, count in count_atoms(units).items():
        symbol = element_of(key).symbol
        atoms[symbol] = atoms.get(symbol, 0) + count
    if ion := ion_entry(atoms, charge):
        return _TAUGHT if ion["school"] else _REAL
    if list(atoms.values()) == [1]:
        element = element_of(next(iter(atoms)))
        if charge in element.states + element.rare_states and (element.metal or charge == min(element.states) < 0):
            return _REAL
    return _UNKNOWN


def _centre(units: Sequence[Unit], charge: int) -> Element | None:
    """Of an ion that is in no table but adds up: a complex, or a lone metalloid such as Sb³⁺."""
    if len(units) == 1 and isinstance(atom := units[0], Atom) and atom.symbol in _METALLOIDS and atom.count == 1:
        element = element_of(atom.key)
        return element if charge in element.states else None
    return centre_of(units, charge)


def _is_unlikely_count(units: Sequence[Unit]) -> bool:
    """Far more of the last unit than the rest could hold (XeO64-), or a cluster of one element (Si4+)."""
    last, others = units[-1], count_atoms(units[:-1])
    each_carbon_holds = 2 if isinstance(last, Atom) and last.symbol in _ONE_BOND else 1
    # Hydrogen written earlier has taken places that more hydrogen could have had: C10H14N2H22+.
    holds = {"H": -1 if isinstance(last, Atom) and last.symbol == "H" and last.count > 9 else 0, "C": each_carbon_holds}
    return not others or last.count > 6 + sum(holds.get(key, 2) * count for key, count in others.items())


def _is_fullerene(units: Sequence[Unit]) -> bool:
    return len(units) == 1 and isinstance(units[0], Atom) and units[0].symbol == "C" and 60 <= units[0].count < 100


def _looks_like_mass_number(number: Count, atom: Atom) -> bool:
    """13CO2, but not 2H2O or 12CO2, which are everyday terms of equations."""
    weights = standard_weights()
    if atom.key != atom.symbol or f"{number}{atom.symbol}" not in weights:
        return False
    return number > 12 and abs(number - weights[atom.symbol]) < 5


def _refuse_mass_number(unit: Unit, charge: int, token: Token) -> None:
    """C-14 is an isotope's name, not a charge of -14."""
    isotope = f"{-charge}{unit.symbol}" if isinstance(unit, Atom) and unit.count == 1 else ""
    if charge < -1 and token[-1].isdecimal() and isotope in standard_weights():
        raise fault("formula.mass-number-after-dash", token).suggesting([f"[{isotope}]"])


def _refuse_ions_side_by_side(placed: list[Placed], units: Sequence[Unit], charge: int) -> None:
    """The dash of CH3COO-Na+ is a charge, not a bond."""
    index = next((index for index in reversed(range(len(units))) if units[index].bond == "-"), None)
    if index is not None and charge > 0 and (dash := placed[index].bond):
        ion = units[index:]
        if _how_well_known(ion, charge) == _TAUGHT or (len(ion) == 1 and _how_well_known(ion, charge)):
            raise fault("formula.charge-inside", dash)
