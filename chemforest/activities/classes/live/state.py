"""Where a class's latest live quiz has got to. Its answers are not here, but with all the class's others."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from chemforest.activities.classes.served_files import SERVED, save_served
from chemforest.classroom.folders.terms import deadline_of
from chemforest.core.errors import ChemforestError
from chemforest.core.shapes import shaped
from chemforest.core.stored import read_stored

FORMAT = 1
MOST_TEAMS = 8

Stage = Literal["lobby", "asking", "answers", "ended"]


@dataclass(frozen=True)
class Rules:
    own_pace: bool = False  # every question is open at once, and they are gone over afterwards
    teams: int = 0
    seconds: int = 0  # for each question; 0 is no timer


@dataclass(frozen=True)
class State:
    """Questions are numbered from 1, in the order in which they were opened."""

    assignment: str
    rules: Rules
    questions: tuple[Any, ...]  # as they were dealt, so that an upgrade in the middle changes none
    step: int = 0  # counts the teacher's steps, so that a double tap takes one
    asked: int = 0
    gone_over: tuple[int, ...] = ()  # those whose answers have been shown
    stage: Stage = "lobby"
    closes: str = ""  # when the timer runs out
    aims: dict[str, str] = field(default_factory=dict)  # the mistake that a question was added for, by its number
    teams: dict[str, int] = field(default_factory=dict)  # by pupils' tags, from 0
    shown: tuple[str, ...] = ()  # digests of the answers that the teacher has put on the projector

    @property
    def deadline(self) -> datetime | None:
        return deadline_of(self.closes)


def load_state(root: Path) -> State | None:
    path = _path(root)
    if not path.exists():
        return None
    try:
        state = shaped(read_stored(path, FORMAT), State)
        deadline_of(state.closes)
        numbers = range(1, state.asked + 1)
        if state.asked > len(state.questions) or not set(state.gone_over) <= set(numbers):
            raise ValueError(state.asked)
        if (state.stage == "answers" and not state.gone_over) or (state.stage == "asking" and not numbers):
            raise ValueError(state.stage)
        if state.rules.teams > MOST_TEAMS or not set(state.teams.values()) <= set(range(state.rules.teams)):
            raise ValueError(state.teams)
    except ValueError as fault:
        raise ChemforestError("files.damaged-file", path=path) from fault
    return state


def save_state(root: Path, state: State) -> None:
    save_served(_path(root), FORMAT, state)


def _path(root: Path) -> Path:
    return root / SERVED / "live.json"
