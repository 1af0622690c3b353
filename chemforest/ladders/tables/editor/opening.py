"""The sketch that editing starts from: a level's, an empty one, or that of a file or pasted text."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from chemforest.core.errors import ChemforestError
from chemforest.core.language import LANGUAGES
from chemforest.core.messages import Bilingual, Message
from chemforest.ladders.levels import LEVELS, built_in_ladder
from chemforest.ladders.tables.diagnostics import Diagnostic
from chemforest.ladders.tables.editor.sketch import NO_TEXT, Sketch
from chemforest.ladders.tables.reading.from_file import draft_of
from chemforest.ladders.tables.writing import draft_of_ladder

_MOST_NOTICES = 30
_MOST_CARDS_LISTED = 200


class Opened(NamedTuple):
    sketch: Sketch
    notices: tuple[Bilingual, ...] = ()  # what the sketch no longer shows: a line that was skipped, say


def from_level(level: str | None) -> Opened:
    """With no level, a table with the first level's deck and no roles."""
    sketch = Sketch.of(draft_of_ladder(built_in_ladder(level or LEVELS[0])))
    if level is None:
        return Opened(replace(sketch, name=NO_TEXT, rungs=()))
    return Opened(replace(sketch, name=_in_both(Message("editor.copy-of", name=sketch.name))))


def from_content(content: bytes, source: Path, name: str) -> Opened:
    """`name` is for a table that has no title."""
    draft = draft_of(content, source)
    faults = sorted(draft.diagnostics, key=lambda each: each.severity != "error")
    if not draft.entries:
        raise ChemforestError("editor.nothing-read", faults=[_notice(each) for each in faults[:3]])
    if len(draft.deck or ()) > _MOST_CARDS_LISTED:
        raise ChemforestError("editor.too-many-cards", limit=_MOST_CARDS_LISTED)
    notices = [*map(_notice, faults), *draft.notes]
    if len(notices) > _MOST_NOTICES:
        notices[_MOST_NOTICES:] = [Message("editor.more-notices", count=len(notices) - _MOST_NOTICES)]
    if draft.deck is None:
        notices.append(Message("editor.deck-given"))
    draft.name = draft.name or Bilingual.of(name)
    return Opened(Sketch.of(draft), tuple(map(_in_both, notices)))


def _notice(fault: Diagnostic) -> Message:
    said = [fault.message, fault.fix if fault.code == "bad-toml" else fault.why]
    if not fault.place.line:
        return Message("editor.in-the-file", said=said)
    return Message("editor.on-line", line=fault.place.line, quote=fault.quote, said=said)


def _in_both(message: Message) -> Bilingual:
    return Bilingual.of({lang: message.render(lang) for lang in LANGUAGES})
