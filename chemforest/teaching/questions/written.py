"""Questions that someone wrote: for lessons, and for `chemforest mark`."""

from collections.abc import Sequence
from dataclasses import replace

from chemforest.core.messages import Bilingual
from chemforest.teaching.questions.answer_types import ANSWER_TYPES
from chemforest.teaching.questions.answer_types.base import Written
from chemforest.teaching.questions.keys import NOTHING, Choice
from chemforest.teaching.questions.question import Question, both


def written_question(
    prompt: object,
    answer_type: str,
    answer: str | Bilingual,
    *,
    choices: Sequence[Choice | Bilingual | str] = (),
    also: Sequence[str] = (),
    explanation: object = NOTHING,
    tolerance: float | None = None,
    kind: str = "written",
) -> Question:
    """Raises ChemforestError where the answer isn't of its type.

    `answer` is a formula or a name (formula, name, substance), a symbol (card), "58.5" (number), "0.5 mol" (amount),
    an equation, which is balanced for you (equation), or the text or the position from 1 of one of `choices`.
    `also` has further right answers. A number or amount with decimals may be off by half of its last place
    and, unless the prompt or `tolerance` sets a precision, may be rounded.
    """
    offered = tuple(each if isinstance(each, Choice) else Choice(both(each)) for each in choices)
    words = both(prompt)
    key, shown = ANSWER_TYPES[answer_type].written(Written(answer, also, offered, f"{words.en} {words.ja}".strip()))
    if tolerance is not None:
        key = replace(key, tolerance=tolerance, figures=0)
    subject = key.answers[0] if ANSWER_TYPES[answer_type].is_substance else None
    return Question(kind, words, shown, key, both(explanation), subject)


def answer_type_of(answer: str) -> str:
    """What a written answer looks like. A formula or a name is a `substance`, and so is anything unclear."""
    return next((name for name, each in ANSWER_TYPES.items() if each.fits(answer)), "substance")
