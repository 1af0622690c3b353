"""The ideas of lessons/ideas.toml, which a class has met or not."""

import re
from collections.abc import Iterable

from chemforest.core.language import LANGUAGES
from chemforest.core.messages import render
from chemforest.core.resources import resource_toml


def all_ideas() -> tuple[str, ...]:
    return tuple(resource_toml("lessons", "ideas.toml"))


def mentions(text: object, ideas: Iterable[str]) -> bool:
    """In either language. An idea that this version doesn't know is never found."""
    patterns = resource_toml("lessons", "ideas.toml")
    wanted = [patterns[idea] for idea in ideas if idea in patterns]
    return any(re.search(pattern, render(text, lang)) for pattern in wanted for lang in LANGUAGES)
