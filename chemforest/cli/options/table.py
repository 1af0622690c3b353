"""How every `ladder` subcommand takes its table: FILE or --level, and --deck."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

from chemforest.cli.base import UsageError
from chemforest.cli.options import json_option
from chemforest.core.messages import Message
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.loading import level_named, load_ladder, table_path
from chemforest.ladders.tables.checking import Report, check
from chemforest.ladders.tables.decks import card_counts, check_deck
from chemforest.ladders.tables.diagnostics import Place, TableError
from chemforest.ladders.tables.draft import DeckEntry
from chemforest.ladders.tables.reading.from_file import read_draft


@dataclass(frozen=True)
class Table:
    level: str
    deck: str | None

    @property
    def path(self) -> Path:
        return table_path(self.level)

    def report(self, *, advise: bool = True) -> Report:
        draft = read_draft(self.path)
        if level_named(self.level):
            draft.source = self.level
        return check(draft, _deck(self.deck) if self.deck is not None else None, advise=advise)

    def load(self) -> tuple[Ladder, list[Message]]:
        """The ladder, and the notes on how it was read."""
        report = self.report(advise=False)
        return report.ladder(), report.notes_on_use


def table_options(callback: Callable[..., None]) -> Callable[..., None]:
    """Passes `table` and `as_json`."""

    @click.argument("file", required=False)
    @click.option("--level", metavar="LEVEL")
    @click.option("--deck", metavar="DECK")
    @json_option
    @wraps(callback)
    def with_table(file: str | None, level: str | None, deck: str | None, **others: Any) -> None:
        if file is not None and level is not None:
            raise UsageError("ladder.file-or-level")
        given = next(each for each in (file, level, "beginner") if each is not None)
        callback(table=Table(given, deck), **others)

    return with_table


def _deck(text: str) -> Mapping[str, int]:
    """That of a level or of another table, or cards with their counts."""
    counts = list(card_counts(text))
    if not counts or not all(copies for _, copies in counts) or Path(text[:200]).suffix[1:].isalpha():
        return load_ladder(text).deck
    deck, faults = check_deck([DeckEntry(card, copies, Place()) for card, copies in counts])
    if faults:
        raise TableError("--deck", faults)
    return {card: copies for card, copies in deck.items() if copies}
