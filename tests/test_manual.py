"""The manual's links lead somewhere, its generated parts are current, and its guides name real buttons."""

import re
import runpy
import tomllib

import pytest

from chemforest.ladders.tables.diagnostics import ERRORS, WARNINGS
from tests.test_doc_examples import BLOCK, PAGES, ROOT, name_of

DOCS = ROOT / "docs"
GENERATOR = runpy.run_path(str(DOCS / "generator" / "generate.py"))


def prose(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def links(page):
    """Each as a file and an anchor."""
    targets = [target.partition("#") for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page))]
    return [((page.parent / path).resolve() if path else page.resolve(), anchor) for path, _, anchor in targets]


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CONTRIBUTING.md"], ids=name_of)
def test_links_lead_to_files_and_headings(page):
    assert [path for path, _ in links(page) if not path.exists()] == []
    assert [(path.name, anchor) for path, anchor in links(page) if anchor and anchor not in anchors(path)] == []


def test_every_page_and_picture_is_linked_to():
    linked = {path for page in PAGES for path, _ in links(page) if path != page.resolve()}
    shown = [path for path in DOCS.rglob("*") if path.suffix in (".md", ".png", ".svg")]
    assert [name_of(path) for path in shown if path.resolve() not in linked] == []


def test_the_source_names_only_pages_that_exist():
    sources = [*ROOT.glob("chemforest/**/*.py"), *ROOT.glob("benchmarks/*.py"), *ROOT.glob("grammar/*.lark")]
    named = {name for path in sources for name in re.findall(r"docs/[\w/-]+\.md", path.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize("page", [page for page in PAGES if "<!-- generated:" in prose(page)], ids=name_of)
def test_generated_parts_are_current(page):
    text = page.read_text("utf-8")
    assert GENERATOR["regenerated"](text) == text, "Run python docs/generator/generate.py"


@pytest.mark.parametrize("code", [*ERRORS, *WARNINGS])
def test_each_diagnostic_has_an_example_that_gives_it_alone(code):
    found = {each.code for each in GENERATOR["diagnostics_of_example"](code)}
    assert code in found
    assert found <= {code, "unused-card"}


@pytest.mark.parametrize(
    ("lang", "guides", "label"),
    [("en", ["guides/*.md", "privacy.md"], r"\*\*([^*.]+)\*\*"), ("ja", ["guides/ja/*.md"], "「(.+?)」")],
)
def test_the_guides_name_buttons_as_the_pages_do(lang, guides, label):
    catalogues = [tomllib.loads(path.read_text("utf-8")) for path in ROOT.glob("chemforest/catalogues/*.toml")]
    said = {entry[lang].replace("{number}", "1") for each in catalogues for entry in each.values() if lang in entry}
    pages = [page for pattern in guides for page in DOCS.glob(pattern)]
    named = {" ".join(name.split()) for page in pages for name in re.findall(label, prose(page))}
    assert named
    assert named - said == set()
