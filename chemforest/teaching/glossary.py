"""The units' terms and the game's words, from lessons/glossary.toml."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from chemforest.core.language import Language
from chemforest.core.messages import Bilingual
from chemforest.core.resources import resource_toml
from chemforest.core.text import fold, fold_name

_ARTICLE = re.compile(r"^(?:an?|the) ")


@dataclass(frozen=True, slots=True)
class Term:
    id: str
    name: Bilingual
    means: Bilingual  # without the term itself, so that it can be asked
    example: Bilingual | None
    also: tuple[str, ...]  # readings, and other words that are just as right
    near: tuple[str, ...]  # words that fit `means` and find the term, but are not the same in every question
    enough: tuple[str, ...]  # answers to `means` that are no name for the term
    opposite: str | None  # the id of the term that it is most often confused with
    game: bool

    @property
    def words(self) -> tuple[str, ...]:
        return self.name.en, self.name.ja, *self.also

    def to_json(self, lang: Language) -> dict[str, Any]:
        example = self.example.render(lang) if self.example else None
        return {"id": self.id, "term": self.name.render(lang), "meaning": self.means.render(lang), "example": example}


@cache
def glossary() -> Mapping[str, Term]:
    """By id."""
    return {
        name: Term(
            name,
            Bilingual(entry["en"], entry["ja"]),
            Bilingual.of(entry["means"]),
            Bilingual.of(entry["example"]) if "example" in entry else None,
            tuple(entry.get("also", ())),
            tuple(entry.get("near", ())),
            tuple(entry.get("enough", ())),
            entry.get("opposite"),
            entry.get("game", False),
        )
        for name, entry in resource_toml("lessons", "glossary.toml").items()
    }


def terms_named(word: str) -> list[Term]:
    """By a word of either language. Oxidation has two entries, the simpler first; one that is only near is last."""
    folded = _folded(word)
    spellings = {folded, f"{folded}s", folded.removesuffix("s")} - {""}
    found = [term for term, words in _folded_words() if not words.isdisjoint(spellings)]
    return sorted(found, key=lambda term: not _is_called(term, word))


def words_for(word: str) -> list[str]:
    """Those that can stand for it in any question: never "alkali" for "base"."""
    return [each for term in terms_named(word) if _is_called(term, word) for each in term.words]


def _is_called(term: Term, word: str) -> bool:
    return any(is_same_word(word, each) for each in term.words)


@cache
def _folded_words() -> list[tuple[Term, frozenset[str]]]:
    return [(term, frozenset(map(_folded, (*term.words, *term.near)))) for term in glossary().values()]


def is_same_word(typed: str, word: str) -> bool:
    """Whatever the case, width, kana or spelling, with or without an article or a plural."""
    ours, theirs = (_folded(text) for text in (word, typed))
    return bool(ours) and (ours in (theirs, f"{theirs}s") or theirs == f"{ours}s")


@lru_cache(maxsize=1024)
def _folded(text: str) -> str:
    return fold_name(_ARTICLE.sub("", fold(text))).replace("ization", "isation").replace("izing", "ising")
