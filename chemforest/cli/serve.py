import os
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

import click

from chemforest.activities.store import Store
from chemforest.cli.base import UsageError, command, language_was_given
from chemforest.cli.options import FILE, WholeNumber, json_option
from chemforest.core.errors import ChemforestError
from chemforest.core.files import make_folder, write_file
from chemforest.core.messages import Message
from chemforest.terminal.console.screen import Screen

_USUAL_PORT = 8642


@command("serve")
@click.option("--port", type=WholeNumber(0, 65535), default=_USUAL_PORT, metavar="N")
@click.option("--share", is_flag=True)
@click.option("--classes", type=FILE, metavar="DIR")
@click.option("--url", "public_url", metavar="ADDRESS")
@click.option("--no-open", is_flag=True)
@json_option
def cli(
    screen: Screen, port: int, share: bool, classes: Path | None, public_url: str | None, no_open: bool, as_json: bool
) -> None:
    from chemforest.web.host import Host
    from chemforest.web.server.listening import LOOPBACK, listen, own_addresses, own_names
    from chemforest.web.server.running import run, served_app
    from chemforest.web.server.workers import Workers
    from chemforest.web.teacher_key import teacher_key

    public = _public_address(public_url) if public_url else None
    store = Store.personal()
    _require_writable(store)
    if classes:
        _require_room_for_classes(classes)
    with listen(port, share=share) as listener, closing(Workers()) as workers:
        port = listener.getsockname()[1]
        base = public.path.rstrip("/") if public else ""
        host = Host(store, share or bool(public), screen.lang, base, f"{base}/static", workers)
        url = f"{public.scheme}://{public.netloc}{base}/" if public else f"http://{LOOPBACK}:{port}/"

        def addresses() -> list[str]:
            """Asked for each time, since a laptop may join the network after the server has started."""
            return [url] if public else [f"http://{address}:{port}/" for address in own_addresses() if share]

        for_others = [] if public else addresses()
        names = (own_names() if share else []) + ([public.hostname or ""] if public else [])
        app = served_app(host, names, classes, addresses)
        teacher_url = f"{url}teacher?key={teacher_key(store)}"
        if as_json:
            screen.json({"url": url, "teacher_url": teacher_url, "shared_urls": for_others})
        else:
            _announce(screen, url, teacher_url, for_others, share)
        sys.stdout.flush()
        if not no_open:
            first, joint = (teacher_url, "&") if share or classes else (url, "?")
            _open_browser(f"{first}{joint}lang={screen.lang}" if language_was_given() else first)
        with suppress(KeyboardInterrupt):
            run(app, listener)


def _require_writable(store: Store) -> None:
    probe = store.root / f".{os.urandom(8).hex()}.tmp"
    try:
        make_folder(store.root)
        write_file(probe, "", overwrite=True)
    except ChemforestError as error:
        raise ChemforestError("serve.store-not-writable", folder=store.root) from error
    probe.unlink()


def _require_room_for_classes(classes: Path) -> None:
    from chemforest.classroom.folders.school import is_class

    if is_class(classes):
        raise ChemforestError("serve.one-class", path=classes)
    make_folder(classes)


def _public_address(typed: str) -> SplitResult:
    with suppress(ValueError):
        address = urlsplit(typed)
        if address.scheme in ("http", "https") and address.hostname:
            return address
    raise UsageError("serve.bad-url", url=typed)


def _announce(screen: Screen, url: str, teacher_url: str, for_others: list[str], share: bool) -> None:
    screen.say(Message("serve.open"))
    screen.line("  ", url, style="bold")
    if share:
        screen.say(Message("serve.others-open" if for_others else "serve.no-network"))
        for address in for_others:
            screen.line("  ", address, style="bold")
    screen.say(Message("serve.teacher-opens"))
    screen.line("  ", teacher_url, style="bold")
    screen.say(Message("serve.how-to-stop"))


def _open_browser(url: str) -> None:
    """Apart, since a text browser or a slow launcher would keep the server from answering it."""
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
