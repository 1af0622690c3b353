"""Reading rows, of a sheet or of a list with a rung a line, into a draft."""

import re
from collections.abc import Sequence
from dataclasses import replace

from chemforest.chemistry.elements import elements
from chemforest.chemistry.substances.lookup.look_alikes import is_known
from chemforest.chemistry.substances.lookup.naming import formula_named
from chemforest.core.messages import Bilingual, Message
from chemforest.core.sheets import Row, Sheet
from chemforest.core.text import INVISIBLE, narrow, shorten
from chemforest.ladders.levels import built_in_ladder, level_named
from chemforest.ladders.tables.decks import card_counts, is_total, symbol_meant
from chemforest.ladders.tables.diagnostics import Place
from chemforest.ladders.tables.draft import DeckEntry, Draft, Entry
from chemforest.ladders.tables.reading.arrangements import upright_blocks
from chemforest.ladders.tables.reading.deck_blocks import deck_apart
from chemforest.ladders.tables.reading.point_lists import with_points_headed
from chemforest.ladders.tables.reading.prose import (
    holds_formula,
    is_formula_then_words,
    is_prose,
    is_roles_alone,
    roles_in_cells,
)
from chemforest.ladders.tables.reading.role_lists import Listed, listed_roles, roles_in_cell
from chemforest.ladders.tables.reading.sheet_columns import (
    ROWS_ABOVE_A_HEADER,
    ROWS_SAMPLED,
    Columns,
    could_be_amounts,
    could_be_other_ranks,
    count_down_from_one,
    header_in,
    number_columns,
)
from chemforest.ladders.tables.reading.wording import heading_of, looks_like_formula, read_points, read_rank, split_rank

# Not #1, and not a spreadsheet's #REF!.
COMMENT = re.compile(r"#+(?:\s(?!\d)|$)|//|※")
_RULE = re.compile(r"[-=_*~:|+─━＝\s]{3,}")
_DECORATED = re.compile(r"[*■□◆◇●○▼★☆【<＜〈《=\[].*")
_DECORATION = "*■□◆◇●○▼★☆【】<>＜＞〈〉《》=[]# \u3000"
_BULLET = re.compile(r"^(?:[-*+]\s+|[・•●○■◆]\s*)")
_LABEL = re.compile(r"([^:：]{1,12})[:：]\s*(.*)", re.DOTALL)
_DITTO = ("", "〃", '"', "同上", "同", "=", "↑")
_VISIBLE = dict.fromkeys(map(ord, INVISIBLE))


def read_rows(sheet: Sheet, draft: Draft, *, is_list: bool = False) -> None:
    """`is_list` is for lines of text, where nothing but a number can tie a line to the one above."""
    blocks = [sheet.rows] if is_list else upright_blocks(sheet.rows)
    for rows in (part for block in blocks for part in deck_apart(block) or [block]):
        rows = with_points_headed(rows)
        reader = _Reader(Sheet(sheet.name, tuple(rows)), draft, is_list)
        for row in rows:
            reader.read(row)


class _Reader:
    def __init__(self, sheet: Sheet, draft: Draft, is_list: bool) -> None:
        self.draft, self.sheet, self.is_list = draft, sheet, is_list
        top = (header_in(row) for row in sheet.rows[:ROWS_ABOVE_A_HEADER])
        self.awaits_header = any(header and header.formulas and len(header.headed) > 1 for header in top)
        self.header: Columns | None = None  # as it was written; `columns` has what the rows below add to it
        self.columns: Columns | None = None
        self.numbered = {} if self.awaits_header else number_columns(sheet.rows)
        self.rank_column = min(self.numbered, default=None)
        self.deck_columns = (0, 1) if heading_of(sheet.name) == "deck" else None
        self.rank: float | None = None
        self.ranked = self.rank_column is not None
        self.titles = 0
        self.rows_read = 0
        self.unread_numbers: set[int] = set()

    def read(self, row: Row) -> None:
        self.rows_read += 1
        place = Place(row.number, ", ".join(filter(None, row.cells)), self.sheet.name)
        if all(_RULE.fullmatch(cell) for cell in row.cells if cell) or self._labelled(row, place):
            return
        if COMMENT.match(place.text):
            self.draft.remarks.append(place.text.lstrip("#/ "))
        elif header := header_in(row):
            self._start_section(header, row, place)
        elif self.columns and self.columns.deck:
            self._card(row, self.columns.deck, place)
            self._headed_row(row, self.columns, place)
        elif self.deck_columns and not self._is_role_below_deck(row, self.deck_columns[0]):
            self._card(row, self.deck_columns, place)
        elif self.columns:
            self._headed_row(row, self.columns, place)
        else:
            self._free_row(row, place)

    def _labelled(self, row: Row, place: Place) -> bool:
        """Reads `title: …` and `deck: …`, and the word Deck above a list of cards."""
        first, *rest = filter(None, row.cells)
        if found := _LABEL.fullmatch(first):
            first, rest = found[1], [*filter(None, [found[2]]), *rest]
        label = heading_of(first)
        if label == "title" and rest and not header_in(row):
            self.draft.name = Bilingual(*rest) if len(rest) == 2 else Bilingual.of(" ".join(rest))
        elif label == "deck" and rest and (level := level_named(rest[0])):
            for card, copies in built_in_ladder(level).deck.items():
                self.draft.add_card(DeckEntry(card, str(copies), place))
        elif label == "deck" and rest and (found or any(copies for _, copies in card_counts(" ".join(rest)))):
            self._cards(" ".join(rest), place)
        elif label == "deck":
            self.deck_columns = (0, 1)
        else:
            return False
        return True

    def _start_section(self, header: Columns, row: Row, place: Place) -> None:
        self.deck_columns = None if header.formulas else header.deck
        # A lone "Roles" stands above a list as often as above a column, and either reads without it.
        if not header.formulas or len(header.headed) == 1 or header == self.header:
            return
        below = self._below(ROWS_SAMPLED)
        self.header, self.awaits_header = header, False
        self.columns = columns = self._with_ranks(header, row, below, place)
        self.rank_column = columns.rank
        self.ranked = any(other.cell(columns.rank) for other in below)
        if self.ranked and columns.by_points:
            self.draft.notes.append(Message("tables.read-as-points", heading=shorten(row.cell(columns.rank))))
        for cell, meant in header.misspelt:
            self.draft.report("tables.misspelt-heading", place, fixable=True, heading=shorten(cell), meant=meant)
        for column in columns.unread:
            self.draft.report("tables.unread-column", place, heading=shorten(row.cell(column)))

    def _with_ranks(self, header: Columns, row: Row, below: Sequence[Row], place: Place) -> Columns:
        """With no heading for the rungs, the order of the rows counts, unless a column of numbers disagrees."""
        for column, numbers in number_columns(below).items() if header.rank is None else ():
            if column not in header.headed:
                return replace(header, rank=column, headed=header.headed | {column})
            others = tuple(other for other in header.unread if other != column)
            # Strength may count up or down, so it is taken as the rungs only where the order of the rows agrees.
            if heading_of(row.cell(column)) == "strength" and count_down_from_one(numbers):
                return replace(header, rank=column, unread=others)
            is_strength = heading_of(row.cell(column)) == "strength"
            if column in header.unread and (is_strength or could_be_other_ranks(numbers)):
                self.draft.report("tables.unclear-ranks", place, column=column + 1)
                return replace(header, unread=others)
        return header

    def _is_role_below_deck(self, row: Row, card_column: int) -> bool:
        """New roles are often typed at the very end of the file."""
        if not self.columns or symbol_meant(row.cell(card_column)):
            return False
        return looks_like_formula(row.cell(self.columns.formulas[0]))

    def _card(self, row: Row, columns: tuple[int, int], place: Place) -> None:
        card, copies = map(row.cell, columns)
        if is_total(card, copies, self.draft.deck or ()):
            return
        if len(row.cells) == 1 and card:
            self._cards(card, place)
        elif card or copies:
            self.draft.add_card(DeckEntry(card, copies, place._replace(text=f"{card}, {copies}")))
        elif not (self.columns and self.columns.deck):
            self._skip(place)

    def _cards(self, text: str, place: Place) -> None:
        for card, copies in card_counts(text):
            self.draft.add_card(DeckEntry(card, copies, place))

    def _headed_row(self, row: Row, columns: Columns, place: Place) -> None:
        cells = [row.cell(column) for column in columns.formulas]
        unheaded = {column: cell for column, cell in enumerate(row.cells) if cell and column not in columns.headed}
        cells += filter(is_roles_alone, unheaded.values())
        roles = [role for cell in cells if cell for role in roles_in_cell(cell)]
        rank = row.cell(columns.rank)
        if not roles:
            self._row_without_formula(row, columns, place)
            return
        for column, cell in unheaded.items():
            if cell not in cells:
                self._report_unread(column, cell, place)
        self._move_to(rank, place)
        for role, (name, note) in zip(roles, columns.texts(row, roles), strict=True):
            self._add(role, place, name, note)

    def _report_unread(self, column: int, cell: str, place: Place) -> None:
        """Any word may have been meant as a role. Of a column of numbers, one is enough."""
        is_number = read_rank(cell) is not None
        if not is_number or column not in self.unread_numbers:
            self.draft.report("tables.unread-column", place, heading=shorten(cell))
        if is_number:
            self.unread_numbers.add(column)

    def _row_without_formula(self, row: Row, columns: Columns, place: Place) -> None:
        rank = self._read_rank(row.cell(columns.rank))
        self.rank = self.rank if rank is None else rank
        others = [cell for column, cell in enumerate(row.cells) if cell and column not in (columns.deck or ())]
        if rank is not None and len(others) == 1:
            if all(below.cell(self.rank_column) for below in self._below(1)):
                self.draft.report("tables.empty-rung", place, fixable=True)
        elif rank is not None or any(formula_named(cell) or holds_formula(cell) for cell in others):
            self.draft.report("tables.missing-formula", place)
        elif others:
            self._skip(place)

    def _below(self, count: int) -> Sequence[Row]:
        return self.sheet.rows[self.rows_read : self.rows_read + count]

    def _free_row(self, row: Row, place: Place) -> None:
        cells = [
            cell.translate(_VISIBLE) for column, cell in enumerate(row.cells) if cell and column != self.rank_column
        ]
        number, first = split_rank(_BULLET.sub("", cells[0])) if cells else (None, "")
        roles = roles_in_cells([first, *cells[1:]])
        rank = row.cell(self.rank_column) or ("" if number is None else str(number))
        listed = read_rank(row.cell(self.rank_column)) is not None or bool(re.match(r"\d+[.)]\s", narrow(place.text)))
        if not self.draft.entries and self._is_title(roles, listed or self._begins_the_list(first, roles)):
            self._title(row, place)
        elif not any(role.is_formula for role in roles) and _DECORATED.match(place.text):
            self._skip(place)
        elif not roles:
            self._move_to(rank, place)
            self.draft.report("tables.empty-rung", place, fixable=True)
        else:
            self._start_free_rung(rank, place)
            for role in roles:
                self._add(role, place)

    def _start_free_rung(self, rank: str, place: Place) -> None:
        for column, numbers in () if self.draft.entries else self.numbered.items():
            if could_be_amounts(column, numbers) if column == self.rank_column else could_be_other_ranks(numbers):
                self.draft.report("tables.unclear-ranks", place, column=column + 1)
        if rank and not self.ranked and self.draft.entries:
            self.draft.report("tables.missing-rank", self.draft.entries[0].place)
            # The unnumbered rows above stay above, whatever number comes now.
            self.draft.entries[:] = [
                replace(each, rank=each.rank - len(self.sheet.rows)) for each in self.draft.entries
            ]
        self.ranked = self.ranked or bool(rank)
        if self.ranked and not rank and self.is_list:
            self.draft.report("tables.missing-rank", place)
        self._move_to(rank, place)

    def _is_title(self, roles: Sequence[Listed], listed: bool) -> bool:
        """Words above the table. A slip in the first role mustn't pass for them."""
        if self.titles >= ROWS_ABOVE_A_HEADER or listed:
            return False
        formulas = [role for role in roles if role.is_formula]
        if not formulas:
            return self.awaits_header or not any(formula_named(role.formula.partition(" (")[0]) for role in roles)
        if self.awaits_header:
            return not all(is_known(role.formula) and not role.bare_name for role in roles)
        return all(is_prose(role) for role in formulas)

    def _begins_the_list(self, text: str, roles: Sequence[Listed]) -> bool:
        """Formula then words is a role, but a lone symbol ("B set") is one only above a line of the same shape."""
        if self.awaits_header or not is_formula_then_words(text, roles):
            return False
        if roles[0].formula not in elements():
            return True
        below = [_BULLET.sub("", row.cells[0]) for row in self._below(1)]
        return any(is_formula_then_words(line, listed_roles(line)) for line in below)

    def _title(self, row: Row, place: Place) -> None:
        self.titles += 1
        cells = [cell.strip(_DECORATION) for cell in row.cells if cell]
        if self.draft.name or any(heading_of(cell) for cell in cells):
            self.draft.remarks.append(place.text)
            self.draft.notes.append(Message("tables.read-as-heading", line=row.number, text=shorten(place.text)))
        else:
            self.draft.name = Bilingual.of(" ".join(cells))
            self.draft.notes.append(Message("tables.read-as-title", line=row.number, text=shorten(place.text)))

    def _read_rank(self, cell: str) -> float | None:
        return read_points(cell) if self.columns and self.columns.by_points else read_rank(cell)

    def _move_to(self, rank: str, place: Place) -> None:
        if not self.ranked:
            self.rank = len(self.draft.entries) and self.draft.entries[-1].rank + 1
        elif (number := self._read_rank(rank)) is not None:
            self.rank = number
        elif rank not in _DITTO or self.rank is None:
            self.draft.report("tables.bad-rank", place, rank=shorten(rank))
            self.rank = self.rank or 0

    def _add(self, role: Listed, place: Place, name: Bilingual | None = None, note: Bilingual | None = None) -> None:
        if role.joined:
            before = shorten(self.draft.entries[-1].formula)
            self.draft.report(
                "tables.missing-separator", place, fixable=True, first=before, second=shorten(role.formula)
            )
        own_name, own_note = (Bilingual.of(text) if text else None for text in (role.name, role.note))
        self.draft.add(Entry(role.formula, self.rank or 0, place, name or own_name, note or own_note))

    def _skip(self, place: Place) -> None:
        self.draft.remarks.append(place.text)
        self.draft.report("tables.skipped-line", place)
