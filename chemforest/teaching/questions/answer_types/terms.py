"""A word or a few words. The key's `names` are other ways to say its answers."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from chemforest.chemistry.elements import elements
from chemforest.core.messages import Bilingual, render
from chemforest.core.text import fold, fold_name
from chemforest.teaching.glossary import glossary, is_same_word, terms_named
from chemforest.teaching.marking.forms.kana import is_partly_in_kana
from chemforest.teaching.marking.forms.misspellings import is_misspelling
from chemforest.teaching.marking.formulas import tidy
from chemforest.teaching.marking.marks import RIGHT, Mark, retype, wrong
from chemforest.teaching.questions.answer_types.base import AnswerType, Written
from chemforest.teaching.questions.keys import Key

_LONGEST = 200
# Above the 0.86 of endothermic and exothermic.
_NEARLY = 0.87
# Chloride for chlorine is no slip of the keys.
_ENDING = re.compile(r"(?:ide|ite|ate|ine)$")
_PADDING = re.compile(r"^(?:it is|it's) |という$")
_OF_AN_ELEMENT = re.compile(r" (?:atoms?|metal|gas)$|原子$")
_NUMBER_SIGN = re.compile(r"(?<= )(?:no|#)$")


class TermAnswer(AnswerType):
    name = "term"

    def fits(self, text: str) -> bool:
        return bool(terms_named(text))

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        """A term of the glossary is right in the other language too."""
        shown = Bilingual(written.texts[0], render(written.answer, "ja"))
        known = terms_named(shown.en)
        names = (shown.ja, *written.also, *(known[0].words if known else ()))
        return Key(self.name, (shown.en,), tuple(dict.fromkeys(names))), shown

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        typed = _PADDING.sub("", fold(tidy(answer[:_LONGEST])))
        typed = _NUMBER_SIGN.sub("number", _OF_AN_ELEMENT.sub("", typed) if _symbol_of(key) else typed)
        words = (expected, *key.names)
        if any(is_same_word(typed, word) or is_partly_in_kana(fold_name(typed), word) for word in words):
            return RIGHT
        if self.is_beside_the_answer(key, answer):
            return retype("wrong-form", "marking.name-wanted")
        if not terms_named(typed) and any(_is_misspelling(typed, fold(word)) for word in words):
            return retype("misspelt", "marking.misspelt")
        return wrong(None, "marking.answer-is", expected=expected)

    def is_beside_the_answer(self, key: Key, text: str) -> bool:
        return tidy(text) == _symbol_of(key)

    def second_look(self, key: Key, answer: str, mark: Mark, solution: Bilingual) -> Mark:
        if mark.verdict != "wrong":
            return mark
        ours = terms_named(key.answers[0])
        theirs = terms_named(tidy(answer[:_LONGEST]))
        if any(term.opposite and glossary()[term.opposite] in theirs for term in ours):
            return wrong("confused-term", "terms.confused", term=theirs[0].name, expected=solution)
        return wrong(None, "marking.answer-is", expected=solution)

    def spellings(self, key: Key) -> Iterator[str]:
        yield from (*key.answers, *key.names)


def _symbol_of(key: Key) -> str | None:
    """Where the answer is an element's name."""
    return next((each.symbol for each in elements().values() if is_same_word(key.answers[0], each.name.en)), None)


def _is_misspelling(typed: str, word: str) -> bool:
    if _ENDING.search(typed) and _ENDING.findall(typed) != _ENDING.findall(word):
        return False
    return is_misspelling(typed, word) or SequenceMatcher(None, fold_name(typed), fold_name(word)).ratio() >= _NEARLY


TYPES = (TermAnswer(),)
