"""Who is spoken of, and what is said."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from chemforest.core.language import Language
from chemforest.core.messages import Message, render


class Weight(IntEnum):
    """On a small screen, the lightest remarks give way first."""

    ASIDE = 1
    OUTLOOK = 2
    FACT = 3
    RULE = 4
    EVENT = 5


@dataclass(frozen=True, slots=True)
class Remark:
    """One paragraph."""

    sentences: Sequence[object]
    weight: Weight = Weight.EVENT
    is_detail: bool = False  # it belongs to the event before it

    def render(self, lang: Language) -> str:
        return ("" if lang == "ja" else " ").join(capitalised(render(each, lang)) for each in self.sentences)


@dataclass(frozen=True, slots=True)
class Seat:
    """A player. A person who faces a bot is "you", and anyone else goes by name."""

    name: object
    bot: str | None = None
    is_you: bool = False

    def render(self, lang: Language) -> str:
        return render(self.name, lang)

    def column(self, number: int) -> Message:
        if self.is_you:
            return Message("commentary.your-column", number=number)
        return Message("commentary.their-column", player=self, number=number)


def capitalised(text: str) -> str:
    # "pH" keeps its spelling.
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]
