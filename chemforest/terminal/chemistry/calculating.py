"""A conversion or a solved problem, set out as on the board."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chemforest.chemistry.quantities.sheet import WorkedStep
from chemforest.teaching.converting import Conversion
from chemforest.terminal.console.screen import Screen

if TYPE_CHECKING:
    from chemforest.teaching.problems import Solved


def show_conversion(screen: Screen, conversion: Conversion) -> None:
    working = conversion.working
    screen.say(conversion.question, style="bold")
    for statement in working.statements:
        screen.say(statement)
    if working.steps:
        screen.line()
        show_steps(screen, working.steps)
    screen.line()
    screen.say(conversion.answer, style="bold green")
    screen.notes(conversion.notes)


def show_solved(screen: Screen, solved: "Solved") -> None:
    for statement in solved.statements:
        screen.say(statement)
    if solved.statements:
        screen.line()
    show_steps(screen, solved.steps)
    screen.line()
    for answer in solved.answers:
        screen.say(answer, style="bold green")
    screen.notes(solved.notes)


def show_steps(screen: Screen, steps: Sequence[WorkedStep], indent: int = 0) -> None:
    for number, step in enumerate(steps, 1):
        screen.say(step.heading, indent=indent, bullet=f"{number}. ")
        screen.say(step.working, indent=indent + 3)
