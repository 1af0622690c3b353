import click

from chemforest.chemistry.reactions import MEANS, Means, react
from chemforest.cli.base import command
from chemforest.cli.options import json_option
from chemforest.terminal.chemistry.reacting import show_prediction
from chemforest.terminal.console.screen import Screen


@command("react")
@click.argument("words", metavar="SUBSTANCES", nargs=-1, required=True)
@click.option("--by", type=click.Choice(MEANS))
@json_option
def cli(screen: Screen, words: tuple[str, ...], by: Means | None, as_json: bool) -> None:
    prediction = react(" ".join(words), by)
    if as_json:
        screen.json(prediction.to_json(screen.lang))
    else:
        show_prediction(screen, prediction)
