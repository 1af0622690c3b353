"""The app without a browser (`web`, `visitors`), and in Chromium against a real server (`tab`, `open_tab`)."""

import os
import random
import shutil
import threading
from contextlib import ExitStack

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright
from starlette.testclient import TestClient

from chemforest.activities.store import Store
from chemforest.web.host import Host
from chemforest.web.server.listening import listen
from chemforest.web.server.running import make_server, served_app

SIZES = {"chromebook": (1366, 650), "tablet": (820, 1100), "phone": (360, 740), "projector": (1280, 720)}
BROWSER_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, summary, textarea, input")]
    .filter(each => each.checkVisibility() && !each.closest(".skip, .unseen"))
    .filter(each => getComputedStyle(each).display !== "inline")
    .map(each => each.closest("label") ?? each)
    .filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map(each => each.outerHTML.slice(0, 120))"""


def client_of(host):
    return TestClient(served_app(host), "http://localhost")


@pytest.fixture
def host(own_home):
    """Its store is the one that the `cli` fixture uses. A test module may override it."""
    return Host(Store(own_home), rng=random.Random(1))


@pytest.fixture
def web(host):
    return client_of(host)


@pytest.fixture
def visitors(own_home):
    """Two browsers' worth of one shared server."""
    app = served_app(Host(Store(own_home), shared=True, rng=random.Random(1)))
    return TestClient(app, "http://localhost"), TestClient(app, "http://localhost")


@pytest.fixture
def app(host):
    return served_app(host)


@pytest.fixture
def server(app):
    """The address of the app, served on loopback."""
    with listen(0, share=False) as listener:
        running = make_server(app)
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        running.should_exit = running.force_exit = True
        thread.join()


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CHEMFOREST_CHROMIUM") or next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    if not path:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("Chromium is not on PATH, and CHEMFOREST_CHROMIUM doesn't name it")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=QUIET) as launched:
        yield launched


class Tab:
    """A Playwright page, with what every journey needs."""

    def __init__(self, page):
        self.page = page
        self.errors = []
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))

    def __getattr__(self, name):
        return getattr(self.page, name)

    def go(self, address):
        self.page.goto(address)
        self.settle()

    def settle(self):
        """Waits until no form is on its way, and the page's scripts have started."""
        self.page.wait_for_selector("#page[data-awake]:not(:has(form[aria-busy]))")

    def push(self, selector):
        self.page.locator(selector).first.click()
        self.settle()

    def resize(self, size):
        self.page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))

    def overflow(self):
        """How far the page scrolls, across and down."""
        sizes = "(({scrollWidth: w, scrollHeight: h}) => [w - innerWidth, h - innerHeight])(document.documentElement)"
        return tuple(max(0, pixels) for pixels in self.page.evaluate(sizes))

    def audit(self):
        """WCAG 2.2 AA as far as axe-core can tell, targets of 44 px, and no scrolling sideways."""
        found = Axe().run(self.page, options={"runOnly": WCAG, "resultTypes": ["violations"], "preload": False})
        violations = found.response["violations"]
        assert [(each["id"], [node["html"][:160] for node in each["nodes"][:3]]) for each in violations] == []
        assert self.page.evaluate(SMALL_TARGETS) == []
        assert self.overflow()[0] == 0


@pytest.fixture
def open_tab(browser, server):
    """Each call is another person's browser. A script's error in any of them fails the test."""
    tabs = []
    with ExitStack() as stack:

        def opened(size="chromebook", lang="en", **options):
            usual = {"base_url": server, "locale": lang, "has_touch": size in ("tablet", "phone")}
            context = browser.new_context(**{**usual, "reduced_motion": "reduce", **options})
            tabs.append(Tab(stack.enter_context(context).new_page()))
            tabs[-1].resize(size)
            return tabs[-1]

        yield opened
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def tab(open_tab):
    return open_tab()
