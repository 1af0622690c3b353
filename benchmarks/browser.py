"""The size of a first visit under `serve`; and the static site's size and first answer, in Chromium over loopback."""

import functools
import http.server
import json
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from chemforest.web.site.building import build_site

PAGES = ("", "play", "planets", "quiz", "lessons", "explain?q=Mg(OH)2", "calculate", "ladders", "progress")
TRANSFERRED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
RUNS = 3
SLOWER = 4


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass

    def handle(self) -> None:
        # A run ends while the site is still fetching for offline use.
        with suppress(ConnectionError):
            super().handle()


def first_visits(browser: Browser, home: str) -> None:
    command = [sys.executable, "-m", "chemforest", "serve", "--port", "0", "--no-open", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"CHEMFOREST_HOME": home}) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            for path in PAGES:
                with browser.new_context() as context:
                    page = context.new_page()
                    page.goto(url + path, wait_until="networkidle")
                    print(f"serve, first visit to /{path}: {page.evaluate(TRANSFERRED) / 1000:.0f} kB")
        finally:
            server.terminate()


@contextmanager
def slowed(browser: Browser, times: int) -> Iterator[None]:
    """Chromium's own throttle leaves workers alone, so renderers are stopped for part of each 20 ms. POSIX only."""
    done = threading.Event()
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [each["id"] for each in processes if each["type"] == "renderer"]

    def interrupt() -> None:
        while not done.is_set():
            for number, share in ((signal.SIGSTOP, times - 1), (signal.SIGCONT, 1)):
                for process in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(process, number)
                time.sleep(0.02 * share / times)

    thread = threading.Thread(target=interrupt if times > 1 else done.wait)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def first_answer(browser: Browser, url: str, times: int) -> tuple[float, float]:
    """Seconds to the front page, and to the app's first answer, with nothing cached."""
    with browser.new_context() as context:
        page = context.new_page()
        # Opens the renderer that the site will run in.
        page.goto(f"{url}manifest.json")
        with slowed(browser, times):
            start = time.perf_counter()
            page.goto(f"{url}#/explain?q=Mg(OH)2", wait_until="commit")
            page.wait_for_selector("h1")
            shown = time.perf_counter() - start
            page.wait_for_selector("html[data-ready]", timeout=120_000)
            return shown, time.perf_counter() - start


def static_site(browser: Browser, folder: Path) -> None:
    built = build_site(folder, None, "en", force=False)
    print(f"site: {built.gzipped_bytes / 1e6:.1f} MB gzipped, compiled ahead: {built.is_compiled}")
    handler = functools.partial(QuietHandler, directory=str(folder))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for times in (1, SLOWER):
            runs = [first_answer(browser, f"http://127.0.0.1:{server.server_port}/", times) for _ in range(RUNS)]
            shown, answered = map(statistics.median, zip(*runs, strict=True))
            print(f"site, processor slowed {times}x: front page {shown:.2f} s, first answer {answered:.1f} s")


def main() -> None:
    found = (shutil.which(name) for name in ("chromium-headless-shell", "chromium", "google-chrome"))
    path = os.environ.get("CHEMFOREST_CHROMIUM") or next(filter(None, found))
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        first_visits(browser, scratch)
        static_site(browser, Path(scratch, "site"))


if __name__ == "__main__":
    main()
