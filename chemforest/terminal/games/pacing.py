"""What the tables of both games share: pausing and drawing."""

from collections.abc import Sequence

from chemforest.terminal.console.layout import Line
from chemforest.terminal.console.screen import Screen, Styled


def at_a_terminal(screen: Screen) -> bool:
    """Whether a person both reads and types, so that a pause makes sense."""
    return screen.interactive and screen.is_terminal


def show_lines(screen: Screen, lines: Sequence[Line]) -> None:
    for line in lines:
        screen.line(*(Styled(span.text, span.style) for span in line))
