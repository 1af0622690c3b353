import re
from pathlib import Path

import pytest

from chemforest import FormulaError, parse

SECTIONS = (Path(__file__).parents[2] / "docs" / "reference" / "notation.md").read_text("utf-8").split("\n## ")


def table_rows(title):
    [section] = [each for each in SECTIONS if each.startswith(title)]
    return [cells for line in section.splitlines() if line.startswith("|") and (cells := re.findall("`([^`]+)`", line))]


@pytest.mark.parametrize("examples", table_rows("What is read"))
def test_what_the_page_says_is_read(examples):
    assert all(parse(str(parse(example))) == parse(example) for example in examples)


@pytest.mark.parametrize("row", table_rows("What is refused"))
def test_what_the_page_says_is_refused(row):
    code, example, *suggestions = row
    with pytest.raises(FormulaError) as raised:
        parse(example)
    assert (raised.value.code, list(raised.value.suggestions)) == (code, suggestions)
