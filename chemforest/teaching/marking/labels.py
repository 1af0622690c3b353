"""Checks what a pupil says their number is of, against what was asked: "10 protons", "O:Mg = 3:2"."""

import re

from chemforest.chemistry.elements import elements
from chemforest.core.text import fold, narrow
from chemforest.teaching.marking.formulas import LONGEST_ANSWER

_COUNTED = {
    "proton": "陽子",
    "neutron": "中性子",
    "electron": "電子(?!殻)",
    "atom": "原子(?!核|番号|量)",
    "molecule": "分子(?!量)",
    "element": "元素|種類",
}
_ASKS_HOW_MANY = re.compile(r"how many[^.?]*|[^。?]*(?:何個|いくつ|何種類)")
_RATIO_LABELS = re.compile(r"([^\W\d]+) ?: ?([^\W\d]+) ?=")


def counts_something_else(answer: str, asked: str) -> bool:
    wanted, given = _counted(" ".join(_ASKS_HOW_MANY.findall(fold(asked)))), _counted(fold(answer[:LONGEST_ANSWER]))
    return bool(wanted and given and wanted.isdisjoint(given))


def is_labelled_backwards(answer: str, asked: str) -> bool:
    """Only where the question names the two in one order throughout."""
    labels = _RATIO_LABELS.match(narrow(answer[:LONGEST_ANSWER]).strip())
    if not labels:
        return False
    first, second = (_places(label, narrow(asked)) for label in labels.groups())
    return bool(first and second) and first[0] > second[0] and first[-1] > second[-1]


def _counted(text: str) -> set[str]:
    return {word for word, japanese in _COUNTED.items() if re.search(rf"\b{word}s?\b|{japanese}", text)}


def _places(label: str, asked: str) -> list[int]:
    names = ((each.symbol, each.name.en, each.name.ja) for each in elements().values())
    words = "|".join(map(re.escape, next((each for each in names if label in each), [label])))
    return [found.start() for found in re.finditer(rf"(?<![A-Za-z化])(?:{words})(?![A-Za-z\d₀-₉]| oxide)", asked)]
