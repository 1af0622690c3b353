"""Finds the substances in a teacher's sheet, which may also have a title, headings and columns of notes."""

from collections.abc import Sequence
from itertools import takewhile

from chemforest.chemistry.substances.lookup.name_search import similar_names
from chemforest.core.errors import ChemforestError
from chemforest.core.sheets import Row
from chemforest.core.text import comma_separated, fold
from chemforest.teaching.units.list_items import read_species

_FORMULAS = frozenset({"formula", "formulas", "formulae", "chemical formula", "化学式"})
_NAMES = frozenset({"name", "names", "物質名", "名前", "名称"})
_HEADINGS = _FORMULAS | _NAMES | {"substance", "substances", "ion", "ions", "物質", "イオン"}
_NOTES = frozenset({"note", "notes", "comment", "comments", "備考", "メモ"})
_MOST_TITLE_ROWS = 3
_CELLS_TRIED = 20
_MOST_COLUMNS = 20


def listed_in(sheet: Sequence[Row]) -> tuple[str, list[tuple[int, str]]]:
    """The title, if there is one, and each item with its line. A slip stays an item, so that it is reported."""
    rows = [row for row in map(_without_comment, sheet) if any(row.cells)]
    above = list(takewhile(_is_a_title, rows[:-1][:_MOST_TITLE_ROWS]))
    if rows and _is_a_heading_row(rows[len(above)]):
        headings, rows = Row(0, tuple(map(fold, rows[len(above)].cells))), rows[len(above) + 1 :]
    else:
        headings, rows = Row(0, ()), rows[1:] if above else rows
    columns = range(max((len(row.cells) for row in rows), default=0))
    kept = [column for column in columns[:_MOST_COLUMNS] if _lists_substances(headings.cell(column), rows, column)]
    read = [*kept, *columns[_MOST_COLUMNS:]] or columns
    items = [(row.number, item) for row in rows for item in _items(row, read, headings)]
    return " ".join(above[0].cells).strip() if above else "", items


def _without_comment(row: Row) -> Row:
    text = "\0".join(row.cells).partition("#")[0]
    return Row(row.number, tuple(cell.strip() for cell in text.split("\0")))


def _is_a_heading_row(row: Row) -> bool:
    return any(fold(cell) in _HEADINGS for cell in row.cells)


def _is_a_title(row: Row) -> bool:
    """Words, which are neither a substance nor nearly one."""
    text = " ".join(row.cells).strip()
    is_words = any(word.isalpha() and len(word) > 2 and word[1:].islower() for word in text.split())
    is_japanese = any(char >= "ぁ" and char.isalpha() for char in fold(text))
    if _is_a_heading_row(row) or not (is_words or is_japanese):
        return False
    return not any(map(_names_a_substance, row.cells)) and not similar_names(text)


def _lists_substances(heading: str, rows: Sequence[Row], column: int) -> bool:
    if heading in _HEADINGS | _NOTES:
        return heading in _HEADINGS
    cells = [row.cell(column) for row in rows if row.cell(column)][:_CELLS_TRIED]
    # One cell alone could as well be a slip as a note.
    return (len(cells) == 1 and not heading) or any(map(_names_a_substance, cells))


def _names_a_substance(cell: str) -> bool:
    for item in comma_separated(cell)[:_CELLS_TRIED]:
        try:
            read_species(item)
        except ChemforestError:
            continue
        return True
    return False


def _items(row: Row, columns: Sequence[int], headings: Row) -> list[str]:
    """Beside a formula, a name may be the teacher's own, and says nothing more."""
    columns = list(takewhile(lambda column: column < len(row.cells), columns))
    has_formula = any(row.cell(column) for column in columns if headings.cell(column) in _FORMULAS)
    cells = (row.cell(column) for column in columns if not (has_formula and headings.cell(column) in _NAMES))
    return [item for cell in cells for item in comma_separated(cell) if fold(item) not in _HEADINGS]
