"""One question, wherever it is asked: what may be shown of it, and what comes of a typed line."""

import re
from typing import Literal, NamedTuple

from chemforest.activities.vocabulary import common_word
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import fold, fold_name
from chemforest.teaching.marking import Mark, is_pass
from chemforest.teaching.questions import Question

# `retype` asks again with no penalty. `stale` was meant for a question that isn't the one being asked.
Step = Literal["answered", "retype", "hint", "help", "quit", "stale"]

NOT_MARKED = Mark("retype", None, Message("quiz.how-to-answer"))

_ASKS_FOR_A_HINT = re.compile(r"\b(?:hints?|clues?)\b|ひんと")


class Shown(NamedTuple):
    """A question without its answer."""

    prompt: Bilingual
    cards: tuple[str, ...]
    against: tuple[str, ...]
    given: tuple[Bilingual, ...]
    choices: tuple[tuple[str, Bilingual], ...]  # each with the label that picks it
    answer_type: str

    @classmethod
    def of(cls, question: Question) -> "Shown":
        choices = zip(question.key.labels, (choice.text for choice in question.choices), strict=True)
        return cls(
            question.prompt, question.cards, question.against, question.given, tuple(choices), question.answer_type
        )


class Reply(NamedTuple):
    """Only `answered` counts, and only it may give the answer away."""

    step: Step
    typed: str
    mark: Mark
    explanation: Bilingual | None = None

    @property
    def passed(self) -> bool:
        """Whether the pupil said that they don't know."""
        return not self.mark.right and is_pass(self.typed)


def take_answer(question: Question, typed: str) -> Reply:
    """Asking to stop, for help or for a hint is never marked as a wrong answer, and nor is another command."""
    mark = question.mark(typed)
    # A single letter is a try at a symbol or a choice.
    word = None if mark.right or len(typed) == 1 else common_word(typed)
    if word == "quit":
        return Reply("quit", typed, NOT_MARKED)
    if not mark.right and _ASKS_FOR_A_HINT.search(f"{fold(typed)} {fold_name(typed)}"):
        return Reply("hint", typed, Mark("retype", None, Message("practice.no-hints")))
    if word:
        return Reply("help", typed, NOT_MARKED)
    if mark.verdict == "retype":
        return Reply("retype", typed, mark)
    return Reply("answered", typed, mark, question.explanation)
