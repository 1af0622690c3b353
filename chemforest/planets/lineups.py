"""Who plays and how: the part of a record that `--resume` needs and the rules don't."""

import random
import zlib
from dataclasses import dataclass
from typing import Any, NamedTuple

from chemforest.core.games import RecordError, tidy_name
from chemforest.core.shapes import ShapeError, shaped
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.loading import stored_ladder, stored_level
from chemforest.planets.bots import BOTS
from chemforest.planets.game import Game
from chemforest.planets.throwing import SKILLS, USUAL_SKILL

PERSON = "person"
MODES = ("screen", "quiz", "table")


class PlanetsSeat(NamedTuple):
    kind: str = PERSON  # or one of BOTS
    name: str = ""
    skill: str = USUAL_SKILL
    ladder: Ladder | None = None  # where a person's questions come from

    @property
    def is_bot(self) -> bool:
        return self.kind != PERSON


class Lineup(NamedTuple):
    seats: tuple[PlanetsSeat, ...]
    seed: int
    mode: str = "screen"
    topics: tuple[str, ...] = ()

    def luck(self, *purpose: object) -> random.Random:
        """A generator for one purpose, such as the seventh throw. It is the same whenever it is asked for."""
        return random.Random(" ".join(map(str, (self.seed, *purpose))))


def write_lineup(lineup: Lineup) -> dict[str, Any]:
    seats = [
        {"kind": seat.kind, "name": seat.name, "skill": seat.skill}
        | ({"level": stored_level(seat.ladder)} if seat.ladder else {})
        for seat in lineup.seats
    ]
    return {"mode": lineup.mode, "seed": lineup.seed, "seats": seats, "topics": list(lineup.topics)}


@dataclass
class _StoredSeat:
    kind: str = PERSON
    name: str = ""
    skill: str = USUAL_SKILL
    level: Any = None


@dataclass
class _StoredLineup:
    seats: list[_StoredSeat]
    seed: int
    mode: str = MODES[0]
    topics: tuple[str, ...] = ()


def read_lineup(stored: object, game: Game) -> Lineup:
    """A record without one is played on by people, with luck that follows from its deck."""
    usual = {"seats": [{}] * len(game.view.players), "seed": zlib.crc32(" ".join(game.deck).encode())}
    try:
        fields = shaped(usual | shaped({} if stored is None else stored, dict[str, Any]), _StoredLineup)
    except ShapeError as fault:
        keys = [step for step in fault.path if isinstance(step, str)]
        raise RecordError("planets.bad-setup", key=keys[-1] if keys else "setup") from fault
    _require("seats", len(fields.seats) == len(game.view.players))
    _require("mode", fields.mode in MODES)
    return Lineup(tuple(map(_seat, fields.seats)), fields.seed, fields.mode, fields.topics)


def _seat(stored: _StoredSeat) -> PlanetsSeat:
    _require("kind", stored.kind in (PERSON, *BOTS))
    _require("skill", stored.skill in SKILLS)
    ladder = stored_ladder(stored.level)
    _require("level", ladder is not None or stored.level is None)
    return PlanetsSeat(stored.kind, tidy_name(stored.name), stored.skill, ladder)


def _require(key: str, is_sound: bool) -> None:
    if not is_sound:
        raise RecordError("planets.bad-setup", key=key)
