from pathlib import Path
from random import Random

import click

from chemforest.cli.base import UsageError, command
from chemforest.cli.levels import open_level
from chemforest.cli.options import FILE, force_option, level_option, seed_option
from chemforest.cli.resuming import note_settled_options
from chemforest.core.games import tidy_name
from chemforest.core.language import LANGUAGES
from chemforest.core.text import fold, listed_words
from chemforest.kagaku.bots import BOT_NAMES
from chemforest.kagaku.game import Game
from chemforest.kagaku.moves import ANTS, Ant, kind_named
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.kagaku.setup import Player, Setup, bot_name
from chemforest.terminal.kagaku.starting import play_new, play_on

_PERSON = ("human", "friend", "人間", "ともだち", "友だち")
_USED_TO_RESUME = ("resume", "record", "force", "explain", "ask", "opponent")


def _opponent(_context: click.Context, _option: click.Parameter, word: str | None) -> Player | None:
    if word is None:
        return None
    for bot in BOT_NAMES:
        if fold(word) in (fold(bot_name(bot).render(lang)) for lang in LANGUAGES):
            return Player(bot)
    if fold(word) not in _PERSON:
        raise UsageError("table.unknown-opponent", name=word, names=[*BOT_NAMES, _PERSON[0]])
    return Player()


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
@click.option("--opponent", metavar="NAME", callback=_opponent)
@click.option("--first", type=click.Choice(["me", "opponent", "random"], False), default="me", metavar="WHO")
@click.option("--handicap", multiple=True, metavar="ANTS", callback=_ants_kept)
@click.option("--my-handicap", multiple=True, metavar="ANTS", callback=_ants_kept)
@click.option("--name", multiple=True, metavar="NAME")
@seed_option
@click.option("--resume", is_flag=True)
@click.option("--record", type=FILE, metavar="FILE")
@force_option
@click.pass_obj
def cli(
    screen: Screen,
    explain: bool,
    ask: bool,
    level: str,
    opponent: Player | None,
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
        play_on(screen, record, opponent, explain=explain, ask=ask)
        return
    seed = Random().randrange(10**9) if seed is None else seed
    rng = Random(seed)
    order = -1 if first == "opponent" or (first == "random" and rng.random() < 0.5) else 1
    players = _named(opponent or Player(BOT_NAMES[0]), name)[::order]
    game = Game.new(open_level(level), rng, (my_handicap, handicap)[::order])
    play_new(screen, game, Setup(players, seed, explain, ask), record, force=force)


def _named(opponent: Player, names: tuple[str, ...]) -> tuple[Player, Player]:
    if len(names) > (1 if opponent.bot else 2):
        raise UsageError("table.too-many-names")
    mine, theirs, *_ = *map(tidy_name, names), None, None
    return Player(name=mine), opponent._replace(name=theirs)
