"""Typed text: folding it for comparison, and making it safe to show."""

import re
import unicodedata

INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"

_NARROW: dict[int, int | None] = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_NARROW |= {0x3000: 0x20, 0xA0: 0x20} | dict.fromkeys(map(ord, INVISIBLE))
_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_OLDER_KANJI = str.maketrans(
    {"燐": "リン", "沃": "ヨウ", "弗": "フッ", "錫": "スズ", "硼": "ホウ", "珪": "ケイ", "硅": "ケイ", "砒": "ヒ"}
    | {"蓚": "シュウ", "蟻": "ギ", "醋": "酢"}
)
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_NOT_PART_OF_A_NAME = re.compile(r"[\s\-‐‑–−_・·,、。.()\[\]'’]")


def narrow(text: str) -> str:
    """Full-width ASCII as plain ASCII, without invisible characters. Unlike NFKC, it keeps ₂ and ² apart."""
    return text if text.isascii() else text.translate(_NARROW)


def fold(text: str) -> str:
    """A typed word in one case and width, for commands, menus and headers. Never for formulas."""
    return unicodedata.normalize("NFKC", narrow(text)).casefold().strip()


def fold_name(name: str) -> str:
    """A substance's name without the differences that don't matter: case, width, kana, spacing and spelling."""
    folded = _NOT_PART_OF_A_NAME.sub("", fold(name))
    if not folded.isascii():
        folded = folded.translate(_OLDER_KANJI).translate(_HIRAGANA)
    return folded.replace("sulph", "sulf").replace("aluminum", "aluminium").replace("cesium", "caesium")


def printable(text: str) -> str:
    """Replaces control characters one for one, so that no escape sequence reaches a terminal. Keeps line feeds."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\r" else "?", text)


def shorten(text: str, limit: int = 40) -> str:
    """Users' text, cut to a length that a message can quote."""
    return text if len(text) <= limit else text[: limit - 1] + "…"


def comma_separated(text: str) -> list[str]:
    """The items of a typed list, which may have spaces in them."""
    return [item.strip() for item in re.split("[,，、]", text) if item.strip()]


def listed_words(text: str) -> list[str]:
    """The words of a typed list, apart by spaces or commas, in plain width."""
    return re.findall(r"[^\s,、]+", narrow(text))
