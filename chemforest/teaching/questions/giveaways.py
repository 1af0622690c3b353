"""Keeps one question from printing the answer to another, which a worksheet would show side by side."""

import re
from collections.abc import Iterable

from chemforest.chemistry.formulas.spelling import STATE
from chemforest.chemistry.notation import parse
from chemforest.core.messages import Bilingual
from chemforest.teaching.questions.kinds import ALL_KINDS
from chemforest.teaching.questions.question import Question

_FORMULA = re.compile(r"\(?[A-Z][A-Za-z()₀-₉]*")
_LABEL_OR_STATE = re.compile(rf"^.*: |{STATE}")


class Giveaways:
    """What the questions dealt so far print, and what they ask for."""

    def __init__(self) -> None:
        self._printed: set[str] = set()
        self._asked_for: set[str] = set()
        self._reactions: set[frozenset[str]] = set()

    def add(self, question: Question) -> None:
        self._printed |= _printed(question)
        self._asked_for |= _asked_for(question)
        self._reactions.add(frozenset(question.substances))

    def clash_with(self, question: Question) -> int:
        """2 where an answer is printed, and 1 for a reaction met before, since words or states give it away too."""
        if _asked_for(question) & (self._printed | self._asked_for) or _printed(question) & self._asked_for:
            return 2
        return int(len(question.substances) > 2 and frozenset(question.substances) in self._reactions)


def _printed(question: Question) -> set[str]:
    lines = (question.prompt, *question.given, *(choice.text for choice in question.choices))
    return {formula for line in lines for formula in _FORMULA.findall(line.en)} | _equations(question.given)


def _asked_for(question: Question) -> set[str]:
    hidden = {parse(formula).unicode() for formula in ALL_KINDS[question.kind].hides(question)}
    return hidden | _equations([question.solution] if question.type.keyboard == "equation" else [])


def _equations(lines: Iterable[Bilingual]) -> set[str]:
    return {_LABEL_OR_STATE.sub("", line.en) for line in lines if "→" in line.en}
