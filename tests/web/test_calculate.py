import html
import re

import pytest

from chemforest.web.markup import with_scripts
from chemforest.web.pages.calculate.forms import forms


def words(response):
    main = response.text.partition("<main")[2].partition(">")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", main)).split())


def board(web, q, **query):
    return web.get("/calculate/balance", params={"q": q, **query})


def numbers(response):
    return re.findall(r'name="n"[^>]* value="([^"]*)"', response.text)


def test_the_list_leads_to_every_calculator(web):
    links = set(re.findall(r'href="/calculate/([a-z]+)"', web.get("/calculate").text))
    assert links == {"balance", *forms()}
    assert web.get("/calculate/nothing").status_code == 404


@pytest.mark.parametrize("name", forms())
def test_each_example_works_and_no_page_speaks_of_a_command(web, name):
    for lang in ("en", "ja"):
        empty = web.get(f"/calculate/{name}?lang={lang}")
        examples = re.findall(rf'class="button" href="(/calculate/{name}\?[^"]*)"', empty.text)
        assert examples
        for example in examples:
            page = web.get(html.unescape(example))
            assert (page.status_code, 'id="result"' in page.text) == (200, True), example
            assert not re.search(r"--[a-z]|chemforest [a-z]", words(page))


def test_steppers_change_one_coefficient_and_the_verdict_follows(web):
    equation = "H2 + O2 -> H2O"
    assert "O is off: 2 on the left, 1 on the right." in words(board(web, equation))
    assert numbers(board(web, equation, n=[1, 1, 1], more=2)) == ["1", "1", "2"]
    assert numbers(board(web, equation, n=[1, 1, 1], fewer=0)) == ["1", "1", "1"]
    assert "Balanced!" in words(board(web, equation, n=["２", "", 2]))
    assert "smaller numbers" in words(board(web, equation, n=[4, 2, 4]))
    assert numbers(board(web, equation, n=[5, 5, 5], answer=1)) == ["2", "1", "2"]
    assert numbers(board(web, "H2 + 1/2 O2 -> H2O")) == ["2", "1", "2"]


def test_a_molecule_is_drawn_for_each_in_the_coefficient(web):
    assert board(web, "H2 + O2 -> H2O", n=[3, 1, 2]).text.count('<svg class="particles') == 6
    assert "× 500" in words(board(web, "H2 + O2 -> H2O", n=[500, 1, 2]))


def test_a_half_equation_is_completed_on_request(web):
    assert 'id="complete-acid"' in board(web, "MnO4- -> Mn2+").text
    assert 'id="complete-acid"' not in board(web, "H2 + O2 -> H2O").text
    assert numbers(board(web, "MnO4- -> Mn2+", medium="acid")) == ["1", "8", "5", "1", "4"]


def test_amounts_follow_the_balanced_equation(web):
    shown = words(board(web, "H2 + O2 -> H2O", amount=["4 g", "16 g", ""], course="gcse"))
    assert "The limiting reactant is O2." in shown
    assert "18.0 g" in shown
    assert "11.2" not in shown


@pytest.mark.parametrize(
    ("name", "query", "field", "said"),
    [
        ("balance", {"q": "H2 + O2"}, "q", "needs an arrow"),
        ("balance", {"q": "<b>" * 200}, "q", "300"),
        ("balance", {"q": "H2 + O2 -> H2O", "n": ["1", "<i>0", "1"]}, "n-1", "Type a whole number"),
        ("balance", {"q": "H2 + O2 -> H2O", "amount": ["", "lots", ""]}, "amount-1", "lots"),
        ("convert", {"substance": "NACL", "amount": "5 g"}, "substance-0", "NaCl"),
        ("convert", {"substance": "NaCl", "amount": ""}, "amount-0", "such as 36 g"),
        ("convert", {"substance": "NaCl", "amount": "5 g", "unit": "mol/L"}, None, "volume of the solution"),
        ("react", {"q": "zinc + hydrocloric acid"}, "q-0", "zinc + hydrochloric acid"),
        ("density", {"mass": "27 g", "volume": "10 g"}, "volume-0", "volume"),
        ("density", {"mass": "27 g"}, None, "Volume"),
        ("isotopes", {"isotopes": ["63=69", "x"]}, "isotopes-1", "63=69"),
    ],
)
def test_a_fault_stands_by_its_field_and_what_was_typed_stays(web, name, query, field, said):
    page = web.get(f"/calculate/{name}", params=query)
    assert (page.status_code, said in words(page), "data-problem" in page.text) == (400, True, False)
    assert re.findall(r'<input id="([^"]*)"[^>]*aria-invalid', page.text) == ([field] if field else [])
    assert not re.search("--[a-z]|command", words(page))
    typed = [text for value in query.values() for text in ([value] if isinstance(value, str) else value)]
    assert all(f'value="{html.escape(text)}"' in page.text for text in typed)


def test_balancing_by_touch(open_tab):
    tab = open_tab("phone", "ja")
    tab.go("/calculate")
    tab.audit()
    tab.push(".tool-balance")
    tab.fill("#q", "hydrogen + oxigen -> water")
    tab.push("#start")
    tab.push("[data-module=suggestions] button")
    assert tab.input_value("#q") == "hydrogen + oxygen -> water"
    tab.push("#more-2")
    tab.push("#more-0")
    assert "つり合いました" in tab.inner_text("#verdict")
    assert tab.locator(".board .particles").count() == 5
    tab.push("#method summary")
    tab.push("#amounts summary")
    tab.fill("#amount-0", "4 g")
    tab.press("#amount-0", "Enter")
    tab.settle()
    assert "35.7\N{NO-BREAK SPACE}g" in tab.inner_text(".portions")
    tab.audit()


def test_taps_on_a_stepper_all_count_while_the_page_is_still_answering(tab):
    tab.go("/calculate/balance?q=Fe%2BO2%3DFe2O3")
    held = []
    tab.route("**/calculate/balance?*", lambda route: held.append(route))
    for button in ("more-0", "more-0", "more-0", "more-1", "more-1", "more-2"):
        tab.click(f"#{button}")
    tab.unroute_all()
    tab.wait_for_selector("#verdict:has-text('Balanced!')")
    assert [tab.input_value(f"#n-{place}") for place in range(3)] == ["4", "3", "2"]


def test_the_course_is_that_of_the_last_unit_practised_until_another_is_chosen(web, cli):
    cli("quiz", "--unit", "gcse-acids", "--count", 1, stdin="?\n")
    asked = {"equation": "Mg + O2 -> MgO", "given": "Mg=6g", "find": "MgO"}
    assert "MgO: 10 g" in words(web.get("/calculate/reacting", params=asked))
    assert "MgO: 9.95 g" in words(web.get("/calculate/reacting", params=asked | {"course": ""}))


@pytest.mark.parametrize(
    "text",
    ["is 0.25_mol.", "6.0×10²³_個", "何_g ですか", "C_=_12, Cl_=_35.5", "2_Na⁺ and 3 more", "2_L = 2000_mL", "5_cm³"],
)
def test_a_number_stays_on_the_line_of_its_unit(text):
    shown = with_scripts(text.replace("_", " "))
    assert shown.replace("\N{NO-BREAK SPACE}", "_") == with_scripts(text)


def test_a_problem_and_a_reaction_by_keyboard(tab):
    tab.go("/calculate/empirical")
    tab.fill("#parts-0", "C=40")
    tab.fill("#parts-1", "H=6.7")
    tab.push("#more-parts")
    tab.fill("#parts-2", "O=53.3")
    tab.press("#parts-2", "Enter")
    tab.settle()
    assert "CH2O" in tab.inner_text(".main-answer")
    tab.audit()
    tab.go("/calculate/react?q=Zn%2BHCl")
    assert "ZnCl2" in tab.inner_text(".main-answer")
    tab.audit()
