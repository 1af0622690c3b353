"""Faults that keep a role out of the game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.formula import Formula, FormulaError
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.look_alikes import is_known
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.core.text import shorten
from chemforest.ladders.tables.diagnostics import Diagnostic, diagnostic
from chemforest.ladders.tables.draft import MOST_CARDS_IN_A_ROLE, Entry

_SURE_SLIPS = ("wrong-case", "zero-for-o", "superscript-count", "name-not-formula")


@dataclass(frozen=True, slots=True)
class ReadRole:
    """An entry whose formula can be laid in cards."""

    entry: Entry
    rung: int
    formula: Formula
    cards: Mapping[str, int]

    def render(self, lang: Language) -> str:
        return shorten(self.formula.unicode())

    @property
    def position(self) -> Message:
        """Where another role's diagnostic says that this one stands."""
        line = self.entry.place.line
        return (
            Message("tables.on-line", line=line, rung=self.rung) if line else Message("tables.on-rung", rung=self.rung)
        )


def read_role(entry: Entry, rung: int) -> ReadRole | Diagnostic:
    place, written = entry.place, shorten(entry.formula)
    try:
        formula = parse(entry.formula)
    except FormulaError as error:
        return _bad_formula(entry, error)
    if formula.charge:
        return diagnostic("tables.charged-role", place, formula=written)
    if any(count.denominator != 1 for count in formula.atoms.values()):
        return diagnostic("tables.fractional-role", place, formula=written)
    if formula.coefficient != 1 and len(formula.parts) == 1:
        species = str(formula.species())
        message = Message("tables.coefficient-role", formula=written, species=shorten(species))
        return Diagnostic(message, place, suggestions=(species,))
    if any(key not in elements() for key in formula.atoms):
        return diagnostic("tables.isotope-role", place, formula=written)
    cards = {card: int(count) for card, count in formula.atoms.items()}
    if (size := sum(cards.values())) > MOST_CARDS_IN_A_ROLE:
        return diagnostic("tables.role-too-large", place, formula=written, count=size, limit=MOST_CARDS_IN_A_ROLE)
    return ReadRole(entry, rung, Formula(formula.parts) if formula.state else formula, cards)


def _bad_formula(entry: Entry, error: FormulaError) -> Diagnostic:
    meant = error.suggestions
    certain = len(meant) == 1 and error.code in _SURE_SLIPS and is_known(meant[0])
    advice = Message("tables.write-instead", formulas=meant) if meant else Message("tables.write-a-formula")
    message = Message("tables.bad-formula", formula=shorten(entry.formula), cause=error, advice=advice)
    return Diagnostic(message, entry.place, certain, meant)


def without_repeats(roles: Sequence[ReadRole]) -> tuple[list[ReadRole], list[Diagnostic]]:
    """Of roles with the same cards, the higher counts, as in the game."""
    by_text: dict[str, ReadRole] = {}
    by_cards: dict[object, ReadRole] = {}
    kept, faults = [], []
    for role in roles:
        place = role.entry.place
        same = by_text.setdefault(str(role.formula), role)
        twin = by_cards.setdefault(role.formula.composition, role)
        if same is not role:
            faults.append(diagnostic("tables.duplicate-role", place, fixable=True, role=role, position=same.position))
        elif twin.rung != role.rung:
            faults.append(diagnostic("tables.same-cards", place, role=role, other=twin, position=twin.position))
        else:
            kept.append(role)
            if twin is not role:
                faults.append(diagnostic("tables.twin-roles", place, role=role, other=twin))
    return kept, faults


def out_of_reach(roles: Sequence[ReadRole], deck: Mapping[str, int | None]) -> Iterator[Diagnostic]:
    """A card whose count is faulty has been reported already, so it counts as plentiful."""
    held = Counter({card: copies or MOST_CARDS_IN_A_ROLE for card, copies in deck.items()})
    for role in roles:
        short = {card: count - held[card] for card, count in role.cards.items() if count > held[card]}
        if short:
            key = "tables.needs-wildcard" if sum(short.values()) == 1 else "tables.not-in-deck"
            lacks = [Message("tables.shortage", card=card, needed=role.cards[card], held=held[card]) for card in short]
            yield diagnostic(key, role.entry.place, role=role, lacks=lacks, cards=copies_text(short))


def copies_text(cards: Mapping[str, int]) -> list[Message]:
    return [Message("tables.copies", card=card, count=count) for card, count in cards.items()]
