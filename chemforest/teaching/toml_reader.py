"""Reads a file that a teacher wrote in TOML, noting each fault with its line and reading on."""

import contextlib
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from chemforest.core.errors import ChemforestError
from chemforest.core.language import LANGUAGES, Language
from chemforest.core.messages import Bilingual
from chemforest.core.text import shorten
from chemforest.core.toml_lines import KeyPath, TomlLines, as_meant, typographic_character


class Fault(NamedTuple):
    line: int
    error: ChemforestError


class FaultyFileError(ChemforestError, ValueError):
    def __init__(self, key: str, path: Path, faults: Sequence[Fault]) -> None:
        super().__init__(key, path=path, count=len(faults))
        self.path = path
        self.faults = sorted(faults, key=lambda fault: fault.line)

    def render(self, lang: Language) -> str:
        lines = [f"{self.path}:{line}: {error.render(lang)}" for line, error in self.faults]
        return "\n".join([self.message.render(lang), *lines])

    def to_json(self, lang: Language) -> dict[str, Any]:
        faults = [{**error.to_json(lang), "line": line} for line, error in self.faults]
        return super().to_json(lang) | {"diagnostics": faults}


class TomlReader:
    def __init__(self, path: Path, invalid: str) -> None:
        """`invalid` is the key of the message that heads the faults."""
        self.path, self.invalid = path, invalid
        self.lines: dict[KeyPath, int] = {}
        self.faults: list[Fault] = []

    def load(self, text: str) -> dict[str, Any]:
        text = as_meant(text)
        try:
            table, self.lines = tomllib.loads(text), TomlLines(text).lines
        except (ValueError, RecursionError) as fault:
            found = re.search(r"at line (\d+)", str(fault))
            line = int(found[1]) if found else text.rstrip().count("\n") + 1
            faults = [Fault(line, ChemforestError("lessons.bad-toml"))]
            if odd := typographic_character(text.split("\n")[line - 1]):
                faults = [Fault(line, ChemforestError("tables.hint-typographic", character=odd))]
            raise FaultyFileError(self.invalid, self.path, faults) from fault
        return table

    def finish(self) -> None:
        if self.faults:
            raise FaultyFileError(self.invalid, self.path, self.faults)

    @contextlib.contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """Notes a fault at the line of this key, or of the nearest table round it, and reads on."""
        try:
            yield
        except ChemforestError as error:
            known = (self.lines.get(place[:depth]) for depth in range(len(place), 0, -1))
            self.faults.append(Fault(next(filter(None, known), 1), error))

    def check_keys(self, table: Mapping[str, Any], place: KeyPath, keys: Sequence[str]) -> None:
        for key in (key for key in table if key not in keys):
            with self.at(*place, key):
                unknown = ChemforestError("lessons.unknown-key", key=shorten(key), keys=list(keys))
                raise unknown.suggesting(get_close_matches(shorten(key).lower(), keys, 1))


def as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def as_string(value: object, key: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float) or not str(value).strip():
        raise ChemforestError("lessons.not-text", key=key)
    return str(value).strip()


def as_bilingual(value: object, key: str) -> Bilingual:
    if not isinstance(value, dict):
        return Bilingual.of(as_string(value, key))
    written = {lang: text for lang, text in value.items() if text != ""}
    if not written or not value.keys() <= set(LANGUAGES):
        raise ChemforestError("lessons.not-text", key=key)
    return Bilingual.of({lang: as_string(text, key) for lang, text in written.items()})
