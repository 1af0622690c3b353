"""What holds for every page: language, guards, limits and messages."""

import re

import pytest
from starlette.testclient import TestClient

from chemforest.activities.store import Store
from chemforest.web.app import all_routes
from chemforest.web.host import Host
from chemforest.web.markup import with_reading, with_scripts
from chemforest.web.server.running import served_app

PLAIN_PAGES = sorted({route.path for route in all_routes() if "GET" in route.methods and "{" not in route.path})


def test_the_language_is_asked_for_then_remembered_then_the_browsers(web):
    assert 'html lang="ja"' in web.get("/", headers={"accept-language": "fr, ja;q=0.8, en;q=0.5"}).text
    assert 'html lang="en"' in web.get("/?lang=xx").text
    assert 'html lang="ja"' in web.get("/?lang=ja").text
    assert 'html lang="ja"' in web.get("/", headers={"accept-language": "en"}).text


def test_changing_the_language_keeps_the_address(web):
    assert 'href="/?q=Mg%28OH%292&amp;lang=ja"' in web.get("/?q=Mg(OH)2&lang=en").text


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("path", PLAIN_PAGES)
def test_a_page_has_no_inline_script_no_other_host_and_no_flag(web, path, lang):
    page = web.get(path, params={"lang": lang})
    assert page.status_code < 500
    assert "script-src" not in page.headers["content-security-policy"]
    assert "default-src 'self';" in page.headers["content-security-policy"]
    assert re.findall(r"<script(?![^>]* src=)|\son[a-z]+=\"|(?:src|href|action)=\"(?:https?:)?//", page.text) == []
    assert re.findall(r"(?<!\S)--[a-z]+", re.sub("<[^>]*>", " ", page.text)) == []


@pytest.mark.parametrize(
    ("name", "status"),
    [("localhost:8642", 200), ("127.0.0.1", 200), ("[::1]:80", 200), ("other.example", 400), ("[", 400)],
)
def test_only_our_own_host_names_are_answered(web, name, status):
    assert web.get("/", headers={"host": name}).status_code == status


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "http://localhost"}, 405),
        ({"origin": "http://localhost:81"}, 403),
        ({"origin": "null"}, 403),
        ({"origin": "http://other.example"}, 403),
        ({"sec-fetch-site": "same-site"}, 403),
    ],
)
def test_a_change_from_another_site_is_refused(web, headers, status):
    assert web.post("/", headers=headers).status_code == status


def test_a_missing_page_says_so_in_the_visitors_language(web):
    page = web.get("/nowhere?lang=ja")
    assert (page.status_code, "ページはありません" in page.text) == (404, True)


def test_static_files_are_the_only_files_served(web):
    assert web.get("/static/scripts/page.js").headers["content-type"].startswith("text/javascript")
    assert web.get("/static/%2e%2e/app.py").status_code == 404


def test_each_visitor_of_a_shared_server_has_a_store_of_their_own(visitors, own_home):
    cookies = [each.get("/").cookies["chemforest-visitor"] for each in visitors]
    stores = {Host(Store(own_home), shared=True).store_of(cookie).root for cookie in [*cookies, "../.."]}
    assert [store.parent for store in stores] == [own_home / "visitors"] * 3


def test_under_a_sub_path_every_link_stays_under_it(own_home):
    app = served_app(Host(Store(own_home), base="/chem", static="/chem/static"), ["school.example"])
    links = re.findall(r'(?:href|src|action)="(/[^"]*)', TestClient(app, "https://school.example").get("/").text)
    assert len(links) > 10
    assert [link for link in links if not link.startswith("/chem/")] == []


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("Mg(OH)2", "Mg(OH)<sub>2</sub>"), ("H20", "H<sub>20</sub>"), ("NACL", ""), ("<b>", ""), ("C->C", "C → C")],
)
def test_the_preview_reads_without_marking(web, typed, shown):
    assert web.get("/preview", params={"text": typed}).text == shown


def test_text_stays_text_around_its_scripts_and_readings():
    assert with_scripts("<i>SO₄²⁻") == "&lt;i&gt;SO<sub>4</sub><sup>2−</sup>"
    assert re.sub("<rp>.</rp>", "", with_reading("塩化ナトリウム<", "えんかナトリウム<")) == (
        "<ruby>塩化<rt>えんか</rt></ruby>ナトリウム&lt;"
    )


@pytest.mark.parametrize(("size", "lang"), [("chromebook", "en"), ("phone", "ja")])
def test_the_front_page_and_a_problem_are_accessible(open_tab, size, lang):
    tab = open_tab(size, lang)
    for address in ("/", "/nowhere"):
        tab.go(address)
        tab.audit()


def test_the_top_bar_of_a_shared_server_hides_nothing_of_the_page(visitors):
    lesson = re.search(r'href="(/lessons/[^"]+/1)"', visitors[0].get("/lessons").text)[1]
    assert "<h1>Reading a formula</h1>" in visitors[0].get(lesson).text


@pytest.mark.parametrize("page", ["/quiz", "/calculate/convert", "/homework/set"])
def test_the_courses_of_the_readers_language_come_first(web, page):
    english, japanese = (web.get(page, params={"lang": lang}).text for lang in ("en", "ja"))
    assert english.index("Key Stage 3") < english.index("Japan, lower")
    assert japanese.index("中学1年") < japanese.index("イングランド KS3")


@pytest.mark.parametrize(("lang", "name"), [("ja", "硫酸水素<wbr>ナトリウム"), ("en", "hydrogen<wbr>sulfate")])
def test_a_long_name_breaks_between_its_parts(web, lang, name):
    web.get(f"/?lang={lang}")
    assert name in web.post("/ladders/new/level", data={"level": "beginner"}).text
