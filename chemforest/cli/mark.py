from typing import Any

import click

from chemforest.cli.base import command
from chemforest.cli.options import json_option
from chemforest.core.messages import Message
from chemforest.teaching.questions import written_question
from chemforest.teaching.questions.written import answer_type_of
from chemforest.terminal.console.screen import Screen, Styled

_STYLES = {"right": "bold green", "wrong": "bold red", "retype": "bold yellow"}


@command("mark")
@click.argument("expected")
@click.argument("answer")
@click.option("--as", "answer_type", type=click.Choice(["formula", "name", "number", "amount", "equation"], False))
@json_option
def cli(screen: Screen, expected: str, answer: str, answer_type: Any, as_json: bool) -> None:
    mark = written_question("", answer_type or answer_type_of(expected), expected).mark(answer)
    if as_json:
        screen.json(mark.to_json(screen.lang))
        return
    if mark.right:
        screen.say(mark.feedback, style=_STYLES["right"])
        return
    verdict = Message(f"quiz.verdict-{mark.verdict}")
    screen.say(Styled(verdict, _STYLES[mark.verdict]), f" ({mark.mistake})" if mark.mistake else "")
    screen.say(mark.feedback)
