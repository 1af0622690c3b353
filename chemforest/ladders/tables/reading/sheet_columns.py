"""Which column of a sheet holds what: by its header or, without one, by its content."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from chemforest.chemistry.substances.lookup.naming import name_of_text
from chemforest.core.messages import Bilingual
from chemforest.core.sheets import Row
from chemforest.ladders.tables.reading.role_lists import Listed
from chemforest.ladders.tables.reading.wording import heading_of, looks_like_formula, nearest_heading, read_rank

ROWS_ABOVE_A_HEADER = 30
ROWS_SAMPLED = 300

_TEXTS = ("name", "name-en", "name-ja", "usual-name", "note", "note-en", "note-ja")
_BETWEEN_NAMES = re.compile(r"\s*[,，、;/／・\n]\s*")
_WIDEST_HEADER = 200


@dataclass(frozen=True)
class Columns:
    rank: int | None
    formulas: tuple[int, ...]
    text_columns: Mapping[str, int]
    deck: tuple[int, int] | None  # the card and its copies
    headed: frozenset[int]
    misspelt: tuple[tuple[str, str], ...]
    unread: tuple[int, ...]
    by_points: bool = False  # `rank` is a column of points, of which more is stronger

    def texts(self, row: Row, roles: Sequence[Listed]) -> Iterator[tuple[Bilingual | None, Bilingual | None]]:
        """The name and the note of each role in a row."""
        cells = {key: row.cell(self.text_columns.get(key)) for key in _TEXTS}
        shares = {key: _shared_out(cell, len(roles)) for key, cell in cells.items() if "name" in key}
        for index, role in enumerate(roles):
            own = cells | {key: names[index] for key, names in shares.items()}
            if not own["name"] and not _is_usual(own["usual-name"], role.formula):
                own["name"] = own["usual-name"]
            yield _text(own, "name"), _text(own, "note")


def header_in(row: Row) -> Columns | None:
    """The columns, if the row is the header of roles, of a deck, or of both side by side."""
    keys = {column: heading_of(cell) for column, cell in enumerate(row.cells[:_WIDEST_HEADER]) if cell}
    unknown = [column for column, key in keys.items() if not key]
    if len(unknown) == len(keys) or any(_is_data(row.cells[column]) for column in unknown):
        return None
    misspelt = []
    for column in unknown:
        if (nearest := nearest_heading(row.cells[column])) and nearest[1] not in keys.values():
            misspelt.append((row.cells[column], nearest[0]))
            keys[column] = nearest[1]
    _settle(keys, row)
    first = {key: column for column, key in reversed(keys.items())}
    deck = (first["card"], first["copies"]) if {"card", "copies"} <= first.keys() else None
    formulas = tuple(column for column, key in keys.items() if key == "formula")
    if not formulas and not deck:
        return None
    texts = {key: first[key] for key in _TEXTS if key in first}
    rank = first.get("rung", first.get("points"))
    read = {rank, *formulas, *texts.values(), *(deck or ())}
    unread = tuple(column for column in keys if column not in read)
    by_points = "points" in first and "rung" not in first
    return Columns(rank, formulas, texts, deck, frozenset(keys), tuple(misspelt), unread, by_points)


def number_columns(rows: Sequence[Row]) -> dict[int, list[float]]:
    """From left to right, the columns that hold little but numbers, with those numbers."""
    columns: dict[int, list[float | None]] = defaultdict(list)
    for row in rows[:ROWS_SAMPLED]:
        for column, cell in enumerate(row.cells[:_WIDEST_HEADER] if len(row.cells) > 1 else ()):
            if cell:
                columns[column].append(read_rank(cell))
    numbers = {column: [each for each in columns[column] if each is not None] for column in sorted(columns)}
    return {column: found for column, found in numbers.items() if 2 * len(found) > len(columns[column])}


def could_be_other_ranks(numbers: Sequence[float]) -> bool:
    """Whether they look like rungs or points, and would give another ladder than the order of the rows does."""
    return all(number % 1 == 0 for number in numbers) and any(first >= second for first, second in pairwise(numbers))


def count_down_from_one(numbers: Sequence[float]) -> bool:
    """As rungs do, with or without a gap after a tie: 1, 2, 2, 3 or 1, 2, 2, 4."""
    return list(numbers) == sorted(numbers) and all(number <= place for place, number in enumerate(numbers, 1))


def could_be_amounts(column: int, numbers: Sequence[float]) -> bool:
    """Numbers after the formulas that have no 1 and would reorder the rows: masses, say, and not rungs."""
    return column > 0 and min(numbers) > 1 and list(numbers) != sorted(numbers)


def _is_data(cell: str) -> bool:
    return read_rank(cell) is not None or (looks_like_formula(cell) and any(map(str.isdigit, cell)) and len(cell) < 9)


def _settle(keys: dict[int, str | None], row: Row) -> None:
    """A column headed "Compound" holds the formulas, unless another does; then it holds the names."""
    for column, key in keys.items():
        if key == "?formula" and row.cells[column][-1].isdigit():  # Role 1, Role 2
            keys[column] = "formula"
        elif key == "?rung" and "points" in keys.values():  # No. beside Points only counts the rows
            keys[column] = None
    for unsure, meanings in (("?rung", ["rung"]), ("?formula", ["formula", "name"])):
        for column in [column for column, key in keys.items() if key == unsure]:
            keys[column] = next((meaning for meaning in meanings if meaning not in keys.values()), None)


def _shared_out(cell: str, roles: int) -> list[str]:
    """ "chlorine, nitrogen" beside "Cl2, N2" is a name for each."""
    names = _BETWEEN_NAMES.split(cell)
    return names if roles > 1 and len(names) == roles else [cell, *[""] * (roles - 1)]


def _is_usual(name: str, formula: str) -> bool:
    """Whether the name is the one that `ladder export` filled in, and so not the teacher's own."""
    usual = name_of_text(formula) if name else None
    return usual is not None and name in (usual.text.en, usual.text.ja)


def _text(cells: Mapping[str, str], key: str) -> Bilingual | None:
    texts = {lang: cells[f"{key}-{lang}"] or cells[key] for lang in ("en", "ja")}
    return Bilingual.of(texts) if any(texts.values()) else None
