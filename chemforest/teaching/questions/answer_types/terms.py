"""A word or a few words. The key's `names` are other ways to say its answers."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from chemforest.chemistry.elements import elements
from chemforest.core.messages import Bilingual, render
from chemforest.core.text import fold, fold_name
from chemforest.teaching.glossary import glossary, is_same_word, terms_named, words_for
from chemforest.teaching.marking.forms.kana import is_partly_in_kana
from chemforest.teaching.marking.forms.misspellings import is_misspelling
from chemforest.teaching.marking.forms.wording import are_opposites, plainly, same_words, with_elements_spelt_out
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
_INFLECTION = re.compile("(?<=[a-z]{4})(?:ing|e?[sd]|e)$")
_HIRAGANA = re.compile("[ぁ-ん]")
_DIGITS = re.compile(r"\d+")
_NUMBER_SIGN = re.compile(r"(?<= )(?:no|#)$")


class TermAnswer(AnswerType):
    name = "term"

    def fits(self, text: str) -> bool:
        return bool(terms_named(text))

    def written(self, written: Written) -> tuple[Key, Bilingual]:
        """A term of the glossary is right in the other language too."""
        shown = Bilingual(written.texts[0], render(written.answer, "ja"))
        names = (shown.ja, *written.also, *words_for(shown.en))
        return Key(self.name, (shown.en,), tuple(dict.fromkeys(names))), shown

    def mark_one(self, key: Key, expected: str, answer: str) -> Mark:
        typed = _PADDING.sub("", fold(tidy(answer[:_LONGEST])))
        typed = _NUMBER_SIGN.sub("number", _OF_AN_ELEMENT.sub("", typed) if _symbol_of(key) else typed)
        words = (expected, *key.names, *same_words(expected))
        if any(_says(each, plainly(word)) for word in words for each in (plainly(typed), typed)):
            return RIGHT
        # The teacher may be the one who wrote kana: とけやすい.
        if _HIRAGANA.search(expected) and not terms_named(expected) and _says(plainly(expected), plainly(typed)):
            return RIGHT
        if self.is_beside_the_answer(key, answer):
            return retype("wrong-form", "marking.name-wanted")
        if _symbol_of(key) and any(_says(with_elements_spelt_out(tidy(answer[:_LONGEST])), word) for word in words):
            return retype("wrong-form", "marking.name-in-full")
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
        yield from (*key.answers, *key.names, *same_words(key.answers[0]))


def _says(typed: str, word: str) -> bool:
    """What stands between digits matters: 1.5 is not 15."""
    is_same = is_same_word(typed, word) and _DIGITS.findall(fold(typed)) == _DIGITS.findall(fold(word))
    return is_same or is_partly_in_kana(fold_name(typed), word)


def _symbol_of(key: Key) -> str | None:
    """Where the answer is an element's name."""
    return next((each.symbol for each in elements().values() if is_same_word(key.answers[0], each.name.en)), None)


def _is_misspelling(typed: str, word: str) -> bool:
    if _ENDING.search(typed) and _ENDING.findall(typed) != _ENDING.findall(word):
        return False
    if _INFLECTION.sub("", fold_name(typed)) == _INFLECTION.sub("", fold_name(word)):
        return True
    if are_opposites(typed, word) or _DIGITS.findall(typed) != _DIGITS.findall(word):
        return False
    return is_misspelling(typed, word) or SequenceMatcher(None, fold_name(typed), fold_name(word)).ratio() >= _NEARLY


TYPES = (TermAnswer(),)
