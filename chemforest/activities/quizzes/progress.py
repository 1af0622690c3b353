"""What a learner has done, by skill, unit and lesson."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any, NamedTuple

from chemforest.activities.quizzes.sources import TABLE, unit_titles
from chemforest.classroom.profiles import Practice
from chemforest.classroom.scheduling import MASTERIES, Mastery, Memory, Standing
from chemforest.core.language import Language
from chemforest.core.messages import Message, render
from chemforest.ladders.ladder import Ladder, Role
from chemforest.ladders.levels import LEVELS
from chemforest.teaching.lessons.library import built_in_lessons
from chemforest.teaching.questions import TOPICS, topic_of, topic_title
from chemforest.teaching.shipped_units import unit_tables


class Strand(NamedTuple):
    """A skill, a unit or a lesson that has answers."""

    id: str
    title: object
    answered: int
    right: int
    state: str  # a mastery; for a lesson, finished or begun


class Progress(NamedTuple):
    skills: list[Strand]
    units: list[Strand]
    lessons: list[Strand]
    quizzes: int
    answered: int
    right: int

    @property
    def lessons_finished(self) -> int:
        return sum(lesson.state == "finished" for lesson in self.lessons)

    @property
    def totals(self) -> Message:
        counts = {"quizzes": self.quizzes, "answered": self.answered, "right": self.right}
        return Message("practice.totals", lessons=self.lessons_finished, **counts)

    def to_json(self, lang: Language) -> dict[str, Any]:
        fields = self._asdict()
        for name in ("skills", "units", "lessons"):
            fields[name] = [each._asdict() | {"title": render(each.title, lang)} for each in fields[name]]
        return fields


def progress_of(memory: Memory) -> Progress:
    history = memory.history
    in_lessons = [answer for answer in history if answer.occasion.mode == "lesson"]
    in_quizzes = [answer for answer in history if answer.occasion.mode != "lesson"]
    # A question in a review counts for the unit in which its point was missed.
    sources = {review.miss.point: review.miss.occasion.source for review in memory.reviews}
    by_source = _grouped(in_quizzes, lambda answer: answer.occasion.source or sources.get(answer.occasion.point, ""))
    by_topic = _grouped(history, lambda answer: topic_of(answer.kind) or "")
    lessons = _grouped(in_lessons, lambda answer: answer.occasion.source)
    titles = {listing.name: listing.title for listing in built_in_lessons()} if lessons else {}
    # A teacher's own unit is known only by its id.
    units = unit_titles()
    units |= {name: name for name in by_source if name not in ("", *LEVELS, *units) and not name.startswith(TABLE)}
    return Progress(
        _strands(memory, by_topic, {topic: topic_title(topic) for topic in TOPICS}),
        _strands(memory, by_source, units),
        [_lesson(name, titles.get(name, name), answers) for name, answers in lessons.items()],
        len({answer.occasion.quiz for answer in in_quizzes}),
        len(history),
        sum(answer.right for answer in history),
    )


def role_standings(memory: Memory, ladder: Ladder) -> dict[Role, Standing]:
    return {role: memory.standing(role.formula) for role in ladder.roles}


def mastery_counts(standings: Mapping[Role, Standing]) -> dict[Mastery, int]:
    return {mastery: sum(each.mastery == mastery for each in standings.values()) for mastery in MASTERIES}


def last_ladder(memory: Memory, among: Container[str]) -> str:
    """The one that was practised last, or else the first level."""
    sources = (answer.occasion.source for answer in reversed(memory.history))
    return next((source for source in sources if source in among), LEVELS[0])


def last_unit(memory: Memory) -> str | None:
    """The built-in unit of the latest quiz, unless that was on something else."""
    quizzes = (answer.occasion for answer in reversed(memory.history) if answer.occasion.mode != "lesson")
    source = next((quiz.source for quiz in quizzes if quiz.source), None)
    return source if source in unit_tables() else None


def _strands(memory: Memory, groups: Mapping[str, list[Practice]], titles: Mapping[str, object]) -> list[Strand]:
    standings = {name: memory.standing_in(groups[name]) for name in titles if name in groups}
    return [Strand(name, titles[name], each.answered, each.right, each.mastery) for name, each in standings.items()]


def _lesson(name: str, title: object, answers: list[Practice]) -> Strand:
    """By the last time that it was finished, or else begun."""
    runs = list(_grouped(answers, lambda answer: answer.occasion.quiz).values())
    finished = [run for run in runs if len(run) >= run[0].occasion.count]
    last = (finished or runs)[-1]
    return Strand(name, title, len(last), sum(answer.right for answer in last), "finished" if finished else "begun")


def _grouped(answers: Iterable[Practice], key: Callable[[Practice], str]) -> dict[str, list[Practice]]:
    groups: dict[str, list[Practice]] = {}
    for answer in answers:
        groups.setdefault(key(answer), []).append(answer)
    return groups
