"""The picture beside a question's explanation."""

import re
from contextlib import suppress

from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.identity import identify
from chemforest.core.errors import ChemforestError
from chemforest.teaching.particles.pictures import Picture, picture_of
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.question import both


def picture_for(question: Question) -> Picture | None:
    """Only of a subject that is spoken of. Any other, such as a reaction's product, would be taken for the answer."""
    with suppress(ChemforestError):
        if question.subject and (formula := parse(question.subject)).atoms:
            said = " ".join(each.en for each in (question.prompt, question.solution, question.explanation))
            name = identify(formula).name
            spellings = [both(formula).en, *([name.text.en] if name else ())]
            if any(re.search(rf"(?<![A-Za-z]){re.escape(each)}(?![\w(])", said) for each in spellings):
                return picture_of(formula)
    return None
