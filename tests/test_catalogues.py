"""Both languages say everything, with the same placeholders, and the code and the catalogues agree on the keys."""

import re
import string
import tomllib
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "chemforest"
AREAS = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in (PACKAGE / "catalogues").glob("*.toml")}
TEMPLATES = "\n".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.html")).replace("'", '"')
SOURCE = "\n".join([*(path.read_text("utf-8") for path in PACKAGE.rglob("*.py")), TEMPLATES])
# A template computes a key as "area.start-" ~ rest.
SOURCE = re.sub(r'"([a-z-]+\.[a-z0-9-]*)" ~', r'f"\1{', SOURCE)
FILE_ENDINGS = {"toml", "json", "csv", "xlsx", "typ", "lark", "pdf", "txt", "py", "md", "html", "svg", "css", "js"}


def placeholders(text):
    """Without those that only pick an English plural."""
    return {name for _, name, spec, _ in string.Formatter().parse(text) if name and "|" not in spec}


@pytest.mark.parametrize("area", AREAS)
def test_each_entry_has_both_languages_with_the_same_placeholders(area):
    for code, entry in AREAS[area].items():
        assert set(entry) == {"en", "ja"}, code
        assert placeholders(entry["en"]) == placeholders(entry["ja"]), code


@pytest.mark.parametrize("area", AREAS)
def test_each_key_in_the_code_is_in_its_catalogue(area):
    used = set(re.findall(rf'"{area}\.([a-z0-9-]+)"', SOURCE)) - FILE_ENDINGS
    assert used - set(AREAS[area]) == set()


@pytest.mark.parametrize("area", AREAS)
def test_each_entry_is_used(area):
    computed = tuple(re.findall(rf'f"{area}\.([a-z0-9-]*)\{{', SOURCE))
    unused = {code for code in AREAS[area] if f'"{area}.{code}"' not in SOURCE and not code.startswith(computed)}
    assert unused == set()
