"""The player names what they have just made. It is stored under "naming" in a record."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any

from chemforest.activities.answering import Reply, take_answer
from chemforest.core.messages import Message
from chemforest.ladders.ladder import Ladder, Role
from chemforest.teaching.questions import Key, Question
from chemforest.teaching.questions.question import both
from chemforest.teaching.questions.species import Species, own_names, telling_name


@dataclass(frozen=True)
class Naming:
    waiting: tuple[str, ...] = ()  # the formulas still to be named
    marks: tuple[bool, ...] = ()
    answered: str = ""  # the formula that was named since the last move of a person
    typed: str = ""

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"waiting": list(self.waiting), "marks": list(self.marks)}

    def asking(self, roles: Iterable[Role]) -> "Naming":
        """A role that has no name isn't asked about."""
        return Naming(tuple(role.formula for role in roles if telling_name(role)), self.marks)

    def marked(self, reply: Reply) -> "Naming":
        return Naming(self.waiting[1:], (*self.marks, reply.mark.right), self.waiting[0], reply.typed)

    def question(self, ladder: Ladder) -> Question | None:
        return _question(ladder, self.waiting[0]) if self.waiting else None

    def reply(self, ladder: Ladder) -> Reply | None:
        question = _question(ladder, self.answered)
        return take_answer(question, self.typed) if question else None

    @property
    def score(self) -> Message | None:
        return Message("table.names-right", right=sum(self.marks), asked=len(self.marks)) if self.marks else None


def away_from_the_table(question: Question) -> Question:
    """As a review would ask it."""
    return replace(question, prompt=both(Message("quiz.ask-name", formula=Species(question.key.answers[0]))))


def _question(ladder: Ladder, formula: str) -> Question | None:
    role = next((role for role in ladder.roles if role.formula == formula), None)
    if not role or not (name := telling_name(role)):
        return None
    prompt = both(Message("table.name-it", role=role))
    return Question("name", prompt, name, Key("name", (role.formula,), own_names([role])), subject=role.formula)
