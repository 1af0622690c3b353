"""A quiz dealt from a ladder: its roles, and the cards of its deck."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from chemforest.chemistry.notation import parse
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.substances.entries import substances
from chemforest.chemistry.substances.salts import salt_of, school_salts
from chemforest.core.messages import Bilingual
from chemforest.ladders.ladder import Cards, Ladder, Role
from chemforest.teaching.glossary import Term, glossary
from chemforest.teaching.questions.reactions import Reaction, reactions, reactions_among
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species

# With no topic: what the game itself teaches. Ten questions have each kind once.
USUAL_KINDS = ("role", "complete", "winner", "dead", "best", "formula", "name", "atoms", "mass", "choose-formula")


class LadderSource(NamedTuple):
    ladder: Ladder
    any_reaction: bool = False  # also those with substances that a teacher's table lacks

    @property
    def name(self) -> Bilingual:
        return self.ladder.name

    def setting(self, rng: random.Random, conventions: Conventions | None) -> Setting:
        return LadderSetting(self, rng, conventions or Conventions("school"))


class LadderSetting(Setting):
    usual_kinds = USUAL_KINDS
    kinds_on_a_subject = ("formula", "name", "role", "choose-formula", "atoms", "mass")
    kinds = (
        *("role", "complete", "winner", "dead", "best", "wild", "formula", "choose-formula", "name", "atoms", "mass"),
        *("ions", "split", "bonding", "amount", "balance"),
    )

    def __init__(self, source: LadderSource, rng: random.Random, conventions: Conventions) -> None:
        self.source, self.ladder = source, source.ladder
        super().__init__([Species(role.formula, role.name) for role in self.ladder.roles], rng, conventions)
        self.roles = {role.formula: role for role in self.ladder.roles}
        self.elements = [Species(card) for card in self.ladder.deck]
        self._deck = Counter(self.ladder.deck)
        self._in_a_role: dict[Cards, bool] = {}

    @cached_property
    def by_formula(self) -> dict[str, Species]:
        return {species.formula: species for species in self.substances}

    @cached_property
    def ions(self) -> Sequence[Species]:  # type: ignore[override]
        salts = filter(None, (salt_of(role.parsed) for role in self.ladder.roles))
        return [*dict.fromkeys(Species(str(ion.formula)) for salt in salts for ion in (salt.cation, salt.anion))]

    @cached_property
    def terms(self) -> Sequence[Term]:  # type: ignore[override]
        return list(glossary().values())

    @cached_property
    def reactions(self) -> Sequence[Reaction]:  # type: ignore[override]
        own = {role.formula for role in self.ladder.roles}
        if self.ladder.level:
            return [each for each in reactions() if own.issuperset(each.formulas)]
        return reactions() if self.source.any_reaction else reactions_among(own)

    def reactions_with(self, formula: str) -> Sequence[Reaction]:
        found, deck = super().reactions_with(formula), self.ladder.deck.keys()
        return [each for each in found if all(parse(text).atoms.keys() <= deck for text in each.formulas)] or found

    def further_salts(self) -> Sequence[Species]:
        """The beginner's own salts all have one of each ion."""
        return _salts_of_its_ions(self.ladder) if self.ladder.level else ()

    def wider(self) -> Setting:
        """The beginner's ladder has no brackets to drop, so other school substances follow its own."""
        school = LadderSetting(self.source, self.rng, self.conventions)
        school.substances, school.roles, school.aim = _school_substances(), {}, self.aim
        return school

    @cached_property
    def playable(self) -> list[Role]:
        return [role for role in self.ladder.roles if self.can_lay(role)]

    def can_lay(self, role: Role) -> bool:
        """Whether the deck has its cards, and the ladder reads them as this role."""
        return self.can_deal(role.cards) and self.ladder.judge(role.cards).role is role

    def can_deal(self, cards: Sequence[str]) -> bool:
        return all(cards.count(card) <= self._deck[card] for card in set(cards))

    def is_in_a_role(self, cards: Sequence[str]) -> bool:
        """A quick look, for sifting columns: judging each against thousands of roles would take minutes."""
        column = tuple(sorted(cards))
        if column not in self._in_a_role:
            held = Counter(column).items()
            fits = (all(role.cards.count(card) >= count for card, count in held) for role in self.ladder.roles)
            self._in_a_role[column] = any(fits)
        return self._in_a_role[column]

    def rest_of_deck(self, cards: Sequence[str]) -> list[str]:
        """Shuffled, without these cards."""
        return self.shuffled((self._deck - Counter(cards)).elements())

    def near_misses(self, cards: Sequence[str], barred: Sequence[Role], count: int) -> list[Role]:
        """Other roles to show beside the right one. They share cards with it, so that a glance can't rule them out."""
        some = islice((role for role in self.drawn(self.playable) if role not in barred), 4 * count)
        return sorted(some, key=lambda role: len(set(role.cards) ^ set(cards)))[:count]

    def laid_out(self, cards: Sequence[str], role: Role) -> Cards:
        """The cards in an order that doesn't spell out the role's formula, where there is one."""
        order = list(dict.fromkeys(card for card in role.cards if card in cards))
        row = self.shuffled(cards)
        while len(order) > 1 and [card for card in dict.fromkeys(row) if card in order] == order:
            self.rng.shuffle(row)
        return tuple(row)


@cache
def _school_substances() -> tuple[Species, ...]:
    return tuple(Species(str(parse(substance.formula))) for substance in substances())


@cache
def _salts_of_its_ions(ladder: Ladder) -> tuple[Species, ...]:
    """The other real salts that the ions of its roles make."""
    own = [salt for role in ladder.roles if (salt := salt_of(role.parsed))]
    ions = {ion for salt in own for ion in (salt.cation, salt.anion)}
    salts = (salt for salt in school_salts() if salt not in own and {salt.cation, salt.anion} <= ions)
    return tuple(Species(str(salt.formula)) for salt in salts)
