"""A bank from the bytes of its file: xlsx, CSV or a lesson's TOML. Nothing in it makes us open another file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from chemforest.core.errors import ChemforestError
from chemforest.core.files import read_bytes
from chemforest.core.messages import Bilingual, Message
from chemforest.core.sheets import Row, Sheet, document_kind, sheets_of
from chemforest.core.text import shorten
from chemforest.core.workbooks import is_workbook
from chemforest.ladders.tables.diagnostics import Place
from chemforest.teaching.banks.columns import Columns, assumed_columns, headed_columns
from chemforest.teaching.banks.faults import WARNINGS, BankError, Fault, fault
from chemforest.teaching.banks.rows import Reading, SheetReader
from chemforest.teaching.lessons.lesson_file import lesson_questions
from chemforest.teaching.questions.bank import Bank

MOST_QUESTIONS = 5000

_LONGEST_TITLE = 80
_MOST_LINES = 50_000
_MOST_COLUMNS = 200
_FILLED_LINE = re.compile(rb'[^\s\0,;|"][^\r\n]*')
_LESSON = re.compile(rb"^[ \t]*\[\[ ?question ?\]\]", re.MULTILINE)


@dataclass(frozen=True)
class BankReport:
    source: Path
    title: Bilingual
    readings: Sequence[Reading]
    faults: Sequence[Fault]

    @property
    def errors(self) -> list[Fault]:
        return [each for each in self.faults if each.severity == "error"]

    @property
    def notes_on_use(self) -> list[Message]:
        """What of the file was not read. These give no answer away."""
        return [each.headline(self.source) for each in self.faults if each.code in WARNINGS["unread"]]

    def bank(self) -> Bank:
        if self.errors:
            raise BankError(self.source, self.errors)
        return Bank(self.title, tuple(reading.question for reading in self.readings))


def read_bank(path: Path) -> BankReport:
    return bank_report(read_bytes(path), path)


def bank_report(content: bytes, name: Path) -> BankReport:
    """`name` is only for messages, and for a title where the file has none."""
    if is_lesson(content) or name.suffix.lower() == ".toml":
        title, readings, faults = _from_lesson(content, name)
    else:
        title, readings, faults = _from_sheets(_sheets(content, name), name)
    if not readings and not any(each.severity == "error" for each in faults):
        faults.append(fault("no-questions", Place()))
    faults.sort(key=lambda each: each.place.line or 0)
    return BankReport(name, title if title.en else Bilingual.of(name.stem), readings, faults)


def is_lesson(content: bytes) -> bool:
    return bool(_LESSON.search(content.replace(b"\0", b"")))


def _from_lesson(content: bytes, name: Path) -> tuple[Bilingual, list[Reading], list[Fault]]:
    title, questions, errors = lesson_questions(content, name, MOST_QUESTIONS)
    faults = [fault("bad-lesson", Place(line), cause=error) for line, error in errors]
    return title, [Reading(line, question.answer_type, question) for line, question in questions], faults


def _sheets(content: bytes, name: Path) -> list[Sheet]:
    """Kept to a size that is quick to read. A text of far too many lines is refused before it is parsed."""
    if (
        not is_workbook(content)
        and not document_kind(content)
        and (lines := len(_FILLED_LINE.findall(content))) > _MOST_LINES
    ):
        raise ChemforestError("banks.too-many-lines", path=name, count=lines, limit=MOST_QUESTIONS)
    sheets = []
    for sheet in sheets_of(content, name):
        rows = (Row(number, cells[:_MOST_COLUMNS]) for number, cells in sheet.rows)
        sheets.append(Sheet(sheet.name, tuple(row for row in rows if any(row.cells))))
    return [sheet for sheet in sheets if sheet.rows]


def _from_sheets(sheets: Sequence[Sheet], name: Path) -> tuple[Bilingual, list[Reading], list[Fault]]:
    untitled = Bilingual.of("")
    if not sheets:
        return untitled, [], []
    headed = [(sheet, columns) for sheet in sheets if (columns := headed_columns(sheet.rows))]
    whole = [(sheet, columns) for sheet, columns in headed if columns.is_whole]
    found: Columns | None
    sheet, found = (whole or headed)[0] if headed else (sheets[0], assumed_columns(sheets[0].rows))
    top = (found and found.heading) or sheet.rows[0]
    place = Place(top.number, ", ".join(top.cells)[:200], sheet.name)
    if not found or not found.is_whole:
        return untitled, [], [fault("only-numbers" if found and found.has_only_numbers else "no-headings", place)]
    reader = SheetReader(sheet, found)
    if len(reader.rows) > MOST_QUESTIONS:
        raise ChemforestError("banks.too-many-questions", path=name, count=len(reader.rows), limit=MOST_QUESTIONS)
    readings = list(reader.read())
    faults = [] if found.heading else [fault("assumed-columns", place)]
    faults += [fault("unread-sheet", Place(), name=shorten(other.name)) for other, _ in whole[1:]]
    return _title(sheet, found), readings, faults + reader.faults


def _title(sheet: Sheet, columns: Columns) -> Bilingual:
    """What stands first above the headings."""
    has_one = columns.heading and columns.heading is not sheet.rows[0]
    return Bilingual.of(shorten(next(filter(None, sheet.rows[0].cells)), _LONGEST_TITLE) if has_one else "")
