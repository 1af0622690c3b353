import re

import pytest

from chemforest.chemistry.substances.entries import substances
from chemforest.teaching.explanation.browsing import periodic_table
from chemforest.teaching.glossary import glossary


def page(web, query, lang="en"):
    return web.get("/explain", params={"q": query, "lang": lang})


def test_a_name_in_either_language_finds_the_same_picture(web):
    pictures = {
        re.search('<svg class="particles.*?</svg>', page(web, query).text, re.S)[0] for query in ("H2O", "water", "水")
    }
    assert len(pictures) == 1


def test_safety_stands_outside_every_fold(web):
    unfolded = re.sub("<details.*?</details>", "", page(web, "Cs").text, flags=re.S)
    assert "It explodes on touching water" in unfolded


def test_a_japanese_name_has_its_reading_and_the_shares_are_given_in_figures(web):
    text = page(web, "Mg(OH)2", "ja").text
    assert "<rt>すいさんか</rt>" in text
    assert all(share in text for share in ("41.7%", "54.9%", "3.5%"))


def test_a_slip_is_pointed_at_and_what_was_typed_stays(web):
    response = page(web, "NACL")
    assert response.status_code == 400
    assert all(part in response.text for part in ("N<mark>A</mark>CL", 'value="NACL"', 'value="NaCl"'))


@pytest.mark.parametrize(("query", "meant"), [("NaCl2", "NaCl"), ("H20", "H2O"), ("MgOH2", "Mg%28OH%292")])
def test_a_formula_that_parses_but_is_a_slip_links_to_what_was_meant(web, query, meant):
    assert f'<a class="button" href="/explain?q={meant}">' in page(web, query).text


def test_a_word_is_defined_alone_or_beside_its_substance(web):
    assert glossary()["rung"].means.ja in page(web, "rung", "ja").text
    assert all(part in page(web, "salt", "ja").text for part in (glossary()["salt"].means.ja, '<svg class="particles'))


def test_odd_input_is_answered_as_text(web):
    for query in [
        "<script>alert(1)</script>",
        "e-",
        "H" * 301,
        "C" * 300,
        "C999999",
        "Fe0.95O",
        "[14C]O2",
        "\0",
        "2H2O(l)",
    ]:
        response = page(web, query)
        assert response.status_code in (200, 400), query
        assert "<script>alert" not in response.text


def test_a_spread_of_entries_has_a_page_in_both_languages_that_names_no_flag(web):
    for index, entry in enumerate(substances()[::9]):
        response = page(web, entry.formula, ("en", "ja")[index % 2])
        assert response.status_code == 200
        assert not re.search(r"\s--[a-z]{3}", response.text)


def test_the_periodic_table_has_each_element_in_its_own_place():
    places = {cell.element.symbol: (cell.row, cell.column) for cell in periodic_table()}
    assert len(set(places.values())) == 118
    expected = {"H": (1, 1), "He": (1, 18), "B": (2, 13), "Fe": (4, 8), "Hf": (6, 4), "Lu": (9, 17), "Og": (7, 18)}
    assert {symbol: places[symbol] for symbol in expected} == expected


def test_looking_up_and_lighting_up_by_keyboard(tab):
    tab.go("/explain?q=mg(oh)2")
    tab.push(".notice button[value='Mg(OH)2']")
    tab.wait_for_selector("#page[data-awake] .pieces")
    tab.locator(".pieces button").nth(2).focus()
    tab.keyboard.press("Tab")
    assert sorted(tab.locator(".ball.lit text").all_text_contents()) == ["H", "H", "O", "O"]
    assert "2 lots of OH" in tab.locator(".meanings").inner_text()
    tab.keyboard.press("Enter")
    tab.get_by_text("In the crystal").click()
    assert tab.locator(".ball.lit").count() == 4
    tab.audit()
    tab.go("/explain?q=mole")
    tab.audit()


def test_picking_an_element_and_touching_an_atom_on_a_phone(open_tab):
    tab = open_tab("phone", "ja")
    tab.go("/explain")
    tab.audit()
    tab.locator(".periodic a[href$='=O2']").tap()
    tab.get_by_role("link", name="CO2", exact=True).tap()
    tab.wait_for_selector("#page[data-awake] .shares")
    tab.locator(".stage .ball").first.tap()
    assert tab.locator(".pieces [aria-pressed=true]").inner_text() == "O2"
    assert tab.locator(".ball.lit").count() == 2
