import click

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.cli.base import command
from chemforest.cli.conventions import convention_options
from chemforest.cli.options import json_option
from chemforest.teaching.explanation.facts import facts_of
from chemforest.teaching.explanation.subject import find_subject
from chemforest.terminal.chemistry.explaining import show_facts
from chemforest.terminal.console.screen import Screen


@command("explain")
@click.argument("words", metavar="FORMULA_OR_NAME", nargs=-1, required=True)
@click.option("--level", metavar="LEVEL")
@convention_options("standard")
@json_option
@click.pass_obj
def cli(screen: Screen, words: tuple[str, ...], level: str | None, conventions: Conventions, as_json: bool) -> None:
    ladder = None
    if level is not None:
        from chemforest.cli.levels import open_level

        ladder = open_level(level)
    # A name of several words needs no quotes.
    facts = facts_of(find_subject(" ".join(words), ladder), ladder, conventions)
    if as_json:
        from chemforest.teaching.explanation.export import explanation_json

        screen.json(explanation_json(facts, screen.lang))
    else:
        show_facts(screen, facts)
