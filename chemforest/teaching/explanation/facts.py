"""Everything that can be worked out about a subject."""

from typing import TYPE_CHECKING, NamedTuple

from chemforest.chemistry.elements import Element, element_of
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.structure import Count
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.substances.dissolving import InWater, in_water
from chemforest.chemistry.substances.identity import identify
from chemforest.chemistry.substances.oxidation import Assignment, OxidationNumber, oxidation_numbers, too_high
from chemforest.core.messages import Bilingual
from chemforest.teaching.explanation.isotopes import isotopes_in, unlabelled
from chemforest.teaching.explanation.places import Place, places_of
from chemforest.teaching.explanation.subject import Subject

if TYPE_CHECKING:
    from chemforest.chemistry.substances.lookup.slips import Slip
    from chemforest.ladders.ladder import Ladder

_NEVER_BOND = ("He", "Ne", "Ar")


class Share(NamedTuple):
    key: str
    atoms: Count
    weight: float
    fraction: float


class Doubt(NamedTuple):
    """Why a formula has no name: a slip's reason, or labelled, noble, too-high, isomers, bonds, organic or unlisted."""

    reason: str
    slip: "Slip | None" = None
    ordinary: Formula | None = None  # the same substance without its isotope labels
    excess: OxidationNumber | None = None


class Facts(NamedTuple):
    subject: Subject
    conventions: Conventions
    molar_mass: float
    shares: tuple[Share, ...]
    doubt: Doubt | None
    isomers: tuple[tuple[str, Bilingual], ...]
    oxidation: tuple[Assignment, ...]
    water: InWater
    element: Element | None  # where the subject is one element, as an atom, a molecule or an ion
    places: tuple[Place, ...]

    @property
    def gas_density(self) -> float | None:
        """In g/L, by the molar volume, for a substance whose entry says that it is a gas."""
        entry = self.subject.identity.substance
        return self.molar_mass / self.conventions.molar_volume if entry and entry.state == "gas" else None


def facts_of(subject: Subject, ladder: "Ladder | None" = None, conventions: Conventions | None = None) -> Facts:
    conventions = conventions or Conventions()
    formula, identity = subject.formula, subject.identity
    mass = conventions.molar_mass(formula)
    weights = {key: conventions.weight(key) for key in formula.atoms}
    shares = tuple(Share(key, count, weights[key], weights[key] * count / mass) for key, count in formula.atoms.items())
    doubt = _doubt(formula) if identity.status == "unknown" else None
    countable = identity.status != "absent" and not (doubt and (doubt.slip or doubt.reason == "bonds"))
    element = element_of(next(iter(formula.atoms))) if len(formula.atoms) == 1 and identity.name else None
    return Facts(
        subject,
        conventions,
        mass,
        shares,
        doubt,
        _isomers(subject) if not doubt or doubt.reason in ("isomers", "organic") else (),
        oxidation_numbers(formula, identity) if countable else (),
        in_water(identity),
        element,
        places_of(subject, ladder),
    )


def _doubt(formula: Formula) -> Doubt:
    from chemforest.chemistry.notation.suggestions import slip_notes
    from chemforest.chemistry.substances.isomers import bonds_work_out, is_organic, only_counts_atoms
    from chemforest.chemistry.substances.lookup.slips import slip_in

    if isotopes_in(formula):
        ordinary = unlabelled(formula)
        return Doubt("labelled", ordinary=ordinary) if identify(ordinary).status == "known" else Doubt("unlisted")
    if slip := slip_in(formula):
        return Doubt(slip.reason, slip)
    if len(formula.atoms) > 1 and not formula.charge and set(formula.atoms) & set(_NEVER_BOND):
        return Doubt("noble")
    if not is_organic(formula) or formula.charge or len(formula.parts) > 1:
        excess = too_high(formula) if len(formula.parts) == 1 and not slip_notes(str(formula)) else None
        return Doubt("too-high" if excess else "unlisted", excess=excess)
    if not bonds_work_out(formula):
        return Doubt("bonds")
    return Doubt("isomers" if only_counts_atoms(formula) else "organic")


def _isomers(subject: Subject) -> tuple[tuple[str, Bilingual], ...]:
    atoms, name = subject.formula.atoms, subject.identity.name
    if "H" not in atoms or atoms.get("C", 0) < 2:
        return ()
    from chemforest.chemistry.substances.lookup.real_compounds import named_compounds_with

    return tuple((text, each) for text, each in named_compounds_with(atoms) if not (name and each == name.text))
