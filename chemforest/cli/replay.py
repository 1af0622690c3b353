from pathlib import Path

import click

from chemforest.activities.games.saving import read_game, saved_games
from chemforest.activities.store import Store
from chemforest.cli.base import command
from chemforest.cli.options import FILE, json_option
from chemforest.core.errors import ChemforestError
from chemforest.terminal.console.screen import Screen


@command("replay")
@click.argument("file", type=FILE, required=False)
@click.option("--explain", is_flag=True)
@json_option
def cli(screen: Screen, file: Path | None, explain: bool, as_json: bool) -> None:
    path = file or next(iter(saved_games(Store.personal())), None)
    if path is None:
        raise ChemforestError("saving.nothing-to-replay")
    record = read_game(path)
    if record.get("game") == "kagaku":
        from chemforest.terminal.kagaku.replaying import replay_kagaku

        replay_kagaku(screen, record, as_json, explain)
    elif record.get("game") == "planets":
        from chemforest.terminal.planets.replaying import replay_planets

        replay_planets(screen, record, as_json, explain)
    else:
        raise ChemforestError("saving.not-a-game", path=path)
