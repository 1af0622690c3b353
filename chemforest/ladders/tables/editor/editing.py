"""Changes to a sketch. Each gives a new sketch, and one whose role or card has gone changes nothing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.formula import FormulaError
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.naming import formula_named
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual
from chemforest.core.text import narrow, printable, shorten
from chemforest.ladders.tables.checking import check
from chemforest.ladders.tables.decks import card_counts, proposed_deck, symbol_meant, whole_copies
from chemforest.ladders.tables.draft import MOST_ROLES
from chemforest.ladders.tables.editor.sketch import NO_TEXT, Sketch, SketchedCard, SketchedRole
from chemforest.ladders.tables.fixing import corrected
from chemforest.ladders.tables.reading.role_lists import roles_in_cell

LONGEST_NAME = 200
LONGEST_NOTE = 2000


class Edit(NamedTuple):
    """One step, which a button can carry as text: `move 12 4.5`."""

    verb: str
    key: int = 0  # of a role or a card
    text: str = ""

    @classmethod
    def read(cls, written: str) -> "Edit":
        verb, key, text, *_ = *written.split(" ", 2), "", ""
        return cls(verb, int(key) if key.isdecimal() and len(key) < 10 else 0, text)

    def __str__(self) -> str:
        return f"{self.verb} {self.key} {self.text}".strip()

    def applied_to(self, sketch: Sketch) -> Sketch:
        return _VERBS[self.verb](sketch, self.key, self.text) if self.verb in _VERBS else sketch


def retitled(sketch: Sketch, typed: str, lang: Language) -> Sketch:
    if _is_same(typed, sketch.name.render(lang)):
        return sketch
    return replace(sketch, name=Bilingual.of(_line(typed, LONGEST_NAME)))


def with_texts(sketch: Sketch, key: int, name: str, note: str, lang: Language) -> Sketch:
    def change(role: SketchedRole) -> SketchedRole:
        texts = _retyped(role.name, name, lang, LONGEST_NAME), _retyped(role.note, note, lang, LONGEST_NOTE)
        return SketchedRole(role.key, role.formula, *texts)

    return _changed(sketch, key, change)


def _add(sketch: Sketch, rung: int, typed: str) -> Sketch:
    """Formulas or a name, to share `rung`. With none, they get a rung of their own, above every smaller role."""
    if not (text := _line(typed, LONGEST_NAME)):
        return sketch
    listed = [(str(named), "")] if (named := _by_name(text)) else [(r.formula, r.name) for r in roles_in_cell(text)]
    if len(sketch.roles) + len(listed) > MOST_ROLES:
        raise ChemforestError("editor.too-many-roles", limit=MOST_ROLES)
    new = [SketchedRole(key, each[0], Bilingual.of(each[1])) for key, each in enumerate(listed, sketch.next_key)]
    size = max(_size(role.formula) for role in new)
    smaller = (number for number, role in _ranked(sketch) if 0 < _size(role.formula) < size)
    place = rung or next(smaller, len(sketch.rungs) + 1 if size else 1) - 0.5
    grown = _from_ranks(sketch, [*_ranked(sketch), *((place, role) for role in new)])
    return replace(grown, next_key=sketch.next_key + len(new))


def _remove(sketch: Sketch, key: int, _: str) -> Sketch:
    rest = _from_ranks(sketch, [pair for pair in _ranked(sketch) if pair[1].key != key])
    return replace(rest, deck=tuple(card for card in sketch.deck if card.key != key))


def _respell(sketch: Sketch, key: int, typed: str) -> Sketch:
    def change(role: SketchedRole) -> SketchedRole:
        if _is_same(typed, role.formula):
            return role
        if not (formula := _line(typed, LONGEST_NAME)):
            raise ChemforestError("editor.empty-formula")
        return replace(role, formula=str(_by_name(formula) or formula))

    return _with_deck_to_match(sketch, _changed(sketch, key, change))


def _with_deck_to_match(before: Sketch, after: Sketch) -> Sketch:
    """A deck that was proposed for a slip, such as twenty H for H20, goes with it, unless it has been changed since."""
    proposal = check(replace(before.draft(), deck=None), advise=False)
    held = {card.card: whole_copies(card.copies) for card in before.deck}
    if proposal.deck_choice.source != "proposed" or proposal.deck != held:
        return after
    deck = check(replace(after.draft(), deck=None), advise=False).deck
    return after if deck == held else _with_deck(after, deck)


def _with_deck(sketch: Sketch, deck: Mapping[str, int]) -> Sketch:
    return _add_cards(replace(sketch, deck=()), 0, ", ".join(f"{card} {copies}" for card, copies in deck.items()))


def _split(sketch: Sketch, key: int, formulas: str) -> Sketch:
    """Into the role and a new one beside it."""
    first, _, second = formulas.partition(" ")
    return _add(_respell(sketch, key, first), sketch.rung_of(key), second) if sketch.rung_of(key) else sketch


def _unname(sketch: Sketch, key: int, _: str) -> Sketch:
    return _changed(sketch, key, lambda role: replace(role, name=NO_TEXT))


def _move(sketch: Sketch, key: int, place: str) -> Sketch:
    """To 4 shares that rung, and to 4.5 makes a new one below it."""
    try:
        rank = float(place)
    except ValueError:
        return sketch
    if not 0 < rank <= len(sketch.rungs) + 1 or rank == sketch.rung_of(key):
        return sketch
    moved = [(rank, role) for role in sketch.roles if role.key == key]
    return _from_ranks(sketch, [*(pair for pair in _ranked(sketch) if pair[1].key != key), *moved])


def _step(sketch: Sketch, key: int, way: str) -> Sketch:
    """Out of a shared rung, or else on to the next."""
    rung = sketch.rung_of(key)
    distance = 0.5 if rung and len(sketch.rungs[rung - 1]) > 1 else 1
    return _move(sketch, key, str(rung - distance if way == "up" else rung + distance))


def _add_cards(sketch: Sketch, _: int, typed: str) -> Sketch:
    """`S`, `sulfur` or `H 2, O 1`, on top of what the deck has."""
    for name, copies in card_counts(_line(typed, LONGEST_NOTE)):
        if not (symbol := symbol_meant(name)) or not (count := whole_copies(copies or "1")):
            raise ChemforestError("editor.no-such-card", typed=shorten(f"{name} {copies}".strip()))
        if held := next((card for card in sketch.deck if card.card == symbol), None):
            sketch = _recount(sketch, held.key, str(whole_copies(held.copies) + count))
        else:
            card = SketchedCard(sketch.next_key, symbol, str(count))
            sketch = replace(sketch, deck=(*sketch.deck, card), next_key=sketch.next_key + 1)
    return sketch


def _recount(sketch: Sketch, key: int, typed: str) -> Sketch:
    if (copies := shorten(narrow(printable(typed)).strip())) == "0":
        return _remove(sketch, key, "")
    deck = (replace(card, copies=copies) if card.key == key else card for card in sketch.deck)
    return replace(sketch, deck=tuple(deck))


def _deal(sketch: Sketch, key: int, way: str) -> Sketch:
    """One copy more or one fewer."""
    held = sum(whole_copies(card.copies) for card in sketch.deck if card.key == key)
    return _recount(sketch, key, str(held + 1 if way == "more" else max(0, held - 1)))


def _merge_card(sketch: Sketch, key: int, _: str) -> Sketch:
    """A card that is listed again, into its first entry."""
    again = [f"{card.card} {whole_copies(card.copies) or 1}" for card in sketch.deck if card.key == key]
    return _add_cards(_remove(sketch, key, ""), 0, "".join(again))


def _propose_deck(sketch: Sketch, _: int, __: str) -> Sketch:
    cards = [role.cards for role in sketch.report(advise=False).roles]
    return _with_deck(sketch, proposed_deck(cards)) if cards else sketch


def _fix_all(sketch: Sketch, _: int, __: str) -> Sketch:
    """The fixes that are certain, as `ladder validate --fix` makes them."""
    without_deck = replace(sketch, deck=()).report(advise=False)
    fixed = Sketch.of(corrected(without_deck), sketch.next_key)
    return _with_deck_to_match(sketch, replace(fixed, deck=sketch.deck))


_VERBS: dict[str, Callable[[Sketch, int, str], Sketch]] = {
    "add": _add,
    "remove": _remove,
    "respell": _respell,
    "split": _split,
    "unname": _unname,
    "move": _move,
    "step": _step,
    "add-cards": _add_cards,
    "recount": _recount,
    "deal": _deal,
    "merge-card": _merge_card,
    "propose-deck": _propose_deck,
    "fix-all": _fix_all,
}


def _ranked(sketch: Sketch) -> list[tuple[float, SketchedRole]]:
    return [(number, role) for number, rung in enumerate(sketch.rungs, 1) for role in rung]


def _from_ranks(sketch: Sketch, ranked: Sequence[tuple[float, SketchedRole]]) -> Sketch:
    rungs = groupby(sorted(ranked, key=lambda pair: pair[0]), lambda pair: pair[0])
    return replace(sketch, rungs=tuple(tuple(role for _, role in rung) for _, rung in rungs))


def _changed(sketch: Sketch, key: int, change: Callable[[SketchedRole], SketchedRole]) -> Sketch:
    return _from_ranks(sketch, [(rank, change(role) if role.key == key else role) for rank, role in _ranked(sketch)])


def _retyped(old: Bilingual, typed: str, lang: Language, longest: int) -> Bilingual:
    """A text that differs between the languages keeps the one that isn't being edited."""
    if _is_same(typed, old.render(lang)):
        return old
    text = _line(typed, longest)
    return Bilingual.of({"en": old.en, "ja": old.ja, lang: text} if text and old.en != old.ja else text)


def _is_same(typed: str, kept: str) -> bool:
    """A field of one line drops the line breaks of a text that came from a file."""
    return "".join(typed.split()) == "".join(kept.split()) and ("\n" in kept or typed.strip() == kept)


def _line(typed: str, longest: int) -> str:
    if len(typed) > longest:
        raise ChemforestError("editor.too-long", text=shorten(typed), limit=longest)
    return printable(typed).replace("\n", " ").strip()


def _by_name(text: str) -> object:
    """The formula of a substance that was typed by name. What reads as a formula is one."""
    return None if _size(text) or text.capitalize() in elements() else formula_named(text)


def _size(formula: str) -> float:
    try:
        return float(sum(parse(formula).atoms.values()))
    except FormulaError:
        return 0
