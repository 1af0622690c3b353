"""A conversion or a solved problem, set out as on the board."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chemforest.chemistry.quantities.amounts import Amount
from chemforest.chemistry.quantities.conversion import Step, Working
from chemforest.core.messages import Message
from chemforest.terminal.console.screen import Screen

if TYPE_CHECKING:
    from chemforest.teaching.problems import Solved


def show_conversion(screen: Screen, amount: Amount, result: Amount, working: Working, notes: Sequence[Message]) -> None:
    question = "convert.question-of-count" if result.required_unit().kind == "particles" else "convert.question"
    screen.say(Message(question, amount=amount, formula=working.formula, unit=result.unit), style="bold")
    for statement in working.statements:
        screen.say(statement)
    if working.steps:
        screen.line()
        show_steps(screen, working.steps)
    screen.line()
    key = "convert.answer" if result.value else "convert.exact-answer"
    screen.say(Message(key, result=result, figures=result.figures), style="bold green")
    for note in notes:
        screen.note(note)


def show_solved(screen: Screen, solved: "Solved") -> None:
    for statement in solved.statements:
        screen.say(statement)
    if solved.statements:
        screen.line()
    show_steps(screen, solved.steps)
    screen.line()
    for answer in solved.answers:
        screen.say(answer, style="bold green")
    for note in solved.notes:
        screen.note(note)


def show_steps(screen: Screen, steps: Sequence[Step], indent: int = 0) -> None:
    for number, step in enumerate(steps, 1):
        screen.say(step.heading, indent=indent, bullet=f"{number}. ")
        screen.say(step.working, indent=indent + 3)
