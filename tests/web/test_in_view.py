"""What a tap leads to is on the screen, and stays under the finger."""

import pytest

IS_UNCOVERED = """(element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_first_tap_after_a_typed_search_lights_the_atoms(open_tab, lang):
    tab = open_tab("phone", lang)
    tab.go("/explain")
    tab.tap("#q")
    tab.fill("#q", "Mg(OH)2")
    tab.press("#q", "Enter")
    tab.wait_for_selector("#page[data-awake] .pieces")
    piece = tab.locator(".pieces button").last
    box = piece.bounding_box()
    tab.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert (tab.locator(".ball.lit").count(), piece.bounding_box()["y"]) == (4, box["y"])


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_phone_shows_the_count_of_atoms_with_the_steppers(open_tab, lang):
    tab = open_tab("phone", lang)
    tab.go("/calculate/balance?q=CH4+%2B+O2+->+CO2+%2B+H2O")
    assert tab.locator(".tallies tbody tr").first.evaluate(IS_UNCOVERED)
    tab.tap("#q")
    assert tab.is_visible(".keys")


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_what_is_unfolded_comes_into_view(open_tab, lang):
    tab = open_tab("chromebook", lang)
    tab.go("/play")
    tab.click(".new-game summary")
    tab.evaluate("new Promise(requestAnimationFrame)")
    assert tab.locator(".new-game details input[type=text]").first.evaluate(IS_UNCOVERED)
