"""What to look at again after a quiz."""

import re
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from chemforest.activities.quizzes.quiz import Quiz
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.notation import parse
from chemforest.core.messages import Message, render
from chemforest.teaching.marking import mistake_title
from chemforest.teaching.questions import Question, topic_of
from chemforest.teaching.units.library import unit_ids

_MOST_MISTAKES = 3
_MOST_SUBSTANCES = 6


class Advice(NamedTuple):
    mistakes: list[Message]
    substances: list[Formula]
    topic: str | None  # the weakest
    unit: str | None  # the built-in unit in which to practise it


def advice(quiz: Quiz, leaving_out: Container[int] = ()) -> Advice:
    if quiz.held:
        return Advice([], [], None, None)
    # Advice on a question that waits for its second try would give it away.
    wrong = [each for each in quiz.answers.values() if not each.right and not each.waits]
    missed = [each for each in wrong if each.number not in leaving_out]
    questions = [quiz.questions[each.number - 1] for each in missed]
    mistakes = Counter(each.mistake for each in missed if each.mistake).most_common(_MOST_MISTAKES)
    subjects = list(dict.fromkeys(each.subject for each in questions if each.subject and _shows_subject(each)))
    topics = Counter(topic for each in questions if (topic := topic_of(each.kind)))
    return Advice(
        [Message("quiz.mistake-made", mistake=mistake_title(code), times=times) for code, times in mistakes],
        [parse(subject) for subject in subjects[:_MOST_SUBSTANCES]],
        max(topics, key=topics.__getitem__, default=None),
        quiz.plan.source if topics and quiz.plan.source in unit_ids() else None,
    )


def _shows_subject(question: Question) -> bool:
    """A dead column never mentions the substance that it was dealt from, and some units show no formulas."""
    seen = [question.text("en"), *question.choice_lines("en"), question.solution.en, question.explanation.en]
    if question.type.keyboard == "number" and len(question.substances) > 1:
        # A titration isn't about the water in its equation.
        seen = [question.prompt.en]
    subject = question.subject or ""
    spelt = "|".join(map(re.escape, (subject, render(parse(subject), "en"))))
    return bool(re.search(rf"(?<![A-Za-z(\[])(?:{spelt})(?![\w(⁺⁻])", " ".join(seen)))
