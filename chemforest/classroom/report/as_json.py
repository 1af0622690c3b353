"""A report for scripts."""

from typing import Any

from chemforest.classroom.answers import choice_made
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.report.findings import Example, Mistake, hardest_compounds, ranked_mistakes
from chemforest.classroom.report.outcomes import STATUSES, Outcome, Report
from chemforest.core.language import Language
from chemforest.teaching.marking import mistake_title


def report_to_json(report: Report, lang: Language) -> dict[str, Any]:
    return {
        "students": [_student(report, pupil) for pupil in report.pupils],
        "assignments": [_assignment(report, outcome) for outcome in report.outcomes],
        "mistakes": [_mistake(mistake, lang) for mistake in ranked_mistakes(report.answers)],
        "hardest": [compound._asdict() for compound in hardest_compounds(report.answers)],
        "attempt": report.counting,
        "notes": [problem.to_json(lang) for problem in report.problems],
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
        }
        for outcome in report.outcomes
        for result in [outcome.result(pupil)]
    ]
    return {"id": pupil.id, "name": pupil.name, "answered": answered, "right": right, "results": results}


def _assignment(report: Report, outcome: Outcome) -> dict[str, Any]:
    answered, right = report.totals_of(outcome)
    who: dict[str, list[str]] = {
        status: [pupil.id for pupil in report.with_status(outcome, status)] for status in STATUSES
    }
    return {"name": outcome.name, "count": outcome.count, "answered": answered, "right": right, **who}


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
