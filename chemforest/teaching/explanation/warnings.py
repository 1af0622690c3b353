"""What must be said first: that a formula is no substance, or more than one, or one that the rules can't vouch for."""

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.identity import Identity, identify
from chemforest.chemistry.substances.ions import ion_keyed
from chemforest.chemistry.substances.name_rules import naming_table
from chemforest.chemistry.substances.salts import Salt, pair
from chemforest.core.messages import Message
from chemforest.teaching.explanation.charges import salt_sum, signed
from chemforest.teaching.explanation.facts import Doubt, Facts


def warnings_of(facts: Facts) -> list[object]:
    formula, identity = facts.subject.formula, facts.subject.identity
    if facts.doubt:
        return list(_doubt(facts, facts.doubt))
    lines: list[object] = []
    if (
        identity.status != "known"
        and not identity.substance
        and not (identity.status == "solution" and identity.remark)
    ):
        doubtful_water = identity.water and identity.status == "unconfirmed"
        lines.append(Message(f"explain.status-{'hydrate' if doubtful_water else identity.status}", formula=formula))
    lines += [identity.remark] if identity.remark else []
    if identity.text != str(formula) and identity.name:
        lines.append(Message("explain.usually-written", formula=parse(identity.text)))
    return lines + _near_neighbours(identity)


def _near_neighbours(identity: Identity) -> list[Message]:
    """MgO2 is real, but a pupil who types it is usually after MgO."""
    if molecule := naming_table()["ratio_of"].get(identity.text):
        return [Message("explain.only-a-ratio", molecule=parse(molecule))]
    if identity.kind not in ("peroxide", "superoxide") or identity.substance or not identity.salt:
        return []
    return [Message("explain.not-the-oxide", oxide=pair(identity.salt.cation, ion_keyed("O^2-")).formula)]


def isomer_list(facts: Facts) -> list[Message]:
    return [
        Message("explain.named-formula", formula=parse(text), name=name)
        if text != facts.subject.identity.text
        else Message("explain.bare-name", name=name)
        for text, name in facts.isomers
    ]


def _doubt(facts: Facts, doubt: Doubt) -> list[Message]:
    formula = facts.subject.formula
    if doubt.ordinary:
        return [Message("explain.labelled", formula=doubt.ordinary, name=identify(doubt.ordinary).name)]
    if excess := doubt.excess:
        element = elements()[excess.symbol].name
        fault = Message("explain.doubt-too-high", formula=formula, element=element, number=signed(excess.value))
        return [fault, Message("explain.maybe-peroxide")] if formula.atoms.get("O", 0) > 1 else [fault]
    if not doubt.slip:
        lines = [Message(f"explain.doubt-{doubt.reason}", formula=formula)]
        return lines + [Message("explain.isomers-include", isomers=isomer_list(facts))] * bool(facts.isomers)
    salt, likely = doubt.slip.salt, doubt.slip.likely
    fault = _ratio_fault(facts, salt) if salt else Message(f"explain.slip-{doubt.reason}", formula=formula)
    name = identify(likely).name
    meant = Message("explain.named-formula", formula=likely, name=name) if name else likely
    caution = [Message("explain.could-be-real", formula=formula)] * doubt.slip.could_be_real
    return [fault, *caution, Message("explain.did-you-mean", meant=meant)]


def _ratio_fault(facts: Facts, salt: Salt) -> Message:
    key = "explain.slip-unreduced" if salt.balanced else "explain.slip-unbalanced"
    return Message(key, formula=facts.subject.formula, cation=salt.cation, anion=salt.anion, sum=salt_sum(salt))


def likely_meanings(facts: Facts) -> list[Formula]:
    """The formulas that a slip may have stood for, to offer in its place."""
    from chemforest.chemistry.substances.lookup.look_alikes import known_look_alikes

    if not facts.doubt:
        return []
    meant = list(map(parse, known_look_alikes(str(facts.subject.formula))))
    return meant or ([facts.doubt.slip.likely] if facts.doubt.slip else [])
