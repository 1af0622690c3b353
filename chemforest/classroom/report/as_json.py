"""A report for scripts."""

from typing import Any

from chemforest.classroom.folders.answers import choice_made
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.report.comparison import Comparison
from chemforest.classroom.report.findings import (
    Example,
    Mistake,
    SharedAnswer,
    hardest_compounds,
    ranked_mistakes,
    worth_a_look,
)
from chemforest.classroom.report.mastery import Mastery
from chemforest.classroom.report.outcomes import STATUSES, Outcome, Report, Score
from chemforest.core.language import Language
from chemforest.teaching.marking import mistake_title


def report_to_json(report: Report, lang: Language) -> dict[str, Any]:
    mastery = Mastery(report.answers)
    return {
        "students": [_student(report, pupil) | {"skills": _skills(mastery, pupil.id)} for pupil in report.pupils],
        "assignments": [_assignment(report, outcome) for outcome in report.outcomes],
        "mistakes": [_mistake(mistake, lang) for mistake in ranked_mistakes(report.answers)],
        "hardest": [compound._asdict() for compound in hardest_compounds(report.answers)],
        "unrecognised": [_shared(each, lang) for each in worth_a_look(report.answers)],
        "skills": _skills(mastery),
        **_score(report.whole_score),
        "attempt": report.counting,
        "notes": [problem.to_json(lang) for problem in report.problems],
    }


def comparison_to_json(comparison: Comparison, lang: Language) -> dict[str, Any]:
    reports = zip(comparison.names, comparison.reports, strict=True)
    return {"classes": [{"name": name, **report_to_json(report, lang)} for name, report in reports]}


def _score(score: Score) -> dict[str, Any]:
    percent = None if score.share is None else 100 * score.share
    return {"points": score.points, "out_of": score.out_of, "percent": percent}


def _skills(mastery: Mastery, student: str | None = None) -> dict[str, Any]:
    scores = {skill: mastery.of(skill, student) for skill in mastery.skills}
    return {skill: {"answered": answered, "right": right} for skill, (right, answered) in scores.items() if answered}


def _shared(shared: SharedAnswer, lang: Language) -> dict[str, Any]:
    first = shared.answers[0]
    return {
        "assignment": first.assignment_name,
        "question": shared.question.text(lang),
        "answer": first.text,
        "expected": shared.question.answer.render(lang),
        "students": len(shared.students),
        "ids": shared.students,
        "numbers": [next(each.number for each in shared.answers if each.student == who) for who in shared.students],
    }


def _student(report: Report, pupil: Pupil) -> dict[str, Any]:
    answered, right = report.totals(pupil)
    results = [
        {
            "assignment": outcome.name,
            "status": outcome.status(pupil),
            "answered": len(result.answers),
            "right": result.right,
            "attempt": result.attempt,
            "attempts": result.attempts,
            **_score(result.score),
            "late": result.late,
            "on_paper": result.on_paper,
            "marked_by_teacher": [answer.number for answer in result.answers if answer.by_teacher],
        }
        for outcome in report.outcomes
        for result in [outcome.result(pupil)]
    ]
    return {
        "id": pupil.id,
        "name": pupil.name,
        "answered": answered,
        "right": right,
        **_score(report.score(pupil)),
        "results": results,
    }


def _assignment(report: Report, outcome: Outcome) -> dict[str, Any]:
    answered, right = report.totals_of(outcome)
    who: dict[str, list[str]] = {
        status.replace("-", "_"): [pupil.id for pupil in report.with_status(outcome, status)] for status in STATUSES
    }
    return {
        "name": outcome.name,
        "count": outcome.count,
        "answered": answered,
        "right": right,
        **_score(report.score_of(outcome)),
        **who,
        "late": [pupil.id for pupil in report.late(outcome)],
        "due": outcome.terms.due or None,
        "held": outcome.held,
        "practice": outcome.terms.practice,
    }


def _mistake(mistake: Mistake, lang: Language) -> dict[str, Any]:
    return {
        "code": mistake.code,
        "message": mistake_title(mistake.code).render(lang),
        "count": len(mistake.answers),
        "students": len(mistake.students),
        "ids": mistake.students,
        "examples": [_example(example, lang) for example in mistake.examples()],
    }


def _example(example: Example, lang: Language) -> dict[str, Any]:
    answer, question, times = example
    choice = choice_made(question, answer.text, lang) or None
    expected = (question.solution if question.choices else question.answer).render(lang)
    return {"answer": answer.text, "choice": choice, "expected": expected, "formula": question.subject, "count": times}
