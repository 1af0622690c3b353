"""What both games do with options that a saved game has already settled."""

from collections.abc import Collection

import click

from chemforest.cli.base import was_typed
from chemforest.core.messages import Message
from chemforest.terminal.console.screen import Screen


def note_settled_options(screen: Screen, still_used: Collection[str]) -> None:
    """Only a note, since people resume by adding --resume to the line that started the game."""
    if was_typed(*(name for name in click.get_current_context().params if name not in still_used)):
        screen.note(Message("games.keeps-its-settings"))
