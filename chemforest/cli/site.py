from pathlib import Path

import click

from chemforest.cli.base import command
from chemforest.cli.options import FILE, force_option, json_option
from chemforest.core.messages import Message
from chemforest.terminal.console.screen import Screen


@command("site")
@click.argument("folder", metavar="OUT", type=FILE)
@click.option("--runtime", type=FILE, metavar="PATH")
@force_option
@json_option
def cli(screen: Screen, folder: Path, runtime: Path | None, force: bool, as_json: bool) -> None:
    from chemforest.web.site.building import build_site

    if not as_json:
        screen.say(Message("site.building"))
    built = build_site(folder, runtime, screen.lang, force=force)
    notes = [] if built.is_compiled else [Message("site.not-compiled")]
    if as_json:
        figures = {"version": built.version, "gzipped_bytes": built.gzipped_bytes}
        screen.json({"path": str(folder), **figures, "notes": notes})
        return
    screen.notes(notes)
    screen.say(Message("site.built", path=folder, megabytes=built.gzipped_bytes / 1e6))
    screen.line("  ", f'python -m http.server --bind 127.0.0.1 --directory "{folder}"')
