"""A role's name or note on a line of its own, `note: CO2: any text`, for text that brackets can't hold."""

import re
from dataclasses import replace

from chemforest.core.messages import Bilingual
from chemforest.ladders.tables.draft import Draft
from chemforest.ladders.tables.reading.wording import heading_of

_TEXT_LINE = re.compile(r"^([^\s:：]{1,12})[:：] ?([^\s:：]+)[:：] ?(.+)$", re.MULTILINE)

# For each formula as it is written, its "name" and its "note".
Texts = dict[str, dict[str, Bilingual]]


def texts_apart(text: str) -> tuple[str, Texts]:
    """The text with those lines left empty, and what they say. A line about no role of the list stays."""
    words = set(re.split(r"[\s,、]+", _TEXT_LINE.sub("", text)))
    texts: Texts = {}

    def take(line: re.Match[str]) -> str:
        label, formula, said = line.groups()
        if (field := heading_of(label)) not in ("name", "note") or formula not in words:
            return line[0]
        texts.setdefault(formula, {})[str(field)] = Bilingual.of(said.strip())
        return ""

    return _TEXT_LINE.sub(take, text), texts


def add_texts(draft: Draft, texts: Texts) -> None:
    for index, entry in enumerate(draft.entries):
        if own := texts.get(entry.formula):
            draft.entries[index] = replace(entry, name=own.get("name", entry.name), note=own.get("note", entry.note))
