"""Worksheets in several variants, followed by their answer keys."""

import random
import string
from collections.abc import Sequence

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.classroom.paper.typesetting import runs, typeset
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Ladder
from chemforest.teaching.questions import Question, deal_quiz
from chemforest.teaching.questions.setting import Source

MOST_VARIANTS = len(string.ascii_uppercase)


def deal_variants(
    source: Ladder | Source, count: int, variants: int, seed: int, topics: Sequence[str], conventions: Conventions
) -> list[list[Question]]:
    """The first is the quiz of that seed. The others ask different questions of the same kinds."""
    first = deal_quiz(source, count, random.Random(seed), topics, conventions)
    kinds = [question.kind for question in first]
    generators = (random.Random(f"{seed} {number}") for number in range(1, variants))
    return [first, *(deal_quiz(source, count, rng, topics, conventions, kinds) for rng in generators)]


def worksheets_pdf(
    variants: Sequence[Sequence[Question]], title: object, seed: int, lang: Language, font: str | None = None
) -> bytes:
    sheets = [
        {
            "title": runs(Message("paper.sheet-title", title=title, letter=letter), lang),
            "key-title": runs(Message("paper.key-title", title=title, letter=letter), lang),
            "footer": runs(Message("paper.sheet-footer", letter=letter, seed=seed), lang),
            "questions": [_question(question, lang) for question in questions],
        }
        for letter, questions in zip(string.ascii_uppercase, variants, strict=False)
    ]
    words = {word: runs(Message(f"paper.word-{word}"), lang) for word in ("name", "class", "score", "answer")}
    return typeset("worksheets", {"sheets": sheets, "words": words}, lang, font)


def _question(question: Question, lang: Language) -> dict[str, object]:
    columns = {"A": question.cards, "B": question.against} if question.against else {"": question.cards}
    wild = Message("quiz.wild-card").render(lang)
    right = [
        line
        for line, choice in zip(question.choice_lines(lang), question.choices, strict=True)
        if choice in question.key.right_choices
    ]
    return {
        "prompt": runs(question.prompt, lang),
        "columns": [
            (label, [wild if card == WILD else card for card in cards]) for label, cards in columns.items() if cards
        ],
        "given": [runs(line, lang) for line in question.given],
        "choices": [runs(line, lang) for line in question.choice_lines(lang)],
        "long-answer": question.type.is_long,
        "solution": runs(right or question.solution, lang),
        "explanation": runs(question.explanation, lang),
    }
