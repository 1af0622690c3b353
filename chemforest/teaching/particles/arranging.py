"""Where particles stand in a picture."""

from collections.abc import Sequence
from math import ceil, sqrt

from chemforest.teaching.particles.shapes import Particle, atom, box_of

_GAP = 28
_CRYSTAL_GAP = 4
_ONE_ROW = 3
_WIDTH_TO_HEIGHT = 1.6
_PACKED_ROWS = (5, 4, 5)
# Steps out of line, in radii, for the atoms of a liquid.
_JOSTLES = ((0.0, 0.25), (0.1, -0.3), (0.0, 0.2), (0.2, -0.2), (-0.1, 0.15), (-0.05, -0.1), (0.1, 0.25))
_GAS_PLACES = ((0, 30), (170, -40), (330, 20), (120, 130), (290, 160))


def alternated(kinds: Sequence[Sequence[Particle]]) -> list[Particle]:
    """Each kind spread evenly along the line, so that opposite charges are neighbours: Cl Mg Cl."""
    places = [((index + 0.5) / len(kind), particle) for kind in kinds for index, particle in enumerate(kind)]
    line = [particle for _, particle in sorted(places, key=lambda place: place[0])]
    # Both hydroxide ions of Mg(OH)2 turn their oxygen to the metal.
    return [line[0].mirrored(), *line[1:]] if len(line) == _ONE_ROW else line


def in_rows(*groups: Sequence[Particle], gap: float = _GAP) -> list[Particle]:
    """Centred rows that make a picture wider than it is tall. Each group starts a row."""
    area = sum((particle.box.width + gap) * (particle.box.height + gap) for group in groups for particle in group)
    width = sqrt(area * _WIDTH_TO_HEIGHT)
    return _stacked([row for group in groups if group for row in _wrapped(group, width, gap)], gap)


def as_crystal(unit: Sequence[Particle], columns: int, rows: int) -> list[Particle]:
    """Whole formula units, with every other row moved along by half of one."""
    width = max(particle.box.width for particle in unit) + _CRYSTAL_GAP
    height = max(particle.box.height for particle in unit) + _CRYSTAL_GAP
    placed = []
    for row in range(rows):
        steps, half_step = divmod(row % 2 * len(unit), 2)
        for column in range(columns * len(unit)):
            particle = unit[(column + steps) % len(unit)]
            placed.append(_centred(particle, (column - half_step / 2) * width, row * height))
    return placed


def packed(symbol: str, liquid: bool) -> list[Particle]:
    """A metal's atoms: touching, in rows, or jumbled if it is a liquid."""
    radius = atom(symbol).radius
    step = radius * (2.5 if liquid else 2.04)
    places = [(column + row % 2 / 2, row) for row, length in enumerate(_PACKED_ROWS) for column in range(length)]
    balls = []
    for index, (across, down) in enumerate(places):
        right, lower = _JOSTLES[index % len(_JOSTLES)] if liquid else (0, 0)
        balls.append(atom(symbol, across * step + right * radius, down * step * sqrt(3) / 2 + lower * radius))
    return [Particle(tuple(balls))]


def scattered(symbol: str) -> list[Particle]:
    return [Particle((atom(symbol, x, y),)) for x, y in _GAS_PLACES]


def _wrapped(group: Sequence[Particle], width: float, gap: float) -> list[Sequence[Particle]]:
    length = sum(particle.box.width + gap for particle in group)
    rows = 1 if len(group) <= _ONE_ROW else max(1, round(length / width))
    each = ceil(len(group) / rows)
    # With an odd number in a row, an alternating line also alternates down the page.
    if rows > 1 and each % 2 == 0 and any(particle.charge for particle in group):
        each += 1
    return [group[start : start + each] for start in range(0, len(group), each)]


def _stacked(rows: Sequence[Sequence[Particle]], gap: float) -> list[Particle]:
    placed: list[Particle] = []
    top = 0.0
    for row in rows:
        height = max(particle.box.height for particle in row)
        left = -sum(particle.box.width + gap for particle in row) / 2
        for particle in row:
            box = particle.box
            level = _centred(particle, 0, top + height / 2)
            placed.append(level.moved(left - level.box.left, 0))
            left += box.width + gap
        top += height + gap
    return placed


def _centred(particle: Particle, x: float, y: float) -> Particle:
    """By its atoms alone, so that a charge's badge doesn't push an ion out of line."""
    box = box_of([Particle(particle.balls)])
    return particle.moved(x - box.left - box.width / 2, y - box.top - box.height / 2)
