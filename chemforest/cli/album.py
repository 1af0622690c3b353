from random import Random

import click

from chemforest.activities.album import album_of, naming_quiz
from chemforest.activities.store import Store
from chemforest.cli.base import command
from chemforest.cli.options import json_option
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.quizzes.album import run_album_quiz, show_album


@command("album")
@click.option("--learner", "--name", metavar="NAME")
@click.option("--quiz", is_flag=True)
@json_option
def cli(screen: Screen, learner: str | None, quiz: bool, as_json: bool) -> None:
    if quiz and not as_json:
        run_album_quiz(screen, naming_quiz(Store.personal(), learner, Random()))
        return
    album = album_of(Store.personal(), learner)
    if not as_json:
        show_album(screen, album)
        return
    entries = [(forest.level, entry) for forest in album.forests for entry in forest.entries]
    screen.json(
        {
            "learner": album.learner,
            "substances": [entry.to_json(screen.lang) | {"level": level} for level, entry in entries],
            "beaten": [bot for bot, is_beaten in album.beaten.items() if is_beaten],
            "notes": album.problems,
        }
    )
