"""Who plays and with what help. It is stored under "table" in a record, so that a game goes on as it was set."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from chemforest.core.games import shaped_or, tidy_name
from chemforest.core.messages import Message
from chemforest.kagaku.bots import BOT_NAMES
from chemforest.kagaku.game import Game
from chemforest.kagaku.moves import ANTS, Ant
from chemforest.kagaku.view import PLAYERS
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.levels import LEVELS
from chemforest.teaching.commentary.remarks import Seat

FIRST_MOVERS = ("me", "opponent", "random")
AUTO = "auto"  # in the place of an opponent's name


class Contestant(NamedTuple):
    bot: str | None = None
    name: str | None = None


@dataclass(frozen=True)
class Seating:
    players: tuple[Contestant, ...] = (Contestant(), Contestant())
    seed: int = 0
    explain: bool = False
    ask: bool = False
    auto: bool = False  # the bot was chosen from the learner's results, and so is the next

    @classmethod
    def of(cls, record: dict[str, Any]) -> "Seating":
        """None of it bears on the position, so what is missing or faulty takes its default: two people."""
        stored = shaped_or({}, record.get("table"), dict[str, Any])
        players = tuple(map(_contestant, shaped_or([], stored.get("players"), list[Any])))
        explain, ask, auto = (shaped_or(False, stored.get(key), bool) for key in ("explain", "ask", "auto"))
        seed = shaped_or(0, stored.get("seed"), int)
        return cls(players if len(players) == len(PLAYERS) else cls.players, seed, explain, ask, auto)

    def to_json(self) -> dict[str, Any]:
        players = [{key: value for key, value in player._asdict().items() if value} for player in self.players]
        stored = {"players": players, "seed": self.seed, "explain": self.explain, "ask": self.ask}
        return stored | ({"auto": True} if self.auto else {})

    def deal(self, ladder: Ladder, first: str = "me", ants: tuple[Iterable[Ant], ...] = (ANTS, ANTS)) -> dict[str, Any]:
        """A new game's record. The players and their ants are given as "me" and then the opponent."""
        rng = Random(self.seed)
        order = seat_order(first, rng)
        seated = replace(self, players=self.players[::order])
        return Game.new(ladder, rng, ants[::order]).to_record() | {"table": seated.to_json()}

    def against(self, opponent: Contestant) -> "Seating":
        """In the place of the bot, or else of player 2."""
        first, second = self.players
        return replace(self, players=(opponent, second) if first.bot else (first, opponent))

    @property
    def bot(self) -> str | None:
        return next((player.bot for player in self.players if player.bot), None)

    @property
    def people(self) -> list[int]:
        return [number for number, player in zip(PLAYERS, self.players, strict=True) if not player.bot]

    @property
    def learner(self) -> str | None:
        """The first person's name, if they gave one."""
        return next((player.name for player in self.players if not player.bot), None)

    @property
    def seats(self) -> list[Seat]:
        return [self._seat(number, player) for number, player in zip(PLAYERS, self.players, strict=True)]

    def title(self, ladder: Ladder) -> Message:
        return Message("table.title", level=ladder.name, first=self.seats[0], second=self.seats[1])

    def next_challenge(self, game: Game) -> tuple[str, str] | None:
        """The opponent and the level to offer next: after a win, a stronger creature or else a deeper forest."""
        bot, level = self.bot, game.ladder.level
        if not bot or not level:
            return None
        if game.winner not in self.people:
            return bot, level
        if bot != BOT_NAMES[-1]:
            return BOT_NAMES[BOT_NAMES.index(bot) + 1], level
        return bot, LEVELS[min(LEVELS.index(level) + 1, len(LEVELS) - 1)]

    def _seat(self, number: int, player: Contestant) -> Seat:
        if player.bot:
            return Seat(bot_name(player.bot), bot=player.bot)
        if player.name:
            return Seat(player.name)
        return Seat(Message("table.you"), is_you=True) if self.bot else Seat(Message("common.player", number=number))


def seat_order(first: str, rng: Random) -> int:
    """The step of a slice that puts "me" and the opponent in the order in which they move."""
    return -1 if first == "opponent" or (first == "random" and rng.random() < 0.5) else 1


def bot_name(bot: str) -> Message:
    return Message(f"table.bot-{bot}")


def bot_habit(bot: str) -> Message:
    return Message(f"opponents.habit-{bot}")


def describe(record: dict[str, Any]) -> Message | None:
    """A few words on an unfinished game."""
    game, seats = Game.from_record(record), Seating.of(record).seats
    if game.over:
        return None
    return Message("table.saved-game", first=seats[0], second=seats[1], level=game.ladder.name, count=len(game.turns))


def _contestant(stored: object) -> Contestant:
    bot, name = (shaped_or("", shaped_or({}, stored, dict[str, Any]).get(key), str) for key in Contestant._fields)
    return Contestant(bot if bot in BOT_NAMES else None, tidy_name(name) or None)
