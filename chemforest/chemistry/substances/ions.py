"""The table of ions in lessons/ions.toml."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from chemforest.chemistry.elements import Element, elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.known_ions import ion_entries, ion_entry
from chemforest.chemistry.formulas.parser import parse
from chemforest.chemistry.formulas.rendering import charge_text, subscript, superscript
from chemforest.chemistry.formulas.structure import Count
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual

NUMERALS = ("0", "I", "II", "III", "IV", "V", "VI", "VII", "VIII")


@dataclass(frozen=True, slots=True)
class Ion:
    text: str  # without its charge: SO4
    charge: int
    name: Bilingual
    reading: str
    school: bool
    spellings: tuple[str, ...]
    aliases: tuple[str, ...]
    aliases_ja: tuple[str, ...] = ()
    usual: bool = False
    oxidation: Mapping[str, int] = field(default_factory=dict, compare=False)

    @property
    def key(self) -> str:
        """How the files in lessons/ refer to it: SO4^2-."""
        return f"{self.text}^{charge_text(self.charge)}"

    @property
    def metal(self) -> Element | None:
        """The element of a simple metal ion."""
        element = elements().get("Hg" if self.text == "Hg2" else self.text)
        return element if element and element.metal else None

    @property
    def state(self) -> int:
        """The oxidation number of a one-element ion's atoms: each Hg of Hg₂²⁺ has +1."""
        return 1 if self.text == "Hg2" else self.charge

    def render(self, lang: Language) -> str:
        return subscript(self.text) + superscript(charge_text(self.charge))

    @property
    def formula(self) -> Formula:
        return Formula(parse(self.text).parts, self.charge)


@cache
def ions() -> tuple[Ion, ...]:
    """School ions first."""
    return tuple(map(_ion, ion_entries()))


def _ion(entry: dict[str, Any]) -> Ion:
    name, reading = Bilingual(entry["en"], entry["ja"]), entry.get("reading", entry["ja"])
    spellings, aliases, aliases_ja = (tuple(entry.get(key, ())) for key in ("spellings", "aliases", "aliases_ja"))
    usual, oxidation = entry.get("usual", False), entry.get("oxidation", {})
    text, charge, school = entry["formula"], entry["charge"], entry["school"]
    return Ion(text, charge, name, reading, school, spellings, aliases, aliases_ja, usual, oxidation)


def ion_keyed(key: str) -> Ion:
    """The ion with this `key`, which must be in the table or be a state of a metal."""
    return next(ion for ion in ions_written(key.partition("^")[0]) if ion.key == key)


def ions_written(text: str) -> tuple[Ion, ...]:
    """The ions that are written so, without a charge. A metal gives one for each of its oxidation states."""
    listed = _by_spelling().get(text, ())
    element = elements().get(text)
    if not element or not element.metal:
        return listed
    taken = {ion.state for ion in (*listed, *_by_spelling().get(f"{text}2", ()))}
    states = (*element.states, *element.rare_states)
    return (*listed, *(_metal_ion(element, state) for state in states if state not in taken))


def _metal_ion(metal: Element, state: int) -> Ion:
    numeral = f"({NUMERALS[state]})" if len(metal.states + metal.rare_states) > 1 else ""
    name = Bilingual(metal.name.en + numeral, f"{metal.name.ja}{numeral}イオン")
    return Ion(metal.symbol, state, name, f"{metal.reading}{numeral}イオン", False, (), ())


@cache
def _by_spelling() -> dict[str, tuple[Ion, ...]]:
    index: dict[str, tuple[Ion, ...]] = {}
    for ion in ions():
        for text in (ion.text, *ion.spellings):
            index[text] = (*index.get(text, ()), ion)
    return index


def find_ion(atoms: Mapping[str, Count], charge: Count) -> Ion | None:
    entry = ion_entry(atoms, charge)
    return _ion(entry) if entry else None
