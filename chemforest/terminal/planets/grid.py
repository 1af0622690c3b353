"""The grid and the die, drawn in ASCII so that they line up on Japanese consoles too."""

from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from chemforest.activities.planets.telling import card_name
from chemforest.core.messages import Message
from chemforest.planets.cards import HOLE, KINDS
from chemforest.planets.moves import Throw
from chemforest.planets.throwing import PITCH, REACH, Landing
from chemforest.planets.view import View
from chemforest.terminal.console.layout import Line, Span, pad, trim
from chemforest.terminal.console.screen import Screen

MARGIN = 3  # room for a die beside the grid
_CARD_HEIGHT = 4
_DIE_STYLE = "bold reverse"
_CARD_STYLES = {
    "hole": "red",
    "one": "cyan",
    "two": "yellow",
    "city": "magenta",
    "country": "green",
    "earth": "bright_blue",
    "four": "bright_yellow",
}


class Shape(NamedTuple):
    """A card's width, and the steps from one card to the next, in cells."""

    width: int
    across: int
    down: int

    def grid_width(self, side: int) -> int:
        return (side - 1) * self.across + self.width + 2 * MARGIN


ROOMY = Shape(12, 13, _CARD_HEIGHT)
TIGHT = Shape(10, 9, _CARD_HEIGHT - 1)  # neighbours share a border, which leaves no room to word an effect


class _Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._cells = [[Span(" ")] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, style: str = "") -> None:
        cells = [Span(part, style) for char in text for part in (char, "")[: cell_len(char)]]
        self._cells[y][x : x + len(cells)] = cells

    def lines(self) -> list[Line]:
        runs = (groupby(row, key=lambda cell: cell.style) for row in self._cells)
        return [trim([Span("".join(cell.text for cell in run), style) for style, run in row]) for row in runs]


def draw_grid(screen: Screen, view: View, shape: Shape, throw: Throw | None, landing: Landing | None) -> list[Line]:
    """The first and last lines are empty unless the die lies there."""
    canvas = _Canvas(shape.grid_width(view.side), (view.side - 1) * shape.down + _CARD_HEIGHT + 2)
    corners = {slot: _corner(view, shape, slot) for slot in range(1, len(view.slots) + 1)}
    hit = throw.slot if throw else None
    for slot in sorted(view.filled, key=lambda slot: slot == hit):
        _frame(canvas, *corners[slot], shape, is_hit=slot == hit)
    for slot in view.filled:
        x, y = corners[slot]
        canvas.put(x + 1, y, f">{slot}<" if landing and landing.aim == slot else f" {slot} ", "bold")
        _face(screen, canvas, (x, y), shape, view, slot)
    if throw and throw.slot:
        x, y = corners[throw.slot]
        if view.card_at(throw.slot) == HOLE:  # or the die would cover half of a wide letter
            canvas.put(x + 1, y + 2, " " * (shape.width - 2))
        canvas.put(x + shape.width - 4, y + 2, f"[{throw.face}]", _DIE_STYLE)
    elif landing:
        canvas.put(*_missed_spot(canvas, view, shape, landing), "[x]", _DIE_STYLE)
    return canvas.lines()


def _corner(view: View, shape: Shape, slot: int) -> tuple[int, int]:
    row, column = divmod(slot - 1, view.side)
    return MARGIN + column * shape.across, 1 + row * shape.down


def _frame(canvas: _Canvas, x: int, y: int, shape: Shape, *, is_hit: bool) -> None:
    (corner, level, upright), style = ("###", "bold") if is_hit else ("+-|", "dim")
    for edge in (y, y + _CARD_HEIGHT - 1):
        canvas.put(x, edge, corner + level * (shape.width - 2) + corner, style)
    for row in range(y + 1, y + _CARD_HEIGHT - 1):
        canvas.put(x, row, upright, style)
        canvas.put(x + shape.width - 1, row, upright, style)


def _face(screen: Screen, canvas: _Canvas, corner: tuple[int, int], shape: Shape, view: View, slot: int) -> None:
    card = view.card_at(slot)
    assert card is not None
    x, y = corner
    inner, style = shape.width - 2, _CARD_STYLES[card]
    left = x + (2 if shape == ROOMY else 1)
    if card == HOLE:
        top, bottom = screen.text(Message("planets.hole-in-two-lines")).split("\n")
        canvas.put(left, y + 1, top, style)
        canvas.put(left, y + 2, bottom, style)
        return
    canvas.put(left, y + 1, screen.text(card_name(card)), style)
    canvas.put(left, y + 2, "*" * KINDS[card].stars, "bold yellow")
    if shape == ROOMY and view.effects and card != "earth":
        tag = screen.text(Message(f"planets.tag-{card}"))
        canvas.put(x + 1, y + _CARD_HEIGHT - 1, pad(tag, min(inner, cell_len(tag) + 2), "^"), style)


def _missed_spot(canvas: _Canvas, view: View, shape: Shape, landing: Landing) -> tuple[int, int]:
    """In the margin where the die left the grid, or in the middle of the empty slot where it lies."""
    last = view.side - 1
    column, row = (min(max(round(place / PITCH), 0), last) for place in (landing.x, landing.y))
    left, top = _corner(view, shape, row * view.side + column + 1)
    far = last * PITCH + REACH
    x = 0 if landing.x <= -REACH else canvas.width - MARGIN if landing.x >= far else left + shape.width // 2 - 2
    y = 0 if landing.y <= -REACH else canvas.height - 1 if landing.y >= far else top + 2
    return x, y
