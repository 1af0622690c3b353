from pathlib import Path

import click

from chemforest.activities.backups import LARGEST_UNPACKED, backup_of, erase, load_backup
from chemforest.activities.store import Store
from chemforest.cli.base import Group
from chemforest.cli.options import FILE, force_option, json_option
from chemforest.core.errors import ChemforestError
from chemforest.core.files import read_bytes, write_file
from chemforest.core.messages import Message
from chemforest.terminal.console.screen import Screen

cli = Group("backup")


@cli.command("save")
@click.argument("file", type=FILE)
@force_option
@json_option
def save(screen: Screen, file: Path, force: bool, as_json: bool) -> None:
    write_file(file, backup_of(Store.personal()), overwrite=force)
    if as_json:
        screen.json({"path": str(file)})
    else:
        screen.say(Message("backup.saved", path=file))


@cli.command("load")
@click.argument("file", type=FILE)
@json_option
def load(screen: Screen, file: Path, as_json: bool) -> None:
    loaded = load_backup(Store.personal(), read_bytes(file, LARGEST_UNPACKED), file)
    if as_json:
        screen.json(loaded._asdict())
    else:
        screen.say(Message("backup.loaded" if loaded.added else "backup.nothing-new"))


@cli.command("erase")
@force_option
def erase_all(screen: Screen, force: bool) -> None:
    store = Store.personal()
    if not force:
        raise ChemforestError("backup.needs-force", path=store.root)
    erase(store)
    screen.say(Message("backup.erased"))
