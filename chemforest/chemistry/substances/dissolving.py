"""What a substance does in water: its solubility by the school rules, and the equation."""

import re
from typing import NamedTuple

from chemforest.chemistry.formulas.parser import parse
from chemforest.chemistry.formulas.rendering import number_text, subscript, superscript
from chemforest.chemistry.formulas.structure import Count
from chemforest.chemistry.substances.identity import Identity
from chemforest.chemistry.substances.ions import ion_keyed, ions_written
from chemforest.chemistry.substances.name_rules import naming_table
from chemforest.chemistry.substances.pair_rules import solubility_rules
from chemforest.chemistry.substances.salts import Salt, pair, pairs_among
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual

_SIGNS = {"+": "+", "->": "→", "<=>": "⇌"}
_SIMPLE_TERM = re.compile(r"(?P<number>\d*)(?P<body>[A-Z(\[][\w()\[\]]*)(?:\^(?P<charge>\d*[+-]))?")
# What a negative ion becomes when it takes H⁺ from water.
_WITH_HYDROGEN = {
    "H^-": "H2",
    "N^3-": "NH3",
    "NH2^-": "NH3",
    "P^3-": "PH3",
    "S^2-": "H2S",
    "C2^2-": "C2H2",
    "O2^2-": "H2O2",
}


class WaterEquation(NamedTuple):
    text: str  # with spaces round each sign, as `balance` reads it

    def render(self, lang: Language) -> str:
        return " ".join(_SIGNS.get(word) or _term_text(word) for word in self.text.split())

    @property
    def terms(self) -> list[str]:
        return [word for word in self.text.split() if word not in _SIGNS]


def _term_text(term: str) -> str:
    """3SO₄²⁻ for 3SO4^2-. Parsing an ion would load Lark, and nearly double the time of `explain NaCl`."""
    if not (simple := _SIMPLE_TERM.fullmatch(term)):
        return parse(term).unicode()
    return simple["number"] + subscript(simple["body"]) + superscript(simple["charge"] or "")


class InWater(NamedTuple):
    solubility: str | None = None  # soluble, slightly-soluble, insoluble or reacts
    rule: Bilingual | None = None
    equation: WaterEquation | None = None


def in_water(identity: Identity) -> InWater:
    """A written entry wins over the rules. Whatever neither settles is None."""
    if identity.status not in ("known", "solution") or identity.text == "NH4OH":
        return InWater()
    substance = identity.substance
    solubility, rule = _of_ions(identity) if identity.kind != "acid" else (None, None)
    if substance and substance.solubility != solubility:
        solubility, rule = substance.solubility, None
    text = (substance and substance.water_equation) or _equation(identity, solubility)
    return InWater(solubility, rule, WaterEquation(text) if text else None)


def by_the_rules(salt: Salt) -> tuple[str | None, Bilingual | None]:
    rule = next((rule for rule in solubility_rules() if rule.fits(salt.text, salt.cation, salt.anion)), None)
    return (rule.verdict, rule.why) if rule and rule.verdict != "unsettled" else (None, None)


def _of_ions(identity: Identity) -> tuple[str | None, Bilingual | None]:
    """A double salt such as alum is settled only where the rules agree on every pair of its ions."""
    verdicts = [by_the_rules(salt) for salt in pairs_among([ion for ion, _ in identity.ions])]
    return verdicts[0] if len({solubility for solubility, _ in verdicts}) == 1 else (None, None)


def _equation(identity: Identity, solubility: str | None) -> str | None:
    salt = identity.salt
    if identity.kind == "acid":
        return _ionising(salt, identity.text) if salt else None
    if solubility == "reacts":
        return _reacting(salt) if salt and not identity.water else None
    # Mercury(II) chloride dissolves as molecules.
    if solubility not in ("soluble", "slightly-soluble") or not identity.ions or identity.text == "HgCl2":
        return None
    products = [_term(count, ion.key) for ion, count in identity.ions]
    products += [_term(identity.water, "H2O")] if identity.water else []
    return f"{identity.text} {'->' if solubility == 'soluble' else '<=>'} {' + '.join(products)}"


def _ionising(acid: Salt, text: str) -> str | None:
    if text in naming_table()["strong_acids"].split():
        return f"{text} -> {_term(acid.cations, 'H^+')} + {acid.anion.key}"
    if acid.cations == 1:
        return None if text in ("HSCN", "HIO3", "HIO4") else f"{text} <=> H^+ + {acid.anion.key}"
    first_step = ions_written(f"H{acid.anion.text}") if acid.cations == 2 else ()
    return f"{text} <=> H^+ + {first_step[0].key}" if first_step else None


def _reacting(salt: Salt) -> str | None:
    hydroxide = _term(salt.cations, pair(salt.cation, ion_keyed("OH^-")).text)
    if salt.anion.key == "O^2-":
        return f"{salt.text} + {_term(salt.anions, 'H2O')} -> {hydroxide}"
    if salt.anion.key not in _WITH_HYDROGEN:
        return None
    water = _term(salt.cations * salt.cation.charge, "H2O")
    return f"{salt.text} + {water} -> {hydroxide} + {_term(salt.anions, _WITH_HYDROGEN[salt.anion.key])}"


def _term(count: Count, text: str) -> str:
    return text if count == 1 else number_text(count) + text
