import os
import random
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import click

from chemforest.activities.planets.table import deal, describe, has_namesakes
from chemforest.cli.base import UsageError, command
from chemforest.cli.options import FILE, WholeNumber, force_option, seed_option
from chemforest.cli.options.levels import open_level
from chemforest.cli.options.quiz import topic_option
from chemforest.cli.options.resuming import note_settled_options
from chemforest.core.files import typed_path
from chemforest.core.games import tidy_name
from chemforest.core.messages import Message
from chemforest.core.text import comma_separated, fold, shorten
from chemforest.ladders.ladder import Ladder
from chemforest.planets.cards import PLAYERS, SIDES
from chemforest.planets.lineups import Lineup, PlanetsSeat
from chemforest.planets.records import GAME
from chemforest.planets.throwing import SKILLS, USUAL_SKILL
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.game_records import resume_record, start_record
from chemforest.terminal.planets.playing import PlanetsSitting

T = TypeVar("T")

_BOT_WORDS = {"bot": "bot", "ロボ": "bot", "random": "random", "きまぐれ": "random"}
_NO_QUESTIONS = ("none", "なし")
_USED_TO_RESUME = ("resume", "path", "force")


@command("planets")
@click.option("--players", metavar="N|NAMES")
@click.option("--name", "names", multiple=True, metavar="NAME")
@click.option("--bots", type=WholeNumber(0, PLAYERS[-1]), metavar="N")
@click.option("--skill", "skills", multiple=True, metavar="SKILL")
@click.option("--grid", type=WholeNumber(SIDES[0], SIDES[-1]), default=SIDES[0], metavar="N")
@click.option("--no-effects", is_flag=True)
@click.option("--quiz", is_flag=True)
@click.option("--level", "levels", multiple=True, metavar="LEVEL")
@topic_option
@click.option("--table", is_flag=True)
@seed_option
@click.option("--resume", is_flag=True)
@click.option("--record", "path", type=FILE, metavar="FILE")
@force_option
def cli(
    screen: Screen,
    players: str | None,
    names: tuple[str, ...],
    bots: int | None,
    skills: tuple[str, ...],
    grid: int,
    no_effects: bool,
    quiz: bool,
    levels: tuple[str, ...],
    topics: tuple[str, ...],
    table: bool,
    seed: int | None,
    resume: bool,
    path: Path | None,
    force: bool,
) -> None:
    if resume:
        held = resume_record(screen, GAME, path, describe)
        note_settled_options(screen, _USED_TO_RESUME)
        PlanetsSitting(screen, held).play()
        return
    if quiz and table:
        raise UsageError("planets.quiz-or-table")
    if (levels or topics) and not quiz:
        raise UsageError("planets.needs-quiz", option="--level" if levels else "--topic")
    seats = _skilled(_named(_seats(players, len(_listed(names)), bots, at_table=table), _listed(names)), skills)
    lineup = Lineup(
        tuple(_levelled(seats, levels) if quiz else seats),
        random.SystemRandom().randrange(2**32) if seed is None else seed,
        "quiz" if quiz else "table" if table else "screen",
        topics,
    )
    PlanetsSitting(screen, start_record(deal(lineup, grid, effects=not no_effects), path, force=force)).play()


def _seats(players: str | None, named: int, bots: int | None, *, at_table: bool) -> list[PlanetsSeat]:
    """A number of players counts the bots too. After names, the bots are added."""
    if players is None:
        bots = (0 if at_table or named > 1 else 1) if bots is None else bots
        people = named or int(bots < PLAYERS[-1])
        players = str(max(people + bots, PLAYERS[0]))
    bot_seats = [PlanetsSeat("bot")] * (bots or 0)
    if re.fullmatch("-?[0-9]{1,9}", fold(players)):
        count = int(fold(players))
        if count in PLAYERS and count < len(bot_seats):
            raise UsageError("planets.too-many-bots")
        seats = [PlanetsSeat()] * (count - len(bot_seats)) + bot_seats if count in PLAYERS else []
    else:
        seats = [_seat_for(name) for name in comma_separated(players)] + bot_seats
    if len(seats) not in PLAYERS:
        raise UsageError("planets.how-many-players")
    return seats


def _named(seats: Sequence[PlanetsSeat], names: Sequence[str]) -> list[PlanetsSeat]:
    """The names go to the people who have none, in order."""
    left = iter(names)
    seats = [_seat_for(next(left, "")) if seat == PlanetsSeat() else seat for seat in seats]
    if next(left, None):
        raise UsageError("planets.too-many-names")
    if has_namesakes(seats):
        raise UsageError("planets.same-names")
    return seats


def _seat_for(name: str) -> PlanetsSeat:
    if fold(name) in _BOT_WORDS:
        return PlanetsSeat(_BOT_WORDS[fold(name)])
    return PlanetsSeat(name=tidy_name(name))


def _skilled(seats: Sequence[PlanetsSeat], values: Sequence[str]) -> list[PlanetsSeat]:
    skills = _dealt_out([_skill(word) for word in _listed(values)] or [USUAL_SKILL], seats, "--skill", USUAL_SKILL)
    return [seat._replace(skill=skill) for seat, skill in zip(seats, skills, strict=True)]


def _skill(word: str) -> str:
    for number, skill in enumerate(SKILLS, 1):
        if fold(word) in (skill, str(number), Message(f"planets.skill-{skill}").render("ja")):
            return skill
    raise UsageError("planets.unknown-skill", skill=shorten(word), skills=list(SKILLS))


def _levelled(seats: Sequence[PlanetsSeat], values: Sequence[str]) -> list[PlanetsSeat]:
    # A file's name may have a comma in it.
    words = [
        word for value in values for word in ([value] if os.path.lexists(typed_path(value)) else comma_separated(value))
    ]
    given: list[Ladder | None] = [
        None if fold(word) in _NO_QUESTIONS else open_level(word) for word in words or ["beginner"]
    ]
    ladders = _dealt_out(given, seats, "--level", None)
    return [seat if seat.is_bot else seat._replace(ladder=each) for seat, each in zip(seats, ladders, strict=True)]


def _dealt_out(values: Sequence[T], seats: Sequence[PlanetsSeat], option: str, for_bots: T) -> list[T]:
    """One value is for everyone. Otherwise there is one for each player, or one for each person."""
    if len(values) in (1, len(seats)):
        return list(values) * (len(seats) // len(values))
    if len(values) != sum(not seat.is_bot for seat in seats):
        raise UsageError("planets.one-or-each", option=option, given=len(values), players=len(seats))
    remaining = iter(values)
    return [for_bots if seat.is_bot else next(remaining) for seat in seats]


def _listed(values: Sequence[str]) -> list[str]:
    return [word for value in values for word in comma_separated(value)]
