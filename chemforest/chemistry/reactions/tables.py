"""The facts that the rules refer to: lessons/reaction-rules/substances.toml and texts.toml."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from chemforest.core.language import Language
from chemforest.core.messages import Bilingual, render
from chemforest.core.resources import resource_toml

FOLDER = "reaction-rules"


@dataclass(frozen=True, slots=True)
class Sentence:
    """Written content whose placeholders are filled when it is shown."""

    text: Bilingual
    arguments: Mapping[str, object] = field(default_factory=dict, compare=False)
    code: str = "rule"

    def render(self, lang: Language) -> str:
        template = self.text.render(lang)
        filled = template.format_map({key: render(value, lang) for key, value in self.arguments.items()})
        return filled[:1].upper() + filled[1:] if template.startswith("{") else filled

    def to_json(self, lang: Language) -> dict[str, Any]:
        return {"code": self.code, "message": self.render(lang)}


def table(name: str) -> Any:
    return resource_toml("lessons", FOLDER, "substances.toml")[name]


def sentence(text: str | Mapping[str, str], arguments: Mapping[str, object]) -> Sentence:
    """From a rule's own `{en, ja}`, or from the key of a text that rules share."""
    if isinstance(text, str):
        return Sentence(Bilingual.of(resource_toml("lessons", FOLDER, "texts.toml")[text]), arguments, text)
    return Sentence(Bilingual.of(text), arguments)


@cache
def members(words: str) -> frozenset[str]:
    """The words, with each group's name replaced by what it holds."""
    groups = resource_toml("lessons", "salts.toml")["groups"] | table("groups")
    found = (members(groups[word]) if word in groups else {word} for word in words.split())
    return frozenset(member for group in found for member in group)


def more_reactive(first: str, second: str) -> bool:
    """False where either is missing from the reactivity series."""
    series = table("series").split()
    return first in series and second in series and series.index(first) < series.index(second)
