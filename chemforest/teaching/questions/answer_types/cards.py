"""A card, by its element's symbol or name."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from chemforest.chemistry.elements import elements
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual
from chemforest.core.text import fold, fold_name, shorten
from chemforest.teaching.marking.diagnosis.keystrokes import slip_towards
from chemforest.teaching.marking.formulas import tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, retype, right, wrong
from chemforest.teaching.questions.answer_types.base import AnswerType
from chemforest.teaching.questions.keys import Key

_CARD_WORDS = re.compile(r"^(?:an? |one |add )+|(?: card|のカード|カード)$|[\[\]]", re.IGNORECASE)


class CardAnswer(AnswerType):
    name = "card"
    keyboard = "formula"

    def read(self, text: str) -> str:
        if text not in elements():
            raise ChemforestError("ladders.unknown-card", card=shorten(text))
        return text

    def mark(self, key: Key, answer: str, solution: Bilingual) -> Mark:
        """Cards are typed in any case, as they are in a game."""
        typed = _CARD_WORDS.sub("", tidy(answer)).strip()
        card = _element_named(typed)
        if card in key.answers:
            recased = typed != card and fold(typed) == card.lower()
            return right("marking.right-also", expected=card) if recased else RIGHT
        if slip := next(filter(None, (slip_towards(typed, each) for each in key.answers)), None):
            return slip
        if card:
            return wrong(None, "marking.not-that-card", card=card, expected=solution)
        return retype("wrong-form", "marking.card-wanted")

    def shown(self, key: Key, answer: Bilingual) -> Sequence[object]:
        return key.answers

    def spellings(self, key: Key) -> Iterator[str]:
        for element in (elements()[card] for card in key.answers):
            yield from (element.symbol, element.name.en, element.name.ja, element.reading)


def _element_named(typed: str) -> str | None:
    if len(typed) > 1 and typed.isupper() and all(letter in elements() for letter in typed):
        # CO is two cards, never cobalt.
        return None
    # A pupil who types "no" means the word, not nobelium.
    return None if typed == "no" else _elements_by_word().get(fold_name(typed))


@cache
def _elements_by_word() -> dict[str, str]:
    return {
        fold_name(word): symbol
        for symbol, element in elements().items()
        for word in (symbol, element.name.en, element.name.ja, element.reading)
    }


TYPES = (CardAnswer(),)
