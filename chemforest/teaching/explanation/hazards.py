"""A substance's dangers: its written entry's, those it inherits, and its families' in lessons/hazards.toml."""

import re
from collections.abc import Mapping
from typing import Any

from chemforest.chemistry.elements import DIATOMIC, element_of, elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.dissolving import in_water
from chemforest.chemistry.substances.entries import Substance, substance_written
from chemforest.chemistry.substances.identity import Identity, identify
from chemforest.chemistry.substances.oxidation import oxidation_numbers
from chemforest.chemistry.substances.salts import split_hydrate
from chemforest.core.messages import Message
from chemforest.core.resources import resource_toml
from chemforest.teaching.explanation.isotopes import in_nature, isotopes_in, symbol_text, unlabelled
from chemforest.teaching.explanation.subject import Subject

Rule = Mapping[str, Any]

# Forms of an element, and a ratio, whose dangers are those of an entry that is written otherwise.
_ENTRY_FOR = {symbol: f"{symbol}2" for symbol in DIATOMIC} | {"S8": "S", "P2O5": "P4O10"}


def safety_of(subject: Subject) -> list[object]:
    """The gravest first. Whatever has no written entry ends with the general caution."""
    formula, identity = subject.formula, subject.identity
    if not formula.atoms:  # the electron is no chemical
        return []
    if identity.substance and identity.substance.safety:
        return [identity.substance.safety]
    if identity.substance:
        return list(_by_family(formula, identity, wet=False)) if len(formula.atoms) == 1 else []
    found = [*_of_isotopes(formula), *_of_ordinary(formula, identity), Message("hazards.no-entry")]
    return list({message.key: message for message in found}.values())


def _table() -> dict[str, Any]:
    return resource_toml("lessons", "hazards.toml")


def _of_isotopes(formula: Formula) -> list[Message]:
    isotopes = isotopes_in(formula)
    if not all(map(in_nature, isotopes)):
        return [Message("hazards.radioactive")]
    faint = [symbol_text(key) for key in isotopes if key in _table()["long_lived"].split()]
    return [Message("hazards.faintly-radioactive", isotopes=faint)] if faint else []


def _of_ordinary(formula: Formula, identity: Identity) -> list[Message]:
    """Neither isotopes nor water of crystallisation make a poison harmless."""
    parent, water = split_hydrate(unlabelled(formula))
    if parent != formula:
        identity = identify(parent)
    entry = identity.substance or substance_written(_ENTRY_FOR.get(identity.text, ""))
    if entry:
        return _inherited(entry, wet=bool(water))
    found = _by_family(parent, identity, wet=bool(water))
    if len(parent.parts) > 1 and not identity.name:
        for part in parent.parts:
            piece = Formula([part]).species()
            found += _by_family(piece, identify(piece), wet=True) if len(piece.atoms) > 1 else []
    return found


def _inherited(entry: Substance, wet: bool) -> list[Message]:
    if not entry.safety or (wet and entry.formula in _table()["dry_entries"].split()):
        return []
    return [Message("hazards.as-for", formula=parse(entry.formula), warning=entry.safety)]


def _by_family(formula: Formula, identity: Identity, wet: bool) -> list[Message]:
    found = []
    for rule in _table()["rule"]:
        if _fits(rule, formula, identity) and not _held_back(rule, identity, wet):
            sources = [elements()[symbol].name for symbol in formula.atoms if symbol in _listed(rule, "contains")]
            found.append(Message(f"hazards.{rule['says']}", sources=sources))
    return found


def _listed(rule: Rule, field: str) -> list[str]:
    groups = resource_toml("lessons", "salts.toml")["groups"]
    return [each for word in rule.get(field, "").split() for each in groups.get(word, word).split()]


def _fits(rule: Rule, formula: Formula, identity: Identity) -> bool:
    symbols = {element_of(key).symbol for key in formula.atoms}
    if identity.text in _listed(rule, "formulas"):
        return True
    if len(symbols) == 1 and not formula.charge:
        return symbols <= set(_listed(rule, "elements"))
    if symbols & set(_listed(rule, "contains")) or _has_ions(rule, identity):
        return True
    if "made_of" in rule:
        return symbols == set(_listed(rule, "made_of")) and not formula.charge
    if "written" in rule and not identity.name:
        return bool(re.search(rule["written"], identity.text))
    states = rule.get("state", {})
    return any(_in_state(formula, identity, symbol, state) for symbol, state in states.items() if symbol in symbols)


def _in_state(formula: Formula, identity: Identity, symbol: str, state: int) -> bool:
    numbers = (number for assignment in oxidation_numbers(formula, identity) for number in assignment.numbers)
    return any((number.symbol, number.value) == (symbol, state) for number in numbers)


def _has_ions(rule: Rule, identity: Identity) -> bool:
    """An acid is not one of its own salts."""
    if identity.kind == "acid":
        return False
    salt = identity.salt
    ions = [*(ion for ion, _ in identity.ions), *((salt.cation, salt.anion) if salt else ()), identity.ion]
    keys = {ion.key for ion in ions if ion}
    # LiCoO2 holds lithium and oxide ions, but it is not lithium oxide.
    partnered = "cations" not in rule or (len(keys) == 2 and bool(keys & set(_listed(rule, "cations"))))
    return partnered and bool(keys & set(_listed(rule, "anions")))


def _held_back(rule: Rule, identity: Identity, wet: bool) -> bool:
    if identity.text in _listed(rule, "unless") or (wet and rule.get("dry")):
        return True
    return bool(rule.get("dissolved")) and in_water(identity).solubility == "insoluble"
