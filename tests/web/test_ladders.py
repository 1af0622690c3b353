import html
import re
from pathlib import Path

import pytest

from chemforest.activities import playtesting
from chemforest.activities.role_tables import kept_tables
from chemforest.kagaku.playtest import Trial, play_game
from chemforest.ladders.tables.checking import check
from chemforest.ladders.tables.reading.from_file import draft_of

FAULTY = "My gases\nNH3 (methane)\nNACL\nCO2\nH2\nCO2\ndeck: H 7, O 4, C 2, N 2, Na 1, Cl 1"
SMALL = "NH3\nCO2\nH2O\nN2\nH2\ndeck: H 7, O 4, C 2, N 3"
PAGES = ("", "/odds", "/suggestions", "/playtest", "/share")


def pasted(web, text):
    return web.post("/ladders/new/text", data={"text": text}).url.path


def press(web, address, action, **fields):
    version = re.search(r'name="version" value="(\d+)"', web.get(address).text)[1]
    return web.post(address, data={"version": version, "do": action, **fields})


def words(response):
    return " ".join(html.unescape(re.sub("<[^>]+>", "", response.text)).split())


def formulas(host):
    return [[role.formula for role in rung] for rung in kept_tables(host.store)[0].sketch.rungs]


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("text", [FAULTY, SMALL + "\n<script>x</script>: skipped", "H2O (<b>wet</b>) (<i>)"])
def test_every_page_shows_and_names_no_command(web, lang, text):
    address = pasted(web, text)
    for page in ("/ladders", f"{address}?role=1", *(address + page for page in PAGES)):
        response = web.get(page + "&?"["?" not in page] + f"lang={lang}")
        assert response.status_code == 200
        assert not re.search("--[a-z]|`|chemforest ladder", words(response))
        assert not re.search("<script>x|<b>wet|<i>", response.text)


def test_a_file_is_mended_by_its_buttons_and_downloaded(web, host):
    address = web.post("/ladders/new/file", files={"file": ("gases.txt", FAULTY.encode("utf-16"))}).url.path
    assert "2 errors to mend" in words(web.get(address))
    while remedy := re.search(r'finding.*?name="do" value="([^"]+)"', web.get(address).text, re.DOTALL):
        press(web, address, html.unescape(remedy[1]))
    assert formulas(host) == [["NH3"], ["NaCl"], ["CO2"], ["H2"]]
    for ending in ("xlsx", "csv", "toml", "txt"):
        file = web.get(f"{address}/download?format={ending}")
        assert file.headers["Content-Disposition"].endswith(f"My-gases.{ending}")
        ladder = check(draft_of(file.content, Path(f"a.{ending}"))).ladder()
        assert ladder.to_table() == kept_tables(host.store)[0].ladder().to_table()


def test_any_button_saves_what_was_typed_and_undo_takes_it_back(web, host):
    address = pasted(web, SMALL)
    typed = {"role": "1", "formula": "CH4", "name": "gas", "note": "", "place": "2", "title": "8B", "copies-6": "９"}
    press(web, address, "open 3", **typed)
    ladder = kept_tables(host.store)[0].ladder()
    assert (formulas(host)[0], ladder.roles[1].name.ja, ladder.name.en) == (["CO2", "CH4"], "gas", "8B")
    assert ladder.deck["H"] == 9
    press(web, address, "undo")
    assert formulas(host)[:2] == [["NH3"], ["CO2"]]


def test_a_double_tap_adds_once_and_keeps_what_was_typed(web, host):
    address = pasted(web, SMALL)
    form = {"version": "0", "do": "save", "new-role": "CH4"}
    first, second = (web.post(address, data=form) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 400)
    assert "another tab" in second.text and 'value="CH4"' in second.text
    assert sum(rung.count("CH4") for rung in formulas(host)) == 1


@pytest.mark.parametrize(
    ("text", "said"), [("", "No role was found"), ('rungs = [["H2O"', "Line 1"), ("<html><p>", "web page")]
)
def test_text_that_is_no_table_stays_beside_its_fault(web, host, text, said):
    response = web.post("/ladders/new/text", data={"text": text})
    assert (response.status_code, kept_tables(host.store)) == (400, [])
    assert said in words(response) and f"{text}</textarea>" in html.unescape(response.text)


def test_what_a_file_lost_in_reading_is_shown_until_it_is_seen(web):
    address = pasted(web, "rung,formula\n1,CO2\nlots,H2O")
    assert 'The rung "lots" is not a number' in words(web.get(address))
    assert "lots" not in words(press(web, address, "seen"))


def test_odds_and_suggestions_agree_with_the_commands(web, cli, host):
    address = web.post("/ladders/new/level", data={"level": "beginner"}).url.path
    chart = words(web.get(f"{address}/odds?cards=7&wild=1"))
    for role in cli("ladder", "analyze", "--cards", 7, "--wild", "--json").json["roles"][-5:]:
        assert f"{role['formula']} {role['chance']:.1%}" in chart
    best = cli("ladder", "suggest", "--json").json["suggestions"][0]
    action = f"add {best['rung']} {best['formula']}"
    assert action in web.get(f"{address}/suggestions").text
    assert action not in press(web, address, action, **{"from": "suggestions"}).text
    assert best["formula"] in formulas(host)[best["rung"] - 1]


def test_a_playtest_goes_in_steps_and_gives_the_games_of_its_seed(web, host, monkeypatch):
    monkeypatch.setattr(playtesting, "_MOST_GAMES_A_STEP", 1)
    address = pasted(web, SMALL)
    web.post(f"{address}/playtest/start", data={"bot": "rabbit", "games": "3"})
    assert "1 of 3 games" in words(web.post(f"{address}/playtest/step"))
    assert "2 of 3 games" in words(web.post(f"{address}/playtest/step"))
    for _ in range(2):
        assert "rabbit played 3 games" in words(web.post(f"{address}/playtest/step"))
    table = kept_tables(host.store)[0]
    run = playtesting.current_run(host.store, table)
    trial = Trial(table.ladder(), "rabbit", run.seed)
    assert run.results(table.ladder()).games == [play_game(trial, number) for number in range(3)]
    press(web, address, "remove 1")
    assert "rabbit played" not in words(web.get(f"{address}/playtest"))


def test_games_that_end_after_a_stop_are_not_added(web, host):
    address = pasted(web, SMALL)
    web.post(f"{address}/playtest/start", data={"bot": "rabbit", "games": "1"})
    table = kept_tables(host.store)[0]
    run = playtesting.current_run(host.store, table)
    web.post(f"{address}/playtest/stop")
    playtesting.add_games(host.store, table, run, playtesting.next_games(table.ladder(), run))
    assert playtesting.current_run(host.store, table).games == ()


def test_a_table_is_its_visitors_alone(visitors):
    mine, theirs = visitors
    address = pasted(mine, SMALL)
    assert {theirs.get(address + page).status_code for page in (*PAGES, "/print", "/download?format=csv")} == {404}
    theirs.post(f"{address}/delete")
    assert mine.get(address).status_code == 200
    mine.post(f"{address}/delete")
    assert mine.get(address).status_code == 404


@pytest.mark.parametrize("page", ["play", "quiz"])
def test_its_link_starts_a_game_or_a_quiz_with_it(web, page):
    address = pasted(web, SMALL)
    link = re.search(rf'href="(/{page}\?table=(\w+))"', web.get(address).text)
    assert re.search(rf'value="[^"]*{link[2]}" checked', web.get(link[1]).text)


def test_a_pdf_is_downloaded(web):
    assert web.get(f"{pasted(web, SMALL)}/pdf?part=cards").content.startswith(b"%PDF")


def test_a_class_kit_is_downloaded_for_a_number_of_pupils(web):
    address = f"{pasted(web, SMALL)}/pdf?part=kit&course=gcse&pupils="
    assert web.get(f"{address}3").content.startswith(b"%PDF")
    assert "100" in words(web.get(f"{address}101"))


def test_mending_and_editing_by_touch(open_tab, host):
    tab = open_tab("phone", "ja")
    tab.go("/ladders")
    tab.audit()
    tab.set_input_files("#file", {"name": "表.txt", "mimeType": "text/plain", "buffer": FAULTY.encode()})
    tab.wait_for_selector("#role-1")
    tab.push("#role-3")
    tab.audit()
    tab.fill("#note", "あわ")
    tab.reload()
    tab.settle()
    assert tab.input_value("#note") == "あわ"
    tab.push("[value=fix-all]")
    tab.fill("#new-role", "メタン")
    tab.press("#new-role", "Enter")
    tab.settle()
    tab.fill("#title", "気体")
    tab.click(".table-tabs a >> nth=4")
    tab.wait_for_selector("#page:has(.ways) h1:text('気体')")
    assert formulas(host) == [["CH4"], ["NH3"], ["NaCl"], ["CO2"], ["H2"]]
    assert kept_tables(host.store)[0].ladder().roles[3].note.ja == "あわ"


def test_studying_a_table_and_stopping_its_playtest(tab, web):
    address = pasted(web, SMALL)
    for page in ("odds", "suggestions", "share", "print", "playtest"):
        tab.go(f"{address}/{page}")
        tab.audit()
    tab.check("[name=games][value='1000']")
    tab.push("#start")
    tab.wait_for_selector("progress:not([value='0'])")
    tab.click("#stop")
    tab.wait_for_selector("h2:has-text('Stopped after')")
    tab.audit()
