"""The substances that are known to be real, found by their atoms."""

from collections.abc import Mapping
from functools import cache

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.parser import parse
from chemforest.chemistry.formulas.structure import Count
from chemforest.chemistry.substances.kept import kept
from chemforest.core.messages import Bilingual

# Plain strings, so that the cache outlives any change to the classes: the formula, then its names.
_Entry = tuple[str, str, str]


def compounds_with(atoms: Mapping[str, Count]) -> list[Formula]:
    """The real substances with exactly these atoms, the best known first. Isomers are all listed."""
    return [parse(text) for text in dict.fromkeys(text for text, _ in named_compounds_with(atoms))]


def named_compounds_with(atoms: Mapping[str, Count]) -> list[tuple[str, Bilingual]]:
    """Each as its formula and name. Glucose and fructose are both here, though one formula stands for both."""
    return [(text, Bilingual(english, japanese)) for text, english, japanese in _index().get(_key(atoms), ())]


def _key(atoms: Mapping[str, Count]) -> str:
    return " ".join(f"{key} {count}" for key, count in sorted(atoms.items()))


@cache
def _index() -> dict[str, list[_Entry]]:
    return kept("real-compounds", _build)


def _build() -> dict[str, list[_Entry]]:
    from chemforest.chemistry.substances.compounds import compounds
    from chemforest.chemistry.substances.identity import identify, listed_formulas

    found = (identify(parse(text)) for text in listed_formulas())
    named = [(each.text, each.name) for each in found if each.status in ("known", "solution")]
    named += [(each.formula, each.name) for each in compounds() if each.standing == "shared"]
    index: dict[str, list[_Entry]] = {}
    for text, name in dict.fromkeys(named):
        if name:
            index.setdefault(_key(parse(text).atoms), []).append((text, name.text.en, name.text.ja))
    return index
