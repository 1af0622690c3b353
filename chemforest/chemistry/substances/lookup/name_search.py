"""Finds what a name stands for, and what a misspelt one may have meant."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from chemforest.chemistry.elements import elements, standard_weights
from chemforest.chemistry.formulas.parser import parse
from chemforest.chemistry.formulas.structure import exact
from chemforest.chemistry.substances.compounds import Compound, compounds, other_names
from chemforest.chemistry.substances.entries import substance_named, substances
from chemforest.chemistry.substances.identity import Identity, compound_identity, identify, is_real_ion, listed_formulas
from chemforest.chemistry.substances.ions import NUMERALS, Ion, ions, ions_written
from chemforest.chemistry.substances.kept import kept
from chemforest.chemistry.substances.name_rules import (
    Name,
    element_name,
    hydrate_words,
    ion_name,
    ion_words,
    naming_table,
    salt_name,
)
from chemforest.chemistry.substances.salts import REAL, Salt, pairs_among
from chemforest.core.resources import resource_toml
from chemforest.core.text import fold, fold_name

LONGEST_NAME = 100
_MOST_SUGGESTIONS = 3
_ISOTOPE = re.compile(r"(\D+)([1-9]\d{0,2})", re.ASCII)


def identity_named(name: str) -> Identity | None:
    """A pair of ions that makes no compound, such as "ammonium oxide", gives an identity without a name."""
    if len(name) > LONGEST_NAME or not (folded := fold_name(name)):
        return None
    if substance := substance_named(name):
        return identify(parse(substance.formula))
    if compound := _compounds_by_name().get(folded):
        return compound_identity(compound) if compound.standing == "shared" else identify(parse(compound.formula))
    for text in _candidates(folded):
        found = identify(parse(text))
        named = salt_name(found.salt) if found.status == "absent" and found.salt else found.name
        if named and _answers_to(named, folded):
            return found
    return None


def everyday_meaning(name: str) -> tuple[str, str] | None:
    """For a word such as limestone: the formula, and how the material is related to it."""
    folded = fold_name(name[:LONGEST_NAME])
    found = (
        (text, relation)
        for relation, materials in resource_toml("lessons", "compounds.toml")["materials"].items()
        for text, names in materials.items()
        if folded in map(fold_name, names)
    )
    return next(found, None)


def meaning_in_reactions(name: str) -> Identity | None:
    """The game's "iron oxide" is FeO, but a school equation's is Fe2O3."""
    folded = fold_name(name[:LONGEST_NAME])
    listed = resource_toml("lessons", "compounds.toml")["in_reactions"]
    return next((identify(parse(text)) for text, names in listed.items() if folded in map(fold_name, names)), None)


def possible_meanings(name: str) -> list[Name]:
    """The compounds that a name without its Roman numeral could be: iron chloride."""
    folded = fold_name(name[:LONGEST_NAME])
    names = [salt_name(salt) for salt in _pairs_in(folded) if salt.standing in REAL]
    names += [ion_name(ion) for ion in _ions_in(folded) if ion.school]
    return [each for each in names if folded in (fold_name(re.sub(r"\([IV]+\)", "", one)) for one in each.accepted)]


def similar_names(name: str) -> list[str]:
    """The nearest right names, each of a different substance."""
    from difflib import SequenceMatcher, get_close_matches

    typed = re.sub(r"(?<![\d,])[1-7](?![\d,-])", lambda digit: NUMERALS[int(digit[0])], fold(name[:LONGEST_NAME]))
    folded, pool = fold_name(typed), _well_known_names()
    near = get_close_matches(folded, pool, n=12, cutoff=0.7 if folded.isascii() else 0.6)
    scores = {each: SequenceMatcher(None, folded, each).ratio() for each in near}
    by_formula: dict[str, str] = {}
    for each in near:
        if scores[each] >= scores[near[0]] - 0.05:
            by_formula.setdefault(*pool[each])
    return list(by_formula.values())[:_MOST_SUGGESTIONS]


def _answers_to(name: Name, folded: str) -> bool:
    return any(fold_name(each) == folded for each in name.accepted)


def _candidates(folded: str) -> Iterator[str]:
    """Formulas that might have this name. The caller names each and compares, so one set of rules serves both ways."""
    yield from (text for text, names in _other_names() if folded in names)
    mentioned = list({symbol: None for symbol, words in _element_words().items() for word in words if word in folded})
    yield from (symbol for symbol in mentioned if _answers_to(element_name(elements()[symbol]), folded))
    if isotope := _ISOTOPE.fullmatch(folded):
        yield from (f"[{isotope[2]}{symbol}]" for symbol in mentioned if isotope[2] + symbol in standard_weights())
    yield from (ion.key for ion in _ions_in(folded) if is_real_ion(ion) and _answers_to(ion_name(ion), folded))
    yield from (salt.text for salt in _pairs_in(folded) if _answers_to(salt_name(salt), folded))
    yield from (text for text in naming_table()["binary"].split() if text.startswith(tuple(mentioned)))
    yield from _hydrates(folded)
    yield "e-"


def _hydrates(folded: str) -> Iterator[str]:
    for word, number in _water_words():
        stem = folded.removesuffix(word)
        # A name has only one such word, which also bounds the search.
        if stem == folded or re.search("hydrate|水和物|すいわぶつ|water", stem):
            continue
        if (dry := identity_named(stem)) and dry.kind not in ("ion", "electron") and not dry.water:
            yield f"{dry.text}·{number}H2O"


def _ions_in(folded: str) -> list[Ion]:
    return list({ion: None for ion, words in _ion_words() for word in words if word in folded})


def _pairs_in(folded: str) -> Iterator[Salt]:
    return (salt for salt in pairs_among(_ions_in(folded)) if salt.standing not in ("unknown", "acid"))


@cache
def _compounds_by_name() -> dict[str, Compound]:
    return {fold_name(name): compound for compound in compounds() for name in compound.name.accepted}


@cache
def _other_names() -> list[tuple[str, set[str]]]:
    return [(text, set(map(fold_name, names))) for text, names in other_names().items()]


@cache
def _water_words() -> list[tuple[str, str]]:
    """Each folded word for a hydrate, with its count."""
    counts = naming_table()["counts"]
    return [(fold_name(word), number) for number in counts for word in hydrate_words(exact(Fraction(number)))]


@cache
def _element_words() -> dict[str, list[str]]:
    return {
        symbol: [fold_name(word) for word in (element.name.en, element.name.ja, element.reading)]
        for symbol, element in elements().items()
    }


@cache
def _ion_words() -> list[tuple[Ion, list[str]]]:
    every = dict.fromkeys((*ions(), *(ion for symbol in elements() for ion in ions_written(symbol))))
    return [
        (
            ion,
            [fold_name(word) for words in ion_words(ion) for word in words]
            + (_element_words()[ion.metal.symbol] if ion.metal else []),
        )
        for ion in every
    ]


@cache
def _well_known_names() -> dict[str, tuple[str, str]]:
    """For each folded name, the formula and the name to suggest. A kana reading suggests the name in kanji."""
    return kept("well-known-names", _fold_every_name)


def _fold_every_name() -> dict[str, tuple[str, str]]:
    named = [(each.formula, Name.of(each.name, each.reading, each.aliases)) for each in substances()]
    named += [(each.name.text.en, each.name) for each in compounds()]
    named += [(symbol, Name.of(element.name, element.reading)) for symbol, element in elements().items()]
    named += [(ion.key, ion_name(ion)) for ion in ions()]
    named += [(text, Name.of(name.text, name.reading, other_names().get(text, ()))) for text, name in _derived_names()]
    return {
        fold_name(each): (text, name.text.ja if each == name.reading else each)
        for text, name in reversed(named)
        for each in name.accepted
    }


def _derived_names() -> list[tuple[str, Name]]:
    found = (identify(parse(text)) for text in listed_formulas())
    return [(each.text, each.name) for each in found if each.name]
