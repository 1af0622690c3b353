"""One game of a class's round: who sits at it, what anyone may see of it, and what comes of it."""

import json
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from chemforest.activities.games.saving import SavedGame
from chemforest.activities.kagaku.seating import Contestant, Seating
from chemforest.activities.kagaku.views import KagakuView, watched_view
from chemforest.activities.pairs.standings import Pair, Result
from chemforest.activities.pairs.table import ApartTable, OwnTable, seated
from chemforest.activities.store import Store
from chemforest.core.games import shaped_or
from chemforest.kagaku.game import Game
from chemforest.kagaku.moves import STOP
from chemforest.kagaku.view import PLAYERS, other
from chemforest.ladders.ladder import Role
from chemforest.teaching.commentary.prospects import new_roles
from chemforest.teaching.commentary.recap import roles_made

# In a record: [player, moves so far] for each time that a bot took a pupil's seat, or gave it back.
_HANDOVERS = "handovers"
# In a record: how many moves had been made when the teacher called time.
_TIME_CALLED = "time_called"


class Glance(NamedTuple):
    """It holds no hand, and nothing under a cover."""

    view: KagakuView
    winner: int | None
    made: dict[int, list[Role]]  # by each player, without a bot's. Known only once the game is over
    absent: frozenset[int]  # who never took their turn, or left most of them to a bot


@dataclass
class Match:
    number: int  # of its table
    students: Pair
    saved: SavedGame

    @cached_property
    def glance(self) -> Glance:
        """As it was when the match was opened."""
        return _glance(self.saved.store, self.saved.path, json.dumps(self.saved.record))

    @property
    def table(self) -> ApartTable:
        return ApartTable(self.saved)

    @property
    def is_over(self) -> bool:
        return self.glance.view.board.over

    @property
    def was_timed(self) -> bool:
        return _TIME_CALLED in self.saved.record

    @property
    def awaited(self) -> str | None:
        """The pupil whose turn it is, unless a bot has their seat."""
        player = self.glance.view.board.to_move
        return self.students[player - 1] if player and not self._contestant(player).bot else None

    def player_of(self, student: str) -> int:
        return self.students.index(student) + 1

    def table_for(self, student: str) -> OwnTable:
        return OwnTable(self.saved, self.player_of(student))

    def is_kept_for(self, student: str) -> bool:
        """Whether a bot is playing in their seat."""
        return bool(self._contestant(self.player_of(student)).bot) and not self.is_over

    def can_stand_in(self, student: str) -> bool:
        """A bot plays only so that somebody else can."""
        return not self.is_over and student in self.students and not Seating.of(self.saved.record).bot

    def stand_in(self, student: str, bot: str) -> None:
        if self.can_stand_in(student):
            self._hand_over(self.player_of(student), bot)

    def take_back(self, student: str) -> None:
        if self.is_kept_for(student):
            self._hand_over(self.player_of(student), None)

    def call_time(self) -> None:
        """Both stop where they are, so the rules lift the covers and judge the chips."""
        if self.is_over:
            return
        game = Game.from_record(self.saved.record)
        moves = len(game.turns)
        while not game.over:
            game = game.play(STOP)
        self.saved.advance(game.to_record() | {_TIME_CALLED: moves})

    def results(self) -> list[Result]:
        """A pupil who was absent has none."""
        glance, found = self.glance, []
        for player, student in zip(PLAYERS, self.students, strict=True):
            if student and self.is_over and player not in glance.absent:
                chips = glance.view.board.chips.count(player)
                lost = glance.winner == other(player)
                found.append(Result(student, "lost" if lost else "won" if glance.winner else "drew", chips))
        return found

    def made(self) -> list[tuple[str, str]]:
        """Each pupil with the formula of each role that they made."""
        seats = ((self.students[player - 1], roles) for player, roles in self.glance.made.items())
        return [(student, role.formula) for student, roles in seats if student for role in roles]

    def _contestant(self, player: int) -> Contestant:
        return Seating.of(self.saved.record).players[player - 1]

    def _hand_over(self, player: int, bot: str | None) -> None:
        record = self.saved.record
        handovers = [*map(list, _handovers(record)), [player, len(record["moves"])]]
        self.saved.advance(seated(record, player, self._contestant(player)._replace(bot=bot)) | {_HANDOVERS: handovers})


@lru_cache(maxsize=256)
def _glance(store: Store, path: Path, stored: str) -> Glance:
    """Every table is looked at again whenever one of them moves."""
    table = ApartTable(SavedGame(store, path, json.loads(stored)))
    view = watched_view(table)
    if not table.game.over:
        return Glance(view, None, {}, frozenset())
    views, made, absent = table.views(1), {}, set()
    steps = list(pairwise(views))[: shaped_or(len(views), table.saved.record.get(_TIME_CALLED), int)]
    for player in PLAYERS:
        all_steps = [(before, after) for before, after in steps if before.to_move == player]
        own = [(before, after) for before, after in all_steps if not _was_bot(table, player, len(before.turns))]
        had_a_turn = any(each.to_move == player for each in views[: len(steps) + 1])
        if (had_a_turn and not own) or 2 * len(own) < len(all_steps):
            absent.add(player)
        in_sight = [role for step in own for _, role in new_roles(*step)]
        made[player] = roles_made(views, player) if len(own) == len(all_steps) else list(dict.fromkeys(in_sight))
    return Glance(view, table.game.winner, made, frozenset(absent))


def _was_bot(table: ApartTable, player: int, moves: int) -> bool:
    """Whether a bot had the seat after so many moves."""
    since = sum(who == player and when > moves for who, when in _handovers(table.saved.record))
    return bool(table.seating.players[player - 1].bot) != bool(since % 2)


def _handovers(record: dict[str, object]) -> list[tuple[int, int]]:
    return shaped_or([], record.get(_HANDOVERS), list[tuple[int, int]])
