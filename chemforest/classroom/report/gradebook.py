"""A report as a spreadsheet, with the answers as they were typed."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from chemforest.classroom.answers import Answer, choice_made
from chemforest.classroom.report.findings import ranked_mistakes
from chemforest.classroom.report.outcomes import Report
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual, Message
from chemforest.core.sheets import write_sheets
from chemforest.core.workbooks import Cell
from chemforest.teaching.marking import mistake_title
from chemforest.teaching.questions import Key, Question

_ENDINGS = (".xlsx", ".csv", ".tsv")
_ABOUT_AN_ANSWER = ("question", "answer", "choice", "expected", "mark", "mistake")
_LONGEST_CELL = 32_000


def check_gradebook_name(path: Path) -> None:
    if path.suffix.lower() not in _ENDINGS:
        raise ChemforestError("gradebook.unknown-ending", path=path, endings=_ENDINGS)


def write_gradebook(report: Report, path: Path, lang: Language, *, overwrite: bool) -> list[Message]:
    """A workbook has three sheets. CSV can hold one table only, so its rows are a pupil's whole assignment each."""
    check_gradebook_name(path)
    book = _Gradebook(report, lang)
    if path.suffix.lower() == ".xlsx":
        sheets = {"scores": book.scores(), "answers": book.answers(), "mistakes": book.mistakes()}
        write_sheets(path, {book.word(key): list(rows) for key, rows in sheets.items()}, overwrite=overwrite)
        return []
    write_sheets(path, {"": list(book.whole_papers())}, overwrite=overwrite)
    loses_zeros = any(pupil.id.startswith("0") and pupil.id.isdecimal() for pupil in report.pupils)
    return [Message("gradebook.zeros-in-csv")] if loses_zeros else []


class _Gradebook:
    def __init__(self, report: Report, lang: Language) -> None:
        self.report, self.lang = report, lang
        self._questions: dict[bytes, tuple[Question | None, str, str]] = {}
        self._solutions: dict[tuple[Key, Bilingual], str] = {}

    def word(self, key: str) -> str:
        return Message(f"gradebook.word-{key}").render(self.lang)

    def words(self, *keys: str) -> list[Cell]:
        return [self.word(key) for key in keys]

    def scores(self) -> Iterator[list[Cell]]:
        """A cell is empty, not 0, where nothing was handed in."""
        outcomes = self.report.outcomes
        titles = [Message("gradebook.out-of", name=each.name, count=each.count).render(self.lang) for each in outcomes]
        yield [*self.words("id", "name"), *titles, *self.words("right", "answered", "set")]
        for pupil in self.report.pupils:
            results = [outcome.result(pupil) for outcome in outcomes]
            answered, right = self.report.totals(pupil)
            marks = [result.right if result.answers else None for result in results]
            yield [*pupil, *marks, right, answered, sum(outcome.count for outcome in outcomes)]

    def answers(self) -> Iterator[list[Cell]]:
        yield self.words("id", "name", "assignment", "attempt", "number", *_ABOUT_AN_ANSWER)
        for outcome in self.report.outcomes:
            for pupil in self.report.pupils:
                for answer in outcome.result(pupil).answers:
                    yield [*pupil, outcome.name, answer.attempt, answer.number, *self._about(answer)]

    def mistakes(self) -> Iterator[list[Cell]]:
        yield self.words("mistake", "pupils", "times", "who")
        pupils = {pupil.id: pupil.render(self.lang) for pupil in self.report.pupils}
        for code, students, answers in ranked_mistakes(self.report.answers):
            who = ", ".join(pupils[student] for student in students)[:_LONGEST_CELL]
            yield [mistake_title(code).render(self.lang), len(students), len(answers), who]

    def whole_papers(self) -> Iterator[list[Cell]]:
        numbers = range(1, max((outcome.count for outcome in self.report.outcomes), default=0) + 1)
        headings = [f"{number} {self.word(key)}" for number in numbers for key in _ABOUT_AN_ANSWER]
        yield [*self.words("id", "name", "assignment", "status", "attempt", "right", "answered", "set"), *headings]
        for outcome in self.report.outcomes:
            for pupil in self.report.pupils:
                result = outcome.result(pupil)
                status = self.word(outcome.status(pupil))
                score = [result.attempt, result.right if result.answers else None, len(result.answers), outcome.count]
                yield [*pupil, outcome.name, status, *score, *self._side_by_side(result.answers, numbers)]

    def _side_by_side(self, answers: Sequence[Answer], numbers: range) -> Iterator[Cell]:
        given = {answer.number: answer for answer in answers}
        for number in numbers:
            yield from self._about(given[number]) if number in given else [None] * len(_ABOUT_AN_ANSWER)

    def _about(self, answer: Answer) -> list[Cell]:
        question, asked, expected = self._question_of(answer)
        chosen = choice_made(question, answer.text, self.lang) if question and question.choices else ""
        mistake = mistake_title(answer.mistake).render(self.lang) if answer.mistake and not answer.right else ""
        return [asked, answer.text[:_LONGEST_CELL], chosen, expected, int(answer.right), mistake]

    def _question_of(self, answer: Answer) -> tuple[Question | None, str, str]:
        """With its text and its solution. A year asks the same ones again and again, and reading them is slow."""
        stored = answer.line.partition(b'"question":')[2] or answer.line
        if stored not in self._questions:
            question, asked, expected = answer.question, "", ""
            if question:
                asked = " ".join([question.text(self.lang), *question.choice_lines(self.lang)]).replace("\n", " ")
                key = question.key, question.answer
                expected = self._solutions[key] = self._solutions.get(key) or question.solution.render(self.lang)
            self._questions[stored] = question, asked, expected
        return self._questions[stored]
