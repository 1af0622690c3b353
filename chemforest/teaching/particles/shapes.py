"""What a picture is made of. A bond is about 100 long, and y runs down the page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import atan2, degrees, hypot
from typing import NamedTuple

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.rendering import charge_text

# By the last atomic number of a period. They keep the true order of sizes, but leave room for the symbol.
_RADII = {2: 26, 10: 35, 18: 40, 118: 44}
_GROWTH_WHEN_NEAR = 0.1
_ION_MARGIN = 11
_BADGE_RADIUS = 22
_BADGE_INSET = 13


class Ball(NamedTuple):
    """An atom. `pieces` are the parts of the written formula that it comes from, by their index."""

    symbol: str
    x: float
    y: float
    radius: float
    depth: int = 0  # 1 in front of the page, -1 behind it
    label: str = ""  # where it is not the bare symbol: D, ¹³C
    pieces: tuple[int, ...] = ()
    times: str = ""  # how many it stands for, where they are not all drawn


class Stick(NamedTuple):
    """A bond. `depth` is that of its second end, against its first."""

    x1: float
    y1: float
    x2: float
    y2: float
    order: float = 1
    depth: int = 0

    @property
    def length(self) -> float:
        return hypot(self.x2 - self.x1, self.y2 - self.y1)

    @property
    def angle(self) -> float:
        """In degrees, clockwise from the right."""
        return degrees(atan2(self.y2 - self.y1, self.x2 - self.x1))


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Particle:
    """A molecule, an ion, a lone atom or a patch of a lattice."""

    balls: tuple[Ball, ...]
    sticks: tuple[Stick, ...] = ()
    charge: int = 0

    @property
    def sign(self) -> str:
        """Its charge as it is written: 2−."""
        return charge_text(self.charge).replace("-", "−")

    @cached_property
    def outline(self) -> Box:
        """What an ion is drawn inside, since its charge belongs to all of its atoms."""
        return box_round((ball.x, ball.y, ball.radius + _ION_MARGIN) for ball in self.balls)

    @property
    def badge(self) -> tuple[float, float]:
        """Where its charge is written, at the top right."""
        return self.outline.left + self.outline.width - _BADGE_INSET, self.outline.top + _BADGE_INSET

    @cached_property
    def box(self) -> Box:
        return box_round(self._circles())

    def moved(self, right: float, down: float) -> "Particle":
        balls = tuple(ball._replace(x=ball.x + right, y=ball.y + down) for ball in self.balls)
        sticks = tuple(
            Stick(x1 + right, y1 + down, x2 + right, y2 + down, order, depth)
            for x1, y1, x2, y2, order, depth in self.sticks
        )
        return replace(self, balls=balls, sticks=sticks)

    def mirrored(self) -> "Particle":
        balls = tuple(ball._replace(x=-ball.x) for ball in self.balls)
        sticks = tuple(stick._replace(x1=-stick.x1, x2=-stick.x2) for stick in self.sticks)
        return replace(self, balls=balls, sticks=sticks)

    def _circles(self) -> Iterator[tuple[float, float, float]]:
        margin = _ION_MARGIN if self.charge else 0
        for ball in self.balls:
            yield ball.x, ball.y, ball.radius + margin
            if ball.times:
                yield ball.x, ball.y + ball.radius, ball.radius
        for stick in self.sticks:
            yield stick.x2, stick.y2, 0
        if self.charge:
            yield *self.badge, _BADGE_RADIUS


def atom(symbol: str, x: float = 0, y: float = 0, depth: int = 0) -> Ball:
    radius = next(radius for last, radius in _RADII.items() if elements()[symbol].number <= last)
    return Ball(symbol, x, y, radius * (1 + depth * _GROWTH_WHEN_NEAR), depth)


def box_round(circles: Iterable[tuple[float, float, float]]) -> Box:
    listed = list(circles)
    left, right = min(x - radius for x, _, radius in listed), max(x + radius for x, _, radius in listed)
    top, bottom = min(y - radius for _, y, radius in listed), max(y + radius for _, y, radius in listed)
    return Box(left, top, right - left, bottom - top)


def box_of(particles: Iterable[Particle]) -> Box:
    boxes = [particle.box for particle in particles]
    corners = [(box.left + side * box.width, box.top + side * box.height, 0.0) for box in boxes for side in (0, 1)]
    return box_round(corners or [(0, 0, 0)])
