"""Real school substances that a deck can build and its ladder lacks, each with the rung that its rarity earns."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.entries import substances
from chemforest.chemistry.substances.identity import identify
from chemforest.chemistry.substances.salts import school_salts
from chemforest.core.messages import Bilingual
from chemforest.ladders.ladder import Ladder, Role
from chemforest.ladders.odds import chance, chances
from chemforest.ladders.tables.draft import MOST_CARDS_IN_A_ROLE


class Addition(NamedTuple):
    formula: Formula
    name: Bilingual
    chance: Fraction
    rung: int  # the one to join
    described: bool  # lessons/ has a written entry, so it is a textbook substance


def additions(ladder: Ladder, drawn: int) -> list[Addition]:
    """Strongest first. None has the cards of a role, or of another addition."""
    odds = chances(ladder, drawn)
    counts = {role: Counter(role.cards) for role in ladder.roles}
    taken: set[object] = {frozenset(count.items()) for count in counts.values()}
    found = []
    for formula in _candidates():
        cards = Counter({card: int(count) for card, count in formula.atoms.items()})
        if formula.composition in taken or cards - Counter(ladder.deck) or cards.total() > MOST_CARDS_IN_A_ROLE:
            continue
        identity = identify(formula)
        if identity.name and (identity.substance or identity.status == "known"):
            taken.add(formula.composition)
            rarity = chance(cards.elements(), ladder.deck, drawn)
            rung = _rung_earned(ladder, odds, rarity, _open_rungs(counts, cards, len(ladder.rungs)))
            found.append(Addition(formula, identity.name.text, rarity, rung, identity.substance is not None))
    return sorted(found, key=lambda addition: (addition.rung, addition.chance))


def _candidates() -> Iterator[Formula]:
    formulas = [*(parse(substance.formula) for substance in substances()), *(salt.formula for salt in school_salts())]
    return (each for each in formulas if not each.charge and all(n.denominator == 1 for n in each.atoms.values()))


def _open_rungs(counts: Mapping[Role, Counter[str]], cards: Counter[str], rungs: int) -> range:
    """No lower than a role that it contains, and no higher than one that contains it."""
    lowest = min((role.rung for role, count in counts.items() if count <= cards), default=rungs)
    highest = max((role.rung for role, count in counts.items() if count >= cards), default=1)
    return range(min(highest, lowest), lowest + 1)


def _rung_earned(ladder: Ladder, odds: Mapping[Role, Fraction], rarity: Fraction, allowed: range) -> int:
    """Where the fewest likelier roles stand above it and rarer ones below; of those, beside the nearest chance."""
    likelier_above, rarer_below = 0, sum(other < rarity for other in odds.values())
    costs = {}
    for number, rung in enumerate(ladder.rungs, 1):
        rarer_below -= sum(odds[role] < rarity for role in rung)
        costs[number] = (likelier_above + rarer_below, min(abs(odds[role] - rarity) for role in rung))
        likelier_above += sum(odds[role] > rarity for role in rung)
    return min(allowed, key=costs.__getitem__)
