"""The static site: built once, served by a plain static server under a sub-path, and run in Chromium."""

import functools
import http.server
import os
import re
import shutil
import threading
from contextlib import contextmanager
from dataclasses import replace

import pytest
from starlette.testclient import TestClient

from chemforest.activities.games.saving import saved_games
from chemforest.activities.store import Store
from chemforest.classroom.homework.links import read_link
from chemforest.core.files import MEGABYTE
from chemforest.core.sheets import sheets_of
from chemforest.web.app import all_routes, create_app
from chemforest.web.site.bridge import site_host
from chemforest.web.site.building import build_site
from chemforest.web.site.packing import importable

pytestmark = pytest.mark.xdist_group("site")

SEND = """async ([version, address, fields]) => {
    const { transport } = await import(`./${version}/static/scripts/transport.js`);
    const response = await transport.send(address, fields ? { method: "POST", body: new URLSearchParams(fields) } : {});
    return [response.status, await response.text()];
}"""
IS_KEPT = """async (version) => {
    const registration = await navigator.serviceWorker.ready;
    const isKept = async () => (await caches.keys()).some((name) => name.endsWith(version));
    const isBusy = () => registration.installing || registration.waiting;
    while (!(await isKept()) || isBusy()) await new Promise(requestAnimationFrame);
}"""
REFUSE = "IDBFactory.prototype.open = () => { throw new DOMException('refused', 'SecurityError'); };"
SAME_REQUESTS = [
    *(
        (f"{path}?lang={lang}", None)
        for path in ("/", "/play", "/planets", "/quiz", "/ladders")
        for lang in ("ja", "en")
    ),
    *((f"/explain?q={words}", None) for words in ("Mg(OH)2", "NACL", "%E6%B0%B4", "mole", "CuSO4.5H2O")),
    *((path, None) for path in ("/lessons", "/calculate", "/progress", "/backup", "/preview?text=SO42-", "/teacher")),
    ("/planets", {"who-1": "bot"}),
    ("/play/help/guided", {"go": "1"}),
]


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, port=0):
    with http.server.ThreadingHTTPServer(
        ("127.0.0.1", port), functools.partial(QuietHandler, directory=folder)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/school/chemistry/"
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def site(tmp_path_factory, browser):
    """The folder to serve, and what was built in it."""
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("npm, which fetches Pyodide, is not on PATH")
    root = tmp_path_factory.mktemp("www")
    return root, build_site(root / "school" / "chemistry", None, "en", force=False)


def start(tab, address):
    tab.set_default_timeout(180_000)
    tab.goto(address)
    tab.wait_for_selector("html[data-ready]")


def send(tab, version, address, fields=None):
    return tab.evaluate(SEND, [version, f"#{address}", fields])


def update(folder, old):
    """As building again would leave it, in a fraction of the time."""
    new = "v-000000000000"
    (folder / old).rename(folder / new)
    for path in (folder / "offline.js", folder / "manifest.json", *folder.rglob("*.html")):
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    return new


def without_ids(page):
    return re.sub(r"-\d{8}-\d{6}-[0-9a-f]{6}", "", page)


@pytest.mark.slow
def test_it_is_whole_and_has_nothing_that_a_filter_blocks(site):
    root, built = site
    endings = {path.suffix for path in root.rglob("*") if path.is_file()}
    assert endings <= {"", ".html", ".css", ".js", ".json", ".svg", ".png", ".txt", ".wasm", ".data"}
    assert built.is_compiled
    licences = (root / "school/chemistry/licences.txt").read_text("utf-8")
    assert [name for name in ("Pyodide", "Python", "lark", "starlette", "Pint") if name not in licences] == []


@pytest.mark.slow
def test_the_servers_answers_a_new_version_two_tabs_full_storage_and_no_network(site, open_tab, tmp_path, cli):
    root, built = shutil.copytree(site[0], tmp_path / "www"), site[1]
    tab, asked = open_tab(), []
    tab.context.on("request", lambda request: asked.append(request.url))
    with serving(root) as address:
        start(tab, address)
        tab.audit()
        native = TestClient(create_app(site_host(Store(tmp_path / "native"), f"{built.version}/static", "en")))
        for path, fields in SAME_REQUESTS:
            theirs = native.request("POST" if fields else "GET", path, data=fields, follow_redirects=False)
            if theirs.is_redirect:
                theirs = native.get(theirs.headers["location"].removeprefix("#"))
            status, page = send(tab, built.version, path, fields)
            assert (status, without_ids(page)) == (theirs.status_code, without_ids(theirs.text)), path

        tab.push("a[href='#/planets']")
        tab.wait_for_selector("#more")
        tab.push("#more summary")
        tab.check("[name=simple]")
        tab.push("#launch")
        game = tab.url.partition("#")[2]

        tab.evaluate("navigator.serviceWorker.ready.then(() => null)")
        newer = update(root / "school/chemistry", built.version)
        other = tab.context.new_page()
        start(other, tab.url)
        assert other.locator(f"script[src^={newer}]").count() == 2
        tab.push("#slot-1")
        # The other tab still shows the position before that throw.
        assert 'name="version" value="1"' in send(other, newer, game, {"version": 0, "aim": 9})[1]
        assert "aims at 1" in send(other, newer, game)[1]
        other.close()

        [worker] = tab.workers
        worker.evaluate("() => { self.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = null; }")
        tab.push("#fuel")
        assert "no room left" in tab.inner_text("#toast")
        worker.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
        assert 'name="version" value="1"' in send(tab, built.version, game)[1]
        tab.evaluate(IS_KEPT, newer)
    assert [url for url in asked if not url.startswith((address, "blob:"))] == []

    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.reload()
    tab.wait_for_selector("html[data-ready] #fuel")
    assert tab.locator(f"script[src^={newer}]").count() == 2
    tab.goto(f"{address}#/backup")
    with tab.expect_download() as saving:
        tab.click("#save")
    assert cli("backup", "load", saving.value.path(), "--json").json == {"added": 2, "known": 0}
    assert cli("replay", Store.personal().games / f"{game.rpartition('/')[2]}.json", "--json").json["to_move"] == 1
    hand_in_from_link_to_report(tab, address, newer, cli)


def hand_in_from_link_to_report(tab, address, version, cli):
    tab.goto(f"{address}#/homework/set")
    tab.wait_for_selector("#page[data-awake] #make")
    tab.fill("#count", "3")
    tab.push("#make")
    link, report = tab.input_value("#link"), f"{tab.url}/report"
    assert link.startswith(f"{address}#/homework?w=1")
    assert tab.locator(".qr svg").count() == 1
    tab.goto(link)
    tab.wait_for_selector("#page[data-awake] #number")
    tab.fill("#number", "7")
    tab.fill("#name", "Aki")
    tab.push("#start")
    quiz = tab.url.rpartition("/")[0]
    for number, question in enumerate(read_link(link).paper("7"), 1):
        answer = question.answer.en if number < 3 else "?"
        send(tab, version, f"{quiz.partition('#')[2]}/{number}", {"answer": answer})
    tab.goto(f"{quiz}/summary")
    code = tab.input_value("#code")
    tab.goto(report)
    tab.fill("#codes", code)
    tab.push("#mark")
    assert "2/3" in tab.inner_text("#by-question")
    with tab.expect_download() as saving:
        tab.click("#xlsx")
    saved = saving.value.path()
    assert sheets_of(saved.read_bytes(), saved)[0].rows[1].cells[:3] == ("7", "Aki", "2")
    assert cli("homework", "collect", link, "-", "--json", stdin=code).json["students"][0]["right"] == 2


@pytest.mark.slow
def test_a_failed_download_then_refused_storage_and_a_whole_game(site, open_tab, cli):
    root, built = site
    with serving(root) as address:
        tab = open_tab("phone", "ja")
        tab.context.route("**/app.data", lambda route: route.fulfill(status=404))
        tab.goto(f"{address}#/play")
        tab.wait_for_selector("#loading-again:visible")
        assert "ダウンロードが終わりませんでした" in tab.inner_text("#loading")
        assert "化学の森" in tab.inner_text("h1")
        assert tab.locator("main a:visible").count() == 0

        tab.context.unroute("**/app.data")
        refusing = REFUSE + (root / "school/chemistry" / built.version / "shelf.js").read_text("utf-8")
        tab.context.route("**/shelf.js", lambda route: route.fulfill(body=refusing, content_type="text/javascript"))
        tab.click("#loading-again")
        tab.wait_for_selector("html[data-ready]", timeout=180_000)
        assert set(tab.errors) <= {"a download failed"}
        tab.errors.clear()
        assert "許可されていません" in tab.inner_text("#loading")
        tab.click("#loading-close")
        play_to_the_end(tab)
        tab.goto(f"{address}#/backup")
        with tab.expect_download() as saving:
            tab.click("#save")
    cli("backup", "load", saving.value.path())
    assert cli("replay", saved_games(Store.personal())[0], "--json").json["over"]


def play_to_the_end(tab):
    tab.push("form[action='#/play'][method=post] button.primary")
    taps = iter(["#hand-1", ".mat.lit", "#stop"])
    while (stage := tab.get_attribute(".card-table", "data-stage")) != "over":
        if tab.locator("[name=sure]").count():
            tab.push("[name=sure]")
        elif stage == "turn":
            tab.push(next(taps))
        else:
            tab.evaluate("document.querySelector('form.waits')?.requestSubmit()")
            tab.settle()


@pytest.mark.slow
def test_what_keeps_it_from_starting_is_told_plainly(site, open_tab):
    tab = open_tab()
    tab.goto((site[0] / "school/chemistry/index.html").as_uri())
    assert "web host" in tab.inner_text("#loading")
    with serving(site[0]) as address:
        tab.route("**/page.js", lambda route: route.abort())
        tab.goto(address)
        tab.wait_for_selector("#loading-again:visible")
        assert "didn't finish downloading" in tab.inner_text("#loading")
        tab.add_init_script("delete window.WebAssembly")
        tab.reload()
        assert "too old" in tab.inner_text("#loading")


@pytest.mark.parametrize(("has_server", "megabytes"), [(True, 6), (False, 17)])
def test_a_backup_may_be_larger_than_other_uploads(tmp_path, has_server, megabytes):
    host = replace(site_host(Store(tmp_path), "static", "en"), has_server=has_server)
    content = importable({"chemforest.json": b'{"format": 1}', "games/a.json": b" " * megabytes * MEGABYTE})
    app = TestClient(create_app(host), follow_redirects=False)
    assert int(re.search(r'data-largest="(\d+)', app.get("/backup").text)[1]) > len(content)
    assert app.post("/backup", files={"file": ("mine", content)}).headers["location"] == "#/backup?added=1"


def test_no_link_leads_to_what_needs_a_server(tmp_path):
    app = TestClient(create_app(site_host(Store(tmp_path), "static", "en")))
    plain = [route.path for route in all_routes(has_server=False) if "GET" in route.methods and "{" not in route.path]
    links = {link for path in plain for link in re.findall(r'<a [^>]*href="([^"?]*)', app.get(path).text)}
    assert len(links) > 10
    assert [
        link for link in links - {"licences.txt", "#main"} if link[0] != "#" or app.get(link[1:]).status_code == 404
    ] == []


def test_without_npm_or_with_another_runtime_it_says_how_to_get_it(cli, tmp_path, monkeypatch):
    (tmp_path / "pyodide.mjs").write_text("another version")
    assert cli("site", tmp_path / "out", "--runtime", tmp_path, "--json").json["error"]["code"] == "other-runtime"
    assert cli("site", tmp_path, "--json").json["error"]["code"] == "folder-in-use"
    monkeypatch.setenv("PATH", "")
    assert "npm pack pyodide@" in cli("site", tmp_path / "out").words
    assert not (tmp_path / "out").exists()
