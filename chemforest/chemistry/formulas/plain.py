"""The short cut for a formula that is only the grammar's FLAT_TERM and PLAIN_GROUP, such as H2SO4 or Mg(OH)2."""

import re

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.lalr import shared_terminals
from chemforest.chemistry.formulas.structure import Atom, Count, Group, Unit, count_atoms

# So short a text can't reach the limit on atoms.
_LONGEST = 200
_LARGEST_KEPT = 200
_FLAT_TERM = re.compile(shared_terminals("formula")["FLAT_TERM"])
_split_units = re.compile(shared_terminals("formula")["PLAIN_GROUP"] + "|[A-Z][^A-Z(]*+|.", re.DOTALL).findall
split_terms = re.compile(".[^A-Z]*+", re.DOTALL).findall


class _Terms(dict[str, Atom]):
    """What each FLAT_TERM of an element means. Any other text is a KeyError, and so goes to the parser."""

    def __missing__(self, term: str) -> Atom:
        symbol = term.rstrip("0123456789")
        if symbol not in elements() or not _FLAT_TERM.fullmatch(term):
            raise KeyError(term)
        atom = Atom(symbol, int(term[len(symbol) :] or 1))
        if atom.count <= _LARGEST_KEPT:
            self[term] = atom
        return atom


atom_of_term = _Terms().__getitem__


def plain_atoms(text: str) -> dict[str, Count] | None:
    """None for a text that needs the parser."""
    if not text or len(text) > _LONGEST:
        return None
    try:
        if "(" in text:
            return count_atoms(plain_units(text))
        # The same sum as count_atoms makes, in half the time.
        atoms: dict[str, Count] = {}
        for term in split_terms(text):
            atom = atom_of_term(term)
            if atom.symbol in atoms:
                atoms[atom.symbol] += atom.count
            else:
                atoms[atom.symbol] = atom.count
    except KeyError:
        return None
    return atoms


def plain_units(text: str) -> tuple[Unit, ...]:
    units: list[Unit] = []
    for piece in _split_units(text):
        if piece[0] == "(" and ")" in piece:
            inside, _, count = piece[1:].partition(")")
            units.append(Group(tuple(map(atom_of_term, split_terms(inside))), int(count or 1)))
        else:
            units.append(atom_of_term(piece))
    return tuple(units)
