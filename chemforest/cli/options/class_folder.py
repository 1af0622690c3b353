"""How the `class` commands name a class's folder and an assignment."""

import click

from chemforest.cli.options import FILE

folder_argument = click.argument("folder", metavar="DIR", type=FILE)
assignment_option = click.option("--assignment", metavar="NAME")
