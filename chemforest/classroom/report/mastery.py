"""How well each pupil knows each skill. A skill is a topic of the quiz."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from chemforest.classroom.folders.answers import Answer
from chemforest.classroom.report.outcomes import Score
from chemforest.core.messages import Message
from chemforest.teaching.questions import topic_of, topic_title

OWN_QUESTIONS = "own-questions"


@cache
def skill_of(kind: str) -> str:
    return topic_of(kind) or OWN_QUESTIONS


def skill_title(skill: str) -> Message:
    return Message("report.own-questions") if skill == OWN_QUESTIONS else topic_title(skill)


def worth_showing(skills: Sequence[str]) -> Sequence[str]:
    """A bank's questions alone would only give the score again, without its points."""
    return [] if set(skills) == {OWN_QUESTIONS} else skills


class Mastery:
    """Right answers, out of those given."""

    def __init__(self, answers: Iterable[Answer]) -> None:
        self._asked: Counter[tuple[str | None, str]] = Counter()
        self._right: Counter[tuple[str | None, str]] = Counter()
        for (student, kind, right), count in Counter((each.student, each.kind, each.right) for each in answers).items():
            for who in (student, None):
                self._asked[who, skill_of(kind)] += count
                self._right[who, skill_of(kind)] += count * right
        self.skills = sorted(skill for who, skill in self._asked if who is None)

    def of(self, skill: str, student: str | None = None) -> Score:
        """The pupil's, or else the whole class's."""
        return Score(self._right[student, skill], self._asked[student, skill])

    def weakest(self, student: str | None = None) -> list[str]:
        """The skills in which anything was wrong, the weakest first."""
        scores = {skill: self.of(skill, student) for skill in self.skills}
        weak = [skill for skill, score in scores.items() if score.points < score.out_of]
        return sorted(weak, key=lambda skill: scores[skill].share or 0)
