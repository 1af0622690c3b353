"""From `--level` to a ladder, for every command but `ladder`, which shows the notes with its own output."""

import sys

import click

from chemforest.cli.base import screen_of
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.loading import built_in_ladder, level_named, read_ladder, table_path
from chemforest.terminal.console.screen import Screen


def open_level(level: str) -> Ladder:
    """Notes on how a table was read go to standard error, since standard output may be JSON or a file."""
    if name := level_named(level):
        return built_in_ladder(name)
    ladder, notes = read_ladder(table_path(level))
    for note in notes:
        Screen(screen_of(click.get_current_context()).lang, sys.stderr).note(note)
    return ladder
