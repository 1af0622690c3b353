"""The banks and units that a teacher has opened, as they were read. Each is known by an id, never by a path."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypedDict

from chemforest.activities.shelf import Shelf
from chemforest.activities.store import Store
from chemforest.classroom.file_names import digest, unique_token
from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE
from chemforest.core.messages import Bilingual, Message, catalogue
from chemforest.core.stored import check_shape
from chemforest.teaching.banks.bank_file import BankReport, bank_report, is_lesson
from chemforest.teaching.banks.rows import Reading
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.questions.question import both
from chemforest.teaching.sources import AnySource, source_from_stored, stored_source
from chemforest.teaching.toml_reader import FaultyFileError
from chemforest.teaching.units.unit_file import unit_from_content

FORMAT = 1
MOST_KEPT = 100


class _Questions(TypedDict):
    questions: list[Any]


class _KeptBank(TypedDict):
    bank: _Questions


@dataclass(frozen=True)
class KeptFault:
    line: int | None
    is_error: bool
    message: Bilingual
    fix: Bilingual | None = None
    quote: str = ""


@dataclass(frozen=True)
class Own:
    title: Bilingual
    file: str  # its name, to show
    level: Any  # as an assignment stores its source; a faulty bank has the rows that could be read
    rows: tuple[tuple[int, str], ...] = ()  # the line and the type of each question of a bank
    faults: tuple[KeptFault, ...] = ()
    id: str = ""

    @property
    def errors(self) -> int:
        return sum(fault.is_error for fault in self.faults)

    def source(self) -> AnySource:
        if self.errors:
            raise ChemforestError("own.not-ready", name=self.title)
        return source_from_stored(self.level)

    def readings(self, start: int, end: int) -> list[Reading]:
        stored = check_shape(self.level, _KeptBank, self.file)["bank"]["questions"] if self.rows else []
        if len(stored) != len(self.rows) or any(f"type-{name}" not in catalogue("banks") for _, name in self.rows):
            raise ChemforestError("units.damaged-source")
        questions = map(Question.from_json, stored[start:end])
        return [Reading(*row, question) for row, question in zip(self.rows[start:end], questions, strict=True)]

    def as_damaged(self) -> "Own":
        """What is left to show, so that it can be opened again or deleted."""
        return replace(self, rows=(), faults=(KeptFault(None, True, both(Message("own.damaged"))),))


def read_own(content: bytes, name: Path) -> Own:
    """A bank; or else a unit, where it is TOML without questions or a mere list of substances."""
    is_toml = name.suffix.lower() == ".toml"
    report = None if is_toml and not is_lesson(content) else bank_report(content, name)
    if report and not any(fault.code in ("no-headings", "assumed-columns") for fault in report.faults):
        return _of_bank(report)
    try:
        unit = unit_from_content(content, name)
    except ChemforestError as error:
        if report and (report.readings or "," in report.faults[0].quote or not isinstance(error, FaultyFileError)):
            return _of_bank(report)
        if not isinstance(error, FaultyFileError):
            raise
        faults = tuple(KeptFault(line, True, both(cause)) for line, cause in error.faults)
        return Own(Bilingual.of(name.stem), name.name, None, faults=faults)
    return Own(unit.name, name.name, stored_source(unit))


def _of_bank(report: BankReport) -> Own:
    level = stored_source(Bank(report.title, tuple(reading.question for reading in report.readings)))
    faults = tuple(
        KeptFault(each.place.line, each.severity == "error", both(each.message), both(each.fix), each.quote)
        for each in report.faults
    )
    return Own(report.title, report.source.name, level, tuple(reading[:2] for reading in report.readings), faults)


def all_own(store: Store) -> list[Own]:
    """The one opened last comes first. A damaged file is passed over."""
    return _shelf(store).read_all()


def kept_own(store: Store, own_id: str) -> Own:
    return _shelf(store).read(own_id)


def keep_own(store: Store, own: Own, in_place_of: str = "") -> Own:
    """The very same opened twice is kept once."""
    in_place_of = in_place_of or next((each.id for each in all_own(store) if _is_twin(each, own)), "")
    if not in_place_of and len(_shelf(store).ids()) >= MOST_KEPT:
        raise ChemforestError("own.too-many", limit=MOST_KEPT)
    own = replace(own, id=in_place_of or unique_token())
    _shelf(store).write(own.id, own)
    return own


def discard_own(store: Store, own_id: str) -> None:
    _shelf(store).discard(own_id)


def _is_twin(kept: Own, own: Own) -> bool:
    return (kept.file, kept.rows) == (own.file, own.rows) and digest(kept.level) == digest(own.level)


def _shelf(store: Store) -> Shelf[Own]:
    return Shelf(store.banks, Own, FORMAT, "own.not-here", 60 * MEGABYTE)
