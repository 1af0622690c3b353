from pathlib import Path

import click

from chemforest.activities.kagaku.afterwards import last_finished, retried, reviewing, table_in_file
from chemforest.activities.store import Store
from chemforest.cli.base import command
from chemforest.cli.options import FILE, json_option
from chemforest.core.messages import Message
from chemforest.terminal.console.command_line import command_line, offer_command
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.game_records import start_record
from chemforest.terminal.kagaku.afterwards import show_review
from chemforest.terminal.kagaku.playing import KagakuSitting


@command("review")
@click.argument("file", type=FILE, required=False)
@click.option("--player", type=click.IntRange(1, 2), metavar="1|2")
@click.option("--retry", type=int, metavar="MOVE")
@json_option
def cli(screen: Screen, file: Path | None, player: int | None, retry: int | None, as_json: bool) -> None:
    store = Store.personal()
    table = table_in_file(store, file) if file else last_finished(store)
    players = [player] if player else table.seating.people or [1]
    if as_json:
        moments = [(each, moment) for each in players for moment in reviewing(table, each)()]
        screen.json({"moments": [{"player": each, **moment.to_json(screen.lang)} for each, moment in moments]})
    elif retry is not None:
        KagakuSitting(screen, start_record(retried(table, retry), None, force=False), with_tips=False).play()
    elif (numbers := show_review(screen, table, players)) and set(players) <= set(table.seating.people):
        retry_by = command_line("review", *([file] if file else []), "--retry", numbers[0])
        offer_command(screen, Message("review.retry-by"), retry_by)
