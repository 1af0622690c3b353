import json
import re

import pytest

BANK = "Week 3\nQuestion,Answer,Points\nFormula of <b>water</b>?,H2O,2\nWhich gas do we breathe in?,oxygen,1\n"


def opened(web, text, name="week.csv", **fields):
    return web.post("/banks", files={"file": (name, text.encode())}, data=fields)


def test_a_faulty_bank_is_shown_mended_and_taken(web):
    faulty = opened(web, BANK + "Burn it.,H2 + O2 -> H2O,1\n")
    own = faulty.url.path.rpartition("/")[2]
    assert "Row 5:" in faulty.text
    assert "2H2 + O2 -&gt; 2H2O" in faulty.text
    assert "<b>water</b>" not in faulty.text
    assert own not in web.get("/quiz").text
    assert web.post("/quiz", data={"source": f"own:{own}"}).status_code == 400

    assert opened(web, BANK, **{"in-place-of": own}).url == faulty.url
    assert own in web.get("/quiz").text
    quiz = web.post("/quiz", data={"source": f"own:{own}"}).url.path.rpartition("/")[0]
    web.post(f"{quiz}/1", data={"answer": "H2O"})
    web.post(f"{quiz}/2", data={"answer": "?"})
    assert "2 of 3 points" in web.get(f"{quiz}/summary").text
    assert web.get("/progress").status_code == 200
    assert own not in web.post(f"/banks/{own}/delete").text


def test_a_bank_is_mixed_with_a_unit(web):
    page = opened(web, BANK)
    unit = re.search(r'<option value="([\w-]+)"', page.text)[1]
    assert "1 / 4" in web.post("/quiz", data={"source": "own:" + page.url.path[7:], "mix": unit}).text


def test_a_unit_is_told_from_a_bank(web):
    for name, text in (("list.txt", "NaCl\nMgO\n"), ("unit.toml", 'substances = ["NaCl", "MgO"]')):
        page = opened(web, text, name)
        assert "magnesium oxide" in page.text
        assert "1 / 10" in web.post("/quiz", data={"source": "own:" + page.url.path[7:]}).text
    assert "Row 2:" in opened(web, 'title = "x"\nsubstances = ["NACL"]', "unit.toml").text


def test_what_is_no_sheet_is_refused_and_nothing_names_a_path(web, tmp_path):
    assert opened(web, "%PDF-1.7", "week.pdf").status_code == 400
    assert opened(web, BANK, **{"in-place-of": "../week"}).status_code == 400
    (tmp_path / "table.toml").write_text("not a table")
    lesson = f'level = "{(tmp_path / "table.toml").as_posix()}"\n[[question]]\nprompt = "Water?"\nformula = "H2O"\n'
    assert 'id="start"' in opened(web, lesson, "lesson.toml").text


def test_the_template_opens_as_a_sound_bank(web):
    content = web.get("/banks/template?lang=ja").content
    assert "9 問" in web.post("/banks", files={"file": ("a.xlsx", content)}).text


def test_the_same_file_opened_twice_is_kept_once(web):
    assert opened(web, BANK).url == opened(web, BANK).url != opened(web, BANK.replace("H2O", "water")).url


@pytest.mark.parametrize(
    "change",
    [
        *({"level": level} for level in (None, "middle", [], {}, {"bank": 1}, {"bank": {"questions": "ab"}})),
        *({"level": {"bank": {"title": "x", "questions": questions}}} for questions in ([], [1, 2])),
        *({"rows": rows} for rows in ([], [[3, "formula"]], [[3, "formula"], [4, "riddle"]])),
        {"rows": [], "level": "middle"},
    ],
)
def test_a_kept_bank_that_was_altered_can_be_opened_again(web, host, change):
    page = opened(web, BANK)
    (path,) = host.store.banks.glob("*.json")
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | change))
    assert "Open your file again" in web.get(page.url).text
    assert 'id="start"' in opened(web, BANK, **{"in-place-of": path.stem}).text
