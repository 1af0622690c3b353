"""What a class made, as tiles to draw."""

from typing import NamedTuple

from chemforest.activities.pairs.lesson import Lesson
from chemforest.core.messages import Bilingual
from chemforest.ladders.ladder import Role
from chemforest.ladders.names import name_and_reading
from chemforest.teaching.particles.pictures import picture_of


class Substance(NamedTuple):
    role: Role
    name: Bilingual | None
    reading: str | None
    picture: object
    makers: set[str]


def substances_of(lesson: Lesson) -> list[Substance]:
    made = lesson.made().items()
    return [Substance(role, *name_and_reading(role), picture_of(role.parsed), makers) for role, makers in made]
