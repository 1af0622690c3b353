"""The faults of a role table or a bank, each with its line, its reason and its remedy."""

from collections.abc import Iterable

from chemforest.core.messages import Message
from chemforest.ladders.tables.diagnostics import Diagnostic
from chemforest.terminal.console.screen import Screen


def show_diagnostics(screen: Screen, diagnostics: Iterable[Diagnostic], source: object) -> None:
    explained = set()
    for each in diagnostics:
        _show_diagnostic(screen, each, source, with_why=each.code not in explained)
        explained.add(each.code)


def _show_diagnostic(screen: Screen, each: Diagnostic, source: object, *, with_why: bool) -> None:
    # A program that reads the output needs the headline on one line.
    say = screen.say if screen.is_terminal else screen.line
    say(each.headline(source), style="bold red" if each.severity == "error" else "bold yellow")
    if each.place.line and each.quote:
        screen.say(each.quote, indent=2, bullet=f"{each.place.line} | ", style="cyan")
    if with_why:
        screen.say(each.why, indent=2, bullet=screen.text(Message("ladder.why")))
    screen.say(each.fix, indent=2, bullet=screen.text(Message("ladder.fix")))
    screen.line()
