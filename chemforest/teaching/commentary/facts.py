"""Something to learn about each compound that is made."""

from collections.abc import Iterator
from random import Random

from chemforest.chemistry.substances.lookup.naming import substance_of
from chemforest.core.messages import Message
from chemforest.ladders.ladder import Role


class FactTeller:
    """Tells each thing once, and a teacher's note first. The order for one role doesn't depend on the others."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._untold: dict[str, Iterator[object]] = {}

    def about(self, role: Role) -> object | None:
        return next(self._untold.setdefault(role.formula, self._facts(role)), None)

    def _facts(self, role: Role) -> Iterator[object]:
        if role.note:
            yield role.note
        if substance := substance_of(role.parsed):
            yield from Random(f"{self._seed} {role.formula}").sample(substance.facts, len(substance.facts))
            for text in (substance.found, substance.appearance):
                yield Message("commentary.about", role=role, text=text)
