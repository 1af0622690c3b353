"""Takes the question's own words off an answer that repeats them: "Al is limiting", "cathode: …", 「中性子は6個」.

Only words that the question has are let go, so "carbon is reduced" is no answer to what is oxidised.
"""

import re
from collections.abc import Iterator

from chemforest.core.text import fold, fold_name
from chemforest.teaching.glossary import is_same_word
from chemforest.teaching.marking.forms.wording import same_words
from chemforest.teaching.marking.formulas import LONGEST_ANSWER, tidy
from chemforest.teaching.marking.sentences import is_denial

_AFTER_ANSWER = re.compile(r"\s(?=(?:is|are|was|gets?|at|runs out|limits)\b)|(?=[がは])", re.I)
_BEFORE_ANSWER = re.compile(
    r"\s(?:is|are)\s|\s*[:=はに]\s*|(?<=[a-z]ode) (?=[A-Z\d])|(?:(?<=[a-z]) |(?<=[ぁ-ヺ一-龥]))(?=[+-]?\d)"
)
_WORD = re.compile(r"[a-z][a-z\d]*|\d+|[一-龥]|[ァ-ヺー]+")
_LITTLE_WORD = re.compile("an?|the|is|are|was|gets?|at|of|one|made|formed|produced")
_NEGATIVE = re.compile("ない|なかっ|ません|ず")
_SAME_WORDS = {"runs out(?: first)?|limits": "limiting", "reagent": "reactant", "不足": "先", "iz(?=e|ing|at)": "is"}
_AFTER_RIVALS = re.compile(r"\bor (?:an? )?[a-z]+ ([a-z]+)")
_TO_EXPLAIN = re.compile(
    r"(?:word|name|term) for ([^.?]+)|what does (?:the (?:state )?(?:symbol|word|term) )?(.+?) (?:mean|stand for)"
    r"|what is (.+?) called|([^、。 ]+?)(?:の意味|の別名|を(?:何|なん)と)"
)
_MOST_READINGS = 6


def without_echo(answer: str, asked: str) -> Iterator[str]:
    """Each way to leave something out, from the end first."""
    if len(answer) > LONGEST_ANSWER or is_denial(answer):
        return
    text, known = tidy(answer), _words(asked)

    def is_echo(piece: str) -> bool:
        words = _words(piece)
        return words <= known and not all(map(str.isdecimal, words)) and not _NEGATIVE.search(piece)

    ends = [found.start() for found in _AFTER_ANSWER.finditer(text) if is_echo(text[found.start() :])]
    starts = [found.end() for found in _BEFORE_ANSWER.finditer(text) if is_echo(text[: found.start()])]
    pieces = [*(text[:end] for end in ends), *(text[start:] for start in reversed(starts))]
    yield from [piece for piece in pieces if piece][:_MOST_READINGS]


def without_asked_words(answer: str, asked: str) -> Iterator[str]:
    """A teacher's term with the question's words at an end: "reactivity increases", "a physical change"."""
    words, known = fold(tidy(answer[:LONGEST_ANSWER])).split(), _words(asked)
    # Where the question offers the answer, its other words may be the rivals.
    shared_noun = set(_AFTER_RIVALS.findall(fold(asked)))
    for cut in range(1, len(words)) if len(words) <= _MOST_READINGS and not is_denial(answer) else ():
        first, second = " ".join(words[:cut]), " ".join(words[cut:])
        for rest, echo in ((first, second), (second, first)):
            # A colour or a trend is an answer of its own.
            if any(map(same_words, echo.split())):
                continue
            if _words(echo) <= (shared_noun if _words(rest) <= known else known - {"no", "non"}):
                yield rest


def is_the_word_to_explain(answer: str, asked: str) -> bool:
    """Burning is combustion, but is no answer to "What is the word for burning?"."""
    words = (word for found in _TO_EXPLAIN.findall(fold(asked)) for word in found if word)
    return any(is_same_word(tidy(answer[:LONGEST_ANSWER]), word) for word in words)


def _words(text: str) -> set[str]:
    plain = fold(text)
    for other, usual in _SAME_WORDS.items():
        plain = re.sub(other, usual, plain)
    return {fold_name(word).removesuffix("s") for word in _WORD.findall(plain) if not _LITTLE_WORD.fullmatch(word)}
