"""One question, wherever it is asked: what may be shown of it, and what comes of a typed line."""

import contextlib
import re
from dataclasses import replace
from typing import Literal, NamedTuple

from chemforest.activities.vocabulary import common_word
from chemforest.chemistry.formulas.formula import FormulaError
from chemforest.chemistry.notation import parse
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import fold, fold_name
from chemforest.teaching.marking import Mark, is_pass, mistake_title
from chemforest.teaching.marking.marks import right, wrong
from chemforest.teaching.questions import Question

# `retype` asks again with no penalty; `again` was wrong, and has a second try. `stale` is for a try that is over.
ReplyStep = Literal["answered", "again", "retype", "hint", "help", "quit", "stale"]

NOT_MARKED = Mark("retype", None, Message("quiz.how-to-answer"))

_ASKS_FOR_A_HINT = re.compile(r"\b(?:hints?|clues?)\b|ひんと")


class Shown(NamedTuple):
    """A question without its answer."""

    prompt: Bilingual
    cards: tuple[str, ...]
    against: tuple[str, ...]
    given: tuple[Bilingual, ...]
    choices: tuple[tuple[str, Bilingual], ...]  # each with the label that picks it
    keyboard: str  # formula, words, number, equation or choice

    @classmethod
    def of(cls, question: Question) -> "Shown":
        choices = zip(question.key.labels, (choice.text for choice in question.choices), strict=True)
        keyboard = question.type.keyboard
        return cls(question.prompt, question.cards, question.against, question.given, tuple(choices), keyboard)


class Reply(NamedTuple):
    """Only `answered` may give the answer away."""

    step: ReplyStep
    typed: str
    mark: Mark
    explanation: Bilingual | None = None
    first: "Reply | None" = None  # after a second try: the first, which is what counts
    right_labels: tuple[str, ...] = ()
    withheld: bool = False  # it was taken, and its mark says only that
    offered: tuple[Bilingual, ...] = ()  # answers to pick a second try from

    @property
    def passed(self) -> bool:
        """Whether the pupil said that they don't know."""
        return not self.mark.right and is_pass(self.typed)

    @property
    def mistake(self) -> Message | None:
        """The named mistake of a wrong answer, as a sentence."""
        named = self.mark.verdict == "wrong" and self.mark.mistake
        return Message("practice.you-did", mistake=mistake_title(named)) if named else None

    @property
    def written(self) -> object:
        """The answer with its subscripts, where that hides nothing of how it was typed."""
        with contextlib.suppress(FormulaError):
            if str(formula := parse(self.typed)) == self.typed:
                return formula
        return self.typed


def take_answer(question: Question, typed: str, *, hints: bool = False) -> Reply:
    """Asking to stop, for help or for a hint is never marked as a wrong answer, and nor is another command."""
    mark = question.mark(typed)
    # A single letter is a try at a symbol or a choice.
    word = None if mark.right or len(typed) == 1 else common_word(typed)
    if word == "quit":
        return Reply("quit", typed, NOT_MARKED)
    if not mark.right and _ASKS_FOR_A_HINT.search(f"{fold(typed)} {fold_name(typed)}"):
        hint = hint_for(question) if hints else None
        return Reply("hint", typed, Mark("retype", None, hint or Message("practice.no-hints")))
    if word:
        return Reply("help", typed, NOT_MARKED)
    if mark.verdict == "retype":
        return Reply("retype", typed, mark)
    labelled = zip(question.key.labels, question.choices, strict=True)
    right_labels = tuple(label for label, choice in labelled if choice in question.key.right_choices)
    return Reply("answered", typed, mark, question.explanation, right_labels=right_labels)


def withheld(typed: str) -> Reply:
    return Reply("answered", typed, Mark("retype", None, Message("work.answer-saved")), withheld=True)


def overruled(question: Question, reply: Reply) -> Reply:
    """With the other mark, where that is the one in the class's record."""
    if reply.mark.right:
        return reply._replace(mark=wrong(None, "work.not-accepted", expected=question.solution))
    return reply._replace(mark=right("work.accepted"), right_labels=(*reply.right_labels, reply.typed))


def hint_for(question: Question) -> Bilingual | None:
    return question.hint if question.hint.en else None


def before_second_try(question: Question, reply: Reply) -> Reply:
    """A wrong answer's mistake, as much of its feedback as doesn't give the answer away, and the hint."""
    # Feedback on a choice or a number can give it away in other words.
    remarks = _about_the_try(reply.mark.feedback) if question.type.is_substance else []
    secrets = [fold_name(spelling) for spelling in question.accepted()]
    safe = [each for each in remarks if not any(secret in fold_name(str(each)) for secret in secrets)]
    feedback = Message("common.sentences", sentences=safe)
    return Reply("again", reply.typed, replace(reply.mark, feedback=feedback), hint_for(question))


def _about_the_try(feedback: object) -> list[Message]:
    """The remarks that were made without the expected answer, such as "Na₂S is sodium sulfide"."""
    if not isinstance(feedback, Message) or "expected" in feedback.arguments:
        return []
    if isinstance(parts := feedback.arguments.get("sentences"), list):
        return [remark for part in parts for remark in _about_the_try(part)]
    return [feedback]
