"""The molecules, ions and lattices of lessons/structures/."""

import re
from functools import cache
from itertools import product
from math import dist
from typing import Any, NamedTuple

from chemforest.core.resources import resource_toml
from chemforest.teaching.particles.shapes import Ball, Particle, Stick, atom

_FILES = ("molecules", "organic", "ions")
_ORDERS = {"-": 1, "=": 2, "≡": 3, "~": 0.5}
_DEPTHS = {"near": 1, "far": -1}
# A bond that leaves a lattice's patch is drawn this much of the way.
_STUB = 0.6


class Structure(NamedTuple):
    balls: tuple[Ball, ...]
    charges: tuple[int, ...]  # each atom's formal charge
    bonds: tuple[tuple[int, int, float], ...]  # two indexes of atoms, and the order
    note: str | None = None

    @property
    def particle(self) -> Particle:
        sticks = [_stick(self.balls[first], self.balls[second], order) for first, second, order in self.bonds]
        return Particle(self.balls, tuple(sticks), sum(self.charges))


@cache
def structure_table() -> dict[str, dict[str, str]]:
    return {key: entry for name in _FILES for key, entry in _file(name).items()}


@cache
def structure_of(key: str) -> Structure | None:
    """By the usual formula of a molecule, or the key of an ion."""
    if not (entry := structure_table().get(key)):
        return None
    balls, charges = _atoms(entry["atoms"])
    written = re.findall(r"(\d+)(\D)(\d+)", entry["bonds"])
    bonds = tuple((int(first) - 1, int(second) - 1, _ORDERS[sign]) for first, sign, second in written)
    return Structure(balls, charges, bonds, entry.get("note"))


def whole_molecule(formula: str) -> str | None:
    """S8 for S: the molecule, where the formula gives only a ratio."""
    found: str | None = _file("giants")["molecule_of"].get(formula)
    return found


def network_of(formula: str) -> tuple[Particle, str] | None:
    """A patch of a network solid, and the code of what to say about it."""
    if not (entry := _file("giants")["networks"].get(formula)):
        return None
    columns, rows = entry["repeats"]
    inside = _tiled(entry, range(columns), range(rows))
    around = [ball for ball in _tiled(entry, range(-1, columns + 1), range(-1, rows + 1)) if ball not in inside]
    sticks = []
    for first, second in product(inside, inside + around):
        if 0 < dist((first.x, first.y), (second.x, second.y)) <= entry["reach"]:
            if second in around:
                sticks.append(_stub(first, second))
            elif first < second:
                sticks.append(_stick(first, second, 1))
    return Particle(tuple(inside), tuple(sticks)), entry["note"]


def _file(name: str) -> dict[str, Any]:
    return resource_toml("lessons", "structures", f"{name}.toml")


def _atoms(text: str) -> tuple[tuple[Ball, ...], tuple[int, ...]]:
    balls, charges = [], []
    for written, x, y, *depth in map(str.split, text.split(",")):
        balls.append(atom(written.rstrip("+-"), float(x), -float(y), _DEPTHS[depth[0]] if depth else 0))
        charges.append(written.count("+") - written.count("-"))
    return tuple(balls), tuple(charges)


def _tiled(entry: dict[str, Any], columns: range, rows: range) -> list[Ball]:
    cell, _ = _atoms(entry["cell"])
    width, height = entry["size"]
    return [
        ball._replace(x=ball.x + column * width + row % 2 * entry.get("stagger", 0), y=ball.y + row * height)
        for row, column, ball in product(rows, columns, cell)
    ]


def _stick(first: Ball, second: Ball, order: float) -> Stick:
    if abs(first.depth) > abs(second.depth):
        first, second = second, first
    return Stick(first.x, first.y, second.x, second.y, order, 0 if first.depth else second.depth)


def _stub(first: Ball, second: Ball) -> Stick:
    return Stick(first.x, first.y, first.x + (second.x - first.x) * _STUB, first.y + (second.y - first.y) * _STUB)
