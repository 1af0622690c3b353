"""From `--level` to a ladder, for every command but `ladder`, which shows the notes with its own output."""

from chemforest.cli.base import current_screen
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.loading import built_in_ladder, level_named, read_ladder, table_path


def open_level(level: str) -> Ladder:
    if name := level_named(level):
        return built_in_ladder(name)
    ladder, notes = read_ladder(table_path(level))
    current_screen().standard_error().notes(notes)
    return ladder
