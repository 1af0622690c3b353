"""An explanation as JSON. Its keys and codes are the same in both languages."""

from typing import Any

from chemforest.chemistry.formulas.structure import json_number
from chemforest.chemistry.substances.name_rules import ion_name
from chemforest.core.language import Language
from chemforest.core.messages import Message, render
from chemforest.teaching.explanation.facts import Facts
from chemforest.teaching.explanation.hazards import safety_of
from chemforest.teaching.explanation.sections import sections_of
from chemforest.teaching.explanation.warnings import warnings_of
from chemforest.teaching.glossary import Term

_WRITTEN = ("appearance", "in_water", "found", "caveat")


def lookup_json(terms: list[Term], facts: Facts | None, lang: Language) -> dict[str, Any]:
    """A word alone has no formula, and is its own name."""
    substance = explanation_json(facts, lang) if facts else {"formula": None, "name": terms[0].name.render(lang)}
    return {**substance, "terms": [term.to_json(lang) for term in terms]}


def explanation_json(facts: Facts, lang: Language) -> dict[str, Any]:
    def text(value: object) -> str | None:
        return None if value is None else render(value, lang)

    formula, identity = facts.subject.formula, facts.subject.identity
    name, entry, doubt = identity.name, identity.substance, facts.doubt
    safety = safety_of(facts.subject)
    own = next((place for place in facts.places if place.level is None), None)
    return {
        "formula": str(formula),
        "name": text(name or (own.name if own and not (doubt and doubt.slip) else None)),
        "names": name and {"en": name.text.en, "ja": name.text.ja},
        "reading": name and name.reading,
        "status": identity.status,
        "reason": doubt and doubt.reason,
        "likely": str(doubt.slip.likely) if doubt and doubt.slip else None,
        "warnings": [text(warning) for warning in warnings_of(facts)],
        "isomers": [{"formula": each, "name": text(its_name)} for each, its_name in facts.isomers],
        "atoms": {key: json_number(count) for key, count in formula.atoms.items()},
        "charge": json_number(formula.charge),
        "molar_mass": facts.molar_mass,
        "weights": {share.key: share.weight for share in facts.shares},
        "mass_shares": {share.key: share.fraction for share in facts.shares},
        "gas_density": facts.gas_density,
        "kind": identity.kind,
        "bonding": identity.bonding,
        "state": entry and entry.state,
        "ions": [
            {"formula": str(ion.formula), "name": text(ion_name(ion)), "charge": ion.charge, "count": count}
            for ion, count in identity.ions
        ],
        "oxidation_numbers": _oxidation_numbers(facts),
        "solubility": facts.water.solubility,
        "water_equation": facts.water.equation and facts.water.equation.text,
        **{key: text(entry and getattr(entry, key)) for key in _WRITTEN},
        "safety": text(Message("common.sentences", sentences=safety) if safety else None),
        "rungs": {place.level or "table": place.rung for place in facts.places},
        "table": own and {"name": text(own.name), "note": text(own.note)},
        "sections": {section.key: list(map(text, section.paragraphs)) for section in sections_of(facts)},
        "notes": [note.to_json(lang) for note in facts.subject.notes],
    }


def _oxidation_numbers(facts: Facts) -> dict[str, list[int | float]]:
    """A list for each element, since one may be in two states: N in NH4NO3 has [-3, 5]."""
    found: dict[str, list[int | float]] = {}
    for number in (number for assignment in facts.oxidation for number in assignment.numbers):
        values = found.setdefault(number.symbol, [])
        values += {json_number(number.value)} - set(values)
    return found
