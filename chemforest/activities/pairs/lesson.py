"""A lesson of Kagaku no Mori in rounds. It is kept in the class's folder, and read from there at every step."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any, Self

from chemforest.activities.classes.served_files import SERVED, save_served
from chemforest.activities.games.saving import SavedGame
from chemforest.activities.kagaku.seating import Contestant
from chemforest.activities.pairs.match import Match
from chemforest.activities.pairs.standings import Pair, PupilStanding, Result, pair_up, standings
from chemforest.activities.pairs.table import deal_apart
from chemforest.activities.store import Store
from chemforest.classroom.pupils import Pupil
from chemforest.core.errors import ChemforestError
from chemforest.core.games import tidy_name
from chemforest.core.stored import check_shape, read_stored
from chemforest.kagaku.bots import BOT_NAMES
from chemforest.ladders.ladder import Ladder, Role
from chemforest.ladders.loading import stored_ladder, stored_level

FORMAT = 1
_FILE = re.compile(r"kagaku-([0-9]{1,9})\.json")


@dataclass(frozen=True)
class Round:
    began: float  # in seconds since 1970
    tables: tuple[Pair, ...]


@dataclass(frozen=True)
class _Stored:
    level: Any
    bot: str
    rounds: tuple[Round, ...] = ()
    ended: bool = False
    quiz: str = ""  # the name of the assignment that was made of it


class Lesson:
    """Its games are written before the file that lists them, so a crash never leaves half a round."""

    def __init__(self, root: Path, number: int, stored: _Stored) -> None:
        self._root, self.number, self._stored = root, number, stored
        self._store = Store(root / SERVED)

    @classmethod
    def latest(cls, root: Path) -> Self | None:
        """`root` is the class's folder."""
        numbers = [int(found[1]) for path in (root / SERVED).glob("kagaku-*") if (found := _FILE.fullmatch(path.name))]
        if not numbers:
            return None
        path = _path(root, max(numbers))
        stored = check_shape(read_stored(path, FORMAT), _Stored, path)
        if not stored.rounds or stored.bot not in BOT_NAMES:
            raise ChemforestError("files.damaged-file", path=path)
        return cls(root, max(numbers), stored)

    @classmethod
    def running(cls, root: Path) -> Self | None:
        lesson = cls.latest(root)
        return None if not lesson or lesson.ended else lesson

    @classmethod
    def is_on(cls, root: Path) -> bool:
        """A damaged file keeps no pupil from their other work."""
        try:
            return cls.running(root) is not None
        except ChemforestError:
            return False

    @classmethod
    def begin(cls, root: Path, ladder: Ladder, bot: str, pupils: Sequence[Pupil], rng: Random, now: datetime) -> None:
        """With its first round, unless a lesson is on already."""
        last = cls.latest(root)
        if not last or last.ended:
            cls(root, last.number + 1 if last else 1, _Stored(stored_level(ladder), bot)).next_round(pupils, rng, now)

    @property
    def ladder(self) -> Ladder:
        if not (ladder := stored_ladder(self._stored.level)):
            raise ChemforestError("files.damaged-file", path=_path(self._root, self.number))
        return ladder

    @property
    def bot(self) -> str:
        return self._stored.bot

    @property
    def rounds(self) -> Sequence[Round]:
        return self._stored.rounds

    @property
    def ended(self) -> bool:
        return self._stored.ended

    @property
    def quiz(self) -> str:
        return self._stored.quiz

    @property
    def stage(self) -> str:
        """A teacher's step names it, so that a double tap or a second window starts no further round."""
        return f"{self.number}-{len(self.rounds)}"

    @property
    def is_playing(self) -> bool:
        return not self.ended and any(not match.is_over for match in self.matches())

    def matches(self, round_number: int | None = None) -> list[Match]:
        """Of the present round, unless another is named."""
        round_number = round_number or len(self.rounds)
        return [self._match(round_number, index + 1) for index in range(len(self.rounds[round_number - 1].tables))]

    def match_at(self, number: int) -> Match | None:
        """In the present round."""
        return self._match(len(self.rounds), number) if 0 < number <= len(self.rounds[-1].tables) else None

    def match_of(self, student: str) -> Match | None:
        """In the present round."""
        tables = enumerate(self.rounds[-1].tables, 1)
        return self.match_at(next((number for number, pair in tables if student in pair), 0))

    def next_round(self, pupils: Sequence[Pupil], rng: Random, now: datetime) -> None:
        if not pupils:
            raise ChemforestError("pairs.nobody-here")
        if self.ended or (self.rounds and self.is_playing):
            raise ChemforestError("pairs.lesson-over" if self.ended else "pairs.still-playing")
        earlier = [pair for each in self.rounds for pair in each.tables]
        pairs = pair_up([pupil.id for pupil in pupils], self.results(), earlier, rng)
        for number, pair in enumerate(pairs, 1):
            self._deal(len(self.rounds) + 1, number, pair, pupils, rng)
        self._save(rounds=(*self.rounds, Round(now.timestamp(), tuple(pairs))))

    def seat(self, pupil: Pupil, rng: Random) -> None:
        """Back at their table, if a bot has their seat. A latecomer gets a table with a bot, while the round is on."""
        if match := self.match_of(pupil.id):
            match.take_back(pupil.id)
        elif self.is_playing:
            self._add_table(pupil, rng)

    def stand_in_for(self, student: str) -> None:
        if match := self.match_of(student):
            match.stand_in(student, self.bot)

    def call_time(self) -> None:
        for match in self.matches():
            match.call_time()

    def end(self) -> None:
        self.call_time()
        self._save(ended=True)

    def name_quiz(self, name: str) -> None:
        self._save(quiz=name)

    def results(self) -> list[Result]:
        return [result for match in self._all_matches() for result in match.results()]

    def standings(self) -> list[PupilStanding]:
        students = (student for each in self.rounds for pair in each.tables for student in pair if student)
        return standings(dict.fromkeys(students), self.results())

    def made(self) -> dict[Role, set[str]]:
        """What was built of several cards in the finished games, and by whom: compounds first, and the commonest."""
        makers: dict[str, set[str]] = {}
        for match in self._all_matches():
            for student, formula in match.made():
                makers.setdefault(formula, set()).add(student)
        built = [role for role in self.ladder.roles if role.formula in makers and len(role.cards) > 1]
        built.sort(key=lambda role: (len(set(role.cards)) == 1, -len(makers[role.formula])))
        return {role: makers[role.formula] for role in built}

    def _add_table(self, pupil: Pupil, rng: Random) -> None:
        *before, present = self.rounds
        self._deal(len(self.rounds), len(present.tables) + 1, (pupil.id, None), [pupil], rng)
        self._save(rounds=(*before, replace(present, tables=(*present.tables, (pupil.id, None)))))

    def _all_matches(self) -> list[Match]:
        return [match for index in range(len(self.rounds)) for match in self.matches(index + 1)]

    def _match(self, round_number: int, number: int) -> Match:
        saved = SavedGame.open(self._store, self._game_id(round_number, number))
        return Match(number, self.rounds[round_number - 1].tables[number - 1], saved)

    def _game_id(self, round_number: int, number: int) -> str:
        return f"{self.number}-{round_number}-{number}"

    def _deal(self, round_number: int, number: int, pair: Pair, pupils: Sequence[Pupil], rng: Random) -> None:
        names = {pupil.id: tidy_name(pupil.name or pupil.id) for pupil in pupils}
        one, two = (Contestant(name=names[student]) if student else Contestant(self.bot) for student in pair)
        SavedGame.named(self._store, self._game_id(round_number, number), deal_apart((one, two), self.ladder, rng))

    def _save(self, **changes: Any) -> None:
        stored = replace(self._stored, **changes)
        save_served(_path(self._root, self.number), FORMAT, stored)
        self._stored = stored


def _path(root: Path, number: int) -> Path:
    return root / SERVED / f"kagaku-{number}.json"
