import contextlib
import random
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any

import click

from chemforest.cli.base import Group, UsageError
from chemforest.cli.options import FILE, WholeNumber, force_option, output_option, seed_option
from chemforest.cli.options.table import Table, table_options
from chemforest.core.errors import ChemforestError
from chemforest.core.files import check_ending, write_file
from chemforest.core.messages import Message
from chemforest.kagaku.bots import BOT_NAMES
from chemforest.ladders.additions import additions
from chemforest.ladders.cards import MOST_CARDS
from chemforest.ladders.ladder import Ladder, Role
from chemforest.ladders.names import role_name
from chemforest.ladders.odds import USUAL_CARDS, chances, inversions
from chemforest.ladders.tables.checking import Report, check
from chemforest.ladders.tables.fixing import corrected
from chemforest.ladders.tables.reading.from_file import draft_of
from chemforest.ladders.tables.writing import FORMATS, draft_of_ladder, format_of, table_content
from chemforest.terminal.console.command_line import show_command
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.teachers import ladders as views

_MOST_GAMES = 10_000

_cards_option = click.option("--cards", type=WholeNumber(1, MOST_CARDS), default=USUAL_CARDS, metavar="N")


cli = Group("ladder")


@cli.command("show")
@table_options
def show(screen: Screen, table: Table, as_json: bool) -> None:
    ladder, notes = table.load()
    if as_json:
        roles = [_role(screen, role, note=role.note and role.note.render(screen.lang)) for role in ladder.roles]
        screen.json(_head(screen, ladder, notes) | {"rungs": ladder.to_table()["rungs"], "roles": roles})
    else:
        views.show_ladder(screen, ladder)
        screen.notes(notes)


@cli.command("export")
@table_options
@output_option
@click.option("--format", "file_format", type=click.Choice(FORMATS, False), metavar="FORMAT")
@force_option
def export(
    screen: Screen, table: Table, as_json: bool, output: Path | None, file_format: str | None, force: bool
) -> None:
    if output is None and file_format in ("xlsx", "tsv"):
        raise UsageError("ladder.needs-output", format=file_format)
    if output and file_format and output.suffix.lower()[1:] in set(FORMATS) - {file_format}:
        raise UsageError("ladder.format-differs", path=output, format=file_format)
    file_format = file_format or (format_of(output) if output else "toml")
    if output:
        check_ending(output, f".{file_format}")
    ladder, notes = table.load()
    content = table_content(draft_of_ladder(ladder), file_format, screen.lang)
    if output:
        write_file(output, content, overwrite=force)
    if as_json:
        written = {"path": str(output)} if output else {"text": content.decode("utf-8-sig")}
        fields = {"rungs": ladder.to_table()["rungs"], "format": file_format}
        screen.json(_head(screen, ladder, notes) | fields | written)
    elif output:
        screen.notes(notes)
        screen.say(Message("ladder.exported", path=output, roles=len(ladder.roles), cards=len(ladder.deck_cards)))
        screen.say(Message("ladder.edit-toml" if file_format == "toml" else "ladder.edit-rows"))
        show_command(screen, "ladder", "validate", output)
    else:
        for line in content.decode("utf-8-sig").splitlines():
            screen.line(line)


@cli.command("validate")
@table_options
@click.option("--fix", "output", type=FILE, metavar="OUT")
@force_option
def validate(screen: Screen, table: Table, as_json: bool, output: Path | None, force: bool) -> None:
    report = table.report()
    result = _report(screen, report) if as_json else {}
    if not as_json:
        views.show_report(screen, report)
    fixes = sum(each.fixable for each in report.diagnostics)
    try:
        copy = _write_corrected(screen, report, table.path, output, force) if output else None
    except ChemforestError as error:
        if not as_json:
            raise
        screen.json(result | {"error": error.to_json(screen.lang)})
        raise click.exceptions.Exit(1) from error
    if as_json:
        fixed = {"fixed": {"path": str(output), "fixes": fixes, **_report(screen, copy)}} if copy else {}
        screen.json(result | fixed)
    elif copy:
        screen.line()
        screen.say(Message("ladder.fixed", path=output, fixes=fixes))
        views.show_verdict(screen, copy)
    elif fixes:
        ending = table.path.suffix if table.path.suffix[1:] in FORMATS else ".csv"
        screen.say(Message("ladder.can-fix", fixes=fixes, ending=ending))
    if report.errors:
        raise click.exceptions.Exit(1)


@cli.command("suggest")
@table_options
@_cards_option
def suggest(screen: Screen, table: Table, as_json: bool, cards: int) -> None:
    ladder, notes = table.load()
    cards = min(cards, len(ladder.deck_cards))
    found = additions(ladder, cards)
    if as_json:
        listed = [
            each._asdict()
            | {"formula": str(each.formula), "name": each.name.render(screen.lang), "chance": float(each.chance)}
            for each in found
        ]
        screen.json(_head(screen, ladder, notes) | {"cards": cards, "suggestions": listed})
    else:
        views.show_additions(screen, ladder, found, Message("ladder.odds-basis", cards=cards))
        screen.notes(notes)


@cli.command("analyze")
@table_options
@_cards_option
@click.option("--wild", is_flag=True)
def analyze(screen: Screen, table: Table, as_json: bool, cards: int, wild: bool) -> None:
    ladder, notes = table.load()
    cards = min(cards, len(ladder.deck_cards))
    odds = chances(ladder, cards, wild=wild)
    worst = inversions(ladder, odds)
    if as_json:
        roles = [_role(screen, role, chance=float(chance)) for role, chance in odds.items()]
        listed = [
            {"easier": easier.formula, "harder": [role.formula for role in harder], "gap": float(gap)}
            for easier, harder, gap in worst
        ]
        screen.json(_head(screen, ladder, notes) | {"cards": cards, "wild": wild, "roles": roles, "inversions": listed})
    else:
        basis = Message("ladder.odds-basis-wild" if wild else "ladder.odds-basis", cards=cards)
        views.show_odds(screen, ladder, odds, worst, basis)
        screen.notes(notes)


@cli.command("playtest")
@table_options
@click.option("--games", "--count", type=WholeNumber(1, _MOST_GAMES), default=200, metavar="N")
@click.option("--bot", type=click.Choice(BOT_NAMES, False), default="bear", metavar="BOT")
@seed_option
@click.option("--jobs", type=WholeNumber(1), metavar="N")
def playtest(
    screen: Screen, table: Table, as_json: bool, games: int, bot: str, seed: int | None, jobs: int | None
) -> None:
    from chemforest.kagaku.playtest import Playtest, Trial, play_games

    ladder, notes = table.load()
    seed = random.randrange(1_000_000) if seed is None else seed
    with contextlib.closing(play_games(Trial(ladder, bot, seed), games, jobs)) as played:
        test = Playtest(ladder, list(views.with_progress(screen, played, games)))
    if not as_json:
        views.show_playtest(screen, test, bot, seed)
        screen.notes(notes)
        return
    figures = {
        "games": games,
        "bot": bot,
        "seed": seed,
        "first_player_score": test.score,
        "interval": test.interval,
        "wins": [test.wins(1), test.wins(2)],
        "draws": test.wins(None),
        "moves": {"mean": mean(test.lengths), "min": min(test.lengths), "max": max(test.lengths)},
        "made": {role.formula: count for role, count in test.made.items()},
        "never_made": [role.formula for role in test.never_made],
        "deciding": [_role(screen, role, games=count) for role, count in test.deciding],
    }
    screen.json(_head(screen, ladder, notes) | figures)


def _write_corrected(screen: Screen, report: Report, original: Path, output: Path, force: bool) -> Report:
    """Gives the report on the copy."""
    with contextlib.suppress(OSError):
        if output.samefile(original):
            raise ChemforestError("ladder.fix-over-original", path=output)
    content = table_content(corrected(report), format_of(output), screen.lang)
    write_file(output, content, overwrite=force)
    return check(draft_of(content, output))


def _report(screen: Screen, report: Report) -> dict[str, Any]:
    return {
        "rungs": report.rungs,
        "deck": report.deck,
        "deck_source": report.deck_choice.source,
        "diagnostics": [each.to_json(screen.lang) for each in report.diagnostics],
        "notes": report.notes,
    }


def _head(screen: Screen, ladder: Ladder, notes: Sequence[Message]) -> dict[str, Any]:
    name = ladder.name.render(screen.lang)
    return {"name": name, "deck": dict(ladder.deck), "notes": notes}


def _role(screen: Screen, role: Role, **more: object) -> dict[str, Any]:
    name = role_name(role)
    return {"formula": role.formula, "rung": role.rung, "name": name and name.render(screen.lang), **more}
