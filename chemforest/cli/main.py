"""The `chemforest` command: finds the subcommand, and turns every failure into one message and an exit code."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import click

from chemforest import __version__
from chemforest.cli.base import Group, help_entry, screen_of
from chemforest.cli.click_messages import usage_message
from chemforest.core.errors import ChemforestError
from chemforest.core.files import file_error
from chemforest.core.language import Language, default_language
from chemforest.core.messages import Message
from chemforest.core.text import shorten
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen

# By who uses them. Each is the object `cli` of the module of its name.
COMMANDS = {
    "usage.for-players": ("serve", "play", "opponents", "planets", "replay", "review", "album", "check"),
    "usage.for-learners": ("quiz", "lesson", "explain", "convert", "balance", "solve", "react", "progress", "backup"),
    "usage.for-teachers": ("units", "bank", "ladder", "class", "homework", "print", "export", "site"),
    "usage.for-scripts": ("parse", "mark"),
}
_MODULE_NAMES = {"class": "class_"}
_INTERRUPTED = 130


class _Root(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in COMMANDS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        found: click.Command = import_module(f"chemforest.cli.{_MODULE_NAMES.get(cmd_name, cmd_name)}").cli
        return found

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.list_commands(ctx):
            from difflib import get_close_matches

            unknown = ChemforestError("usage.unknown-command", name=args[0])
            unknown.suggesting(get_close_matches(args[0].lower(), self.list_commands(ctx)))
            raise click.UsageError(unknown.render(screen_of(ctx).lang), ctx)
        return super().resolve_command(ctx, args)

    def show_commands(self, context: click.Context) -> None:
        screen = screen_of(context)
        for audience, names in COMMANDS.items():
            screen.heading(Message(audience))
            for name in names:
                screen.say(help_entry([name])["summary"][screen.lang], indent=2, bullet=f"{name:<10}")


@click.group(
    "chemforest", cls=_Root, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, message="chemforest %(version)s")
def root(screen: Screen) -> None:
    if click.get_current_context().invoked_subcommand is None:
        screen.say(Message("usage.welcome"))
        screen.line()
        starts = {
            "serve": "usage.start-serve",
            "play --explain": "usage.start-play",
            "quiz": "usage.start-quiz",
            "explain H2O": "usage.start-explain",
            "lesson": "usage.start-lesson",
            "--help": "usage.start-help",
            "--lang " + ("en" if screen.lang == "ja" else "ja"): "usage.start-other-language",
        }
        screen.table([(f"chemforest {words}", Message(key)) for words, key in starts.items()], indent=2)


def run(arguments: Sequence[str]) -> int:
    """Runs a command line and gives its exit code."""
    screen = Screen(_language(arguments))
    errors = screen.standard_error()
    try:
        _invoke(arguments, screen)
    except click.exceptions.Exit as done:
        return done.exit_code
    except ChemforestError as error:
        if "--json" in arguments:
            screen.json({"error": error.to_json(screen.lang)})
        else:
            screen.complain(error)
        return 1
    except click.UsageError as error:
        message = usage_message(error, screen.lang)
        if "--json" in arguments:
            screen.json({"error": {"code": "usage", "message": message}})
        else:
            errors.line(Message("common.error", message=message), style="red")
            errors.line(Message("usage.see-help", command=error.ctx.command_path if error.ctx else "chemforest"))
        return 2
    except (EndOfInput, KeyboardInterrupt) as end:
        errors.line(Message("common.interrupted"))
        return _INTERRUPTED if isinstance(end, KeyboardInterrupt) else 0
    return 0


def _invoke(arguments: Sequence[str], screen: Screen) -> None:
    try:
        with root.make_context("chemforest", list(arguments), obj=screen) as context:
            root.invoke(context)
    except OSError as fault:
        # Even asking whether a file exists can fail: a name too long, a folder that may not be entered.
        if not isinstance(fault.filename, str):
            raise
        raise file_error(fault, Path(shorten(fault.filename, 200)), writing=False) from fault


def _language(arguments: Sequence[str]) -> Language:
    """Found ahead of Click, since its help and usage errors need it. The last `--lang` counts."""
    words = [word for argument in arguments for word in argument.lower().split("=", 1)]
    given = [value for name, value in pairwise(words) if name == "--lang"]
    if given and given[-1] in ("en", "ja"):
        return "ja" if given[-1] == "ja" else "en"
    return default_language()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        code = run(sys.argv[1:])
        sys.stdout.flush()
    except OSError as fault:
        # Windows reports a closed pipe as EINVAL, and a closed terminal is EIO.
        if fault.errno not in (errno.EPIPE, errno.EINVAL, errno.EIO, errno.ENOSPC):
            raise
        code = 0
        if fault.errno == errno.ENOSPC:
            full = ChemforestError("files.disk-full", path=Message("common.standard-output"))
            Screen(_language(sys.argv), sys.stderr).error(full)
            code = 1
        # Python flushes once more on its way out.
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(code)
