from pathlib import Path
from random import Random

import click

from chemforest.activities.kagaku.climb import matched
from chemforest.activities.kagaku.seating import AUTO, FIRST_MOVERS, Contestant, Seating, bot_name, describe
from chemforest.activities.kagaku.table import reseat, wants_tips
from chemforest.activities.store import Store
from chemforest.cli.base import UsageError, command
from chemforest.cli.options import FILE, force_option, level_option, seed_option
from chemforest.cli.options.levels import open_level
from chemforest.cli.options.resuming import note_settled_options
from chemforest.cli.options.unit import open_unit, unit_option
from chemforest.core.games import tidy_name
from chemforest.core.language import LANGUAGES
from chemforest.core.text import fold, listed_words
from chemforest.kagaku.bots import BOT_NAMES, USUAL_BOT
from chemforest.kagaku.moves import ANTS, Ant, kind_named
from chemforest.kagaku.records import GAME
from chemforest.ladders.ladder import Ladder
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.game_records import resume_record, start_record
from chemforest.terminal.kagaku.playing import KagakuSitting

_PERSON = ("human", "friend", "人間", "ともだち", "友だち")
_AUTO = (AUTO, "おまかせ")
_USED_TO_RESUME = ("resume", "record", "force", "explain", "ask", "opponent")


def _opponent(_context: click.Context, _option: click.Parameter, word: str | None) -> Contestant | None:
    if word is None:
        return None
    if fold(word) in map(fold, _AUTO):
        return Contestant(AUTO)
    for bot in BOT_NAMES:
        if fold(word) in (fold(bot_name(bot).render(lang)) for lang in LANGUAGES):
            return Contestant(bot)
    if fold(word) not in _PERSON:
        raise UsageError("table.unknown-opponent", name=word, names=[*BOT_NAMES, AUTO, _PERSON[0]])
    return Contestant()


def _ants_kept(_context: click.Context, _option: click.Parameter, texts: tuple[str, ...]) -> tuple[Ant, ...]:
    words = listed_words(" ".join(texts))
    for word in words:
        if kind_named(word) not in ANTS and fold(word) != "all":
            raise UsageError("table.unknown-ant", name=word, names=[*ANTS, "all"])
    return () if "all" in map(fold, words) else tuple(ant for ant in ANTS if ant not in map(kind_named, words))


@command("play")
@click.option("--explain", is_flag=True)
@click.option("--ask", is_flag=True)
@level_option
@unit_option
@click.option("--opponent", metavar="NAME", callback=_opponent)
@click.option("--first", type=click.Choice(FIRST_MOVERS, False), default="me", metavar="WHO")
@click.option("--handicap", multiple=True, metavar="ANTS", callback=_ants_kept)
@click.option("--my-handicap", multiple=True, metavar="ANTS", callback=_ants_kept)
@click.option("--name", multiple=True, metavar="NAME")
@seed_option
@click.option("--resume", is_flag=True)
@click.option("--record", type=FILE, metavar="FILE")
@force_option
def cli(
    screen: Screen,
    explain: bool,
    ask: bool,
    level: str,
    unit: str | None,
    opponent: Contestant | None,
    first: str,
    handicap: tuple[Ant, ...],
    my_handicap: tuple[Ant, ...],
    name: tuple[str, ...],
    seed: int | None,
    resume: bool,
    record: Path | None,
    force: bool,
) -> None:
    if resume:
        note_settled_options(screen, _USED_TO_RESUME)
        held = resume_record(screen, GAME, record, describe)
        seating = reseat(held, opponent, explain=explain, ask=ask)
        KagakuSitting(screen, held, with_tips=wants_tips(seating)).play()
        return
    seed = Random().randrange(10**9) if seed is None else seed
    seating = matched(Seating(_named(opponent or Contestant(USUAL_BOT), name), seed, explain, ask), Store.personal())
    dealt = seating.deal(_ladder(level, unit), first, (my_handicap, handicap))
    with_tips = wants_tips(seating, Store.personal())
    KagakuSitting(screen, start_record(dealt, record, force=force), with_tips=with_tips).play()


def _ladder(level: str, unit: str | None) -> Ladder:
    if unit is None:
        return open_level(level)
    from chemforest.teaching.units.as_table import unit_ladder

    return unit_ladder(open_unit(unit))


def _named(opponent: Contestant, names: tuple[str, ...]) -> tuple[Contestant, Contestant]:
    if len(names) > (1 if opponent.bot else 2):
        raise UsageError("table.too-many-names")
    given = map(tidy_name, names)
    mine, theirs = next(given, None), next(given, None)
    return Contestant(name=mine), opponent._replace(name=theirs)
