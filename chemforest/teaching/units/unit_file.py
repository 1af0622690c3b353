"""Reads a unit, and reports every fault in it with its line. docs/reference/units.md has the format."""

import random
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from chemforest.chemistry.quantities.courses import course_named
from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE, decode, read_bytes
from chemforest.core.messages import Bilingual
from chemforest.core.sheets import sheets_of
from chemforest.core.stored import check_format
from chemforest.core.text import comma_separated, shorten
from chemforest.teaching.glossary import glossary, terms_named
from chemforest.teaching.questions.ideas import all_ideas
from chemforest.teaching.questions.kinds import ALL_KINDS
from chemforest.teaching.questions.reactions import Reaction, reactions_among
from chemforest.teaching.questions.species import Species, school_name
from chemforest.teaching.shipped_units import taught_by
from chemforest.teaching.toml_reader import TomlReader, as_bilingual, as_list, as_string
from chemforest.teaching.units.list_items import read_element, read_reaction, read_species
from chemforest.teaching.units.sheet_lists import listed_in
from chemforest.teaching.units.unit import Unit

T = TypeVar("T")

FORMAT = 1
MOST_ITEMS = 300

_LISTS = ("substances", "ions", "elements", "mixtures", "reactions", "terms")
_KEYS = ("format", "id", "title", "course", "order", "teaches", "kinds", *_LISTS, "names")


def read_unit(path: Path) -> Unit:
    return unit_from_content(read_bytes(path, MEGABYTE) if _is_toml(path) else read_bytes(path), path)


def _is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def unit_from_content(content: bytes, path: Path) -> Unit:
    """From TOML, or from a text or a sheet that just lists substances and ions. `path` is only its name."""
    reader = _Reader(path)
    table = reader.load(decode(content, path)) if _is_toml(path) else reader.load_list(content)
    check_format({"format": table.get("format", FORMAT)}, FORMAT, path)
    unit = reader.unit(table)
    if not any(ALL_KINDS[name].suits(unit.setting(random.Random(0), None)) for name in unit.kinds):
        raise ChemforestError("units.nothing-to-ask", path=path)
    return unit


def unit_from_table(table: Mapping[str, Any], path: Path) -> Unit:
    """A shipped unit, or the copy that an assignment keeps."""
    return _Reader(path).unit(table)


class _Reader(TomlReader):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "units.invalid-unit")

    def load_list(self, content: bytes) -> dict[str, Any]:
        title, cells = listed_in([row for sheet in sheets_of(content, self.path)[:1] for row in sheet.rows])
        self.lines = {("substances", index): line for index, (line, _) in enumerate(cells)}
        return {"substances": [cell for _, cell in cells]} | ({"title": title} if title else {})

    def unit(self, table: Mapping[str, Any]) -> Unit:
        self.check_keys(table, (), _KEYS)
        course = self._one(table, "course", lambda value: course_named(as_string(value, "course")).id)
        taught = self._taught(table, course)
        elements = self._each(table, "elements", read_element)
        spellings: dict[str, str] = {}
        for formula, spelt in (pair for key in ("substances", "ions") for pair in self._each(table, key, read_species)):
            spellings.setdefault(formula, spelt)
        reactions = self._each(table, "reactions", self._reaction)
        if "reactions" not in table and "order" not in table:
            reactions = reactions_among(spellings)
        for formula in (formula for reaction in reactions for formula in reaction.formulas):
            spellings.setdefault(formula, formula)
        names = self._names(table, spellings)
        numerals = "roman-numerals" in taught
        listed = [Species(formula, names.get(formula) or school_name(formula, numerals)) for formula in spellings]
        unit = Unit(
            self._one(table, "id", lambda value: as_string(value, "id")) or self.path.stem,
            course,
            self._one(table, "title", lambda value: as_bilingual(value, "title")) or Bilingual.of(self.path.stem),
            taught,
            tuple(self._each(table, "kinds", lambda value: _one_of(value, ALL_KINDS, "units.unknown-kind"))),
            tuple(each for each in listed if not each.parsed.charge),
            tuple(each for each in listed if each.parsed.charge),
            tuple(map(Species, elements)),
            tuple(self._each(table, "mixtures", lambda value: as_bilingual(value, "mixtures"))),
            tuple(reactions),
            tuple(self._each(table, "terms", _term)),
            {symbol: symbol for symbol in elements} | spellings,
        )
        with self.at():
            if not any(table.get(key) for key in _LISTS):
                raise ChemforestError("units.empty-unit")
        self.finish()
        return unit if unit.kinds else _with_usual_kinds(unit)

    def _taught(self, table: Mapping[str, Any], course: str | None) -> tuple[str, ...]:
        taught = set(self._each(table, "teaches", lambda value: _one_of(value, all_ideas(), "units.unknown-idea")))
        order = self._one(table, "order", _order)
        if course:
            taught |= taught_by(course, order)
        elif "teaches" not in table and order is None:
            return all_ideas()
        return tuple(idea for idea in all_ideas() if idea in taught)

    def _reaction(self, value: object) -> Reaction:
        fields = value if isinstance(value, dict) else {"equation": value}
        self.check_keys(fields, ("reactions",), ("equation", "by", "name"))
        return read_reaction(fields)

    def _names(self, table: Mapping[str, Any], listed: Collection[str]) -> dict[str, Bilingual]:
        names = {}
        for text, name in (self._one(table, "names", _table) or {}).items():
            with self.at("names", text):
                formula, _ = read_species(text)
                if formula not in listed:
                    raise ChemforestError("units.not-listed", formula=shorten(text))
                names[formula] = as_bilingual(name, text)
        return names

    def _one(self, table: Mapping[str, Any], key: str, read: Callable[[object], T]) -> T | None:
        with self.at(key):
            return read(table[key]) if key in table else None
        return None

    def _each(self, table: Mapping[str, Any], key: str, read: Callable[[object], T]) -> list[T]:
        """The items that are sound, each once."""
        value = table.get(key, [])
        items = comma_separated(value) if isinstance(value, str) else as_list(value)
        found = []
        with self.at(key):
            if len(items) > MOST_ITEMS:
                raise ChemforestError("units.too-many", key=key, limit=MOST_ITEMS)
            for index, item in enumerate(items):
                with self.at(key, index):
                    found.append(read(item))
        return list(dict.fromkeys(found))


def _with_usual_kinds(unit: Unit) -> Unit:
    setting = unit.setting(random.Random(0), None)
    usual = (kind for kind in ALL_KINDS.values() if kind.usual_after is not None)
    ready = (kind for kind in usual if all(map(setting.knows, kind.usual_after or ())))
    return replace(unit, kinds=tuple(kind.name for kind in ready if kind.suits(setting)))


def _one_of(value: object, known: Collection[str], unknown: str) -> str:
    if not isinstance(value, str) or value not in known:
        name = shorten(str(value))
        raise ChemforestError(unknown, name=name, known=list(known)).suggesting(get_close_matches(name, known, 1))
    return value


def _term(value: object) -> str:
    text = as_string(value, "terms")
    named = [] if text in glossary() else terms_named(text)
    return named[0].id if named else _one_of(text, glossary(), "units.unknown-term")


def _order(value: object) -> int:
    if type(value) is not int:
        raise ChemforestError("units.bad-order")
    return value


def _table(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise ChemforestError("units.bad-names")
    return value
