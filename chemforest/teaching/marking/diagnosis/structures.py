"""Names the mistake in a formula that parses, from how its structure differs from the right one's."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from chemforest.chemistry.elements import element_of, symbols_in
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import number_text, superscript
from chemforest.chemistry.formulas.structure import Group, Part, Unit, count_atoms
from chemforest.chemistry.substances.entries import substance_written
from chemforest.chemistry.substances.ions import Ion
from chemforest.chemistry.substances.salts import salt_of
from chemforest.core.messages import Message
from chemforest.teaching.marking.diagnosis.ionic import ion_mistake, salt_mistake
from chemforest.teaching.marking.forms.spellings import is_organic, is_spelling, spellings_of
from chemforest.teaching.marking.marks import Mark, wrong

_MOST_DIFFERENCES = 4
_MOST_UNITS = 20


def diagnose(expected: Formula, written: Formula) -> Mark:
    """`written` is known to be no true spelling of `expected`."""
    if len(expected.parts) > 1 and written.parts[1:] == expected.parts[1:]:
        head, written_head = Formula(expected.parts[:1]), Formula(written.parts[:1])
        if not is_spelling(head, written_head):
            inner = diagnose(head, written_head)
            whole = Message("marking.answer-is", expected=expected)
            return wrong(inner.mistake, "common.sentences", sentences=[inner.feedback, whole])
    if len(expected.parts) > 1 and is_spelling(Formula(expected.parts[:1]), Formula(written.parts[:1])):
        rest = "·".join(Formula([part]).unicode() for part in expected.parts[1:])
        return wrong(None, "marking.other-hydrate", rest=rest, expected=expected)
    if len(expected.parts) == 1 < len(written.parts) and is_spelling(expected, Formula(written.parts[:1])):
        return wrong(None, "marking.no-hydrate", expected=expected)
    for recognise in _RECOGNISERS:
        if mark := recognise(expected, written):
            return mark
    return atoms_differ(expected, written)


def atoms_differ(expected: Formula, written: Formula) -> Mark:
    has, needs = written.atoms, expected.atoms
    differences = [
        Message("marking.other-count", symbol=key, has=number_text(has[key]), needs=number_text(needs[key]))
        for key in needs
        if key in has and has[key] != needs[key]
    ][:_MOST_DIFFERENCES]
    if missing := [key for key in needs if key not in has]:
        differences.append(Message("marking.missing-atoms", symbols=_shown(missing)))
    if extra := [key for key in has if key not in needs]:
        differences.append(Message("marking.extra-atoms", symbols=_shown(extra)))
    if not differences:
        return wrong(None, "marking.same-atoms", expected=expected)
    said = [Message("marking.atoms-differ", written=written, differences=differences, expected=expected)]
    if entry := substance_written(str(written)):
        said.insert(0, Message("marking.other-substance", formula=written, name=entry.name))
    return wrong(None, "common.sentences", sentences=said)


def _shown(keys: Sequence[str]) -> list[str]:
    """The isotope 2H as ²H, since 2H would read as two atoms."""
    return [superscript(key) for key in keys]


def without_brackets(formula: Formula) -> str:
    return re.sub(r"[()\[\]{}]", "", str(formula.species()))


def _coefficient(expected: Formula, written: Formula) -> Mark | None:
    if written.coefficient == 1 or expected.coefficient != 1:
        return None
    species = written.species()
    if written.atoms != expected.atoms and is_spelling(expected, species):
        return wrong("needless-coefficient", "marking.needless-coefficient", written=written, expected=expected)
    if expected.atoms == written.atoms or _has_a_count_in_front(expected, written):
        return wrong(
            "coefficient-for-subscript",
            "marking.coefficient-for-subscript",
            written=written,
            count=number_text(written.coefficient),
            species=species,
            expected=expected,
        )
    return None


def _has_a_count_in_front(expected: Formula, written: Formula) -> bool:
    """2HO, 2CaCl and 2NH4SO4: the count of one atom or group has moved to the front."""
    units = expected.parts[0].units[:_MOST_UNITS]
    once = (
        Formula([Part((*units[:index], replace(unit, count=1), *units[index + 1 :]))])
        for index, unit in enumerate(units)
        if unit.count == written.coefficient
    )
    return any(each.atoms == written.species().atoms for each in once)


def _needless_brackets(expected: Formula, written: Formula) -> Mark | None:
    parts = [Part(_unwrapped(part.units), part.coefficient) for part in written.parts]
    plain = Formula(parts, int(written.species().charge))
    if parts != list(written.parts) and is_spelling(expected, plain):
        return wrong("needless-brackets", "marking.needless-brackets", expected=expected)
    return None


def _unwrapped(units: Sequence[Unit]) -> tuple[Unit, ...]:
    """Without the brackets that have no count, or only one atom inside. A complex ion keeps its square ones."""
    kept: list[Unit] = []
    for unit in units:
        if not isinstance(unit, Group):
            kept.append(unit)
            continue
        inside = _unwrapped(unit.units)
        if unit.count == 1 and (unit.bracket == "(" or not _is_a_complex(unit)):
            kept += inside
        elif len(inside) == 1:
            kept.append(replace(inside[0], count=inside[0].count * unit.count))
        else:
            kept.append(replace(unit, units=inside))
    return tuple(kept)


def _is_a_complex(group: Group) -> bool:
    return any(element_of(key).metal for key in count_atoms(group.units))


def _missing_brackets(expected: Formula, written: Formula) -> Mark | None:
    for spelling in spellings_of(expected):
        group = _counted_group(spelling.parts[0].units)
        if group and written.atoms != expected.atoms and without_brackets(written) == without_brackets(spelling):
            return wrong("missing-brackets", "common.sentences", sentences=_why_brackets(spelling, group, written))
    return None


def _why_brackets(expected: Formula, group: Group, written: Formula) -> list[Message]:
    inside = Formula([Part(group.units)])
    count = number_text(group.count)
    salt = salt_of(Formula(expected.parts[:1]))
    if salt and inside.atoms in (salt.anion.formula.atoms, salt.cation.formula.atoms):
        other = salt.cation if inside.atoms == salt.anion.formula.atoms else salt.anion
        others = salt.cations if other is salt.cation else salt.anions
        key = "marking.one-ion" if others == 1 else "marking.one-ion-several"
        why = Message(key, group=inside, other=other.formula, others=others, count=count, expected=expected)
    else:
        why = Message("marking.one-group", group=inside, count=count, expected=expected)
    return [why, Message("marking.brackets-matter", written=written, group=inside)]


def _counted_group(units: Sequence[Unit]) -> Group | None:
    for unit in units:
        if isinstance(unit, Group) and (found := unit if unit.count != 1 else _counted_group(unit.units)):
            return found
    return None


def _missing_diatomic(expected: Formula, written: Formula) -> Mark | None:
    if expected.charge or written.charge or list(expected.species().atoms.values()) != [2]:
        return None
    if written.species().atoms == dict.fromkeys(expected.atoms, 1):
        return wrong("missing-diatomic", "marking.missing-diatomic", written=written.species(), expected=expected)
    return None


def _same_atoms(expected: Formula, written: Formula) -> Mark | None:
    if (written.atoms, written.charge, written.coefficient) != (expected.atoms, expected.charge, expected.coefficient):
        return None
    ours, theirs = (symbols_in(str(formula)) for formula in (expected, written))
    if is_organic(expected) and len(theirs) > len(written.atoms):
        return wrong("isomer", "marking.isomer", written=written, expected=expected)
    group = _counted_group(expected.parts[0].units)
    if group and not _counted_group(written.parts[0].units) and not is_organic(expected):
        return wrong("split-ion", "marking.split-ion", group=Formula([Part(group.units)]), expected=expected)
    if theirs == ours or (Counter(theirs) != Counter(ours) and list(written.atoms) == list(expected.atoms)):
        return None
    salt = salt_of(expected.species())
    if (
        salt
        and salt.cation.text != "H"
        and _starts_with(expected, salt.cation)
        and not _starts_with(written, salt.cation)
    ):
        ions = {"cation": salt.cation.formula, "anion": salt.anion.formula}
        return wrong("wrong-order", "marking.cation-first", expected=expected, **ions)
    return wrong("wrong-order", "marking.usual-order", expected=expected)


def _starts_with(formula: Formula, ion: Ion) -> bool:
    return without_brackets(formula).startswith(ion.text)


def _unreduced_ratio(expected: Formula, written: Formula) -> Mark | None:
    if written.atoms.keys() != expected.atoms.keys() or len(expected.atoms) < 2 or written.charge or expected.charge:
        return None
    factor, *others = {Fraction(written.atoms[key]) / count for key, count in expected.atoms.items()}
    if others or written.coefficient != 1:
        return None
    salt = salt_of(expected.species())
    if factor < 1 and not (salt and salt.cation.metal) and not substance_written(str(written)):
        return wrong(None, "marking.only-the-ratio", written=written, expected=expected)
    if factor <= 1 or factor.denominator != 1:
        return None
    if salt and salt.cation.text != "H":
        return wrong("unreduced-ratio", "marking.unreduced-ratio", written=written, factor=factor, expected=expected)
    if substance_written(str(written.species())):
        return None
    return wrong("unreduced-ratio", "marking.multiplied-molecule", written=written, factor=factor, expected=expected)


_RECOGNISERS: tuple[Callable[[Formula, Formula], Mark | None], ...] = (
    _coefficient,
    _needless_brackets,
    _missing_brackets,
    _missing_diatomic,
    _same_atoms,
    _unreduced_ratio,
    ion_mistake,
    salt_mistake,
)
