"""What the marker says of an answer."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from chemforest.core.language import Language
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import fold
from chemforest.teaching.marking.mistakes import check_code

Verdict = Literal["right", "wrong", "retype"]

_PASS = re.compile(
    r"\?+|(?:i )?(?:don['’]?t|do not) know|idk|dunno|no idea|pass|skip"
    "|パス|(?:わ|分)(?:からない|からん|かんない|かりません)"
)


@dataclass(frozen=True, slots=True)
class Mark:
    """The feedback of a `retype` never gives the answer away. Any other has the right answer or leads to it."""

    verdict: Verdict
    mistake: str | None
    feedback: Message | Bilingual

    @property
    def right(self) -> bool:
        return self.verdict == "right"

    def to_json(self, lang: Language) -> dict[str, Any]:
        return {"verdict": self.verdict, "mistake": self.mistake, "feedback": self.feedback.render(lang)}


RIGHT = Mark("right", None, Message("marking.right"))


def right(key: str, /, **arguments: object) -> Mark:
    return Mark("right", None, Message(key, **arguments))


def wrong(mistake: str | None, key: str, /, **arguments: object) -> Mark:
    check_code(mistake)
    return Mark("wrong", mistake, Message(key, **arguments))


def retype(slip: str, key: str, /, **arguments: object) -> Mark:
    check_code(slip)
    return Mark("retype", slip, Message(key, **arguments))


def is_pass(answer: str) -> bool:
    """Whether the answer means "I don't know"."""
    return bool(_PASS.fullmatch(fold(answer).rstrip(".。!")))
