"""Japanese words with kana or the wrong kanji in them, as children write them: 二酸化たんそ, 酸化胴."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import islice, product

from chemforest.core.resources import resource_toml
from chemforest.core.text import fold_name

_LONGEST_WORD = 20
_MOST_READINGS = 500


def is_partly_in_kana(typed: str, name: str) -> bool:
    """Both are folded names. Each kanji that is kept must be the right one, so 硫化どう is never 酸化銅."""
    return not name.isascii() and bool(_pattern(name).fullmatch(typed))


def sounds_the_same(typed: str, name: str) -> bool:
    """Both are folded names, which an input method could have made of the same keys."""
    if typed.isascii() or name.isascii() or len(typed) > _LONGEST_WORD:
        return False
    readings = product(*(_in_kana().get(char, [char]) for char in typed))
    return any(is_partly_in_kana("".join(each), name) for each in islice(readings, _MOST_READINGS))


@cache
def _in_kana() -> Mapping[str, list[str]]:
    found = defaultdict(list)
    for entry in resource_toml("lessons", "wording.toml")["readings"].split():
        reading, _, kanji = entry.partition("=")
        for char in kanji:
            found[char].append(reading)
    return dict(found)


@lru_cache(maxsize=1024)
def _pattern(name: str) -> re.Pattern[str]:
    def either(word: str) -> str:
        # 硫黄 is read as a whole.
        return "|".join([re.escape(word), *(["いおう"] if word == "硫黄" else _in_kana().get(word, ()))])

    return re.compile("".join(f"(?:{either(word)})" for word in re.findall("硫黄|.", fold_name(name))))
