"""Which picture a formula gets: a molecule, ions, a lattice, or its atoms unjoined where the structure isn't known."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from chemforest.chemistry.elements import DIATOMIC, element_of
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import number_text
from chemforest.chemistry.formulas.structure import Part
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.identity import Identity, identify, unit_of
from chemforest.chemistry.substances.ions import Ion
from chemforest.chemistry.substances.salts import split_hydrate
from chemforest.core.messages import Message
from chemforest.teaching.explanation.isotopes import isotopes_in, symbol_text, unlabelled
from chemforest.teaching.explanation.kinds import element_kind
from chemforest.teaching.particles.arranging import alternated, as_crystal, in_rows, packed, scattered
from chemforest.teaching.particles.pieces import Cut, Piece, WrittenSymbol
from chemforest.teaching.particles.shapes import Box, Particle, atom, box_of
from chemforest.teaching.particles.structures import network_of, structure_of, whole_molecule

MOST_ATOMS = 90
_MOST_LOOSE = 40
_MOST_ELEMENTS = 24
_LONGEST_FORMULA = 80
_MOST_IN_A_CRYSTAL_UNIT = 3
_ION_RADII = {True: 38, False: 48}  # by whether it is positive: an atom shrinks when it loses electrons
_LOOSE_GAP = 34


@dataclass(frozen=True)
class Picture:
    """`kind` is molecule, ion, ions, crystal, metal, network, gas, atom, loose or tally."""

    formula: Formula  # as it is usually written, which is the spelling that `pieces` has
    kind: str
    particles: tuple[Particle, ...]
    pieces: tuple[Piece, ...]
    caption: Message
    notes: tuple[Message, ...] = ()  # what the drawing simplifies

    @property
    def box(self) -> Box:
        return box_of(self.particles)


def picture_of(formula: Formula, identity: Identity | None = None) -> Picture:
    """The substance as it really is. Pass `identity` where a name was given, since isomers share a formula."""
    formula, identity = _usual(formula, identity)
    if bulk := _in_bulk(formula, identity):
        # It shows more atoms than the formula counts, so no piece of the formula can point at its own.
        return replace(bulk, pieces=())
    return _one_unit(formula, identity)


def unit_picture(formula: Formula) -> Picture:
    """Exactly the atoms of the formula, for counting them: a metal is one atom. A number in front is left out."""
    unit = unit_of(formula)
    usual, identity = _usual(unit, None)
    if usual.atoms != unit.atoms:
        usual, identity = unit, Identity(str(unit))
    return _one_unit(usual, identity, doubling=False)


def crystal_picture(unit: Picture) -> Picture | None:
    """A simple ionic solid's formula unit, over and over."""
    if unit.kind != "ions" or len(unit.particles) > _MOST_IN_A_CRYSTAL_UNIT:
        return None
    identity = identify(unlabelled(unit.formula))
    if identity.status != "known" or identity.bonding != "ionic" or identity.water:
        return None
    small = all(len(particle.balls) <= 2 for particle in unit.particles)
    if not small and len(unit.particles) > 2:
        return None
    particles = as_crystal(unit.particles, 3 if small and len(unit.particles) == 2 else 2, 4 if small else 3)
    return Picture(unit.formula, "crystal", tuple(particles), (), Message("pictures.crystal"))


def _usual(formula: Formula, identity: Identity | None) -> tuple[Formula, Identity]:
    formula = unit_of(formula)
    if isotopes_in(formula):
        # Only in the usual order can a label be put on the right atom.
        ordinary = unlabelled(formula)
        found = identify(ordinary)
        return formula, found if found.text == str(ordinary) else Identity(str(formula))
    identity = identity or identify(formula)
    if not identity.name:
        return formula, identity
    usual = parse(identity.text)
    written = identify(usual).name
    is_isomer = not written or written.text != identity.name.text
    return usual, Identity(identity.text) if is_isomer else identity


def _in_bulk(formula: Formula, identity: Identity) -> Picture | None:
    if network := network_of(identity.text):
        patch, note = network
        return _picture(formula, "network", [patch], Message("pictures.network"), [note])
    if (whole := whole_molecule(identity.text)) and (structure := structure_of(whole)):
        caption = Message("pictures.whole-molecule", molecule=parse(whole), formula=formula)
        return _picture(formula, "molecule", [structure.particle], caption, [structure.note])
    if list(formula.atoms.values()) != [1] or formula.charge or isotopes_in(formula):
        return None
    element = element_of(identity.text)
    if element_kind(element) == "metal":
        liquid = bool(identity.substance and identity.substance.state == "liquid")
        caption = Message("pictures.liquid-metal" if liquid else "pictures.metal")
        return _picture(formula, "metal", packed(element.symbol, liquid), caption)
    if element_kind(element) == "noble-gas":
        return _picture(formula, "gas", scattered(element.symbol), Message("pictures.gas"))
    return None


def _one_unit(formula: Formula, identity: Identity, doubling: bool = True) -> Picture:
    if len(str(formula)) > _LONGEST_FORMULA or sum(formula.atoms.values()) > MOST_ATOMS:
        return _tally(formula)
    dry, water = split_hydrate(unlabelled(formula))
    if doubling and water.denominator == 2 and identity.status == "known":
        first, second = formula.parts
        formula = Formula([Part(first.units, 2), Part(second.units, int(water * 2))])
    if any(source.atoms.denominator != 1 for source in Cut(formula).sources):
        return _tally(formula)
    real = identity.status in ("known", "solution")
    return (_joined(formula, identity, str(dry)) if real else None) or _loose(formula, identity)


def _joined(formula: Formula, identity: Identity, dry: str) -> Picture | None:
    units = int(formula.coefficient)
    waters = [_drawn("H2O")] * int(identity.water * units)
    if identity.ion:
        structure = structure_of(identity.ion.key)
        caption = Message("pictures.ion" if structure else "pictures.simple-ion")
        return _picture(formula, "ion", [_ion(identity.ion)], caption, [structure and structure.note])
    if (structure := structure_of(dry)) and not formula.charge:
        molecule, *waters = _sourced(formula, [structure.particle, *waters])
        caption = Message("pictures.molecule-with-water" if waters else "pictures.molecule")
        return _finished(formula, "molecule", in_rows([molecule], waters), caption, [structure.note])
    if not identity.ions or identity.bonding not in ("ionic", "partly-covalent"):
        return None
    as_written = sorted(identity.ions, key=lambda counted: dry.find(counted[0].text))
    sourced = _sourced(formula, [*(_ion(ion) for ion, count in as_written for _ in range(count * units)), *waters])
    positive = [particle for particle in sourced if particle.charge > 0]
    negative = [particle for particle in sourced if particle.charge < 0]
    particles = in_rows(alternated([positive, negative]), [particle for particle in sourced if not particle.charge])
    listed = [Message("explain.so-many", count=count * units, what=ion) for ion, count in as_written]
    key = "pictures.ions-with-water" if waters else "pictures.ions"
    caption = Message(key if identity.bonding == "ionic" else "pictures.ions-on-paper", ions=listed)
    notes = [structure.note for ion, _ in as_written if (structure := structure_of(ion.key))]
    return _finished(formula, "ions", particles, caption, notes)


def _drawn(key: str) -> Particle:
    structure = structure_of(key)
    assert structure is not None
    return structure.particle


def _ion(ion: Ion) -> Particle:
    if structure := structure_of(ion.key):
        return structure.particle
    return Particle((atom(ion.text)._replace(radius=_ION_RADII[ion.charge > 0]),), charge=ion.charge)


def _loose(formula: Formula, identity: Identity) -> Picture:
    if sum(formula.atoms.values()) > _MOST_LOOSE:
        return _tally(formula)
    symbols = [element_of(source.key).symbol for source in Cut(formula).sources for _ in range(int(source.atoms))]
    particles = in_rows([Particle((atom(symbol),)) for symbol in symbols], gap=_LOOSE_GAP)
    if len(symbols) != 1 or formula.charge:
        return _picture(formula, "loose", particles, Message("pictures.loose"))
    element = element_of(symbols[0])
    joins_up = identity.kind != "isotope" and symbols[0] not in DIATOMIC and element_kind(element) != "short-lived"
    caption = Message("pictures.atom", name=element.name)
    return _picture(formula, "atom", particles, caption, ["alone" if joins_up else None])


def _tally(formula: Formula) -> Picture:
    """One atom of each element, with how many it stands for."""
    cut = Cut(formula) if len(str(formula)) <= _LONGEST_FORMULA else None
    particles = []
    for key, count in list(formula.atoms.items())[:_MOST_ELEMENTS]:
        sources = [source for source in cut.sources if source.key == key] if cut else []
        pieces = tuple(sorted({piece for source in sources for piece in source.pieces}))
        times = number_text(count)
        ball = atom(element_of(key).symbol)._replace(label=symbol_text(key), pieces=pieces)
        particles.append(Particle((ball._replace(times=times if len(times) <= 6 else f"{float(count):.1e}"),)))
    notes = (Message("pictures.first-elements", count=_MOST_ELEMENTS),) if len(formula.atoms) > _MOST_ELEMENTS else ()
    placed = tuple(in_rows(particles, gap=2 * _LOOSE_GAP))
    return Picture(formula, "tally", placed, tuple(cut.pieces) if cut else (), Message("pictures.tally"), notes)


def _picture(
    formula: Formula, kind: str, particles: Sequence[Particle], caption: Message, notes: Sequence[str | None] = ()
) -> Picture:
    return _finished(formula, kind, _sourced(formula, particles), caption, notes)


def _finished(
    formula: Formula, kind: str, particles: Sequence[Particle], caption: Message, notes: Sequence[str | None]
) -> Picture:
    if any(stick.depth for particle in particles for stick in particle.sticks):
        notes = ["depth", *notes]
    said = tuple(Message(f"pictures.note-{note}") for note in dict.fromkeys(notes) if note)
    return Picture(formula, kind, tuple(particles), tuple(Cut(formula).pieces), caption, said)


def _sourced(formula: Formula, particles: Sequence[Particle]) -> list[Particle]:
    """Each element's atoms take its places in the formula in turn, and go round again in a lattice."""
    turns: dict[str, Iterator[WrittenSymbol]] = {
        symbol: cycle(each) for symbol, each in Cut(formula).by_element().items()
    }
    sourced = []
    for particle in particles:
        sources = [next(turns[ball.symbol]) for ball in particle.balls]
        pairs = zip(particle.balls, sources, strict=True)
        balls = tuple(ball._replace(label=source.label, pieces=source.pieces) for ball, source in pairs)
        sourced.append(replace(particle, balls=balls))
    return sourced
