"""The sentences about ions and oxidation numbers."""

from collections.abc import Iterable

from chemforest.chemistry.formulas.structure import Count
from chemforest.chemistry.substances.identity import Identity
from chemforest.chemistry.substances.ions import NUMERALS, Ion, ions
from chemforest.chemistry.substances.name_rules import ion_name
from chemforest.chemistry.substances.oxidation import Assignment
from chemforest.chemistry.substances.salts import Salt, pairs_among
from chemforest.core.messages import Message
from chemforest.teaching.explanation.facts import Facts

_EXAMPLE_PARTNERS = ("Na^+", "Ca^2+", "Cl^-", "SO4^2-")


def signed(number: Count) -> str:
    """+2, −1, 0 or +8/3."""
    return ("+" if number > 0 else "−" if number < 0 else "") + str(abs(number))


def charge_sum(terms: Iterable[tuple[Count, Count]]) -> str:
    """From counts and charges: (+2) + 2 × (−1) = 0."""
    listed = list(terms)
    shown = [f"({signed(charge)})" if count == 1 else f"{count} × ({signed(charge)})" for count, charge in listed]
    return f"{' + '.join(shown)} = {signed(sum(count * charge for count, charge in listed))}"


def salt_sum(salt: Salt) -> str:
    return charge_sum([(salt.cations, salt.cation.charge), (salt.anions, salt.anion.charge)])


def about_ions(identity: Identity) -> list[Message]:
    salt = identity.salt
    if identity.ion:
        return _partners(identity.ion)
    if not identity.ions:
        return _numeral(identity)
    listed = [_counted(ion, count) for ion, count in identity.ions]
    acid = identity.kind == "acid" or bool(salt and salt.standing == "acid")
    if acid:
        lead = "explain.ions-of-acid"
    elif identity.bonding == "ionic":
        lead = "explain.ions"
    else:
        lead = "explain.ions-on-paper"
    total = charge_sum((count, ion.charge) for ion, count in identity.ions)
    lines = [Message(lead, ions=listed), Message("explain.charges-cancel", sum=total)]
    if salt and not acid:
        lines.append(_ratio(salt))
        bracketed = [ion for ion, _ in identity.ions if f"({ion.text})" in identity.text]
        lines += [Message("explain.why-brackets", ions=bracketed)] if bracketed else []
    return lines + _numeral(identity)


def about_oxidation(facts: Facts) -> list[Message]:
    if facts.element and not facts.subject.formula.charge:
        return [Message("explain.oxidation-of-element")] if facts.subject.identity.substance else []
    lines = [Message("explain.oxidation-if-real")] if facts.oxidation and facts.doubt else []
    lines += map(_assignment, facts.oxidation)
    averaged = {number.symbol: None for each in facts.oxidation for number in each.numbers if number.average}
    return lines + [Message("explain.oxidation-average", symbols=list(averaged))] * bool(averaged)


def _counted(ion: Ion, count: int) -> Message:
    return Message("explain.counted-ion", count=count, ion=ion, name=ion_name(ion))


def _ratio(salt: Salt) -> Message:
    if salt.cations == salt.anions:
        return Message("explain.ratio-equal")
    return Message("explain.ratio", cations=salt.cations, cation=salt.cation, anions=salt.anions, anion=salt.anion)


def _numeral(identity: Identity) -> list[Message]:
    salt, name = identity.salt, identity.name
    if not salt or not name or not salt.cation.metal:
        return []
    numeral = f"({NUMERALS[salt.cation.state]})"
    if numeral not in name.text.en or numeral not in name.text.ja or "(" in salt.anion.name.en:
        return []
    return [Message("explain.why-numeral", numeral=numeral, metal=salt.cation.metal.name, state=salt.cation.state)]


def _partners(ion: Ion) -> list[Message]:
    few = [each for each in ions() if each.school and (each == ion or each.key in _EXAMPLE_PARTNERS)]
    salts = [salt for salt in pairs_among(few) if salt.standing == "ionic" and ion in (salt.cation, salt.anion)]
    return [
        Message(
            "explain.with-partner",
            partner=salt.anion if ion.charge > 0 else salt.cation,
            formula=salt.formula,
            sum=salt_sum(salt),
        )
        for salt in salts
    ]


def _assignment(assignment: Assignment) -> Message:
    fixed, solved = (
        [f"{number.symbol} {signed(number.value)}" for number in assignment.numbers if number.solved == wanted]
        for wanted in (False, True)
    )
    total = charge_sum((number.atoms, number.value) for number in assignment.numbers)
    if not fixed and assignment.numbers[0].atoms == 1:
        return Message("explain.oxidation-of-ion", solved=solved)
    if not fixed:
        return Message("explain.oxidation-shared", solved=solved, sum=total)
    working = Message("explain.oxidation", fixed=fixed, solved=solved, sum=total)
    return Message("explain.oxidation-within", ion=assignment.ion, working=working) if assignment.ion else working
