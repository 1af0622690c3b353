"""Scores that a teacher gave on paper, from a sheet with a row for each pupil. One doubtful row stops them all."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from chemforest.classroom.file_names import digest
from chemforest.classroom.folders.decisions import Entry, PaperScore, PaperScores
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.pupils import MOST_PUPILS, Pupil, checked_name, closest, find_pupil
from chemforest.classroom.rosters.choices import Choices, columns_called
from chemforest.classroom.rosters.grid import Column, Grid
from chemforest.classroom.rosters.known_columns import Listing, listings_in
from chemforest.classroom.rosters.looks import mostly
from chemforest.classroom.rosters.pupil_rows import Line, lines_of
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.sheets import Sheet, sheets_of
from chemforest.core.text import fold, fold_name, listed_words, shorten

MOST_POINTS = 10_000

_MOST_FAULTS = 10
_NUMBER = r"(\d{1,5}(?:[.,]\d{1,2}|\.\d+)?)"
_SCORE = re.compile(rf"{_NUMBER} ?(?:点|pts?|points?|marks?|(%)|(?:/|out of|of) ?{_NUMBER}点?)?")
_NO_SCORE = re.compile(r"[-‐–—ー−/]*|abs(?:ent)?\.?|n/?a|欠(?:席|試)?|休み?|未(?:受験|提出)?|公欠")
_SCORE_HEADING = re.compile(r"\b(?:scores?|marks?|points|total|results?|grades?)\b|点|合計|成績")
_OUT_OF = re.compile(rf"(?:/|\bof|\bmax\.?) ?{_NUMBER}\)?$|{_NUMBER}点?満点|満点:? ?{_NUMBER}")


class ScoreSheet(NamedTuple):
    out_of: float
    scores: list[tuple[Pupil, float]]
    column: str  # the heading, or else the number, of the one that was read
    without: list[Pupil]  # those of the class who get no score from it


@dataclass(frozen=True)
class ScoredWork:
    """What the scores are for: an assignment, or else a test that was only on paper."""

    id: str
    title: str
    out_of: float | None = None

    @classmethod
    def named(cls, folder: ClassFolder, name: str) -> "ScoredWork":
        title = checked_name(name)
        known = [cls(each.id, each.name, sum(slot.points for slot in each.slots)) for each in folder.assignments]
        papers = [(key, paper) for key, paper in folder.ledger.papers.items() if key not in folder.removed_assignments]
        known += [cls(key, paper.title) for key, paper in papers if key not in folder.set_at]
        found = closest(known, title, lambda work: work.title)
        return found[-1] if found else cls(digest("paper", title), title)


def read_scores(
    folder: ClassFolder,
    work: ScoredWork,
    content: bytes,
    source: Path,
    choices: Choices,
    column: str | None = None,
    out_of: float | None = None,
) -> ScoreSheet:
    """`source` is what messages call the file. A total that is given wins over the assignment's."""
    grid = choices.narrowed(Grid.of(_sheet(content, source, choices).rows))
    chosen = next(iter(columns_called([column], grid.columns())), None) if column else None
    listing = _listing(grid, choices, chosen)
    scores = chosen or _score_column(grid, listing, work)
    rows = {row.number: row for row in grid.rows}
    cells = [(line, fold(scores.of(rows[line.row]))) for line in lines_of(grid, listing, names_chosen=True)]
    total = out_of or _stated_total(scores.heading, [cell for _, cell in cells]) or work.out_of
    if not total:
        raise ChemforestError("marks.out-of-what")
    found: dict[Pupil, float] = {}
    faults = []
    for line, cell in cells:
        try:
            pupil = None if _NO_SCORE.fullmatch(cell) else _pupil_of(line, folder.pupils)
            if pupil and found.setdefault(pupil, _points(cell, total)) != _points(cell, total):
                raise ChemforestError("marks.two-scores", pupil=pupil)
        except ChemforestError as fault:
            faults.append(Message("marks.in-row", row=line.row, fault=fault))
    if faults:
        raise ChemforestError("marks.faulty-scores", path=source, faults=faults[:_MOST_FAULTS], count=len(faults))
    if not found:
        raise ChemforestError("marks.no-scores", path=source)
    without = [pupil for pupil in folder.pupils if pupil not in found]
    return ScoreSheet(total, list(found.items()), scores.heading or str(scores.number), without)


def columns_found(content: bytes, source: Path, choices: Choices) -> tuple[list[str], list[tuple[int, str]]]:
    """What there is to choose from: the sheets, and each column of the chosen one with its heading or first value."""
    sheets = sheets_of(content, source)
    chosen = [sheet for sheet in sheets if sheet.name == choices.sheet] or sheets
    columns = Grid.of(chosen[0].rows[:100]).columns() if chosen else []
    return [each.name for each in sheets], [(each.number, shorten(each.heading or each.values[0])) for each in columns]


def take_scores(folder: ClassFolder, work: ScoredWork, sheet: ScoreSheet, now: datetime) -> Entry:
    scores = tuple(PaperScore(pupil.id, pupil.name, points) for pupil, points in sheet.scores)
    return folder.decide(PaperScores(work.id, work.title, sheet.out_of, scores), now)


def total_from(typed: str) -> float:
    found = re.fullmatch(_NUMBER, fold(typed))
    if not found or not 0 < _number(found[1]) <= MOST_POINTS:
        raise ChemforestError("marks.bad-total", text=shorten(typed), limit=MOST_POINTS)
    return _number(found[1])


def _sheet(content: bytes, source: Path, choices: Choices) -> Sheet:
    sheets = sheets_of(content, source)
    names = [sheet.name for sheet in sheets if sheet.name][:_MOST_FAULTS]
    if choices.sheet is not None and not (sheets := closest(sheets, choices.sheet, lambda sheet: sheet.name)[:1]):
        raise ChemforestError("roster.unknown-sheet", path=source, sheet=shorten(choices.sheet)).suggesting(names)
    if not sheets:
        raise ChemforestError("marks.no-scores", path=source)
    if len(sheets := [each for each in sheets if Grid.of(each.rows[:100]).header] or sheets) > 1:
        raise ChemforestError("marks.which-sheet", sheets=names)
    if len(sheets[0].rows) > 10 * MOST_PUPILS:
        raise ChemforestError("roster.too-many-pupils", path=source, limit=MOST_PUPILS)
    return sheets[0]


def _listing(grid: Grid, choices: Choices, scores: Column | None) -> Listing:
    """Where scores are words too, such as 8/10 and absent, they must not be taken for ids or names."""
    columns = grid.columns()
    left_out = {each.number for each in columns[1:] if not each.field and mostly(each.values, _is_score)}
    left_out |= {scores.number} if scores else set()
    if not choices.ids:
        blanked = ([cell * (place not in left_out) for place, cell in enumerate(row.cells, 1)] for row in grid.rows)
        rows = (row._replace(cells=tuple(cells)) for row, cells in zip(grid.rows, blanked, strict=True))
        grid = replace(grid, rows=tuple(rows))
    listings = listings_in(grid, choices)
    if len(listings) > 1 or not any(listings[0]):
        raise ChemforestError("marks.whose-scores")
    return listings[0]


def _score_column(grid: Grid, listing: Listing, work: ScoredWork) -> Column:
    taken = {column.number for column in (listing.id, *listing.names) if column}
    free = [each for each in grid.columns() if each.number not in taken and each.field in (None, "other")]
    numeric = [column for column in free if any(_SCORE.fullmatch(fold(value)) for value in column.values)]
    titled = [each for each in numeric if fold_name(each.heading.partition("(")[0]) == fold_name(work.title)]
    headed = [column for column in numeric if _SCORE_HEADING.search(fold(column.heading))]
    likely = titled or headed or [column for column in numeric if not column.field]
    if len(likely) != 1:
        found = [f"{each.number} {shorten(each.heading)}".strip() for each in likely or grid.columns()]
        raise ChemforestError("marks.which-column", columns=found[: 3 * _MOST_FAULTS])
    return likely[0]


def _stated_total(heading: str, cells: Sequence[str]) -> float | None:
    if found := _OUT_OF.search(fold(heading)):
        return _number(next(filter(None, found.groups())))
    scores = [found for cell in cells if (found := _SCORE.fullmatch(cell))]
    if "%" in fold(heading) or (scores and all(found[2] for found in scores)):
        return 100
    return next((_number(found[3]) for found in scores if found[3]), None)


def _pupil_of(line: Line, pupils: Sequence[Pupil]) -> Pupil | None:
    """None for a row that is no pupil's, such as the average."""
    listed = line.pupil
    try:
        namesakes = [pupil for pupil in pupils if _words(pupil.name) == _words(listed.name)]
        pupil = namesakes[0] if len(namesakes) == 1 and not listed.id else find_pupil(pupils, listed.id or listed.name)
    except ChemforestError as error:
        if line.kind == "other":
            return None
        raise ChemforestError("marks.nobody-such", pupil=shorten(listed.render("en"))) from error
    # Every class has a number 1, so the name is what shows another class's sheet.
    if not _could_be(listed.name, pupil.name):
        raise ChemforestError("marks.another-name", name=shorten(listed.name), pupil=pupil)
    return pupil


def _could_be(name: str, other: str) -> bool:
    fewer, more = sorted((_words(name), _words(other)), key=len)
    return fewer <= more or fold_name(name) == fold_name(other)


def _words(name: str) -> set[str]:
    return {fold_name(word) for word in listed_words(name)}


def _points(cell: str, total: float) -> float:
    if not (found := _SCORE.fullmatch(cell)):
        raise ChemforestError("marks.not-a-score", text=shorten(cell))
    points = _number(found[1]) * total / 100 if found[2] else _number(found[1])
    if points > total or (found[3] and _number(found[3]) != total):
        raise ChemforestError("marks.not-out-of", text=shorten(cell), out_of=f"{total:g}")
    return points


def _is_score(cell: str) -> bool:
    return bool(_SCORE.fullmatch(fold(cell)) or _NO_SCORE.fullmatch(fold(cell)))


def _number(text: str) -> float:
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number
