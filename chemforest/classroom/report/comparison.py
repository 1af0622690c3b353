"""Several classes' reports, side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from chemforest.classroom.folders.folder import ClassFolder, named
from chemforest.classroom.report.findings import ranked_mistakes
from chemforest.classroom.report.mastery import Mastery, skill_title, worth_showing
from chemforest.classroom.report.outcomes import Counting, Report, Score
from chemforest.classroom.report.scores import make_report
from chemforest.core.messages import Message
from chemforest.teaching.marking import mistake_title

_MOST_MISTAKES = 8

Part = Literal["overall", "assignments", "skills", "mistakes"]


class Line(NamedTuple):
    part: Part
    key: str  # an assignment's name, or the code of a skill or a mistake
    title: object
    scores: list[Score]  # a class's each; for a mistake, the pupils who made it out of those who answered


class Comparison(NamedTuple):
    names: list[str]
    reports: list[Report]
    lines: list[Line]

    def part(self, part: Part) -> list[Line]:
        return [line for line in self.lines if line.part == part]


def compare(
    folders: Sequence[Path], assignments: Sequence[str] = (), counting: Counting = "first", *, mark_again: bool = False
) -> Comparison:
    """Assignments are matched by name, and a class need not have them all."""
    reports = [make_report(ClassFolder(each), counting=counting, mark_again=mark_again) for each in folders]
    if assignments:
        names = [outcome.name for report in reports for outcome in report.outcomes]
        wanted = {found for typed in assignments for found in named(names, names, typed)}
        reports = [
            replace(report, outcomes=[replace(each, in_totals=True) for each in report.outcomes if each.name in wanted])
            for report in reports
        ]
    names = [each.resolve().name for each in folders]
    return Comparison(names if len(set(names)) == len(names) else list(map(str, folders)), reports, [*_lines(reports)])


def _lines(reports: Sequence[Report]) -> Iterator[Line]:
    yield Line("overall", "score", Message("report.column-share-right"), [each.whole_score for each in reports])
    handed_in = [Score(*each.handed_in(each.outcomes, each.pupils)) for each in reports]
    yield Line("overall", "handed-in", Message("report.column-handed-in"), handed_in)
    scores = [{outcome.name: report.score_of(outcome) for outcome in report.outcomes} for report in reports]
    for name in dict.fromkeys(name for each in scores for name in each):
        yield Line("assignments", name, name, [each.get(name, Score()) for each in scores])
    masteries = [Mastery(report.answers) for report in reports]
    for skill in worth_showing(sorted({skill for each in masteries for skill in each.skills})):
        yield Line("skills", skill, skill_title(skill), [each.of(skill) for each in masteries])
    made = [{each.code: len(each.students) for each in ranked_mistakes(report.answers)} for report in reports]
    answering = [len({answer.student for answer in report.answers}) for report in reports]
    codes = sorted({code for each in made for code in each}, key=lambda c: (-sum(each.get(c, 0) for each in made), c))
    for code in codes[:_MOST_MISTAKES]:
        shares = [Score(each.get(code, 0), total) for each, total in zip(made, answering, strict=True)]
        yield Line("mistakes", code, mistake_title(code), shares)
