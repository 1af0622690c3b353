"""The guided first game, from lessons/first-game.toml. A record marked "guided" is led while its moves follow it."""

from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from chemforest.activities.games.saving import Stored
from chemforest.activities.kagaku.seating import Contestant, Seating
from chemforest.core.games import RECORD_FORMAT
from chemforest.core.messages import Bilingual
from chemforest.core.resources import resource_toml
from chemforest.core.shapes import shaped
from chemforest.kagaku.moves import Move, parse_move
from chemforest.kagaku.records import GAME


@dataclass(frozen=True)
class _Step:
    say: Bilingual
    do: Bilingual
    move: str
    reply: str
    then: Bilingual | None = None


@dataclass(frozen=True)
class _Script:
    level: str
    opponent: str
    decks: list[list[str]]
    farewell: Bilingual
    step: list[_Step]

    @property
    def moves(self) -> list[str]:
        return [move for step in self.step for move in (step.move, step.reply)]


class Guidance(NamedTuple):
    """`move` is the one move that may come next, by either player. The farewell has none."""

    say: Bilingual | None
    do: Bilingual | None
    move: Move | None
    step: int
    steps: int


def deal_first_game() -> Stored:
    script = _script()
    # A win with help says nothing of strength, so the next opponent is the learner's own match.
    seating = Seating((Contestant(), Contestant(script.opponent)), explain=True, auto=True)
    dealt = {"format": RECORD_FORMAT, "game": GAME, "level": script.level, "decks": script.decks, "moves": []}
    return dealt | {"table": seating.to_json(), "guided": True}


def guidance(record: Stored) -> Guidance | None:
    script, played = _script(), record.get("moves", [])
    if record.get("guided") is not True or record.get("decks") != script.decks or moves_led(record) < len(played):
        return None
    done, is_reply = divmod(len(played), 2)
    if done == len(script.step):
        return Guidance(script.farewell, None, None, done, done)
    step = script.step[done]
    say, do = (step.then, None) if is_reply else (step.say, step.do)
    return Guidance(say, do, parse_move(script.moves[len(played)]), done + is_reply, len(script.step))


def moves_led(record: Stored) -> int:
    """How many of the game's first moves were the guide's."""
    pairs = zip(record.get("moves", []), _script().moves if "guided" in record else [], strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


@cache
def _script() -> _Script:
    return shaped(resource_toml("lessons", "first-game.toml"), _Script)
