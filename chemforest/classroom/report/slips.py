"""A slip of paper for each pupil, with their answers and what to practise."""

from collections.abc import Sequence

from chemforest.classroom.folders.answers import Answer, choice_made
from chemforest.classroom.paper.typesetting import runs, typeset
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.report.findings import ranked_mistakes
from chemforest.classroom.report.mastery import OWN_QUESTIONS, Mastery, skill_title
from chemforest.classroom.report.outcomes import Outcome, Report
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.core.text import shorten
from chemforest.teaching.marking import is_pass, mistake_title

_MOST_ADVISED = 3
_LONGEST_ANSWER = 80


def slips_pdf(
    report: Report, outcomes: Sequence[Outcome], lang: Language, font: str | None = None
) -> tuple[bytes, int]:
    """And how many slips it has: one for each pupil who answered, in the order of the register."""
    work = [(pupil, each) for each in outcomes for pupil in report.pupils if each.counted(pupil).answers]
    if not work:
        raise ChemforestError("report.no-slips")
    words = {word: runs(Message(f"report.slip-{word}"), lang) for word in ("yours", "answer", "practise")}
    data = {"slips": [_slip(pupil, outcome, lang) for pupil, outcome in work], "words": words}
    return typeset("slips", data, lang, font), len(work)


def newest_answered(report: Report) -> list[Outcome]:
    return [each for each in report.outcomes if report.totals_of(each)[0]][-1:]


def to_practise(answers: Sequence[Answer]) -> list[Message]:
    mistakes = ranked_mistakes(answers)[:_MOST_ADVISED]
    advice = [
        Message("quiz.mistake-made", mistake=mistake_title(each.code), times=len(each.answers)) for each in mistakes
    ]
    if skills := [skill for skill in Mastery(answers).weakest() if skill != OWN_QUESTIONS][:_MOST_ADVISED]:
        advice.append(Message("report.slip-skills", skills=[skill_title(skill) for skill in skills]))
    if missed := [answer.number for answer in answers if not answer.right]:
        return advice or [Message("report.slip-again", numbers=missed[:20])]
    return []


def _slip(pupil: Pupil, outcome: Outcome, lang: Language) -> dict[str, object]:
    result = outcome.result(pupil)
    advice = to_practise(result.answers)
    if outcome.status(pupil) == "unfinished":
        advice.append(Message("report.slip-unfinished", count=outcome.count - len(result.answers)))
    return {
        "pupil": runs(pupil, lang),
        "title": runs(outcome.name, lang),
        "score": str(result.score),
        "answers": [_answer(answer, lang) for answer in result.answers],
        "advice": [runs(line, lang) for line in advice or [Message("report.slip-perfect")]],
    }


def _answer(answer: Answer, lang: Language) -> dict[str, object]:
    question = answer.question
    given = (question and choice_made(question, answer.text, lang)) or shorten(answer.text, _LONGEST_ANSWER)
    asked = "  ".join([question.prompt.render(lang), *question.card_lines(lang)]) if question else "?"
    return {
        "number": answer.number,
        "asked": runs(asked, lang),
        "given": runs("  ".join(line.render(lang) for line in question.given) if question else "", lang),
        "answer": runs("?" if is_pass(answer.text) else given, lang),
        "right": answer.right,
        "solution": runs(question.solution if question and not answer.right else "", lang),
    }
