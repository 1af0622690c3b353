"""From what was typed, such as "dilute sulfuric acid + Zn" or "銅と酸素", to reagents."""

import re
from dataclasses import replace
from typing import NamedTuple

from chemforest.chemistry.elements import DIATOMIC
from chemforest.chemistry.equations import Term
from chemforest.chemistry.equations.words import read_species
from chemforest.chemistry.formulas.spelling import STATE, STATE_WORD
from chemforest.chemistry.formulas.structure import Count
from chemforest.chemistry.notation import parse
from chemforest.chemistry.reactions.prediction import MEANS, Means
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.chemistry.reactions.tables import table
from chemforest.chemistry.substances.lookup.name_search import everyday_meaning, identity_named
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold_name, narrow

MOST_CHARACTERS = 300
MOST_REAGENTS = 4

_ARROW = re.compile(r"\s*(?:<?[-=]+>|[→⟶⇒⇌⇄]|\s=(?=\s|$)|=\s*\??$)")
# A plus with no substance after it is a charge.
_PLUS = rf"\+(?=\s*(?!{STATE})[\w(\[])|\s\+\s*$"
_JOINT = re.compile(rf"{_PLUS}|\s(?:and|with|plus)\s|(?<![ぁ-ん])と|と(?![ぁ-ん])|、|,\s", re.IGNORECASE)
_STATE = re.compile(rf"\s*\(({STATE_WORD})\)$")
_STATES = ("aq", "s", "l", "g")
_OPPOSITES = {"excess": "limited", "limited": "excess"}


class Mixture(NamedTuple):
    reagents: tuple[Reagent, ...]
    amounts: tuple[Count, ...]  # the numbers that were written in front
    notes: tuple[Message, ...]
    by: Means | None


def read_mixture(typed: str) -> Mixture:
    """Raises ChemforestError for a piece that is neither a formula nor a name."""
    if len(typed) > MOST_CHARACTERS:
        raise ChemforestError("formula.too-long", limit=MOST_CHARACTERS)
    left, *right = _ARROW.split(narrow(typed), maxsplit=1)
    notes = [Message("react.left-side-only")] if right and right[0].strip(" ?") else []
    left, done = _without_what_is_done(left.strip())
    pieces = [piece.strip() for piece in _JOINT.split(left)]
    pieces += ["O2"] if done == "burning" and len(pieces) == 1 else []
    if not all(pieces):
        raise ChemforestError("react.missing-substance")
    if len(pieces) > MOST_REAGENTS:
        raise ChemforestError("react.too-many", limit=MOST_REAGENTS)
    reagents, amounts = zip(*(_read(piece, notes) for piece in pieces), strict=True)
    by = next((each for each in MEANS if each == done), None)
    return Mixture(_with_opposites(reagents), amounts, tuple(notes), by)


def _without_what_is_done(text: str) -> tuple[str, str | None]:
    for done, pattern in table("done").items():
        rest, count = re.subn(pattern, "", text, flags=re.I)
        if count:
            return rest, done
    return text, None


def _with_opposites(reagents: tuple[Reagent, ...]) -> tuple[Reagent, ...]:
    """Of two substances, too little of one is an excess of the other."""
    said = [(each, word) for each in reagents for word in each.qualifiers if word in _OPPOSITES]
    if len(reagents) != 2 or len(said) != 1:
        return reagents
    measured, word = said[0]
    return tuple(
        each if each is measured else replace(each, qualifiers=each.qualifiers | {_OPPOSITES[word]})
        for each in reagents
    )


def _read(piece: str, notes: list[Message]) -> tuple[Reagent, Count]:
    bare, said = _without_qualifiers(piece)
    said |= {word for word, names in table("implied").items() if fold_name(bare) in map(fold_name, names)}
    written = _substance(bare, notes)
    formula = written.formula
    said |= _without_qualifiers(f"{written.remark} {formula}")[1] if written.remark else set()
    if str(formula) in DIATOMIC:
        molecule = parse(f"{formula}2")
        notes.append(Message("react.read-as-molecule", atom=formula, molecule=molecule))
        formula = molecule
    state = written.state or next((state for state in _STATES if state in said), None)
    if not state and "dilute" in said and formula.atoms.keys() != {"H", "O"}:
        state = "aq"
    return Reagent(formula, state, frozenset(said.difference(_STATES))), written.coefficient


def _without_qualifiers(piece: str) -> tuple[str, set[str]]:
    """Takes off a state symbol and words such as "hot concentrated", unless the whole is a name."""
    said: set[str] = set()
    if state := _STATE.search(piece):
        piece = piece[: state.start()]
        said.add(state[1])
    while not identity_named(piece):
        found = ((word, re.subn(pattern, "", piece, flags=re.I)) for word, pattern in table("qualifiers").items())
        word, rest = next(((word, rest) for word, (rest, count) in found if count and rest.strip()), (None, piece))
        if not word:
            break
        piece = rest.strip()
        said.add(word)
    return piece, said


def _substance(text: str, notes: list[Message]) -> Term:
    for formula, names in table("mixtures").items():
        if fold_name(text) in map(fold_name, names):
            return Term(parse(formula))
    term, remarks = read_species(text)
    notes += remarks
    meaning = everyday_meaning(text)
    return replace(term, state="aq") if meaning and meaning[1] == "solution" else term
