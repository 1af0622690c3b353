"""The teacher's own marks, where there is no class folder to keep them. Each is a key, and whether it is right."""

from collections.abc import Mapping

from chemforest.classroom.file_names import digest
from chemforest.classroom.folders.answers import Answer, choice_made
from chemforest.classroom.folders.ledger import spelling


def ruling_key(answer: Answer, *, for_everyone: bool) -> str:
    """Neither depends on which other codes have come in."""
    if for_everyone and (question := answer.question):
        return digest(question.id, spelling(question, choice_made(question, answer.text, "en") or answer.text))
    return digest(answer.time.isoformat(), answer.student_name or answer.student, answer.number)


def as_ruled(answer: Answer, rulings: Mapping[str, bool]) -> Answer:
    """The latest ruling stands."""
    keys = {ruling_key(answer, for_everyone=each) for each in (False, True)}
    for key, right in reversed(list(rulings.items())):
        if key in keys:
            return answer._replace(right=right, mistake="" if right else answer.mistake, by_teacher=True)
    return answer
