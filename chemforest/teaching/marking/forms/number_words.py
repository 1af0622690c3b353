"""Numbers written in words: forty-four, 十八, half a, nought point five, 4分の1."""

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
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "eighth": 8, "tenth": 10, "hundredth": 100}
# These follow the whole number, if there is one, which is in digits by then.
_FRACTION = re.compile(
    rf"(?:(?P<whole>\d+) and )?(?:(?:(?P<above>\d+)|an?)[ -])?(?P<part>{'|'.join(_PARTS)})s?\b(?: of)?(?: an?\b)?", re.I
)
_DECIMALS = re.compile(rf"(\d*) ?point((?: (?:{'|'.join(_ONES.split()[:10])})\b)+)", re.I)
_BUN_NO = re.compile(r"(\d+)分の(\d+)")
_OF_A = re.compile(r"(?<=[\d¼-¾]) of an?\b")


def with_digits(text: str) -> str:
    """The text with a number that it starts with in digits."""
    text = _OF_A.sub("", _with_whole_number(re.sub("^nought", "0", text, flags=re.I)))
    if found := _FRACTION.match(text):
        fraction = f"{found['whole'] or ''} {found['above'] or 1}/{_PARTS[found['part'].lower()]}"
        return fraction.strip() + text[found.end() :]
    if found := _DECIMALS.match(text):
        digits = "".join(str(_numbers()[word]) for word in found[2].lower().split())
        return f"{found[1] or 0}.{digits}{text[found.end() :]}"
    return _BUN_NO.sub(r"\2/\1", text)


def _with_whole_number(text: str) -> str:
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
