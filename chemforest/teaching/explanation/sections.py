"""An explanation in words: a title, warnings, and sections of paragraphs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chemforest.chemistry.elements import DIATOMIC, Element
from chemforest.chemistry.formulas.rendering import number_text
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.identity import Identity
from chemforest.chemistry.substances.ions import ions_written
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.teaching.explanation.charges import about_ions, about_oxidation
from chemforest.teaching.explanation.facts import Facts
from chemforest.teaching.explanation.hazards import safety_of
from chemforest.teaching.explanation.kinds import about_kind
from chemforest.teaching.explanation.places import Place, card_texts
from chemforest.teaching.explanation.sign_by_sign import how_to_read

_BRIEF = ("teacher", "card", "ions", "appearance", "found", "safety", "caveat")

_MOST_OTHER_NAMES = 4
_HIRAGANA = re.compile("[ぁ-ん]")
_REAL_ENOUGH = ("labelled", "isomers", "organic")
_SHELLS = (2, 8, 8, 2)


class Section(NamedTuple):
    """`key` names its heading in the catalogue. The table of masses goes before the paragraphs of "mass"."""

    key: str
    paragraphs: Sequence[object]

    @property
    def heading(self) -> Message:
        return Message(f"explain.heading-{self.key}")


def sections_of(facts: Facts) -> list[Section]:
    identity = facts.subject.identity
    entry = identity.substance
    has_ions = identity.ions or identity.ion
    written: dict[str, Sequence[object]] = {
        "teacher": _from_the_teacher(facts.places),
        "reading": how_to_read(facts.subject),
        "atom": _atom(facts, facts.element) if facts.element else [],
        "mass": _mass(facts),
        "kind": about_kind(facts) + ([] if has_ions else about_ions(identity)),
        "ions": about_ions(identity) if has_ions else [],
        "oxidation": about_oxidation(facts),
        "appearance": [entry.appearance, Message(f"explain.state-{entry.state}")] if entry else [],
        "water": _water(facts),
        "found": [entry.found] if entry else [],
        "safety": safety_of(facts.subject),
        "caveat": [entry.caveat] if entry and entry.caveat else [],
        "facts": entry.facts if entry else [],
        "card": card_texts(facts.element.symbol) if facts.element and any(p.cards for p in facts.places) else [],
        "game": _game(facts),
    }
    return [Section(key, paragraphs) for key, paragraphs in written.items() if paragraphs]


def brief_sections_of(facts: Facts) -> list[Section]:
    """A few sentences, for the middle of a game. No warning is left out."""
    wanted = _BRIEF if facts.subject.identity.substance else (*_BRIEF, "kind")
    kept = [section for section in sections_of(facts) if section.key in wanted]
    return [Section(key, paragraphs if key == "safety" else paragraphs[:2]) for key, paragraphs in kept]


def other_names(identity: Identity, lang: Language) -> list[str]:
    """The written aliases that tell a reader something new: no readings, and no "hydrogen gas"."""
    if not identity.substance:
        return []
    name = _letters(identity.substance.name.render(lang))
    aliases = [alias for alias in identity.substance.aliases if alias.isascii() == (lang == "en")]
    new = [alias for alias in aliases if name not in _letters(alias) and not _HIRAGANA.search(alias)]
    return new[:_MOST_OTHER_NAMES]


def weight_text(weight: float) -> str:
    return f"{weight:.3f}".rstrip("0").rstrip(".")


def place_text(place: Place) -> Message:
    title = place.title if place.title.en else Message("explain.your-table")
    parts = [Message("explain.on-rung", rung=place.rung, rungs=place.rungs)] if place.rung else []
    parts += [Message("explain.cards-in-deck", count=place.cards)] if place.cards else []
    return Message("explain.place", title=title, what=parts or Message("explain.no-role"))


def _letters(name: str) -> str:
    return re.sub(r"\([IV]+\)|\s", "", name)


def _from_the_teacher(places: Sequence[Place]) -> list[object]:
    names = [Message("explain.teacher-calls-it", name=place.name) for place in places if place.name]
    return [*names, *(place.note for place in places if place.note)]


def _atom(facts: Facts, element: Element) -> list[Message]:
    formula, identity = facts.subject.formula, facts.subject.identity
    if list(formula.atoms.values()) != [1]:
        return []
    electrons = element.number - int(formula.charge)
    lines = [Message("explain.protons", name=element.name, number=element.number, electrons=electrons)]
    if 0 < electrons <= sum(_SHELLS) and element.number <= sum(_SHELLS):
        shells = [min(room, electrons - sum(_SHELLS[:index])) for index, room in enumerate(_SHELLS)]
        lines.append(Message("explain.shells", shells=[count for count in shells if count > 0]))
    if identity.kind == "isotope":
        lines.append(Message("explain.about-isotopes"))
    elif not formula.charge:
        formed = [ion for ion in ions_written(element.symbol) if ion.school]
        lines += [Message("explain.forms-ions", ions=formed)] if formed else []
    if element.symbol in DIATOMIC and not formula.charge:
        lines.append(Message("explain.goes-in-pairs", name=element.name, molecule=parse(f"{element.symbol}2")))
    return lines


def _mass(facts: Facts) -> list[object]:
    if not facts.shares:
        return []
    terms = [
        ("" if share.atoms == 1 else f"{number_text(share.atoms)} × ") + facts.conventions.weight_text(share.key)
        for share in facts.shares
    ]
    total = weight_text(facts.molar_mass)
    working = total if [share.atoms for share in facts.shares] == [1] else f"{' + '.join(terms)} = {total}"
    as_written = facts.subject.identity.status == "absent" or (facts.doubt and facts.doubt.reason not in _REAL_ENOUGH)
    mass = Message("explain.mass-as-written" if as_written else "explain.molar-mass", working=working)
    atoms = Message("explain.atoms-in-all", count=number_text(sum(share.atoms for share in facts.shares)))
    return [
        *[atoms] * (len(facts.shares) > 1),
        mass,
        facts.conventions.weights_statement(facts.subject.formula),
        *_gas(facts),
    ]


def _gas(facts: Facts) -> list[Message]:
    if facts.gas_density is None:
        return []
    working = f"{weight_text(facts.molar_mass)} ÷ {facts.conventions.molar_volume:g} = {facts.gas_density:#.3g}"
    return [facts.conventions.molar_volume_statement(), Message("explain.gas-density", working=working)]


def _water(facts: Facts) -> list[object]:
    identity, (solubility, rule, equation) = facts.subject.identity, facts.water
    lines: list[object] = []
    if identity.substance:
        lines.append(identity.substance.in_water)
    elif solubility:
        lines += [Message(f"explain.water-{solubility}"), rule]
    elif equation:
        lines.append(Message("explain.weak-acid" if "<=>" in equation.text else "explain.strong-acid"))
    elif identity.status == "known" and len(facts.shares) > 1 and not identity.ion:
        lines.append(Message("explain.water-unsettled"))
    return [line for line in (*lines, equation) if line]


def _game(facts: Facts) -> list[Message]:
    places = facts.places
    if not any(place.rung or place.cards or place.level is None for place in places):
        return [Message("explain.on-no-ladder")] if facts.subject.identity.substance else []
    return [*map(place_text, places), *[Message("explain.rung-one")] * any(place.rung for place in places)]
