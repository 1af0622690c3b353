"""What a stored answer has, whether it is in a class folder or a learner's profile."""

import json
from datetime import UTC, datetime
from typing import Literal, TypedDict

from chemforest.core.errors import ChemforestError
from chemforest.teaching.questions import Question


class AnswerLine(TypedDict):
    time: str
    verdict: Literal["right", "wrong"]


def time_of(entry: AnswerLine) -> datetime:
    time = datetime.fromisoformat(entry["time"])
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def question_in(line: bytes) -> Question | None:
    """None where the line has none, or a damaged one."""
    try:
        return Question.from_json(json.loads(line).get("question"))
    except ChemforestError:
        return None
