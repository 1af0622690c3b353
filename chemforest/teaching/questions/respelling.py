"""A question in the spelling of its course: oxidized, for a class in the United States."""

import re
from collections.abc import Mapping
from dataclasses import replace

from chemforest.core.messages import Bilingual
from chemforest.teaching.questions.question import Question


def respelt(question: Question, spelling: Mapping[str, str]) -> Question:
    """Only what is shown. The marker takes either spelling."""
    if not spelling:
        return question

    def own(found: re.Match[str]) -> str:
        word = spelling[found[0].lower()]
        return word.capitalize() if found[0][0].isupper() else word

    def text(usual: Bilingual) -> Bilingual:
        return Bilingual(re.sub("|".join(spelling), own, usual.en, flags=re.I), usual.ja)

    choices, foreseen = (
        tuple(replace(each, text=text(each.text), feedback=each.feedback and text(each.feedback)) for each in listed)
        for listed in (question.choices, question.key.foreseen)
    )
    return replace(
        question,
        prompt=text(question.prompt),
        answer=text(question.answer),
        explanation=text(question.explanation),
        hint=text(question.hint),
        given=tuple(map(text, question.given)),
        key=replace(question.key, choices=choices, foreseen=foreseen),
    )
