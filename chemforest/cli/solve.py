"""A command for each problem, made from its fields."""

from collections.abc import Callable
from functools import partial
from typing import Any

import click

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.figures import MOST_FIGURES
from chemforest.cli.base import DescribedOption, Group
from chemforest.cli.options import WholeNumber, json_option
from chemforest.cli.options.conventions import convention_options
from chemforest.core.text import narrow
from chemforest.teaching.problems import PROBLEMS, Field, Problem
from chemforest.terminal.chemistry.calculating import show_solved
from chemforest.terminal.console.screen import Screen

cli = Group("solve")


def _add_command(problem: Problem) -> None:
    @click.option("--figures", type=WholeNumber(1, MOST_FIGURES), metavar="N")
    @convention_options("standard", avogadro=problem.name == "reacting")
    @json_option
    def run(screen: Screen, figures: int | None, conventions: Conventions, as_json: bool, **values: Any) -> None:
        typed = {field.name: _texts(field, values[field.argument]) for field in problem.fields}
        solved = problem.solve(typed, conventions, figures)
        if as_json:
            screen.json(solved.to_json(screen.lang))
        else:
            show_solved(screen, solved)

    callback = run
    for field in reversed(problem.fields):
        callback = _parameter(field)(callback)
    # "-0.1M" is an amount to refuse with its reason, not an unknown option.
    cli.command(problem.name, context_settings={"ignore_unknown_options": problem.name == "ph"})(callback)


def _parameter(field: Field) -> Callable[[Callable[..., None]], Callable[..., None]]:
    if field.positional:
        return click.argument(field.argument, nargs=-1 if field.many else 1, required=field.required)
    option = partial(click.option, f"--{field.name}", cls=DescribedOption, description=field.label)
    if not field.example:
        return option(flag_value="on")
    # Always a list, so that a value given twice is refused and not dropped.
    return option(multiple=True, required=field.required, metavar=field.example.replace(" ", ""))


def _texts(field: Field, value: str | tuple[str, ...] | None) -> list[str]:
    texts = [value] if isinstance(value, str) else list(value or ())
    if field.positional and field.many:
        # An IME's wide space doesn't part arguments for the shell.
        return [piece for text in texts for piece in (narrow(text).split() if narrow(text).count("=") > 1 else [text])]
    return texts


for _problem in PROBLEMS.values():
    _add_command(_problem)
