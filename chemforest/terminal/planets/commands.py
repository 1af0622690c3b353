"""What players type, in either language."""

import re

from chemforest.activities.vocabulary import Vocabulary
from chemforest.core.games import InvalidMoveError
from chemforest.core.text import fold
from chemforest.planets.moves import CHOICES, MISS, Move, Throw
from chemforest.planets.view import View

word_of = Vocabulary(
    {
        "buy": ("b", "かう", "買う"),
        "fuel": ("f", "refuel", "take", "もらう", "補給", "ほきゅう", "燃料", "ねんりょう"),
        "city": ("まち", "まちの星", "町", "都市"),
        "country": ("いなか", "いなか星", "田舎"),
        "miss": ("m", "0", "はずれ", "外れ", "ミス"),
    }
).word_of
_NUMBER = "([0-9]{1,9})"
_AIM = re.compile(rf"(?:(?:aim|throw)(?: at)?\s*)?{_NUMBER} ?(?:番|ばん)?[.!。]?")
_LANDING = re.compile(rf"{_NUMBER}[\s,、]+{_NUMBER}")


def read_entry(text: str, view: View, *, at_table: bool) -> Move | int:
    """A legal move, or a slot to aim at. Raises MoveError with the reason."""
    entry = _entry(fold(text), view, at_table=at_table)
    if refusal := view.slot_refusal(entry) if isinstance(entry, int) else view.refusal(entry):
        raise refusal
    return entry


def _entry(typed: str, view: View, *, at_table: bool) -> Move | int:
    for number, choice in enumerate(CHOICES, 1):
        if word_of(typed) == choice or (view.throw and typed.replace(" ", "") in (str(number), f"{number}{choice}")):
            return choice
    if view.throw:
        if not typed and len(view.choices()) == 1:
            return view.choices()[0]
        offered = [f"{CHOICES.index(choice) + 1} ({choice})" for choice in view.choices()]
        raise InvalidMoveError("planets.type-a-choice", choices=offered)
    if at_table:
        return _landing(typed.removeprefix("throw").strip())
    if found := _AIM.fullmatch(typed):
        return int(found[1])
    raise InvalidMoveError("planets.type-an-aim", last=len(view.slots))


def _landing(typed: str) -> Throw:
    # The face of a miss counts for nothing, but it is natural to type it.
    if word_of(re.sub(r"[\s,、]+[123]$", "", typed)) == "miss":
        return MISS
    if found := _LANDING.fullmatch(typed):
        return Throw(int(found[1]), int(found[2]))
    raise InvalidMoveError("planets.type-a-landing")
