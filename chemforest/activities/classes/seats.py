"""Which browser is which pupil's. A browser is known by a token, of which only a hash is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from chemforest.activities.classes.served_files import SERVED, save_served
from chemforest.core.hashing import hashed
from chemforest.core.stored import check_shape, read_stored

FORMAT = 1
_MOST_BROWSERS = 4


@dataclass(frozen=True)
class _Stored:
    holders: dict[str, str] = field(default_factory=dict)  # pupils' tags by their browsers, the earliest first
    closed: bool = False  # to the class code
    closings: int = 0  # each gives the class another code
    renewals: dict[str, int] = field(default_factory=dict)  # each gives that pupil another personal code


class Seats:
    """A change is on the disk before it counts. `tags` has what stands for each pupil's id in the file."""

    def __init__(self, root: Path, tags: Mapping[str, str]) -> None:
        self._tags, self._students = tags, {tag: student for student, tag in tags.items()}
        self._path = root / SERVED / "seats.json"
        stored = read_stored(self._path, FORMAT) if self._path.exists() else {}
        self.seating = check_shape(stored, _Stored, self._path)

    @property
    def taken(self) -> set[str]:
        return {self._students[tag] for tag in self.seating.holders.values() if tag in self._students}

    def held_by(self, browser: str) -> str | None:
        return self._students.get(self.seating.holders.get(_hashed(browser), ""))

    def renewals(self, student: str) -> int:
        return self.seating.renewals.get(self._tags[student], 0)

    def take(self, student: str, browser: str) -> None:
        """Beside any other browsers that hold it, so that homework doesn't cost a pupil their seat at school."""
        holders = {key: held for key, held in self.seating.holders.items() if key != _hashed(browser)}
        holders[_hashed(browser)] = self._tags[student]
        for key in [key for key, held in holders.items() if held == self._tags[student]][:-_MOST_BROWSERS]:
            del holders[key]
        self._save(replace(self.seating, holders=holders))

    def leave(self, browser: str) -> None:
        holders = {key: held for key, held in self.seating.holders.items() if key != _hashed(browser)}
        self._save(replace(self.seating, holders=holders))

    def free(self, student: str, *, new_code: bool = False) -> None:
        holders = {key: held for key, held in self.seating.holders.items() if held != self._tags[student]}
        renewed = {self._tags[student]: self.renewals(student) + 1} if new_code else {}
        self._save(replace(self.seating, holders=holders, renewals=self.seating.renewals | renewed))

    def free_all(self) -> None:
        self._save(replace(self.seating, holders={}))

    def close(self) -> None:
        self._save(replace(self.seating, closed=True, closings=self.seating.closings + 1))

    def open(self) -> None:
        self._save(replace(self.seating, closed=False))

    def _save(self, seating: _Stored) -> None:
        save_served(self._path, FORMAT, seating)
        self.seating = seating


def _hashed(browser: str) -> str:
    return hashed(browser)[:32]
