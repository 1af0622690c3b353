"""A class folder as it stands: its pupils and assignments, merged from every copy inside it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from chemforest.classroom.file_names import unique_token
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.changes import Action, Change, read_change, save_change
from chemforest.classroom.folders.decisions import Decision, Entry, read_entry, save_entry
from chemforest.classroom.folders.ledger import Ledger
from chemforest.classroom.folders.register import Register
from chemforest.classroom.folders.scanning import ANSWERS, ASSIGNMENTS, ROSTER, holds_several, scan
from chemforest.classroom.folders.spares import Spares
from chemforest.classroom.pupils import LONGEST_NAME, MOST_PUPILS, Pupil, closest
from chemforest.core.errors import ChemforestError
from chemforest.core.files import make_folder
from chemforest.core.messages import Message
from chemforest.core.text import fold_name, shorten

T = TypeVar("T")

_MOST_LISTED = 20


class ClassFolder:
    """Read once, when it is made. A file that can't be read goes to `problems`, and the rest counts.

    With `spares_in`, it keeps a spare of each new answer there, and first takes back any that it has lost.
    """

    def __init__(self, root: Path, spares_in: Path | None = None) -> None:
        _require_single(root)
        self.root = root
        records, self.journals, decisions, self.problems = scan(root)
        changes = self._read(records, read_change)
        if not changes and not self.problems and not self.journals:
            raise ChemforestError("class.no-such-class", path=root)
        self.id, self.other_classes = self._tell_classes_apart(changes)
        ours = sorted((each for each in changes.values() if each.class_id not in self.other_classes), key=_in_order)
        entries = self._read(decisions, read_entry)
        self.changes = {path: each for path, each in changes.items() if each.class_id not in self.other_classes}
        self.entries = {path: each for path, each in entries.items() if each.class_id not in self.other_classes}
        orders = [change.order for change in ours] + [entry.order for entry in self.entries.values()]
        self._last_order = max(orders, default=0)
        self.register = Register(ours)
        self.pupils = self.register.pupils
        self.problems += self.register.clashes
        self.ledger = Ledger(self.entries.values(), self.register)
        assignments, self.set_at, self.removed_assignments = _merged_assignments(ours)
        self.assignments = [self._with_latest_deadline(each) for each in assignments]
        roster = next((path for path, each in self.changes.items() if each.pupils), root)
        self.spares = Spares(spares_in, root, self.id, roster) if spares_in else None
        if self.spares:
            self.journals += self.spares.put_back(self.journals, self.register.knows)

    @classmethod
    def create(cls, root: Path, pupils: Sequence[Pupil], now: datetime) -> "ClassFolder":
        if root.exists() and not root.is_dir():
            raise ChemforestError("class.not-a-folder", path=root)
        _require_single(root)
        if any((root / ROSTER).glob("*.json")):
            raise ChemforestError("class.class-exists", path=root)
        for name in (ROSTER, ASSIGNMENTS, ANSWERS):
            make_folder(root / name)
        save_change(root, Change(unique_token(), _milliseconds(now), tuple(pupils)))
        return cls(root)

    def require_roster(self) -> None:
        if not self.id:
            raise ChemforestError("class.no-roster", path=self.root, problems=self.problems[:3])

    def assignment_named(self, name: str | None) -> Assignment:
        """The newest, or the newest of that name."""
        if not self.assignments:
            raise ChemforestError("class.no-assignments", path=self.root)
        if name is None:
            return self.assignments[-1]
        return named(self.assignments, [each.name for each in self.assignments], name)[-1]

    def was_set_for(self, assignment: Assignment, student: str) -> bool:
        """A pupil who joined later may take it, but doesn't owe it."""
        return assignment.terms.is_for(student) and self.register.joined.get(student, 0) <= self.set_at[assignment.id]

    def holds(self, assignment: Assignment) -> bool:
        """Whether its marks are still kept from the pupils."""
        return assignment.terms.hold and self.ledger.released.get(assignment.id, -1) < self.set_at.get(assignment.id, 0)

    def require_unused(self, name: str) -> None:
        if any(each.name == name for each in self.assignments):
            raise ChemforestError("class.assignment-exists", name=name)

    def unused_name(self, name: str, among: Iterable[Assignment] | None = None) -> str:
        """The name, or else "name (2)" and so on."""
        taken = {each.name for each in (self.assignments if among is None else among)}
        numbered = (f"{name[: LONGEST_NAME - 10]} ({number})" for number in count(2))
        return next(each for each in chain([name], numbered) if each not in taken)

    def decide(self, decision: Decision, now: datetime) -> Entry:
        """The very same as the last thing done is a second tap, which one undo must be enough for."""
        for last in self.ledger.standing[-1:]:
            if (last.order, last.decision) == (self._last_order, decision):
                return last
        entry = Entry(self.id, self._next_order(now), unique_token(), decision)
        save_entry(self.root, entry)
        return entry

    def assign(self, assignment: Assignment, now: datetime) -> None:
        self.require_unused(assignment.name)
        self._save(now, "add", assignment=assignment)

    def amend(self, assignment: Assignment, now: datetime) -> None:
        """It takes the place of the one that has its id."""
        self._save(now, "add", assignment=assignment)

    def withdraw(self, assignment: Assignment, now: datetime) -> None:
        self._save(now, "remove", assignment=assignment)

    def enrol(self, pupils: Sequence[Pupil], now: datetime, *, rename: bool) -> list[Pupil]:
        """Gives them as they are stored. An id that another name has, or had, is refused unless `rename`."""
        stored = self.register.admitted(pupils, rename=rename)
        if len({pupil.id for pupil in (*self.pupils, *stored)}) > MOST_PUPILS:
            raise ChemforestError("roster.too-many-pupils", path=self.root, limit=MOST_PUPILS)
        if stored:
            self._save(now, "rename" if rename else "add", tuple(stored))
        return stored

    def remove(self, pupil: Pupil, now: datetime) -> None:
        self._save(now, "remove", (pupil,))

    def _save(
        self, now: datetime, action: Action, pupils: tuple[Pupil, ...] = (), assignment: Assignment | None = None
    ) -> None:
        save_change(self.root, Change(self.id, self._next_order(now), pupils, assignment, action))

    def _next_order(self, now: datetime) -> int:
        self.require_roster()
        self._last_order = max(_milliseconds(now), self._last_order + 1)
        return self._last_order

    def _read(self, paths: Sequence[Path], read: Callable[[Path], T]) -> dict[Path, T]:
        found = {}
        for path in paths:
            try:
                found[path] = read(path)
            except ChemforestError as error:
                self.problems.append(error.message)
        return found

    def _with_latest_deadline(self, assignment: Assignment) -> Assignment:
        order, due = self.ledger.deadlines.get(assignment.id, (-1, ""))
        if order < self.set_at[assignment.id]:
            return assignment
        return replace(assignment, terms=replace(assignment.terms, due=due))

    def _tell_classes_apart(self, changes: dict[Path, Change]) -> tuple[str, set[str]]:
        """`class new` may have been run on each stick: rosters that mostly agree are one class."""
        rosters: dict[str, set[tuple[str, str]]] = {}
        places: dict[str, Path] = {}
        for path, change in sorted(changes.items(), key=lambda pair: (len(pair[0].parts), _in_order(pair[1]))):
            if change.pupils:
                rosters.setdefault(change.class_id, set()).update(
                    (each.id, fold_name(each.name)) for each in change.pupils
                )
                places.setdefault(change.class_id, path)
        own = next(iter(rosters), "")
        others = [
            class_id
            for class_id, pupils in rosters.items()
            if 2 * len(pupils & rosters[own]) <= min(len(pupils), len(rosters[own]))
        ]
        self.problems += [Message("class.another-class", path=places[class_id]) for class_id in others]
        return own, set(others)


def named(items: Sequence[T], names: Sequence[str], typed: str) -> list[T]:
    """The assignments, or their results, that have the name. Twins in case must be told apart by the user."""
    found = closest(list(zip(items, names, strict=True)), typed, lambda pair: pair[1])
    if len({name for _, name in found}) != 1:
        known = list(dict.fromkeys(reversed(names)))[:_MOST_LISTED]
        raise ChemforestError("class.unknown-assignment", name=shorten(typed), names=known)
    return [item for item, _ in found]


def _require_single(root: Path) -> None:
    if holds_several(root):
        inside = min((roster.parent for roster in root.glob(f"*/{ROSTER}")), default=root / "…")
        raise ChemforestError("class.several-classes", path=root, example=inside)


def _merged_assignments(changes: Sequence[Change]) -> tuple[list[Assignment], dict[str, int], set[str]]:
    """Oldest first; the order of the change that set each; and the ids of those withdrawn."""
    set_at: dict[str, int] = {}
    present: dict[str, Assignment] = {}
    withdrawn = set()
    for change in changes:
        if assignment := change.assignment:
            key = assignment.id
            present.pop(key, None)
            withdrawn.add(key)
            if change.action == "remove":
                set_at.pop(key, None)
            else:
                present[key] = assignment
                set_at.setdefault(key, change.order)
    return list(present.values()), set_at, withdrawn - present.keys()


def _in_order(change: Change) -> tuple[int, str]:
    return change.order, repr(change)


def _milliseconds(now: datetime) -> int:
    return int(now.timestamp() * 1000)
