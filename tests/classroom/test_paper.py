import os
import sys
from pathlib import Path

import pytest
import typst
from pypdf import PdfReader

from chemforest import load_ladder
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.classroom.paper.cards import Cutting
from chemforest.classroom.paper.typesetting import JAPANESE_FONTS, runs
from chemforest.classroom.paper.worksheets import deal_variants
from chemforest.teaching.particles.colours import element_colour

FONT_FILES = [each.path for each in typst.Fonts().fonts() if each.family in JAPANESE_FONTS]
# CI installs a font, so there its absence is a failure.
needs_font = pytest.mark.skipif(not FONT_FILES and not os.environ.get("CI"), reason="no Japanese font is installed")

TABLE = """
name = '#panic("x") $a$ *b* <c>'
rungs = [["Ca(OH)2"], ["CaO"], ["H2"]]
deck = { Ca = 2, O = 4, H = 4 }
roles.CaO = { name = "生石灰 #1", note = "We made this on Tuesday." }
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("表 1.toml").write_text(TABLE, "utf-8")


def pages(name):
    return ["".join(page.extract_text().split()) for page in PdfReader(name).pages]


def test_subscripts_are_typeset_since_japanese_fonts_lack_them():
    assert runs("2H₂SO₄²⁻", "ja") == [("line", "2H"), ("sub", "2"), ("line", "SO"), ("sub", "4"), ("super", "2−")]


def test_variants_ask_different_questions_of_the_same_kinds():
    first, second = deal_variants(load_ladder("middle"), 10, 2, 1, (), Conventions("school"))
    assert [each.kind for each in first] == [each.kind for each in second]
    assert sum(one != other for one, other in zip(first, second, strict=True)) >= 8


@pytest.mark.parametrize(("lang", "key_title"), [("en", "Answers."), pytest.param("ja", "解答", marks=needs_font)])
def test_worksheets_come_before_their_keys_and_repeat_by_seed(cli, lang, key_title):
    options = ("--count", 4, "--seed", 3, "--topic", "formula", "--lang", lang)
    for name in ("a.pdf", "b.pdf"):
        assert cli("print", "worksheet", *options, "--variants", 2, "-o", name).code == 0
    printed = pages("a.pdf")
    assert [key_title in page for page in printed] == [False, False, True, True]
    for question in cli("export", "json", *options).json:
        assert "".join(question["prompt"].split()) in printed[0]
        assert question["answer"] in printed[2]
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


@pytest.mark.parametrize("lang", ["en", pytest.param("ja", marks=needs_font)])
def test_the_longest_ladder_fits_one_page(cli, lang):
    cli("print", "ladder", "--level", "expert", "--lang", lang)
    [page] = pages("ladder.pdf")
    assert all(role.formula in page for role in load_ladder("expert").roles)


@needs_font
def test_a_teachers_text_is_printed_and_never_run(cli):
    assert cli("print", "ladder", "--level", "表 1.toml").code == 0
    [page] = pages("ladder.pdf")
    assert '#panic("x")$a$*b*<c>' in page
    assert "生石灰#1WemadethisonTuesday." in page


def test_cards_for_a_teachers_deck_are_nine_to_a_sheet(cli):
    cli("print", "cards", "--level", "表 1.toml")
    printed = pages("cards.pdf")
    assert len(printed) == 4  # two decks of 10 with 5 ants each, and 5 chips
    assert [page.count("Player") + page.count("foodchip") for page in printed] == [9, 9, 9, 8]
    assert "".join(printed).count("calcium") == 4


@pytest.mark.parametrize("level", ["beginner", "middle", "expert"])
def test_eighteen_pairs_have_whole_sets_on_a_sheet_for_each_pupil(level):
    ladder = load_ladder(level)
    sheets = Cutting.for_class(ladder, 35, Conventions()).sheets("en")
    assert len(sheets) == 36
    assert max(map(len, sheets)) <= 36
    light, dark = sheets[-2:]
    assert {card["set"] for card in light + dark} == {"18"}
    assert [card["face"] for card in light + dark if card["kind"] == "chip"] == list("12345")
    assert [card["face"] for card in dark if card.get("dark") and "face" in card] == list(ladder.deck_cards)
    assert len({card["picture"] for card in light if card["kind"] == "ant" and not card["dark"]}) == 5


@pytest.mark.parametrize(
    ("lang", "course", "copper"),
    [("en", "gcse", "weight63.5"), pytest.param("ja", "jp-basic", "原子量64", marks=needs_font)],
)
def test_a_kit_has_three_pages_to_copy_and_the_courses_weights(cli, lang, course, copper):
    cli("print", "kit", "--level", "expert", "--course", course, "--lang", lang)
    printed = pages("kit.pdf")
    assert len(printed) == 5
    assert copper in printed[3]


def test_a_card_has_its_elements_colour():
    first = Cutting(load_ladder()).sheets("en")[0]
    assert {card["face"]: card["colour"] for card in first} == {"H": "#ffffff", "O": "#ff8f80"}
    assert element_colour("U") == "#e6dba8"  # hue 50°, for an element with no custom


@needs_font
def test_a_japanese_ladder_has_readings(cli):
    cli("print", "ladder", "--level", "expert", "--lang", "ja")
    [page] = pages("ladder.pdf")
    assert ("硫酸（りゅうさん）" in page, "（メタン）" in page) == (True, False)


def test_too_many_cards_are_refused(cli):
    Path("big.toml").write_text('rungs = [["H2"]]\ndeck = { H = 60, O = 60 }')
    assert (
        cli("print", "kit", "--level", "big.toml", "--players", 100, "--json").json["error"]["code"] == "too-many-cards"
    )


def test_a_file_is_replaced_only_when_asked(cli):
    Path("ladder.pdf").write_text("mine")
    assert (cli("print", "ladder").code, Path("ladder.pdf").read_text()) == (1, "mine")
    assert cli("print", "ladder", "--force").code == 0


def test_without_typst_it_says_how_to_get_it(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    result = cli("print", "ladder")
    assert result.code == 1
    assert "pip install typst" in result.err


@needs_font
def test_without_a_japanese_font_english_prints_and_japanese_says_how(cli, monkeypatch):
    fonts = typst.Fonts
    monkeypatch.setattr(typst, "Fonts", lambda font_paths: fonts(include_system_fonts=False, font_paths=font_paths))
    assert [cli("print", what).code for what in ("ladder", "cards", "worksheet")] == [0, 0, 0]
    assert "fonts-noto-cjk" in cli("print", "ladder", "--lang", "ja", "-o", "ja.pdf").err
    assert not Path("ja.pdf").exists()
    assert cli("print", "ladder", "--lang", "ja", "-o", "ja.pdf", "--font", FONT_FILES[0]).code == 0


def test_a_font_that_is_not_there(cli):
    assert "neither an installed font" in cli("print", "ladder", "--font", "表 1.toml").err


def test_json_gives_the_seed_that_makes_the_same_sheets_again(cli, tmp_path):
    path = tmp_path / "sheet.pdf"
    fields = cli("print", "worksheet", "--count", 1, "--seed", 7, "-o", path, "--json").json
    assert fields == {"path": str(path), "variants": 2, "seed": 7}
    assert cli("print", "ladder", "-o", path, "--json").json["error"]["code"] == "file-exists"


@needs_font
def test_a_units_sheet_has_blanks_room_for_working_and_kana(cli):
    unit = 'kinds = ["balance", "mass", "choose-formula"]\nreactions = ["2Mg + O2 -> 2MgO"]'
    Path("unit.toml").write_text(unit, "utf-8")
    cli("print", "worksheet", "--unit", "unit.toml", "--count", 3, "--variants", 1, "--seed", 1, "--lang", "ja")
    sheet, key = pages("worksheet.pdf")
    assert all(words in sheet for words in ("わくの中に", "計算", "ア", "イ", "ウ"))
    assert (sheet.count("→"), "1)" in sheet, "2Mg+O2→2MgO" in key) == (1, False, True)
    sizes = {}
    for page in PdfReader("worksheet.pdf").pages:
        page.extract_text(visitor_text=lambda text, _cm, _tm, _font, size: sizes.setdefault(size, []).append(text))
    assert min(size for size, texts in sizes.items() if "→" in "".join(texts)) >= 11


def test_a_teachers_calculation_has_room_for_working(cli):
    Path("bank.csv").write_text("Question,Answer\nWhat mass forms?,20 g\nWhich gas?,oxygen", "utf-8")
    cli("print", "worksheet", "--bank", "bank.csv", "--variants", 1)
    assert pages("worksheet.pdf")[0].count("Working") == 1


def test_a_key_has_a_line_for_each_step(cli):
    options = ("--unit", "gcse-quantitative", "--topic", "empirical", "--count", 1, "--variants", 1, "--seed", 1)
    cli("print", "worksheet", *options)
    lines = PdfReader("worksheet.pdf").pages[1].extract_text().splitlines()
    assert sum(line.startswith("Amount = mass") for line in lines) >= 2
