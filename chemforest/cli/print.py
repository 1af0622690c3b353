import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.classroom.paper.cards import MOST_PLAYERS, Cutting
from chemforest.classroom.paper.game_parts import cards_pdf, kit_pdf, ladder_pdf
from chemforest.classroom.paper.worksheets import MOST_VARIANTS, deal_variants, worksheets_pdf
from chemforest.cli.base import Group
from chemforest.cli.options import FILE, WholeNumber, force_option, json_option, level_option
from chemforest.cli.options.conventions import convention_options
from chemforest.cli.options.levels import open_level
from chemforest.cli.options.quiz import QuizOptions, quiz_options
from chemforest.core.files import check_ending, write_file
from chemforest.core.messages import Message
from chemforest.terminal.console.screen import Screen

_players_option = click.option("--players", type=WholeNumber(1, MOST_PLAYERS), default=2, metavar="N")


def _pdf_options(default_name: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    output = click.option("--output", "-o", type=FILE, default=default_name, metavar="FILE")
    font = click.option("--font", envvar="CHEMFOREST_FONT", metavar="FONT")
    return lambda command: output(force_option(font(json_option(command))))


cli = Group("print")


@cli.command("worksheet")
@quiz_options
@click.option("--variants", type=WholeNumber(1, MOST_VARIANTS), default=2, metavar="N")
@click.option("--title", metavar="TEXT")
@_pdf_options("worksheet.pdf")
def worksheet(
    screen: Screen,
    quiz: QuizOptions,
    variants: int,
    title: str | None,
    output: Path,
    force: bool,
    font: str | None,
    as_json: bool,
) -> None:
    check_ending(output, ".pdf")
    source = quiz.open_source()
    seed = random.randrange(100_000) if quiz.seed is None else quiz.seed
    dealt = deal_variants(source, quiz.count, variants, seed, quiz.topics, quiz.conventions)
    heading = title or Message("paper.default-title", name=source.name)
    write_file(output, worksheets_pdf(dealt, heading, seed, screen.lang, font), overwrite=force)
    _say_written(screen, "paper.written-worksheets", as_json, path=str(output), variants=variants, seed=seed)


@cli.command("ladder")
@level_option
@_pdf_options("ladder.pdf")
def ladder(screen: Screen, level: str, output: Path, force: bool, font: str | None, as_json: bool) -> None:
    check_ending(output, ".pdf")
    write_file(output, ladder_pdf(open_level(level), screen.lang, font), overwrite=force)
    _say_written(screen, "paper.written", as_json, path=str(output))


@cli.command("cards")
@level_option
@_players_option
@click.option("--small", is_flag=True)
@convention_options(gases=False)
@_pdf_options("cards.pdf")
def cards(
    screen: Screen,
    level: str,
    players: int,
    small: bool,
    conventions: Conventions,
    output: Path,
    force: bool,
    font: str | None,
    as_json: bool,
) -> None:
    check_ending(output, ".pdf")
    cutting = Cutting(open_level(level), players, small, conventions)
    write_file(output, cards_pdf(cutting, screen.lang, font), overwrite=force)
    _say_written(screen, "paper.written-cards", as_json, path=str(output))


@cli.command("kit")
@level_option
@_players_option
@convention_options("school", gases=False)
@_pdf_options("kit.pdf")
def kit(
    screen: Screen,
    level: str,
    players: int,
    conventions: Conventions,
    output: Path,
    force: bool,
    font: str | None,
    as_json: bool,
) -> None:
    check_ending(output, ".pdf")
    cutting = Cutting.for_class(open_level(level), players, conventions)
    write_file(output, kit_pdf(cutting, screen.lang, font), overwrite=force)
    sheets = len(cutting.sheets(screen.lang))
    _say_written(screen, "kit.written", as_json, path=str(output), pairs=cutting.players // 2, sheets=sheets)


def _say_written(screen: Screen, key: str, as_json: bool, **fields: object) -> None:
    if as_json:
        screen.json(fields)
    else:
        screen.say(Message(key, **fields))
