"""What counts as the answer to a question."""

import re
from dataclasses import dataclass

from chemforest.core.messages import Bilingual

NOTHING = Bilingual("", "")
# Japanese papers letter their choices so.
KANA_LABELS = "アイウエオカキクケコ"

_NUMBER = re.compile(r"\d+(?![\dA-Z(])")


@dataclass(frozen=True, slots=True)
class Choice:
    """One of the choices shown, or a wrong answer that is foreseen."""

    text: Bilingual = NOTHING
    mistake: str | None = None
    feedback: Bilingual | None = None  # why it is wrong
    also: tuple[str, ...] = ()  # other words that pick it


@dataclass(frozen=True, slots=True)
class Key:
    type: str  # the name of an AnswerType
    answers: tuple[str, ...]  # each that is right, the model one first, as plain text
    names: tuple[str, ...] = ()  # right too, beside the names that chemforest knows
    choices: tuple[Choice, ...] = ()
    foreseen: tuple[Choice, ...] = ()
    tolerance: float = 0.0  # either way, in the answer's unit
    any_order: bool = False  # of the atoms, for a role whose usual spelling a pupil can't know
    units: tuple[str, ...] = ()  # those that may follow a `number`, or that an `amount` needn't repeat
    figures: int = 0  # where no precision is asked for, the fewest to which a number may be rounded
    meant: str = ""  # the one substance that is right, of several with this formula
    in_full: bool = False  # an equation whose formulas aren't shown, so that its coefficients are no answer
    verbatim: tuple[str, ...] = ()  # right as they stand, since the teacher says so, though not of its type

    @property
    def labels(self) -> tuple[str, ...]:
        """What to type for each choice: numbers, unless a choice could be taken for one."""
        if any(_NUMBER.match(text) for choice in self.choices for text in (choice.text.en, choice.text.ja)):
            return tuple(chr(ord("a") + index) for index in range(len(self.choices)))
        return tuple(str(number) for number in range(1, len(self.choices) + 1))

    @property
    def right_choices(self) -> tuple[Choice, ...]:
        return tuple(self.choices[int(position) - 1] for position in self.answers) if self.choices else ()
