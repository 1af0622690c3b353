"""Warnings about roles that the game can use, but that are probably not what the teacher meant."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import or_
from typing import cast

from chemforest.chemistry.elements import element_of
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.spelling import on_the_line
from chemforest.chemistry.formulas.structure import count_atoms
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.look_alikes import is_known
from chemforest.chemistry.substances.lookup.naming import formula_named, name_of, substance_of
from chemforest.chemistry.substances.lookup.slips import Slip, slip_in
from chemforest.core.messages import Message
from chemforest.core.text import fold, fold_name, shorten
from chemforest.ladders.tables.diagnostics import Diagnostic, diagnostic
from chemforest.ladders.tables.draft import MOST_CARDS_IN_A_ROLE
from chemforest.ladders.tables.reading.wording import read_rank
from chemforest.ladders.tables.role_checks import ReadRole, copies_text

_OXIDATION_STATE = re.compile(r"\([ivx]+\)")
_LONGEST_HALF = 16


def chemistry_warnings(role: ReadRole) -> Iterator[Diagnostic]:
    entry = role.entry
    if slip := next((note for note in role.formula.notes if note.code == "likely-slip"), None):
        likely = cast(Sequence[object], slip.arguments["likely"])
        message = Message("tables.likely-slip", formula=str(role.formula), likely=likely)
        yield Diagnostic(message, entry.place, suggestions=tuple(map(str, likely)))
    elif wrong := slip_in(role.formula):
        yield _implausible(role, wrong)
    elif halves := _run_together(role.formula):
        reason, advice = Message("tables.run-together", halves=halves), Message("tables.write-apart", halves=halves)
        yield diagnostic(
            "tables.implausible-formula", entry.place, role=role, reason=reason, advice=advice, halves=halves
        )
    for name in dict.fromkeys((entry.name.en, entry.name.ja) if entry.name else ()):
        place = entry.name_place or entry.place
        if read_rank(name) is not None and not name.isalpha():
            yield diagnostic("tables.number-as-name", place, name=shorten(name), role=role)
        elif other := _other_substance(name, role.formula):
            yield diagnostic("tables.name-mismatch", place, name=shorten(name), other=other, role=role)


def _implausible(role: ReadRole, slip: Slip) -> Diagnostic:
    reason = Message("tables.usually-written", likely=slip.likely)
    if slip.salt:
        reason = Message("tables.ions-give", cation=slip.salt.cation, anion=slip.salt.anion, likely=slip.likely)
    advice = Message("tables.write-unless-real", formula=str(slip.likely))
    if slip.likely.charge:
        reason, advice = Message("tables.is-an-ion", ion=slip.likely), Message("tables.fix-charged-role")
    message = Message("tables.implausible-formula", role=role, reason=reason, advice=advice)
    return Diagnostic(message, role.entry.place, suggestions=() if slip.likely.charge else (str(slip.likely),))


def _run_together(formula: Formula) -> tuple[str, str] | None:
    """FeOCuO is a valid formula, but is two compounds that lost their separator."""
    text = str(formula)
    cuts = ((text[:cut], text[cut:]) for cut in range(2, min(len(text), _LONGEST_HALF)) if text[cut].isupper())
    halves = next((pair for pair in cuts if all(_is_known_compound(half) for half in pair)), None)
    return halves if halves and not name_of(formula) else None


def _is_known_compound(text: str) -> bool:
    return sum(map(str.isupper, text)) > 1 and is_known(text)


def _other_substance(name: str, formula: Formula) -> Formula | None:
    """What the name really is, if that is known and is something else. Nicknames are free."""
    named = formula_named(name) or (parse(on_the_line(name)) if len(name) > 1 and _is_formula(name) else None)
    if named is None or _is_called(formula, name):
        return None
    if named.composition == formula.composition:
        isomers = substance_of(named), substance_of(formula)
        return named if all(isomers) and isomers[0] != isomers[1] else None
    # Crystals go by the name of their salt: copper sulfate for CuSO4·5H2O.
    return None if dict(named.atoms) == count_atoms(formula.parts[0].units) else named


def _is_formula(name: str) -> bool:
    return name.isascii() and name.isalnum() and is_known(name)


def _is_called(formula: Formula, name: str) -> bool:
    """A name may leave out the oxidation state, as the published ones do: 硫酸鉄 is either sulfate of iron."""
    known = name_of(formula)
    names = [*known.accepted] if known else []
    if len(formula.atoms) == 1:
        element = element_of(next(iter(formula.atoms)))
        names += [element.name.en, element.name.ja]
    return any(fold_name(name) in (fold_name(each), fold_name(_OXIDATION_STATE.sub("", fold(each)))) for each in names)


def weaker_than_their_parts(roles: Sequence[ReadRole]) -> Iterator[Diagnostic]:
    """`roles` are strongest first. A set of them is an integer with a bit for each, so no pair is ever compared."""
    exactly: dict[str, list[int]] = defaultdict(lambda: [0] * (MOST_CARDS_IN_A_ROLE + 2))
    first_of_rung: dict[int, int] = {}
    for index, role in enumerate(roles):
        first_of_rung.setdefault(role.rung, index)
        for card, count in role.cards.items():
            exactly[card][count] |= 1 << index
    at_least = {card: list(accumulate(reversed(sets), or_))[::-1] for card, sets in exactly.items()}
    everyone = (1 << len(roles)) - 1
    at_most = {card: [everyone ^ more for more in sets[1:]] for card, sets in at_least.items()}
    for role in roles:
        parts = (1 << first_of_rung[role.rung]) - 1
        for card, sets in at_most.items():
            parts &= sets[role.cards.get(card, 0)]
            if not parts:
                break
        if parts:
            part = roles[(parts & -parts).bit_length() - 1]
            added = copies_text(Counter(role.cards) - Counter(part.cards))
            yield diagnostic(
                "tables.weaker-than-its-part",
                role.entry.place,
                role=role,
                part=part,
                position=part.position,
                cards=added,
            )
