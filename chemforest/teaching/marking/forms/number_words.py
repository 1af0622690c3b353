"""Whole numbers below a thousand, written in words: eighteen, forty-four, 十八."""

import re
from collections.abc import Iterator
from functools import cache

_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_ONES += " seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_KANJI_DIGITS = "〇一二三四五六七八九"
_NATIVE_COUNTS = "ひとつ ふたつ みっつ よっつ いつつ むっつ ななつ やっつ ここのつ"
_WORD_END = re.compile(r"(?<=[a-z])\b|(?<=[^ -~])(?![〇一二三四五六七八九十百千万])")
_LONGEST = 40


def with_digits(text: str) -> str:
    """The text with a number that it starts with in digits."""
    start = text[:_LONGEST].lower().replace("-", " ")
    for end in reversed([found.start() for found in _WORD_END.finditer(start)]):
        if start[:end] in _numbers():
            return f"{_numbers()[start[:end]]}{text[end:]}"
    return text


@cache
def _numbers() -> dict[str, int]:
    spelt = {words: number for number in range(1000) for words in (*_in_english(number), _in_kanji(number))}
    return spelt | {word: number for number, word in enumerate(_NATIVE_COUNTS.split(), 1)}


def _in_english(number: int) -> Iterator[str]:
    ones = _ONES.split()
    if number < len(ones):
        yield ones[number]
    elif number < 100:
        yield _TENS.split()[number // 10 - 2] + (f" {ones[number % 10]}" if number % 10 else "")
    elif number % 100 == 0:
        yield f"{ones[number // 100]} hundred"
    else:
        rest = next(_in_english(number % 100))
        yield from (f"{ones[number // 100]} hundred {joint}{rest}" for joint in ("", "and "))


def _in_kanji(number: int) -> str:
    places = zip(map(int, f"{number:03}"), ("百", "十", ""), strict=True)
    written = (
        "" if digit == 0 else place if digit == 1 and place else _KANJI_DIGITS[digit] + place for digit, place in places
    )
    return "".join(written) or _KANJI_DIGITS[0]
