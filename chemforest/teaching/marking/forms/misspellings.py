"""Tells a name that is spelt wrongly from the name of something else."""

import re

from chemforest.chemistry.substances.lookup.name_search import identity_named
from chemforest.core.text import fold_name
from chemforest.teaching.marking.forms.kana import sounds_the_same

# One letter of these changes the substance, so it is never a mere slip.
_MEANINGFUL = re.compile(r"(?:ide|ite|ate|ine|ane|ene|yne|ol|al|one|ic|ous)\b|\b(?:mon|di|tri|tetr|pent|per|hypo|bi)")
_KANJI = re.compile("[一-龥]")
# In order: letters that sound alike, then the vowels, which a child spells least surely.
_SOUNDS = (
    ("ゅ[うー]", "う"),
    ("ph", "f"),
    ("igh", "i"),
    ("c(?=[eiy])|z", "s"),
    ("ch|ck|[cq]", "k"),
    ("x", "ks"),
    ("g(?=[eiy])", "j"),
    ("(?<=[aeiou])r(?![aeiouy])", ""),
    ("(?<!^)[aeiouywh]|[ーっ]", ""),
    ("^[aeiouy]", "a"),
    (r"(.)\1+", r"\1"),
)


def is_misspelling(typed: str, name: str) -> bool:
    """A wrong key or two, or a spelling by ear, where that changes no ending or prefix, nor a kanji's sound."""
    theirs, ours = fold_name(typed), fold_name(name)
    if _KANJI.findall(theirs) != _KANJI.findall(ours):
        return sounds_the_same(theirs, ours) and not identity_named(typed)
    meant, written = _MEANINGFUL.findall(name), _MEANINGFUL.findall(typed)
    if len(written) >= len(meant) and written != meant:
        return False
    most = 0 if len(ours) < 4 else 1 if len(ours) < 12 else 2
    sounds_alike = len(ours) >= 4 and abs(len(theirs) - len(ours)) <= 3 and _sound(theirs) == _sound(ours)
    # "Ammonia chloride" has a real word in the wrong place.
    other_words = set(typed.split()) - set(name.split())
    return (sounds_alike or _keys_apart(theirs, ours, most)) and not any(map(identity_named, other_words))


def _sound(folded: str) -> str:
    for letters, sound in _SOUNDS:
        folded = re.sub(letters, sound, folded)
    return folded


def _keys_apart(first: str, second: str, most: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped turn one into the other."""
    if first == second:
        return True
    if not most or abs(len(first) - len(second)) > most:
        return False
    same = next((index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), None)
    same = min(len(first), len(second)) if same is None else same
    first, second = first[same:], second[same:]
    tries = [(first[1:], second), (first, second[1:]), (first[1:], second[1:]), (first[1::-1] + first[2:], second)]
    return any(_keys_apart(*pair, most - 1) for pair in tries)
