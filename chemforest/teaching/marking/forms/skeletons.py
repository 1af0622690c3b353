"""How the atoms of a condensed formula are joined, so that C2H5OH, CH3CH2OH and HO-CH2-CH3 come out alike."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.structure import Atom, Count, Group, Unit
from chemforest.chemistry.notation import parse

_VALENCES = {"C": 4, "N": 3, "O": 2, "S": 2} | dict.fromkeys(("H", "F", "Cl", "Br", "I", "Li", "Na", "K"), 1)
_ORDERS = {"": (1, 2, 3), "-": (1,), "=": (2,), "≡": (3,)}
_MOST_ATOMS = 120
_MOST_STEPS = 5000
_PEROXIDE = 3
_OPENINGS = {"OHC": "CH=O", "HOOC": "C(=O)OH", "HO2C": "C(=O)OH", "NC": "C≡N", "O2N": "NO2"}
_NITRO = [("N", 1), ("O", 2)]


class _Site(NamedTuple):
    """An atom, or a group such as C6H5 whose inside the formula doesn't show."""

    label: str
    valence: int
    bond: str = ""
    may_wait: bool = True  # for a later atom to join it
    belongs_to: int = 0  # for an H: how far back its atom stands
    in_a_branch: bool = False


class _Open(NamedTuple):
    """A site with bonds to spare, and the piece of the molecule that it is in."""

    site: int
    spare: int
    piece: int


_Bonds = tuple[tuple[int, int], ...]


@lru_cache(maxsize=4096)
def skeleton(formula: Formula) -> str | None:
    """The same for every way to write one structure. None where no chain gives each atom its usual number of bonds."""
    if len(formula.parts) > 1 or formula.charge not in (0, -1) or sum(formula.atoms.values()) > _MOST_ATOMS:
        return None
    if any(key not in _VALENCES for key in formula.atoms) or not _has_whole_counts(formula.parts[0].units):
        return None
    sites = [*_sites(formula.parts[0].units, leading=True), *([_Site("charge", 1)] if formula.charge else [])]
    bonds = _join(sites)
    return None if bonds is None else _canonical(sites, bonds)


def _has_whole_counts(units: Sequence[Unit]) -> bool:
    return all(unit.count.denominator == 1 and _has_whole_counts(getattr(unit, "units", ())) for unit in units)


def _sites(units: Sequence[Unit], *, leading: bool) -> list[_Site]:
    """`leading` units stand before the atom that they are joined to."""
    sites, left = _opening(units)
    after_an_atom = False
    while left:
        unit = left.pop(0)
        count, following = int(unit.count), _spelt(left[:1])
        if isinstance(unit, Group):
            new = _sites(unit.units, leading=leading and not sites) * count
            new = [site._replace(in_a_branch=True) for site in new] if sites else new
        elif unit.key == "C" and count > 1:
            hydrogens = int(left.pop(0).count) if following and following[0][0] == "H" else 0
            new = _hydrocarbon(count, hydrogens, leading=leading and not sites)
        elif _spelt([unit]) + following == _NITRO:
            new = [_Site("NO2", 1)]
            left.pop(0)
        elif unit.key == "H" and sites:
            # An H belongs to the atom before it, so CH3COH and C2H5HO are not read.
            new = _hydrogens(count) if after_an_atom else [_Site("H", 1, may_wait=False)] * count
        else:
            new = [_Site(unit.key, _VALENCES[unit.key])] * count
        sites += [new[0]._replace(bond=unit.bond or new[0].bond), *new[1:]]
        after_an_atom = isinstance(unit, Atom) and len(new) == 1 and new[0].valence > 1
    return sites


def _opening(units: Sequence[Unit]) -> tuple[list[_Site], list[Unit]]:
    """The sites of a group that is written backwards at the start, such as HOOC-, and the units after it."""
    for length in range(2, 5):
        backwards = "".join(f"{key}{count if count != 1 else ''}" for key, count in _spelt(units[:length]))
        # HOOCH3 is a peroxide, and OHCH2- a careless HOCH2-.
        if backwards in _OPENINGS and "H" not in dict(_spelt(units[length : length + 1])):
            return _sites(parse(_OPENINGS[backwards]).parts[0].units, leading=False), list(units[length:])
    return [], list(units)


def _spelt(units: Sequence[Unit]) -> list[tuple[str, Count]]:
    return [(unit.key if isinstance(unit, Atom) else "()", unit.count) for unit in units]


def _hydrocarbon(carbons: int, hydrogens: int, *, leading: bool) -> list[_Site]:
    """C3H7 is taken for the straight chain."""
    if hydrogens != 2 * carbons + 1:
        return [_Site(f"C{carbons}H{hydrogens}", 2 - hydrogens % 2)]
    end, middle = [_Site("C", 4), *_hydrogens(3)], [_Site("C", 4), *_hydrogens(2)] * (carbons - 1)
    return end + middle if leading else middle + end


def _hydrogens(count: int) -> list[_Site]:
    return [_Site("H", 1, may_wait=False, belongs_to=back) for back in range(1, count + 1)]


def _join(sites: Sequence[_Site]) -> _Bonds | None:
    """Of the readings that give each site its bonds, the plainest: NCCH2CH3 is a nitrile, not CH2=C=N-CH3."""
    best, lowest = None, math.inf
    searches = [(_ways_to_join(sites, 0, (), ()), 0, 0)]
    for _ in range(_MOST_STEPS):
        if not searches:
            break
        ways, bonds_before, cost = searches[-1]
        if (way := next(ways, None)) is None:
            searches.pop()
            continue
        waiting, bonds = way
        cost += sum(_oddness(sites, *bond) for bond in bonds[bonds_before:])
        # The Cl of CH3CHClCOCHO belongs to the carbon before it, if it can.
        cost += len(bonds) == bonds_before
        if cost < lowest and len(searches) < len(sites):
            searches.append((_ways_to_join(sites, len(searches), waiting, bonds), len(bonds), cost))
        elif cost < lowest and not waiting:
            best, lowest = bonds, cost
    return best


def _oddness(sites: Sequence[_Site], first: int, second: int) -> int:
    """A bond is unlikely if it reaches back past other atoms, leaves the chain through a branch, or joins O to O."""
    passed = sum(site.valence > 1 and not site.in_a_branch for site in sites[first + 1 : second])
    leaves_a_branch = sites[first].in_a_branch and not sites[second].in_a_branch
    return passed + leaves_a_branch + _PEROXIDE * (sites[first].label == sites[second].label == "O")


def _ways_to_join(
    sites: Sequence[_Site], index: int, waiting: tuple[_Open, ...], bonds: _Bonds
) -> Iterator[tuple[tuple[_Open, ...], _Bonds]]:
    """What is left waiting, and the bonds so far, for each way to join the site at `index`. Likeliest first."""
    site = sites[index]

    def extend(
        waiting: tuple[_Open, ...], spare: int, bonds: _Bonds, joined: bool
    ) -> Iterator[tuple[tuple[_Open, ...], _Bonds]]:
        if waiting and waiting[-1].piece != index:
            last = waiting[-1]
            for order in _ORDERS["" if joined else site.bond]:
                if order <= min(spare, last.spare):
                    rest = (*waiting[:-1], last._replace(spare=last.spare - order))
                    merged = (each._replace(piece=index) if each.piece == last.piece else each for each in rest)
                    still = tuple(each for each in merged if each.spare)
                    yield from extend(still, spare - order, (*bonds, (last.site, index)), True)
        after = (*waiting, _Open(index, spare, index)) if spare else waiting
        can_grow = index == len(sites) - 1 or any(each.piece == index for each in after)
        if can_grow and (joined or (site.may_wait and not site.bond)):
            yield after, bonds

    if not site.belongs_to or (waiting and waiting[-1].site == index - site.belongs_to):
        yield from extend(waiting, site.valence, bonds, False)


def _canonical(sites: Sequence[_Site], bonds: _Bonds) -> str | None:
    if len(bonds) != len(sites) - 1:
        return None
    neighbours: list[list[int]] = [[] for _ in sites]
    for first, second in bonds:
        neighbours[first].append(second)
        neighbours[second].append(first)

    def branch(site: int, parent: int | None) -> str:
        return (
            f"{sites[site].label}({''.join(sorted(branch(each, site) for each in neighbours[site] if each != parent))})"
        )

    return min((branch(root, None) for root, site in enumerate(sites) if site.label != "H"), default="H2")
