"""The homework that a teacher has set, with the codes that came back. A file of lines, so that backups merge."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from chemforest.activities.store import Store
from chemforest.classroom.homework.collecting import Note, collect, report_on
from chemforest.classroom.homework.finding import MOST_CODES, Found, codes_in_text
from chemforest.classroom.homework.homework import Homework
from chemforest.classroom.homework.links import read_link, token_of
from chemforest.classroom.homework.rulings import ruling_key
from chemforest.classroom.journal import FORMAT, read_journal
from chemforest.classroom.report import Report
from chemforest.core.errors import ChemforestError
from chemforest.core.files import delete_file, make_folder, newest_first, write_file
from chemforest.core.shapes import shaped

MOST_KEPT = 200

_ID = re.compile("[0-9a-f]{8}")


class _Line(TypedDict):
    name: NotRequired[str]
    token: NotRequired[str]
    page: NotRequired[str]
    code: NotRequired[str]
    ruling: NotRequired[str]
    right: NotRequired[bool]


@dataclass(frozen=True)
class SetHomework:
    id: str
    name: str
    token: str
    page: str  # the address that its link begins with
    codes: tuple[str, ...] = ()
    rulings: dict[str, bool] = field(default_factory=dict)  # the latest last

    @property
    def homework(self) -> Homework:
        return read_link(self.token)

    def report(self) -> tuple[Report, list[Note]]:
        """Marked afresh."""
        homework = self.homework
        work, left_out = collect(homework, codes_in_text("\n".join(self.codes)))
        report, notes = report_on(homework, work, self.rulings)
        return report, [*(note._replace(line=None) for note in left_out), *notes]

    def sorted_out(self, found: Sequence[Found]) -> tuple[list[str], list[Note]]:
        """The codes that can be taken, and why the others can't."""
        if not found:
            raise ChemforestError("homework.no-codes")
        work, left_out = collect(self.homework, found, self.codes)
        return [each.hand_in.code for each in work], left_out

    def key_for_ruling(self, student: str, number: int, for_everyone: bool) -> str | None:
        """None where the pupil has no such answer."""
        given = (each for each in self.report()[0].answers if (each.student, each.number) == (student, number))
        return next((ruling_key(each, for_everyone=for_everyone) for each in given), None)


def all_set(store: Store) -> list[SetHomework]:
    """The one changed last comes first."""
    paths = newest_first(store.homework, "*.jsonl")
    return [found for path in paths if _ID.fullmatch(path.stem) and (found := _read(path))]


def find_set(store: Store, homework_id: str) -> SetHomework:
    if not (found := _read(_path(store, homework_id))):
        raise ChemforestError("homework.not-here")
    return found


def set_homework(store: Store, homework: Homework, page: str) -> SetHomework:
    """One that is here already keeps its codes."""
    if found := _read(_path(store, homework.id)):
        return found
    if len(all_set(store)) >= MOST_KEPT:
        raise ChemforestError("homework.too-many-kept", limit=MOST_KEPT)
    return keep_set(store, SetHomework(homework.id, homework.name, token_of(homework), page))


def add_codes(store: Store, homework_id: str, codes: list[str]) -> SetHomework:
    kept = find_set(store, homework_id)
    together = tuple(dict.fromkeys([*kept.codes, *codes]))
    if len(together) > MOST_CODES:
        raise ChemforestError("homework.too-many-codes", limit=MOST_CODES)
    return keep_set(store, replace(kept, codes=together))


def set_ruling(store: Store, homework_id: str, key: str, right: bool | None) -> None:
    """None takes the ruling back."""
    kept = find_set(store, homework_id)
    others = {each: verdict for each, verdict in kept.rulings.items() if each != key}
    keep_set(store, replace(kept, rulings=others if right is None else others | {key: right}))


def keep_set(store: Store, kept: SetHomework) -> SetHomework:
    lines: list[_Line] = [{"name": kept.name, "token": kept.token, "page": kept.page}]
    lines += [_Line(code=code) for code in kept.codes]
    lines += [_Line(ruling=key, right=right) for key, right in kept.rulings.items()]
    make_folder(store.homework)
    text = "".join(json.dumps({"format": FORMAT, **line}, ensure_ascii=False) + "\n" for line in lines)
    write_file(_path(store, kept.id), text, overwrite=True)
    return kept


def discard_set(store: Store, homework_id: str) -> None:
    delete_file(_path(store, homework_id))


def _read(path: Path) -> SetHomework | None:
    lines = read_journal(path, _line).entries
    if not (head := next((line for line in lines if "token" in line), None)):
        return None
    codes = tuple(line["code"] for line in lines if "code" in line)
    rulings = {line["ruling"]: line.get("right", False) for line in lines if "ruling" in line}
    return SetHomework(path.stem, head.get("name", ""), head["token"], head.get("page", ""), codes, rulings)


def _line(entry: dict[str, Any], _: bytes) -> _Line:
    return shaped(entry, _Line)


def _path(store: Store, homework_id: str) -> Path:
    if not _ID.fullmatch(homework_id):
        raise ChemforestError("homework.not-here")
    return store.homework / f"{homework_id}.jsonl"
