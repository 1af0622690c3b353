"""A class's report as templates/report/ shows it. It needs no server, and is small enough to pass between processes."""

from collections.abc import Sequence
from typing import NamedTuple

from chemforest.classroom.folders.answers import Answer, choice_made
from chemforest.classroom.folders.terms import Terms
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.report import Outcome, Report, Score, Status
from chemforest.classroom.report.findings import Mistake, hardest_compounds, ranked_mistakes, worth_a_look
from chemforest.classroom.report.mastery import Mastery, skill_of, skill_title, worth_showing
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.core.text import shorten
from chemforest.teaching.marking import is_pass, mistake_title

MOST_COLUMNS = 60
_MOST_LISTED = 8
_LONGEST_ANSWER = 200


class WorkSummary(NamedTuple):
    id: str
    name: str
    questions: int
    terms: Terms
    held: bool
    handed_in: Score
    score: Score
    late: int


class Marked(NamedTuple):
    """One answer, with its question in words."""

    work: str
    student: str
    attempt: int
    number: int
    asked: str
    given: str
    solution: str
    right: bool
    passed: bool
    mistake: Message | None
    by_teacher: bool


class PupilAtWork(NamedTuple):
    """One pupil at one piece of work."""

    status: Status
    score: Score
    late: bool
    on_paper: bool
    attempts: int
    answers: dict[int, Marked]  # by number; only where the report is of one piece of work or one pupil


class Row(NamedTuple):
    pupil: Pupil
    score: Score
    standings: list[PupilAtWork]
    skills: list[Score]


class Column(NamedTuple):
    number: int
    title: object  # the question, where everyone had the same one, or else its skill
    score: Score


class Common(NamedTuple):
    code: str
    title: Message
    pupils: list[Pupil]
    examples: list[tuple[Marked, int]]  # with how often each was given


class ReportView(NamedTuple):
    work: list[WorkSummary]
    rows: list[Row]
    columns: list[Column]  # the questions, where there is one piece of work
    skills: list[tuple[Message, Score]]
    mistakes: list[Common]
    worth_a_look: list[tuple[Marked, int]]  # with how many pupils gave each
    hardest: list[tuple[object, int, int]]  # a formula, how often it was asked, and how often wrong
    answering: int  # how many pupils answered anything
    score: Score
    handed_in: Score
    problems: Sequence[Message]


def report_view(report: Report, lang: Language) -> ReportView:
    mastery, by_id = Mastery(report.answers), {pupil.id: pupil for pupil in report.pupils}
    skills = worth_showing(mastery.skills)
    in_full = len(report.outcomes) == 1 or len(report.pupils) == 1
    rows = [
        Row(
            pupil,
            report.score(pupil),
            [_standing(outcome, pupil, lang, in_full=in_full) for outcome in report.outcomes],
            [mastery.of(skill, pupil.id) for skill in skills],
        )
        for pupil in report.pupils
    ]
    shared = worth_a_look(report.answers)[:_MOST_LISTED]
    return ReportView(
        work_in(report),
        rows,
        _columns(report, lang) if len(report.outcomes) == 1 else [],
        [(skill_title(skill), mastery.of(skill)) for skill in skills],
        [_common(mistake, by_id, lang) for mistake in ranked_mistakes(report.answers)[:_MOST_LISTED]],
        [(_marked(each.answers[0], lang), len(each.students)) for each in shared],
        [(each.shown, each.asked, each.wrong) for each in hardest_compounds(report.answers)[:_MOST_LISTED]],
        len({answer.student for answer in report.answers}),
        report.whole_score,
        Score(*report.handed_in(report.outcomes, report.pupils)),
        report.problems,
    )


def work_in(report: Report) -> list[WorkSummary]:
    return [
        WorkSummary(
            each.id,
            each.name,
            each.count,
            each.terms,
            each.held,
            Score(*report.handed_in([each], report.pupils)),
            report.score_of(each),
            len(report.late(each)),
        )
        for each in report.outcomes
    ]


def _standing(outcome: Outcome, pupil: Pupil, lang: Language, *, in_full: bool) -> PupilAtWork:
    result = outcome.result(pupil)
    answers = {each.number: _marked(each, lang) for each in result.answers} if in_full else {}
    return PupilAtWork(outcome.status(pupil), result.score, result.late, result.on_paper, result.attempts, answers)


def _columns(report: Report, lang: Language) -> list[Column]:
    given: dict[int, list[Answer]] = {}
    for answer in report.answers:
        given.setdefault(answer.number, []).append(answer)
    (outcome,) = report.outcomes
    columns = []
    for number in range(1, min(outcome.count, MOST_COLUMNS) + 1):
        answers, title = given.get(number, []), None
        asked = {question.id for each in answers if (question := each.question)}
        if answers:
            title = _marked(answers[0], lang).asked if len(asked) == 1 else skill_title(skill_of(answers[0].kind))
        columns.append(Column(number, title, Score(sum(each.right for each in answers), len(answers))))
    return columns


def _common(mistake: Mistake, pupils: dict[str, Pupil], lang: Language) -> Common:
    examples = [(_marked(each.answer, lang), each.times) for each in mistake.examples()]
    return Common(mistake.code, mistake_title(mistake.code), [pupils[each] for each in mistake.students], examples)


def _marked(answer: Answer, lang: Language) -> Marked:
    question = answer.question
    return Marked(
        answer.assignment,
        answer.student,
        answer.attempt,
        answer.number,
        question.text(lang) if question else "?",
        (question and choice_made(question, answer.text, lang)) or shorten(answer.text, _LONGEST_ANSWER),
        question.solution.render(lang) if question else "?",
        answer.right,
        is_pass(answer.text),
        mistake_title(answer.mistake) if answer.mistake and not answer.right else None,
        answer.by_teacher,
    )
