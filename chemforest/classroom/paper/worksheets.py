"""Worksheets in several variants, followed by their answer keys."""

import random
import re
import string
from collections.abc import Sequence

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.classroom.paper.typesetting import runs, typeset
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Ladder
from chemforest.teaching.questions import Question, deal_quiz
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.questions.keys import KANA_LABELS
from chemforest.teaching.questions.question import has_points
from chemforest.teaching.questions.setting import Source

MOST_VARIANTS = len(string.ascii_uppercase)

# The room for working follows the steps of the worked answer.
_USUAL_STEPS, _MOST_STEPS = 2, 5
# Sentences about typing, and what paper says instead.
_REWORDED = {
    "quiz.ask-balance": "paper.ask-balance",
    "quiz.power-of-ten": "paper.power-of-ten",
    "quiz.power-of-ten-rounded": "paper.power-of-ten-rounded",
}


def deal_variants(
    source: Ladder | Source | Bank,
    count: int,
    variants: int,
    seed: int,
    topics: Sequence[str],
    conventions: Conventions,
) -> list[list[Question]]:
    """The first is the quiz of that seed. The others ask different questions of the same kinds.

    A bank's questions can't be varied, so they come in another order.
    """
    first = deal_quiz(source, count, random.Random(seed), topics, conventions)
    kinds = [question.kind for question in first]
    generators = (random.Random(f"{seed} {number}") for number in range(1, variants))
    dealt = [first]
    for rng in generators:
        dealt.append(deal_quiz(source, count, rng, topics, conventions, kinds))
        if isinstance(source, Bank):
            rng.shuffle(dealt[-1])
    return dealt


def worksheets_pdf(
    variants: Sequence[Sequence[Question]], title: object, seed: int, lang: Language, font: str | None = None
) -> bytes:
    sheets = [
        {
            "title": runs(Message("paper.sheet-title", title=title, letter=letter), lang),
            "key-title": runs(Message("paper.key-title", title=title, letter=letter), lang),
            "footer": runs(Message("paper.sheet-footer", letter=letter, seed=seed), lang),
            "questions": [_question(question, lang, with_points=has_points(questions)) for question in questions],
            "out-of": f"{sum(question.points for question in questions):g}",
        }
        for letter, questions in zip(string.ascii_uppercase, variants, strict=False)
    ]
    words = {
        word: runs(Message(f"paper.word-{word}"), lang) for word in ("name", "class", "score", "answer", "working")
    }
    return typeset("worksheets", {"sheets": sheets, "words": words}, lang, font)


def _question(question: Question, lang: Language, *, with_points: bool) -> dict[str, object]:
    worth = Message("banks.worth", points=question.points).render(lang) if with_points else ""
    columns = {"A": question.cards, "B": question.against} if question.against else {"": question.cards}
    wild = Message("quiz.wild-card").render(lang)
    labels = KANA_LABELS if lang == "ja" else [f"{label})" for label in question.key.labels]
    choices = {
        choice: f"{label} {choice.text.render(lang)}" for label, choice in zip(labels, question.choices, strict=False)
    }
    right = [choices[choice] for choice in question.key.right_choices]
    skeleton = question.type.skeleton(question.key)
    in_skeleton = " → ".join(" + ".join(side) for side in skeleton)
    return {
        "prompt": runs(_for_a_pencil(question.prompt.render(lang), lang) + worth, lang),
        "columns": [
            (label, [wild if card == WILD else card for card in cards]) for label, cards in columns.items() if cards
        ],
        "given": [runs(line, lang) for line in question.given if line.en != in_skeleton],
        "choices": [runs(line, lang) for line in choices.values()],
        "skeleton": [[runs(formula, lang) for formula in side] for side in skeleton],
        "steps": _room_for_working(question),
        "long-answer": question.type.is_long,
        "solution": runs(right or question.solution, lang),
        "explanation": [runs(step, lang) for step in _steps(question.explanation.render(lang))],
    }


def _room_for_working(question: Question) -> int:
    """A teacher's own calculation may come without its working."""
    steps = len(re.findall("[=≈]", question.explanation.en))
    return min(steps or (_USUAL_STEPS if question.type.is_measured else 0), _MOST_STEPS)


def _steps(explanation: str) -> list[str]:
    """A line for each, with the sum that is indented under it."""
    return [" ".join(step.split()) for step in re.split(r"\n(?=\S)", explanation)]


def _for_a_pencil(prompt: str, lang: Language) -> str:
    for typed, written in _REWORDED.items():
        prompt = prompt.replace(Message(typed).render(lang), Message(written).render(lang))
    return prompt
