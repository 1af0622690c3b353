import click

from chemforest.activities.kagaku.climb import auto_opponent, beaten_opponents
from chemforest.activities.kagaku.seating import bot_habit, bot_name
from chemforest.activities.store import Store
from chemforest.cli.base import command
from chemforest.cli.options import json_option
from chemforest.core.messages import Message
from chemforest.kagaku.bots import BOT_NAMES
from chemforest.terminal.console.command_line import command_line, offer_command
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.kagaku.faces import FACES


@command("opponents")
@click.option("--name", metavar="NAME")
@json_option
def cli(screen: Screen, name: str | None, as_json: bool) -> None:
    store = Store.personal()
    beaten, match = beaten_opponents(store, name), auto_opponent(store, name)
    if as_json:
        listed = [
            {
                "id": bot,
                "name": bot_name(bot).render(screen.lang),
                "habit": bot_habit(bot).render(screen.lang),
                "beaten": bot in beaten,
            }
            for bot in BOT_NAMES
        ]
        screen.json({"opponents": listed, "auto": match})
        return
    screen.table(
        [
            (place, FACES[bot], bot_name(bot), Message("opponents.beaten") if bot in beaten else "", bot_habit(bot))
            for place, bot in enumerate(BOT_NAMES, 1)
        ],
        align="><<<<",
    )
    screen.line()
    words = ["--opponent", "auto", *(["--name", name] if name else [])]
    offer_command(screen, Message("opponents.your-match", bot=bot_name(match)), command_line("play", *words))
