"""A table that is being edited. It may have faults, and each role has a key that edits leave alone."""

from dataclasses import dataclass
from itertools import count

from chemforest.core.messages import Bilingual, Message
from chemforest.ladders.tables.checking import Report, check
from chemforest.ladders.tables.decks import symbol_meant
from chemforest.ladders.tables.diagnostics import Place
from chemforest.ladders.tables.draft import DeckEntry, Draft, Entry

NO_TEXT = Bilingual("", "")


@dataclass(frozen=True)
class SketchedRole:
    key: int
    formula: str  # as typed
    name: Bilingual = NO_TEXT
    note: Bilingual = NO_TEXT


@dataclass(frozen=True)
class SketchedCard:
    key: int
    card: str  # as typed
    copies: str


@dataclass(frozen=True)
class Sketch:
    name: Bilingual = NO_TEXT
    rungs: tuple[tuple[SketchedRole, ...], ...] = ()  # strongest first, and none is empty
    deck: tuple[SketchedCard, ...] = ()
    remarks: tuple[str, ...] = ()  # the comments of the file that it came from
    next_key: int = 1

    @classmethod
    def of(cls, draft: Draft, first_key: int = 1) -> "Sketch":
        """A draft with no deck gets the one that it would be played with."""
        keys = count(first_key)
        rungs = tuple(
            tuple(SketchedRole(next(keys), each.formula, each.name or NO_TEXT, each.note or NO_TEXT) for each in rung)
            for rung in draft.rungs()
        )
        if draft.deck is None:
            cards = [(card, str(copies)) for card, copies in check(draft, advise=False).deck.items()]
        else:
            cards = [(symbol_meant(each.card) or each.card, each.copies) for each in draft.deck]
        deck = tuple(SketchedCard(next(keys), *card) for card in cards)
        return cls(draft.name or NO_TEXT, rungs, deck, tuple(draft.remarks), next(keys))

    @property
    def roles(self) -> list[SketchedRole]:
        return [role for rung in self.rungs for role in rung]

    def rung_of(self, key: int) -> int:
        """0 where no role has the key."""
        return next((number for number, rung in enumerate(self.rungs, 1) for role in rung if role.key == key), 0)

    def draft(self) -> Draft:
        """The text of each place in it, and so of each diagnostic's, is the key of a role or a card."""
        entries = [
            Entry(role.formula, rank, Place(None, str(role.key)), _text(role.name), _text(role.note))
            for rank, rung in enumerate(self.rungs, 1)
            for role in rung
        ]
        deck = [DeckEntry(each.card, each.copies, Place(None, str(each.key))) for each in self.deck]
        name = _text(self.name)
        return Draft(name or Message("tables.stored-table"), name, entries, deck, remarks=list(self.remarks))

    def report(self, *, advise: bool = True) -> Report:
        return check(self.draft(), advise=advise)


def _text(text: Bilingual) -> Bilingual | None:
    return text if text.en else None
