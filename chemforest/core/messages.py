"""Text that becomes English or Japanese only when it is shown."""

import string
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from chemforest.core.cache import cached_toml
from chemforest.core.language import Language

# For each way of listing: what goes between items, and what goes before the last one.
_JOINERS: dict[str, dict[Language, tuple[str, str]]] = {
    "": {"en": (", ", ", "), "ja": ("、", "、")},
    "and": {"en": (", ", " and "), "ja": ("、", "、")},
    "or": {"en": (", ", " or "), "ja": ("、", " または ")},
    "sentences": {"en": (" ", " "), "ja": ("", "")},
    "lines": {"en": ("\n", "\n"), "ja": ("\n", "\n")},
    "spaced": {"en": (" ", " "), "ja": (" ", " ")},
}


class Message:
    """An entry of a catalogue with its arguments. The key `area.code` is `code` in catalogues/area.toml.

    In an entry, `{items}` joins a list, as do `{items:and}` and the other ways of `_JOINERS`.
    `{count:card|cards}` picks a word by number. An argument with a `render` method is translated too.
    """

    __slots__ = ("arguments", "key")

    def __init__(self, key: str, /, **arguments: object) -> None:
        self.key = key
        self.arguments = arguments

    @property
    def code(self) -> str:
        return self.key.partition(".")[2]

    def render(self, lang: Language) -> str:
        area, _, code = self.key.partition(".")
        text: str = catalogue(area)[code][lang]
        return _Formatter(lang).vformat(text, (), self.arguments) if "{" in text or "}" in text else text

    def to_json(self, lang: Language) -> dict[str, Any]:
        return {"code": self.code, "message": self.render(lang)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.arguments) == (other.key, other.arguments)

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.render("en")

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.arguments!r})"


@dataclass(frozen=True, slots=True)
class Bilingual:
    """Written content, from lessons/ or from a teacher."""

    en: str
    ja: str

    @classmethod
    def of(cls, text: str | Mapping[str, str]) -> "Bilingual":
        """From `"…"` or `{en = "…", ja = "…"}`; one language stands in for a missing one."""
        if isinstance(text, str):
            return cls(text, text)
        return cls(text.get("en") or text.get("ja", ""), text.get("ja") or text.get("en", ""))

    def render(self, lang: Language) -> str:
        return self.ja if lang == "ja" else self.en

    def to_toml(self) -> str | dict[str, str]:
        return self.en if self.en == self.ja else {"en": self.en, "ja": self.ja}


@cache
def catalogue(area: str) -> dict[str, Any]:
    return cached_toml(f"words-{area.replace('/', '-')}", Path(__file__).parents[1] / "catalogues" / f"{area}.toml")


def render(value: object, lang: Language) -> str:
    """Any value as the user reads it."""
    return _Formatter(lang).format_field(value, "")


class _Formatter(string.Formatter):
    def __init__(self, lang: Language) -> None:
        self.lang = lang

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            singular, _, plural = format_spec.partition("|")
            number = len(value) if isinstance(value, list | tuple) else value
            return singular if number == 1 else plural
        if hasattr(value, "render"):
            return str(value.render(self.lang))
        if isinstance(value, list | tuple):
            between, before_last = _JOINERS[format_spec][self.lang]
            items = [self.format_field(item, "") for item in value]
            return before_last.join([between.join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)
        return format(value, format_spec)
