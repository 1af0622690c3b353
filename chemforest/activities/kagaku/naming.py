"""The player names what they have just made. It is stored under "naming" in a record."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from chemforest.core.messages import Message
from chemforest.ladders.ladder import Ladder, Role
from chemforest.teaching.questions import Key, Question
from chemforest.teaching.questions.question import both
from chemforest.teaching.questions.species import own_names, telling_name


@dataclass(frozen=True)
class Naming:
    waiting: tuple[str, ...] = ()  # the formulas still to be named
    marks: tuple[bool, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {"waiting": list(self.waiting), "marks": list(self.marks)}

    def asking(self, roles: Iterable[Role]) -> "Naming":
        """A role that has no name isn't asked about."""
        return replace(self, waiting=tuple(role.formula for role in roles if telling_name(role)))

    def marked(self, right: bool) -> "Naming":
        return Naming(self.waiting[1:], (*self.marks, right))

    def question(self, ladder: Ladder) -> Question | None:
        role = next((role for role in ladder.roles if role.formula in self.waiting[:1]), None)
        if not role or not (name := telling_name(role)):
            return None
        prompt = both(Message("table.name-it", role=role))
        return Question("name", prompt, name, Key("name", (role.formula,), own_names([role])))

    @property
    def score(self) -> Message | None:
        return Message("table.names-right", right=sum(self.marks), asked=len(self.marks)) if self.marks else None
