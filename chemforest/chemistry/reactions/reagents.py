"""A substance as it is put into a reaction, and the patterns by which a rule picks one out."""

from dataclasses import dataclass
from functools import cache, cached_property

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.reactions.tables import members, table
from chemforest.chemistry.substances.dissolving import in_water
from chemforest.chemistry.substances.gases import state_of
from chemforest.chemistry.substances.identity import Identity, identify
from chemforest.chemistry.substances.ions import Ion, ion_keyed
from chemforest.core.messages import Bilingual

_SYMBOLS = {"solid": "s", "liquid": "l", "gas": "g", "solution": "aq", "ion": "aq"}
_MOST_CARBONS_IN_A_GAS = 4
_MOST_CARBONS_IN_A_LIQUID = 16


@dataclass(frozen=True)
class Reagent:
    formula: Formula  # without coefficient and state
    state: str | None = None  # only where it was given
    qualifiers: frozenset[str] = frozenset()  # dilute, concentrated, excess, limited, hot

    @cached_property
    def identity(self) -> Identity:
        return identify(self.formula)

    @cached_property
    def text(self) -> str:
        """As the rules write it: S for S8."""
        return str(table("same_as").get(self.identity.text, self.identity.text))

    @property
    def is_real(self) -> bool:
        return self.identity.status in ("known", "solution") or self.text != self.identity.text or self._is_fuel

    @cached_property
    def solubility(self) -> str | None:
        return "soluble" if self.text in members("dissolved") else in_water(self.identity).solubility

    @property
    def cation(self) -> Ion | None:
        """The positive ion that it holds, or that it turns into."""
        return self._ion("cation_of") or (self.identity.salt.cation if self.identity.salt else None)

    @property
    def anion(self) -> Ion | None:
        return self._ion("anion_of") or (self.identity.salt.anion if self.identity.salt else None)

    @property
    def metal(self) -> str | None:
        return next((key for key in self.formula.atoms if key in elements() and elements()[key].metal), None)

    @cached_property
    def flags(self) -> frozenset[str]:
        """What a pattern can ask for with @."""
        holds = {
            "soluble": self.solubility == "soluble",
            "insoluble": self.solubility == "insoluble",
            "molten": self.state == "l" and state_of(self.formula) == "solid",
            "concentrated": self.state == "l" and self.identity.kind == "acid",
            "fuel": self._is_fuel,
        }
        given = {self.state} if self.state else set()
        return self.qualifiers | given | {flag for flag, true in holds.items() if true}

    def usual_state(self, wet: bool) -> str | None:
        """Its state symbol, in water or by itself. None where that isn't known."""
        if self.formula.charge:
            return "aq" if self.formula.atoms else None
        if wet and self.solubility == "soluble" and self.text not in members("bubbled"):
            return "aq"
        if wet and self.identity.kind == "salt" and not self.solubility:
            return None
        if state := state_of(self.formula):
            return _SYMBOLS[state]
        atoms = self.formula.atoms
        if self._is_fuel and "O" not in atoms and atoms["H"] >= 2 * atoms["C"]:
            return (
                "g" if atoms["C"] <= _MOST_CARBONS_IN_A_GAS else "l" if atoms["C"] <= _MOST_CARBONS_IN_A_LIQUID else "s"
            )
        return "s" if self.metal or self.text in table("same_as").values() else None

    def name(self, state: str | None) -> Bilingual:
        """HCl(aq) is hydrochloric acid. A substance with no name is called by its formula."""
        if state == "aq" and self.text in table("solution_names"):
            return Bilingual.of(table("solution_names")[self.text])
        return self.identity.name.text if self.identity.name else Bilingual.of(self.formula.unicode())

    def fits(self, pattern: str) -> bool:
        """lessons/reaction-rules/substances.toml says how a pattern is written."""
        return _pattern(pattern).fits(self)

    @cached_property
    def words(self) -> frozenset[str]:
        """Each word of a pattern that stands for it."""
        salt = self.identity.salt
        if not salt or self.identity.water or self.text != self.identity.text:
            return frozenset({"*", self.text})
        pairs = (f"{cation}/{anion}" for cation in ("*", salt.cation.key) for anion in ("*", salt.anion.key))
        return frozenset({"*", self.text, *pairs})

    def _ion(self, name: str) -> Ion | None:
        return ion_keyed(table(name)[self.text]) if self.text in table(name) else None

    @property
    def _is_fuel(self) -> bool:
        """Carbon, hydrogen and perhaps oxygen, in numbers that a molecule can have."""
        atoms = self.formula.atoms
        if self.formula.charge or not {"C", "H"} <= set(atoms) <= {"C", "H", "O"}:
            return False
        carbons, hydrogens = atoms["C"], atoms["H"]
        if any(count.denominator != 1 for count in atoms.values()) or hydrogens % 2 or hydrogens > 2 * carbons + 2:
            return False
        return self.identity.kind == "organic" or (carbons > 1 and atoms.get("O", 0) <= carbons)


@dataclass(frozen=True, slots=True)
class _Pattern:
    any_of: frozenset[str]
    none_of: frozenset[str]
    flags: tuple[frozenset[str], ...]  # one of each

    def fits(self, reagent: Reagent) -> bool:
        if self.any_of.isdisjoint(reagent.words) or not self.none_of.isdisjoint(reagent.words):
            return False
        if any(f"@{flag}" in self.none_of for flag in reagent.flags):
            return False
        return all(choice & reagent.flags for choice in self.flags)


@cache
def _pattern(text: str) -> _Pattern:
    words = text.split()
    wanted = [word for word in words if word[0] not in "!@"]
    excluded = [word[1:] for word in words if word[0] == "!"]
    flags = tuple(frozenset(word[1:].split("|")) for word in words if word[0] == "@")
    return _Pattern(_spelt_out(wanted or ["*"]), _spelt_out(excluded), flags)


def _spelt_out(words: list[str]) -> frozenset[str]:
    found: set[str] = set()
    for word in members(" ".join(words)):
        if "/" in word:
            cations, anions = (members(side.replace(",", " ")) for side in word.split("/"))
            found.update(f"{cation}/{anion}" for cation in cations for anion in anions)
        else:
            found.add(word)
    return frozenset(found)
