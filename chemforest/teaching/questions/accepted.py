"""The right answers, spelt out: for an answer sheet, and for systems that can only compare strings."""

from collections.abc import Iterator

from chemforest.chemistry.elements import elements
from chemforest.chemistry.notation import parse
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.marking.names import names_of
from chemforest.teaching.marking.spellings import spellings_of
from chemforest.teaching.questions.keys import Key

_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def shown_answer(key: Key, answer: Bilingual) -> object:
    shown: list[object] = [answer]
    if key.type in ("formula", "substance"):
        shown = [parse(text) for text in key.answers]
    elif key.type == "card":
        shown = list(key.answers)
    elif key.type == "choice":
        shown = [choice.text for choice in key.right_choices]
    elif key.type == "equation":
        from chemforest.chemistry.equations import parse_equation

        shown = [parse_equation(key.answers[0])]
    return Message("quiz.any-of", answers=shown)


def accepted_answers(key: Key, answer: Bilingual) -> tuple[str, ...]:
    plain = [answer.en, answer.ja, *_spelt_out(key)]
    wide = [text.translate(_FULL_WIDTH) for text in plain if text.isascii() and " " not in text]
    return tuple(dict.fromkeys([*plain, *wide]))


def _spelt_out(key: Key) -> Iterator[str]:
    if key.type in ("formula", "substance"):
        for text in key.answers:
            for spelling in spellings_of(parse(text)):
                yield from (spelling.plain(), spelling.unicode())
    if key.type in ("name", "substance"):
        yield from key.names
        for text in key.answers:
            yield from names_of(parse(text))
    elif key.type == "card":
        for element in (elements()[card] for card in key.answers):
            yield from (element.symbol, element.name.en, element.name.ja, element.reading)
    elif key.type == "choice":
        for choice in key.right_choices:
            yield from (choice.text.en, choice.text.ja, *choice.also)
    elif key.type == "equation":
        from chemforest.teaching.marking.equations import equation_spellings

        yield from equation_spellings(key.answers[0])
    elif key.type == "number":
        yield from key.answers
    elif key.type == "amount":
        yield from (*key.answers, key.answers[0].replace(" ", ""))
