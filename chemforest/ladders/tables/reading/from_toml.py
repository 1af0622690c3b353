"""Reading the TOML format into a draft: from a file, or from the same keys inside a record."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from chemforest.chemistry.formulas.formula import FormulaError
from chemforest.chemistry.notation import parse
from chemforest.core.language import LANGUAGES
from chemforest.core.messages import Bilingual, Message
from chemforest.core.stored import check_format
from chemforest.core.text import fold, shorten
from chemforest.core.toml_lines import KeyPath, TomlLines, as_meant, typographic_character
from chemforest.ladders.tables.diagnostics import Place
from chemforest.ladders.tables.draft import DeckEntry, Draft, Entry
from chemforest.ladders.tables.reading.role_lists import roles_in_cell

FORMAT = 1

_KEYS = ("name", "rungs", "deck", "roles", "format")
_ERROR_LINE = re.compile(r"at line (\d+), column (\d+)")

# The value under a key, and the path at which it stands.
Found = tuple[Any, KeyPath]


class _Texts(NamedTuple):
    name: Bilingual | None
    note: Bilingual | None
    name_place: Place
    place: Place


def read_toml(text: str, draft: Draft) -> None:
    lines = text.split("\n")
    text = as_meant(text)
    try:
        table = tomllib.loads(text)
        located = TomlLines(text)
    except (ValueError, RecursionError) as fault:
        _report_syntax(str(fault), lines, draft)
        return
    draft.remarks += located.comments
    _Reader(draft, {path: Place(line, lines[line - 1]) for path, line in located.lines.items()}).read(table)


def read_mapping(table: object, draft: Draft) -> None:
    _Reader(draft, {}).read(table)


def _report_syntax(fault: str, lines: Sequence[str], draft: Draft) -> None:
    found = _ERROR_LINE.search(fault)
    last = max((number for number, line in enumerate(lines, 1) if line.strip()), default=1)
    number = min(int(found[1]), last) if found else last
    line = lines[number - 1]
    if odd := typographic_character(line):
        hint = Message("tables.hint-typographic", character=odd)
    elif "overwrite" in fault or "twice" in fault or "Duplicate" in fault:
        hint = Message("tables.hint-twice")
    elif line.lstrip().startswith("[roles."):
        hint = Message("tables.hint-quote-key")
    elif "Unclosed" in fault or not found:
        hint = Message("tables.hint-comma")
    else:
        hint = Message("tables.hint-quotes")
    draft.report("tables.bad-toml", Place(number, line), hint=hint)


class _Reader:
    def __init__(self, draft: Draft, places: Mapping[KeyPath, Place]) -> None:
        self.draft, self.places = draft, places

    def read(self, table: object) -> None:
        if not isinstance(table, dict):
            self._wrong_type((), "tables.expected-table")
            return
        found = self._known_keys(table, (), _KEYS)
        if "format" in found:
            check_format({"format": found["format"][0]}, FORMAT, self.draft.source)
        if "deck" in found:
            self._deck(*found["deck"], found)
        if "name" in found:
            self.draft.name = self._text(*found["name"])
        texts = self._role_texts(*found["roles"]) if "roles" in found else {}
        listed = self._rungs(*found["rungs"], texts) if "rungs" in found else set()
        for formula, written in texts.items():
            if formula not in listed:
                self.draft.report("tables.unknown-role", written.place, formula=shorten(formula))
                unused = dict.fromkeys(
                    each for text in (written.name, written.note) if text for each in (text.en, text.ja)
                )
                self.draft.remarks.append(f"{formula}: {'; '.join(unused)}")

    def _known_keys(self, table: Mapping[Any, Any], path: KeyPath, keys: Sequence[str]) -> dict[str, Found]:
        """A key with one likely meaning is reported and then read, so that one run finds the faults inside it too."""
        found = {key: (table[key], (*path, key)) for key in keys if key in table}
        for key in (key for key in table if key not in keys):
            close = get_close_matches(fold(str(key)[:40]), [each for each in keys if each not in found], 1, 0.7)
            place, quoted = self._place((*path, key)), shorten(str(key))
            self.draft.report("tables.unknown-key", place, fixable=bool(close), key=quoted, keys=close or keys)
            found |= dict.fromkeys(close, (table[key], (*path, key)))
        return found

    def _deck(self, deck: object, path: KeyPath, top: dict[str, Found]) -> None:
        if not isinstance(deck, dict):
            self._wrong_type(path, "tables.expected-deck")
            return
        self.draft.deck = []
        for card, copies in deck.items():
            place = self._place((*path, card))
            if card in _KEYS and card not in top:
                self.draft.report("tables.misplaced-key", place, fixable=True, key=card)
                top[card] = (copies, (*path, card))
            else:
                self.draft.add_card(DeckEntry(str(card), _as_written(copies), place))

    def _rungs(self, rungs: object, path: KeyPath, texts: Mapping[str, _Texts]) -> set[str]:
        if not isinstance(rungs, list):
            self._wrong_type(path, "tables.expected-rungs")
            return set()
        listed = set()
        for rank, rung in enumerate(rungs):
            if rung == []:
                self.draft.report("tables.empty-rung", self._place((*path, rank)), fixable=True)
            for index, text in enumerate(rung if isinstance(rung, list) else [rung]):
                if isinstance(text, str):
                    listed |= self._add(text.strip(), rank, self._place((*path, rank, index)), texts)
                else:
                    self._wrong_type((*path, rank, index), "tables.expected-rungs")
        return listed

    def _add(self, text: str, rank: int, place: Place, texts: Mapping[str, _Texts]) -> set[str]:
        roles = roles_in_cell(text)
        if len(roles) > 1:
            first, second = (shorten(role.formula) for role in roles[:2])
            self.draft.report("tables.missing-separator", place, fixable=True, first=first, second=second)
        listed = set()
        for role in roles:
            listed.add(plain := _plain(role.formula) if texts else "")
            name, note, name_place, _ = texts.get(plain, (None, None, place, place))
            name = name or (Bilingual.of(role.name) if role.name else None)
            self.draft.add(Entry(role.formula, rank, place, name, note, name_place))
        return listed

    def _role_texts(self, roles: object, path: KeyPath) -> dict[str, _Texts]:
        if not isinstance(roles, dict):
            self._wrong_type(path, "tables.expected-texts")
            return {}
        texts = {}
        for formula, entry in roles.items():
            here = (*path, formula)
            found = (
                self._known_keys(entry, here, ("name", "note")) if isinstance(entry, dict) else {"name": (entry, here)}
            )
            name, note = (self._text(*found[key]) if key in found else None for key in ("name", "note"))
            texts[_plain(str(formula))] = _Texts(name, note, self._place((*here, "name")), self._place(here))
        return texts

    def _text(self, text: object, path: KeyPath) -> Bilingual | None:
        found = self._known_keys(text, path, LANGUAGES) if isinstance(text, dict) else {"en": (text, path)}
        versions = {lang: version.strip() for lang, (version, _) in found.items() if isinstance(version, str)}
        if len(versions) < len(found):
            self._wrong_type(path, "tables.expected-text")
        return Bilingual.of(versions) if any(versions.values()) else None

    def _wrong_type(self, path: KeyPath, expected: str) -> None:
        key = next((step for step in reversed(path) if isinstance(step, str)), "level")
        self.draft.report("tables.wrong-type", self._place(path), key=shorten(key), expected=Message(expected))

    def _place(self, path: KeyPath) -> Place:
        while path and path not in self.places:
            path = path[:-1]
        return self.places.get(path, Place())


def _plain(formula: str) -> str:
    """So that [roles.CO2] finds "CO₂"."""
    try:
        return str(parse(formula).species())
    except FormulaError:
        return formula


def _as_written(value: object) -> str:
    if isinstance(value, int) and abs(value) > 10**9:
        return str(10**9 if value > 0 else -(10**9))
    return str(value).lower() if isinstance(value, int | float) else value if isinstance(value, str) else "…"
