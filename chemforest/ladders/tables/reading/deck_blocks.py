"""Takes the deck out of a table whose roles have no header, where its counts could pass for the rungs."""

import re
from collections.abc import Callable, Iterator, Sequence

from chemforest.chemistry.elements import DIATOMIC, elements
from chemforest.chemistry.substances.lookup.look_alikes import is_known
from chemforest.core.sheets import Row
from chemforest.core.text import narrow
from chemforest.ladders.tables.decks import symbol_meant
from chemforest.ladders.tables.reading.prose import holds_formula
from chemforest.ladders.tables.reading.sheet_columns import ROWS_ABOVE_A_HEADER, header_in
from chemforest.ladders.tables.reading.wording import heading_of, read_rank

_WIDEST = 30
_CARD_AND_COUNT = re.compile(r"([A-Z][a-z]?)[\s,=:×]+(\d{1,3})枚?")

Blocks = list[Sequence[Row]]


def deck_apart(rows: Sequence[Row]) -> Blocks:
    """The roles and then the deck, or nothing if the rows can be read as they stand."""
    headers = filter(None, map(header_in, rows[:ROWS_ABOVE_A_HEADER]))
    if any(header.formulas and len(header.headed) > 1 for header in headers):
        return []
    for start, row in enumerate(rows):
        keys = [heading_of(cell) for cell in row.cells[:_WIDEST]] if len(row.cells) > 1 else []
        if "card" in keys and "copies" in keys:
            columns = keys.index("card"), keys.index("copies")
            return _beside(rows, start, columns) or _above_or_below(rows, start, columns)
    for start, row in enumerate(rows):
        if len(row.cells) == 1 and heading_of(row.cells[0]) == "deck":
            return _above_or_below(rows, start, (0, 1))
    return _unheaded_at_the_end(rows)


def _beside(rows: Sequence[Row], start: int, columns: tuple[int, int]) -> Blocks:
    def is_a_role_column(column: int) -> bool:
        return column not in columns

    level = [rows[start], *(row for row in rows[start:] if symbol_meant(row.cell(columns[0])))]
    if not any(map(_has_a_role, _keeping(level, is_a_role_column))):
        return []
    roles = [*rows[:start], *_keeping(rows[start:], is_a_role_column)]
    return [roles, list(_keeping(rows[start:], columns.__contains__))]


def _above_or_below(rows: Sequence[Row], start: int, columns: tuple[int, int]) -> Blocks:
    roles_above = any(map(_has_a_role, rows[:start]))

    def is_a_role(row: Row) -> bool:
        card, copies = map(row.cell, columns)
        if symbol_meant(card) or read_rank(copies) is not None or _card_in(row):
            return False
        if header := header_in(row):
            return bool(header.formulas)
        return (read_rank(card) is not None or not roles_above) and _has_a_role(row)

    end = next((index for index in range(start + 1, len(rows)) if is_a_role(rows[index])), len(rows))
    return [[*rows[:start], *rows[end:]], rows[start:end]]


def _unheaded_at_the_end(rows: Sequence[Row]) -> Blocks:
    """Below an empty line, symbols with counts. H or O alone is no substance, but `H 2` may be a spaced formula."""
    start = max((index for index in range(1, len(rows)) if rows[index].number > rows[index - 1].number + 1), default=0)
    cards = [card for row in rows[start:] if (card := _card_in(row))] if start else []
    if len(cards) < max(2, len(rows) - start) or not any(symbol in DIATOMIC for symbol, _ in cards):
        return []
    if len(rows[-1].cells) == 1 and all(is_known(symbol + count) for symbol, count in cards):
        return []
    deck = [Row(row.number, card) for row, card in zip(rows[start:], cards, strict=True)]
    return [rows[:start], [Row(rows[start].number, ("card", "copies")), *deck]]


def _card_in(row: Row) -> tuple[str, str] | None:
    found = _CARD_AND_COUNT.fullmatch(narrow(" ".join(filter(None, row.cells))))
    return (found[1], found[2]) if found and found[1] in elements() else None


def _has_a_role(row: Row) -> bool:
    return any(map(holds_formula, filter(None, row.cells[:_WIDEST])))


def _keeping(rows: Sequence[Row], is_kept: Callable[[int], bool]) -> Iterator[Row]:
    """With the other columns emptied."""
    for row in rows:
        if kept := [column for column, cell in enumerate(row.cells) if cell and is_kept(column)]:
            yield Row(row.number, tuple(row.cells[column] if is_kept(column) else "" for column in range(kept[-1] + 1)))
