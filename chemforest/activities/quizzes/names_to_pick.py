"""A second try at naming a substance for the album, for a child who has never had to spell it."""

from random import Random

from chemforest.chemistry.notation import parse
from chemforest.core.messages import Bilingual
from chemforest.ladders.levels import LEVELS, built_in_ladder
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.species import telling_name

_OTHERS = 3


def names_to_pick(question: Question) -> tuple[Bilingual, ...]:
    """Its answer, among the names of the roles that are most like it. Always the same for one question."""
    atoms, rng = parse(question.key.answers[0]).atoms, Random(question.id)
    roles = list(built_in_ladder(LEVELS[-1]).roles)
    rng.shuffle(roles)
    roles.sort(key=lambda role: len(atoms.keys() ^ parse(role.formula).atoms.keys()))
    names = [question.answer]
    for name in filter(None, map(telling_name, roles)):
        if all(question.mark(text).verdict == "wrong" for text in (name.en, name.ja)):
            names.append(name)
        if len(names) > _OTHERS:
            break
    rng.shuffle(names)
    return tuple(names)
