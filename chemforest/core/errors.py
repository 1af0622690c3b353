"""Faults in what the user gave us. Anything else that is raised is a bug."""

from collections.abc import Sequence
from typing import Any, Self

from chemforest.core.language import Language
from chemforest.core.messages import Message


class ChemforestError(Exception):
    """Takes a catalogue key and its arguments, as `Message` does. `str()` gives the English message."""

    text: str | None = None
    position: int | None = None
    suggestions: tuple[str, ...] = ()
    replacing: str | None = None  # what a suggestion stands for, which may be one species of an equation

    def __init__(self, key: str, /, **arguments: object) -> None:
        super().__init__(key)
        self.message = Message(key, **arguments)

    @property
    def code(self) -> str:
        return self.message.code

    def at(self, text: str, position: int) -> Self:
        """Points at a character of the text as it was typed."""
        self.text, self.position = text, position
        return self

    def suggesting(self, suggestions: Sequence[str]) -> Self:
        self.suggestions, self.replacing = tuple(suggestions), self.text
        return self

    def render(self, lang: Language) -> str:
        if not self.suggestions:
            return self.message.render(lang)
        return Message("common.with-suggestions", message=self.message, suggestions=self.suggestions).render(lang)

    def to_json(self, lang: Language) -> dict[str, Any]:
        fields: dict[str, Any] = {"code": self.code, "message": self.render(lang)}
        if self.position is not None:
            fields["position"] = self.position
        if self.position is not None or self.suggestions:
            fields["suggestions"] = list(self.suggestions)
        return fields

    def __str__(self) -> str:
        return self.render("en")
