"""The sentences about what kind of thing a substance is, and how it is held together."""

from chemforest.chemistry.elements import DIATOMIC, Element
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.identity import Identity
from chemforest.chemistry.substances.salts import split_hydrate
from chemforest.core.messages import Message
from chemforest.teaching.explanation.facts import Facts
from chemforest.teaching.explanation.warnings import isomer_list

_METALLOIDS = ("B", "Si", "Ge", "As", "Sb", "Te")
_NOBLE_GASES = ("He", "Ne", "Ar", "Kr", "Xe", "Rn")
# Too little of astatine, and of the elements past einsteinium, has been made to see what they are like.
_LAST_SEEN = 99
_LIGANDS = ("NH3", "H2O")


def about_kind(facts: Facts) -> list[Message]:
    identity = facts.subject.identity
    kind = identity.kind
    if kind == "element" and facts.element:
        kind = "atom" if facts.element.symbol in DIATOMIC else element_kind(facts.element)
    lines = [Message(f"explain.kind-{kind}")] if kind and kind != "isotope" else []
    if identity.bonding == "ionic":
        lines += _ionic(identity)
    elif identity.bonding:
        lines.append(Message(f"explain.bonding-{identity.bonding}"))
    return lines + [Message("explain.has-isomers", isomers=isomer_list(facts))] * bool(facts.isomers and identity.name)


def element_kind(element: Element) -> str:
    """metal, non-metal, metalloid, noble-gas or short-lived."""
    if element.number > _LAST_SEEN or element.symbol in ("At", "Fr"):
        return "short-lived"
    if element.symbol in _METALLOIDS:
        return "metalloid"
    return "noble-gas" if element.symbol in _NOBLE_GASES else "metal" if element.metal else "non-metal"


def _ionic(identity: Identity) -> list[Message]:
    """A hydrate or an ammine complex does hold molecules."""
    held = [text for text in _LIGANDS if f"({text})" in identity.text]
    if split_hydrate(parse(identity.text))[1]:
        held.append("H2O")
    if identity.status == "solution":
        lead = Message("explain.bonding-ionic-dissolved")
    elif held:
        lead = Message("explain.bonding-ionic-holding", molecules=list(map(parse, dict.fromkeys(held))))
    else:
        lead = Message("explain.bonding-ionic")
    groups = [ion for ion, _ in identity.ions if sum(parse(ion.text).atoms.values()) > 1]
    return [lead, Message("explain.bonding-inside-ions", ions=groups)] if groups else [lead]
