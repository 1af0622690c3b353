"""Commands for the user to copy."""

import re

from rich.cells import cell_len

from chemforest.terminal.console.screen import Screen

_PLAIN = re.compile(r"[\w./\\:~+-]+")


def command_line(*words: object) -> str:
    """Double quotes are the kind that cmd, PowerShell and a POSIX shell all take."""
    texts = map(str, words)
    return " ".join(["chemforest", *(text if _PLAIN.fullmatch(text) else f'"{text}"' for text in texts)])


def show_command(screen: Screen, *words: object) -> None:
    screen.line("  ", command_line(*words))


def offer_command(screen: Screen, lead: object, command: str) -> None:
    """A command to copy. It takes a line of its own where it would otherwise be split."""
    if cell_len(screen.text(lead) + screen.text(command)) < screen.width:
        screen.line(lead, command)
    else:
        screen.say(lead)
        screen.line("  ", command)
