import click

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.cli.base import command
from chemforest.cli.options import json_option
from chemforest.cli.options.conventions import convention_options
from chemforest.teaching.explanation.facts import facts_of
from chemforest.teaching.explanation.lookup import look_up
from chemforest.terminal.chemistry.explaining import show_facts, show_terms
from chemforest.terminal.console.screen import Screen


@command("explain")
@click.argument("words", metavar="FORMULA_OR_NAME", nargs=-1, required=True)
@click.option("--level", metavar="LEVEL")
@convention_options("standard")
@json_option
def cli(screen: Screen, words: tuple[str, ...], level: str | None, conventions: Conventions, as_json: bool) -> None:
    ladder = None
    if level is not None:
        from chemforest.cli.options.levels import open_level

        ladder = open_level(level)
    # A name of several words needs no quotes.
    terms, subject = look_up(" ".join(words), ladder)
    facts = facts_of(subject, ladder, conventions) if subject else None
    if as_json:
        from chemforest.teaching.explanation.export import lookup_json

        screen.json(lookup_json(terms, facts, screen.lang))
        return
    show_terms(screen, terms)
    if facts:
        show_facts(screen, facts)
